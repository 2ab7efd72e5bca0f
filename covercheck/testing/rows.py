"""Recipes for Step3 records, rows and tables. Counts and order come from validators/."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from covercheck.testing import vocabulary
from covercheck.testing.writer import Maybe, Writer
from covercheck.validators.derived import (
    LISTS_OF_IDENTITY,
    identity_key,
    row_meta,
    row_order_key,
    table_meta,
)
from covercheck.validators.insurers import KOREAN_NAMES

_MOST_ROWS = 5


class _Line(NamedTuple):
    """A coverage as one insurer's proposal lists it."""

    insurer: str
    product_key: str
    variant_key: str
    coverage: vocabulary.Coverage
    number: str | None
    canonical_code: str | None

    @property
    def printed(self) -> str:
        return f"{self.number}. {self.coverage.name}" if self.number else self.coverage.name


def _line(writer: Writer) -> _Line:
    insurer, coverage = writer.pick(list(KOREAN_NAMES)), writer.pick(vocabulary.COVERAGES)
    return _Line(
        insurer,
        f"{insurer}__{writer.pick(vocabulary.PRODUCTS)}",
        writer.pick(vocabulary.VARIANTS),
        coverage,
        writer.optional(lambda: str(writer.number(1, 300)), None),
        writer.pick((coverage.code, None)),
    )


def _statuses(writer: Writer) -> list[str]:
    """UNKNOWN comes first, as the one to shrink to: it needs no evidence."""
    return sorted(writer.shapes.named["SlotStatus"].choices, key=lambda each: each != "UNKNOWN")


def _findings(writer: Writer, slot: str, status: str) -> tuple[Any, list[str]]:
    """A slot's value, and the excerpts that state it."""
    if status == "UNKNOWN":
        return writer.empty(), []
    topic = vocabulary.TOPICS.get(slot, vocabulary.TOPICS["renewal"])
    facts = writer.distinct(topic.facts, 2 if status == "CONFLICT" else 1, 2)
    return Maybe(lambda: facts[0].shown), [fact.source for fact in facts]


def step3_coverage(writer: Writer, *, least_slots: int = 0) -> dict[str, Any]:
    line = _line(writer)
    slots: dict[str, Any] = {}
    evidence: list[dict[str, Any]] = []
    unused = list(vocabulary.TOPICS)

    def add_slot() -> None:
        name = unused.pop(writer.number(0, len(unused) - 1))
        status = writer.pick(_statuses(writer))
        value, excerpts = _findings(writer, name, status)
        slots[name] = writer.object("Step3Slot", status=status, value=value)
        evidence.extend(_step3_evidence(writer, name, text) for text in excerpts)

    writer.several(add_slot, least_slots, len(unused))
    amount = Maybe(lambda: vocabulary.amount(writer)[1].shown)
    return writer.object(
        "Step3Coverage",
        insurer_key=line.insurer,
        product=writer.object("Step3Product", product_key=line.product_key),
        variant=writer.object("Step3Variant", variant_key=line.variant_key),
        coverage_name_raw=line.printed,
        coverage_name_normalized=Maybe(lambda: line.coverage.name),
        coverage_code=line.canonical_code or writer.empty(),
        canonical_name=Maybe(lambda: line.coverage.name) if line.canonical_code else writer.empty(),
        proposal_facts=Maybe(lambda: writer.object("ProposalFacts", coverage_amount_text=amount)),
        evidence=evidence,
        evidence_slots=slots,
        evidence_status={name: slot["status"] for name, slot in slots.items()},
    )


def _step3_evidence(writer: Writer, slot: str, excerpt: str) -> dict[str, Any]:
    page = writer.value(writer.shapes.named["Page"])
    return writer.object(
        "Step3Evidence",
        slot_key=slot,
        excerpt=excerpt,
        page_start=page,
        page_end=Maybe(lambda: page + writer.number(0, 1)),
    )


def compare_row(writer: Writer) -> dict[str, Any]:
    line = _line(writer)
    identity = writer.object(
        "CoverageIdentity",
        insurer_key=line.insurer,
        product_key=line.product_key,
        variant_key=line.variant_key,
        coverage_code=line.canonical_code or line.number or writer.empty(),
        line_number=line.number or writer.empty(),
        coverage_title=line.coverage.title,
        coverage_name_raw=line.printed,
    )
    listed = list(writer.shapes.named["Slots"].properties)
    further = [name for name in vocabulary.TOPICS if name not in listed]
    names = listed + (further if writer.one_in(4) else [])
    slots = writer.object("Slots", **{name: _row_slot(writer, name) for name in names})
    meta = writer.object("RowMeta", **row_meta(identity, slots))
    return writer.object("CompareRow", identity=identity, slots=slots, meta=meta)


def _row_slot(writer: Writer, name: str) -> dict[str, Any]:
    def slot(status: str) -> dict[str, Any]:
        value, excerpts = _findings(writer, name, status)
        evidences = [writer.object("EvidenceReference", excerpt=text) for text in excerpts]
        return writer.object("SlotValue", status=status, value=value, evidences=evidences)

    return writer.branch(_statuses(writer), slot)


def compare_table(writer: Writer, *, least_rows: int = 0) -> dict[str, Any]:
    drawn = writer.several(lambda: compare_row(writer), least_rows, _MOST_ROWS)
    return table_of(writer, ordered(drawn))


def ordered(rows: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """One row for each identity, in the order of a table."""
    distinct = {identity_key(row["identity"]): row for row in rows}
    return sorted(distinct.values(), key=lambda row: row_order_key(row["identity"]))


def table_of(writer: Writer, rows: list[dict[str, Any]]) -> dict[str, Any]:
    """A table whose lists, counts and warnings describe these rows."""
    lists = {
        list_key: list(dict.fromkeys(row["identity"][key] for row in rows))
        for list_key, key in LISTS_OF_IDENTITY.items()
    }
    meta = table_meta(rows)
    conflicts = meta["conflict_count"]
    return writer.object(
        "CompareTable",
        table_id="_".join(["compare", *lists["insurers"]]),
        coverage_rows=rows,
        table_warnings=[f"CONFLICT detected in {conflicts} coverages"] if conflicts else [],
        meta=writer.object("TableMeta", **meta),
        **lists,
    )
