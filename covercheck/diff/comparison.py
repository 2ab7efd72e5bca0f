"""Compares two loaded schemas, and runs both on every example before it is reported."""

from collections.abc import Callable, Iterable
from typing import Any

from covercheck.diff.changes import Change, Diff
from covercheck.diff.logic.outcomes import Found, Outcome
from covercheck.diff.logic.solver import Solver
from covercheck.diff.marks import changed_marks
from covercheck.diff.nodes import Node, compile_validator, examples_in
from covercheck.diff.refusals import find_refusals
from covercheck.diff.translation import Translator

_LARGEST_EXAMPLE = 100_000

IsValid = Callable[[Any], bool]


def compare_schemas(old: Node, new: Node) -> Diff:
    translator = Translator(old, new)
    in_old, in_new = compile_validator(old), compile_validator(new)
    breaks = [
        _confirm(Change(None, place, reason.tightened, schema), outcome, in_old, in_new)
        for place, reason, schema, outcome in find_refusals(old, new, translator)
    ]
    notes = [
        _confirm(Change(None, place, reason.loosened, schema), outcome, in_new, in_old)
        for place, reason, schema, outcome in find_refusals(new, old, translator)
    ]
    for change, is_break in changed_marks(old, new):
        (breaks if is_break else notes).append(change)
    return Diff(_each_once(breaks), _each_once(notes))


def with_any_document(change: Change, schema: Node) -> Change:
    """For a contract that is gone, any valid document is an example."""
    outcome = Solver(examples_in(schema)).find(Translator(schema).term(schema))
    return _confirm(change, outcome, compile_validator(schema), lambda _: False)


def _confirm(change: Change, outcome: Outcome, accepts: IsValid, other_accepts: IsValid) -> Change:
    if not isinstance(outcome, Found) or _size(outcome.value, {}) > _LARGEST_EXAMPLE:
        return change
    if accepts(outcome.value) and not other_accepts(outcome.value):
        return change._replace(confirmed=True, example=outcome.value)
    return change


def _size(value: Any, known: dict[int, int]) -> int:
    """The values in it, written out. An example shares its parts, and so may stand for billions."""
    if isinstance(value, dict | list) and id(value) not in known:
        parts = value.values() if isinstance(value, dict) else value
        known[id(value)] = sum(_size(part, known) for part in parts)
    return 1 + known.get(id(value), 0)


def _each_once(changes: Iterable[Change]) -> list[Change]:
    """One keyword's change is one entry, however many places use it. Confirmed ones come first."""
    first: dict[tuple[str, str], Change] = {}
    for change in sorted(changes, key=lambda change: not change.confirmed):
        first.setdefault((change.schema, change.reason), change)
    return list(first.values())
