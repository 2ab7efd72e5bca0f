"""A value that its evidence does not support."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

from covercheck.validators import derived
from covercheck.validators.findings import Fault, Path
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_array, as_object, as_text, is_number
from covercheck.validators.shown_values import KPI, claims_of, shown_values
from covercheck.validators.slots import SLOT_ROW, STEP3_RECORD, intact_members
from covercheck.validators.survey import Node
from covercheck.validators.table import TABLE, Table, text_path
from covercheck.validators.text.comparison import ShownCell
from covercheck.validators.text.evidence import Evidence
from covercheck.validators.text.labels import NO_FIELDS, RowLabel
from covercheck.validators.text.statements import Statement
from covercheck.validators.text.values import Value, find_amounts, find_values, written

rule = Rule("ungrounded-value")

_NUMBER = lazy_pattern(r"[0-9]+(?:,[0-9]{3}(?![0-9]))*")
_BARE_NUMBERS = lazy_pattern(r"[0-9][0-9,.\s]*")
_amounts_in = remembered(find_amounts)


@rule.on(TABLE, needs="store")
def in_a_table(node: Node, context: Context) -> Iterator[Fault]:
    table = context.view(Table, node)
    for row in table.rows:
        for cell in _with_a_field(table.shown_cells(row, context), row.refs, context):
            claims = [(cell.insurer, claim) for claim in cell.claims if cell.insurer]
            yield from _unsupported(text_path(row, cell.column), claims, row.refs, context)
        for shown in shown_values([row]):
            cited = _insurers(shown.own_refs or row.refs, context)
            faults = [
                list(_unsupported(shown.path, claims_of(shown, [each], context), row.refs, context))
                for each in cited
            ]
            # With no refs of its own, it is somebody's.
            if shown.own_refs or all(faults):
                yield from next(filter(None, faults), ())


@rule.on(KPI, needs="store")
def in_the_kpi_section(node: Node, context: Context) -> Iterator[Fault]:
    """It speaks for every insurer, and any ref of the message may bear it out."""
    cited, insurers = context.view(_cited_and_compared, context.survey.root)
    refs = [*node.refs, *cited]
    for shown in shown_values([node]):
        yield from _unsupported(shown.path, claims_of(shown, insurers, context), refs, context)


def _cited_and_compared(document: Node, context: Context) -> tuple[list[str], list[str]]:
    """The message's distinct refs, and those of their insurers that a table compares."""
    refs = list(dict.fromkeys(context.survey.texts["ref"]))
    tables = [context.view(Table, each) for each in context.survey.nodes.get(TABLE, ())]
    compared = {insurer for table in tables for insurer in table.insurers}
    return refs, [each for each in _insurers(refs, context) if each in compared or not tables]


def _insurers(refs: list[str], context: Context) -> list[str]:
    return list(dict.fromkeys(ref.insurer for ref in map(context.setup.ref, refs) if ref))


def _unsupported(
    path: Path, claims: Iterable[tuple[str, Statement]], refs: list[str], context: Context
) -> Iterator[Fault]:
    """The first claim that its insurer's texts do not state."""
    for insurer, its_claims in groupby(claims, key=itemgetter(0)):
        own, evidence = _evidence(insurer, refs, context)
        for _, claim in its_claims:
            if evidence and not evidence.supports(claim):
                yield _not_stated(path, claim, evidence.instead_of(claim), own)
                return


def _evidence(
    insurer: str | None, refs: list[str], context: Context
) -> tuple[list[str], Evidence | None]:
    """None if a malformed or unresolved ref might state anything. Other rules report those."""
    read = context.setup.ref
    own = [
        each for each in dict.fromkeys(refs) if not (ref := read(each)) or ref.insurer == insurer
    ]
    texts = list(map(context.setup.store.texts, own))
    return own, Evidence.of(chain.from_iterable(texts)) if texts and all(texts) else None


def _with_a_field(cells: list[ShownCell], refs: list[str], context: Context) -> list[ShownCell]:
    """A row with an unknown label has the field for which its evidence states a cell's period."""
    has_a_sum = any(claim.kind == "amount" for cell in cells for claim in cell.claims)
    if not cells or cells[0].label.fields or has_a_sum:
        return cells
    fields = NO_FIELDS.union(
        *(
            evidence.fields_of(value)
            for cell in cells
            for value, _, _ in find_values(cell.text[:200])
            if value.kind in ("period", "percent")
            and (evidence := _evidence(cell.insurer, refs, context)[1])
        )
    )
    claims_in = context.setup.reader.cells[RowLabel(fields, is_bare=False)]
    return (
        [c if c.shows_no_value else c._replace(claims=claims_in(c.text)) for c in cells]
        if len(fields) == 1
        else cells
    )


def _not_stated(path: Path, claim: Statement, stated: list[Value], refs: list[str]) -> Fault:
    read = ", ".join(refs[:2]) + (f" and {len(refs) - 2} more" if len(refs) > 2 else "")
    field = " or ".join(sorted(claim.fields)).replace("_", " ")
    message = f"{quote(claim.words)} is not stated for the {field} in {read}"
    # An amount in no round figure could be a premium, or somebody's number.
    if named := [
        written(each) for each in stated if each.kind != "amount" or not each.number % 1000
    ]:
        message += f" (stated: {', '.join(named[:3])})"
    amounts = [each.number for each in stated if each.kind == "amount"]
    return rule.fault(path, message, _hint(claim.value.number if claim.value else 0, amounts))


def _hint(shown: float, stated: Iterable[float]) -> str:
    if any(shown * 10_000 == amount or shown == amount * 10_000 for amount in stated):
        return "It is 10,000 times off: look for a mix-up of 원 and 만원."
    return "Show the value that the evidence states, or cite the text that states this one."


@rule.on("x-checked-as: success")
def in_a_result(result: Node, context: Context) -> Iterator[Fault]:
    """An excerpt that states no amount contradicts none."""
    amount = as_object(result.value.get("value")).get("amount")
    path = (*result.path, "value", "amount")
    if is_number(amount) and path not in context.broken:
        stated = _amounts_in(as_text(as_object(result.value.get("evidence")).get("excerpt")))
        if stated and amount not in stated:
            message = "the amount is not among those in its cited text"
            yield rule.fault(path, message, _hint(amount, stated))


@rule.on(STEP3_RECORD)
def in_a_step3_record(record: Node, context: Context) -> Iterator[Fault]:
    if type(evidences := record.value.get("evidence")) is not list:
        return
    by_slot: dict[str, list[Any]] = {}
    for index, evidence in enumerate(evidences):
        needed = [(*record.path, "evidence", index, key) for key in ("slot_key", "excerpt")]
        if type(evidence) is not dict or not context.broken.isdisjoint(needed):
            return  # It may be the evidence for any value.
        by_slot.setdefault(as_text(evidence.get("slot_key")), []).append(evidence)
    for path, slot in intact_members(record, "evidence_slots", context):
        yield from _slot_faults(path, slot, by_slot.get(str(path[-1]), []))


@rule.on(SLOT_ROW)
def in_a_row_of_slots(row: Node, context: Context) -> Iterator[Fault]:
    for path, slot in intact_members(row, "slots", context):
        yield from _slot_faults(path, slot, as_array(slot.get("evidences")))


def _slot_faults(path: Path, slot: dict[str, Any], evidences: list[Any]) -> Iterator[Fault]:
    value = as_text(slot.get("value")).strip()
    if not value:
        return
    if slot.get("status") == derived.UNKNOWN:
        message, severity = f"an {derived.UNKNOWN} slot has a value", "error"
    elif not evidences:
        message, severity = "the value has no evidence", "error"
    elif _BARE_NUMBERS.fullmatch(value):
        message, severity = "the value is a bare list of numbers", "warning"
    elif not _is_stated(value, [as_text(as_object(each).get("excerpt")) for each in evidences]):
        message, severity = "the value has a number that its excerpts lack", "warning"
    else:
        return
    hint = "Keep only a value that the excerpts state, with its unit. Never show this one."
    yield rule.fault((*path, "value"), message, hint, severity=severity)


def _is_stated(value: str, excerpts: list[str]) -> bool:
    text = "\n".join(excerpts)
    if _numbers(value) <= _numbers(text):
        return True
    amounts = set(find_amounts(value))  # 3천만원 states 3,000만원.
    return len(_NUMBER.findall(value)) == len(amounts) and amounts <= set(find_amounts(text))


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}
