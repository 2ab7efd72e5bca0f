"""Refs and values against their evidence: `ref-unresolved`, `ref-ambiguous`, `ungrounded-value`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from covercheck.validators.findings import Fault, Path
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.message_table import Table, text_path
from covercheck.validators.quoting import quote
from covercheck.validators.refs import read_ref
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.store import Store
from covercheck.validators.text.amounts import find_amounts
from covercheck.validators.walk import Fields

_NUMBER = lazy_pattern(r"[0-9]+(?:,[0-9]{3}(?![0-9]))*")
_BARE_NUMBERS = lazy_pattern(r"[0-9][0-9,.\s]*")


def resolution_faults(fields: Fields, store: Store) -> Iterator[Fault]:
    faults = {}
    for ref in filter(read_ref, set(fields.texts["ref"])):
        if not (texts := store.texts(ref)):
            hint = "Cite a record that the store has, or build the store and the message together."
            faults[ref] = [Fault("ref-unresolved", (), f"the store has no {ref}", hint)]
        elif len(texts) > 1:
            faults[ref] = [ambiguous_ref((), ref)]
    return fields.placed(faults, "ref")


def ambiguous_ref(path: Path, ref: str) -> Fault:
    hint = "Give each text a ref of its own, or join them in one record."
    return Fault("ref-ambiguous", path, f"{quote(ref)} names different texts in the store", hint)


def cell_amount_faults(table: Table, store: Store) -> Iterator[Fault]:
    for path, row, refs in table.rows:
        for index, insurer, cell in table.value_cells(row):
            if insurer and (shown := _amounts_in(as_text(cell.get("text")))):
                own = [ref for ref in refs if table.cited.get(ref) == insurer]
                cited = [text for ref in own for text in store.texts(ref)]
                yield from amount_faults(text_path(path, index), shown, cited)


def amount_faults(path: Path, shown: Iterable[float], cited: Iterable[str]) -> Iterator[Fault]:
    """Text that states no amount contradicts none."""
    stated = {amount for text in cited for amount in _amounts_in(text)}
    wrong = next((amount for amount in shown if amount not in stated), None)
    if stated and wrong is not None:
        hint = "Show the amount that the evidence states, or cite the text that states this one."
        if any(wrong * 10_000 == amount or wrong == amount * 10_000 for amount in stated):
            hint = "It is 10,000 times off: look for a mix-up of 원 and 만원."
        yield Fault(
            "ungrounded-value", path, "the amount is not among those in its cited text", hint
        )


@lru_cache(maxsize=1024)
def _amounts_in(text: str) -> tuple[int, ...]:
    return tuple(find_amounts(text))


def slot_value_faults(path: Path, slot: dict[str, Any], evidences: list[Any]) -> Iterator[Fault]:
    value = as_text(slot.get("value")).strip()
    if not value:
        return
    if slot.get("status") == "UNKNOWN":
        message, severity = "an UNKNOWN slot has a value", "error"
    elif not evidences:
        message, severity = "the value has no evidence", "error"
    elif _BARE_NUMBERS.fullmatch(value):
        message, severity = "the value is a bare list of numbers", "warning"
    elif not _is_stated(value, [as_text(as_object(each).get("excerpt")) for each in evidences]):
        message, severity = "the value has a number that its excerpts lack", "warning"
    else:
        return
    hint = "Keep only a value that the excerpts state, with its unit. Never show this one."
    yield Fault("ungrounded-value", (*path, "value"), message, hint, severity=severity)


def _is_stated(value: str, excerpts: list[str]) -> bool:
    text = "\n".join(excerpts)
    if _numbers(value) <= _numbers(text):
        return True
    amounts = set(find_amounts(value))  # 3천만원 states 3,000만원.
    return len(_NUMBER.findall(value)) == len(amounts) and amounts <= set(find_amounts(text))


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}
