"""A value that its evidence does not support."""

from collections.abc import Iterable, Iterator
from typing import Any

from covercheck.validators import derived
from covercheck.validators.findings import Fault, Path
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_array, as_object, as_text, is_number
from covercheck.validators.slots import SLOT_ROW, STEP3_RECORD, intact_members
from covercheck.validators.survey import Node
from covercheck.validators.table import TABLE, Table, text_path
from covercheck.validators.text.amounts import find_amounts

rule = Rule("ungrounded-value")

_NUMBER = lazy_pattern(r"[0-9]+(?:,[0-9]{3}(?![0-9]))*")
_BARE_NUMBERS = lazy_pattern(r"[0-9][0-9,.\s]*")
_amounts_in = remembered(find_amounts)


@rule.on(TABLE, needs="store")
def in_cells(node: Node, context: Context) -> Iterator[Fault]:
    table, setup = context.view(Table, node), context.setup
    for row in table.rows:
        for index, insurer, cell in table.value_cells(row):
            if insurer and (shown := _amounts_in(as_text(cell.get("text")))):
                own = [text for text in row.refs if (r := setup.ref(text)) and r.insurer == insurer]
                cited = [text for ref in own for text in setup.store.texts(ref)]
                yield from _amount_faults(text_path(row, index), shown, cited)


@rule.on("x-checked-as: success")
def in_a_result(result: Node, context: Context) -> Iterator[Fault]:
    amount, path = (
        as_object(result.value.get("value")).get("amount"),
        (*result.path, "value", "amount"),
    )
    if is_number(amount) and path not in context.broken:
        excerpt = as_text(as_object(result.value.get("evidence")).get("excerpt"))
        yield from _amount_faults(path, [amount], [excerpt])


def _amount_faults(path: Path, shown: Iterable[float], cited: Iterable[str]) -> Iterator[Fault]:
    """Text that states no amount contradicts none."""
    stated = {amount for text in cited for amount in _amounts_in(text)}
    wrong = next((amount for amount in shown if amount not in stated), None)
    if stated and wrong is not None:
        hint = "Show the amount that the evidence states, or cite the text that states this one."
        if any(wrong * 10_000 == amount or wrong == amount * 10_000 for amount in stated):
            hint = "It is 10,000 times off: look for a mix-up of 원 and 만원."
        yield rule.fault(path, "the amount is not among those in its cited text", hint)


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
