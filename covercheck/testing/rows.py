"""Recipes for Step3 records, rows and their tables. Counts and order come from validators/."""

from functools import partial
from typing import Any, NamedTuple

from covercheck.testing import vocabulary
from covercheck.testing.messages import Sketch
from covercheck.testing.shapes import Shape
from covercheck.testing.writer import Empty, Maybe, Writer
from covercheck.validators import derived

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
    insurer, coverage = writer.scene.insurer(), writer.pick(writer.stage.coverages)
    return _Line(
        insurer,
        f"{insurer}__{writer.pick(vocabulary.PRODUCTS)}",
        writer.pick(vocabulary.VARIANTS),
        coverage,
        writer.optional(lambda: str(writer.number(1, 300)), None),
        writer.pick((coverage.code, None)),
    )


def _slot(writer: Writer, shape: Shape, name: str) -> tuple[Sketch, list[str]]:
    """A slot's status and value, and the excerpts that state it."""
    # UNKNOWN comes first, as the one to shrink to: it needs no evidence.
    statuses = sorted(shape.member("status").choices or (), key=derived.UNKNOWN.__ne__)
    if (status := writer.pick(statuses or [derived.UNKNOWN])) == derived.UNKNOWN:
        return {"status": status, "value": Empty()}, []
    topic = vocabulary.TOPICS.get(name, vocabulary.TOPICS["renewal"])
    facts = writer.distinct(topic.facts, 2 if status == derived.CONFLICT else 1, 2)
    return {"status": status, "value": Maybe(facts[0].shown)}, [fact.source for fact in facts]


def step3_record(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    line, unused = _line(writer), list(vocabulary.TOPICS)
    slots: Sketch = {}
    evidence: list[Any] = []

    def add_slot() -> None:
        name = unused.pop(writer.number(0, len(unused) - 1))
        of_slot = shape.member("evidence_slots").member(name)
        sketch, excerpts = _slot(writer, of_slot, name)
        slots[name] = writer.value(of_slot, sketch)
        for excerpt in excerpts:
            page = writer.number(1, 300)
            pages = {"page_start": page, "page_end": Maybe(page + writer.number(0, 1))}
            sketch = {"slot_key": name, "excerpt": excerpt, **pages}
            evidence.append(writer.value(shape.member("evidence").item(0), sketch))

    writer.several(add_slot, writer.with_values, len(unused))
    amount = Maybe(lambda _: vocabulary.amount(writer)[1].shown)
    sketch = {
        "insurer_key": line.insurer,
        "product": {"product_key": line.product_key},
        "variant": {"variant_key": line.variant_key},
        "coverage_name_raw": line.printed,
        "coverage_name_normalized": Maybe(line.coverage.name),
        "coverage_code": line.canonical_code or Empty(),
        "canonical_name": Maybe(line.coverage.name) if line.canonical_code else Empty(),
        "proposal_facts": Maybe({"coverage_amount_text": amount}),
        "evidence": lambda _: evidence,
        "evidence_slots": lambda _: slots,
        "evidence_status": lambda _: {name: slot["status"] for name, slot in slots.items()},
    }
    return writer.object(shape, given | sketch)


def slot_row(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    def slot(name: str, shape: Shape) -> Sketch:
        def write(_: None) -> Sketch:
            sketch, excerpts = _slot(writer, shape, name)
            return writer.object(shape, sketch | {"evidences": [{"excerpt": e} for e in excerpts]})

        return writer.branch([None], write)

    line = _line(writer)
    identity = {
        "insurer_key": line.insurer,
        "product_key": line.product_key,
        "variant_key": line.variant_key,
        "coverage_code": line.canonical_code or line.number or Empty(),
        "line_number": line.number or Empty(),
        "coverage_title": line.coverage.title,
        "coverage_name_raw": line.printed,
    }
    of_slots = shape.member("slots")
    names = dict.fromkeys([*of_slots.listed, *(vocabulary.TOPICS if writer.one_in(4) else ())])
    slots = {name: writer.value(of_slots.member(name), partial(slot, name)) for name in names}
    meta = derived.row_meta({"coverage_code": line.canonical_code or line.number}, slots)
    sketch = {"identity": identity, "slots": lambda _: slots, "meta": meta}
    return writer.object(shape, given | sketch)


def slot_table(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    row = partial(writer.value, shape.member("coverage_rows").item(0))
    drawn = writer.several(row, writer.with_values, _MOST_ROWS)
    distinct = {derived.identity_key(each["identity"]): each for each in drawn}
    rows = sorted(distinct.values(), key=lambda each: derived.row_order_key(each["identity"]))
    sketch = described(rows)
    sketch["table_id"] = "_".join(["compare", *sketch["insurers"]])
    return writer.object(shape, given | sketch | {"coverage_rows": lambda _: rows})


def described(rows: list[Any]) -> Sketch:
    """What a table says of these rows: its lists, counts and warnings."""
    lists = {
        list_key: list(dict.fromkeys(row["identity"][key] for row in rows))
        for list_key, key in derived.LISTS_OF_IDENTITY.items()
    }
    return lists | {
        "table_warnings": derived.table_warnings(rows),
        "meta": derived.table_meta(rows),
    }
