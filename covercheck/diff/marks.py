"""Compares marks: the keywords that JSON Schema ignores, but that other programs may enforce.

Marks are compared by the place in documents that they apply to, so they move with a definition.
"""

import json
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.diff import shapes
from covercheck.diff.changes import Change
from covercheck.diff.nodes import Node, conjuncts, descendants, reach
from covercheck.diff.reasons import listing, show
from covercheck.validators.findings import json_pointer

_ORDERED = frozenset({"x-sequence"})
_ONLY_WARNS = frozenset({"deprecated"})
_ASIDE = ("not", "if", "then", "else", "contains", "propertyNames")


class MarkChange(NamedTuple):
    change: Change
    is_break: bool


class _Pair(NamedTuple):
    place: str
    old: list[Node]
    new: list[Node]


def changed_marks(old: Node, new: Node) -> Iterator[MarkChange]:
    if not any(node.marks for node in descendants(old, new)):
        return
    pending = deque([_Pair("", [old], [new])])
    seen = set()
    while pending:
        pair = pending.popleft()
        identity = frozenset(pair.old), frozenset(pair.new)
        # Where no value is valid under both, there is nothing for a mark to change.
        kinds = set(shapes.kinds(*pair.old)) & set(shapes.kinds(*pair.new))
        if identity in seen or not kinds:
            continue
        seen.add(identity)
        pair = _with_subschemas(pair)
        yield from _differences(pair)
        pending.extend(_pairs_in_place(pair))
        if "object" in kinds:
            pending.extend(_pairs_of_members(pair))
        if "array" in kinds:
            pending.extend(_pairs_of_items(pair))


def _with_subschemas(pair: _Pair) -> _Pair:
    """Adds what applies to the same value, but keeps the branches apart if both sides have some."""
    old, new = conjuncts(*pair.old), conjuncts(*pair.new)
    if _branches(old) and _branches(new):
        return _Pair(pair.place, old, new)
    return _Pair(pair.place, _with_branches(old, meeting=new), _with_branches(new, meeting=old))


def _with_branches(nodes: list[Node], meeting: list[Node]) -> list[Node]:
    other = Node("", children={"allOf": {str(index): node for index, node in enumerate(meeting)}})

    def applying(node: Node) -> list[Node]:
        branches = [each for each in node.under("anyOf", "oneOf") if _meet(each, other)]
        return [*node.under("allOf"), *branches]

    return reach(nodes, applying)


def _branches(nodes: list[Node]) -> dict[str, Node]:
    """The branches of unions, labelled so that a change of their order does not matter."""
    branches = [branch for node in nodes for branch in node.under("anyOf", "oneOf")]
    labelled: dict[str, Node] = {}
    for branch, tag in zip(branches, shapes.tags(branches), strict=True):
        label = repr(tag or shapes.kinds(branch))
        while label in labelled:
            label += "+"
        labelled[label] = branch
    return labelled


def _pairs_in_place(pair: _Pair) -> Iterator[_Pair]:
    old, new = _branches(pair.old), _branches(pair.new)
    for label, branch in old.items():
        if label in new:
            yield _Pair(pair.place, [branch], [new[label]])
        else:  # Its values may have gone to any branch that the old version lacks.
            heirs = [new[each] for each in new if each not in old] or list(new.values())
            yield from (
                _Pair(pair.place, [branch], [heir]) for heir in heirs if _meet(branch, heir)
            )
    for keyword in _ASIDE:
        yield _Pair(pair.place, shapes.under(pair.old, keyword), shapes.under(pair.new, keyword))
    for key in shapes.declared_keys([*pair.old, *pair.new], "dependentSchemas"):
        sides = ([each.child("dependentSchemas", key) for each in side] for side in pair[1:])
        yield _Pair(pair.place, *(list(filter(None, side)) for side in sides))


def _meet(one: Node, other: Node) -> bool:
    """Whether one value may match both branches, as far as their types and tags tell."""
    return any(shapes.may_overlap([one, other]))


def _pairs_of_members(pair: _Pair) -> Iterator[_Pair]:
    both = [*pair.old, *pair.new]
    for key in shapes.declared_keys(both):
        place = pair.place + json_pointer((key,))
        yield _Pair(place, shapes.at_key(pair.old, key), shapes.at_key(pair.new, key))
    for pattern in (None, *shapes.declared_keys(both, "patternProperties")):
        old, new = (shapes.at_other_keys(side, pattern) for side in (pair.old, pair.new))
        yield _Pair(f"{pair.place}/*", old, new)


def _pairs_of_items(pair: _Pair) -> Iterator[_Pair]:
    for index in (*map(int, shapes.declared_keys([*pair.old, *pair.new], "prefixItems")), None):
        place = f"{pair.place}/{'*' if index is None else index}"
        yield _Pair(place, shapes.at_index(pair.old, index), shapes.at_index(pair.new, index))


def _differences(pair: _Pair) -> Iterator[MarkChange]:
    for keyword in sorted({keyword for node in [*pair.old, *pair.new] for keyword in node.marks}):
        old, new = _values(pair.old, keyword), _values(pair.new, keyword)
        if list(old) == list(new) or (keyword in _ONLY_WARNS and "true" not in [*old, *new]):
            continue
        before, after = ([node.marks[keyword] for node in side.values()] for side in (old, new))
        reason = f"`{keyword}` {_describe(before, after)}"
        if keyword not in _ONLY_WARNS:
            reason += "; what it enforces cannot be compared"
        location = next(iter((new or old).values())).location + json_pointer((keyword,))
        yield MarkChange(Change(None, pair.place, reason, location), keyword not in _ONLY_WARNS)


def _values(nodes: list[Node], keyword: str) -> dict[str, Node]:
    """Each distinct value of the mark, the nearest first, since that one overrides the others."""
    return {
        json.dumps(node.marks[keyword], sort_keys=keyword not in _ORDERED): node
        for node in nodes
        if keyword in node.marks
    }


def _describe(before: list[Any], after: list[Any]) -> str:
    old, new = (values[0] if len(values) == 1 else values for values in (before, after))
    if not before:
        return f"is new: {show(new)}"
    return _describe_change(old, new) if after else f"is gone (it was {show(old)})"


def _describe_change(old: Any, new: Any) -> str:
    if isinstance(old, dict) and isinstance(new, dict):
        keys = [key for key in old | new if old.get(key) != new.get(key)]
        if len(keys) == 1 and keys[0] in old and keys[0] in new:
            return f"{_describe_change(old[keys[0]], new[keys[0]])} under {show(keys[0])}"
        if keys:
            return f"changed under {listing([show(key) for key in keys])}"
    if isinstance(old, list) and isinstance(new, list):
        gained = [show(item) for item in new if item not in old]
        lost = [show(item) for item in old if item not in new]
        moves = {"gained": gained, "lost": lost}
        if gained or lost:
            return " and ".join(
                f"{verb} {listing(items)}" for verb, items in moves.items() if items
            )
    return f"changed from {show(old)} to {show(new)}"
