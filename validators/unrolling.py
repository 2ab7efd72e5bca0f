"""Writes a plan out as straight-line Python, for documents that are known to keep their schema.

It gathers what `Survey` gathers, in a fifth of the time: it asks no value for its type, builds no
path to a string, and passes over tokens, of which no rule has anything to say. Whatever the schema
leaves open is handed back to the survey.
"""

from collections.abc import Callable, Iterator
from types import NoneType
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.plan import Place, Plan

Walk = Callable[[Any, Any, Plan, Path, Any], None]
"""Takes the survey, an object or an array, its plan, its path and the node that holds it."""

LEVELS = 8
"""How far below its own value one walk goes."""
_MOST_PLACES = 200


def unrolled(plan: Plan, node_type: type) -> Walk | None:
    """None unless the plan knows the place of every member."""
    if not _is_closed(plan):
        return None
    writer = _Writer({"Node": node_type})
    body = list(writer.members("value", plan, [], "holder"))
    lines = [f"{role}_texts = survey.texts[{role!r}]" for role in writer.roles] + body
    opening = "def walk(survey, value, plan, path, holder):"
    exec("\n".join(_block(opening, lines or ["pass"])), writer.names)
    walk: Walk = writer.names["walk"]
    return walk


class _Writer:
    """Values and nodes are given as variables' names, and a path as the code of each step."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.roles: set[str] = set()
        self._places = 0

    def members(self, value: str, plan: Plan, steps: list[str], holder: str) -> Iterator[str]:
        member, index = f"value{len(steps)}", f"index{len(steps)}"
        if plan.rest is None:
            for key, place in plan.members.items():
                lines = self._value(member, place, [*steps, repr(key)], holder)
                yield from _block(f"if ({member} := {value}.get({key!r})) is not None:", lines)
        elif (only := _only_plan(plan.rest)) and _is_text(only) and not _admits_null(plan.rest):
            yield f"{self._texts(only.role)} += {value}"
        else:
            lines = self._value(member, plan.rest, [*steps, index], holder)
            if _admits_null(plan.rest):
                lines = _block(f"if {member} is not None:", lines)
            yield from _block(f"for {index}, {member} in enumerate({value}):", lines)

    def _value(self, value: str, place: Place, steps: list[str], holder: str) -> list[str]:
        self._places += 1
        only, path = _only_plan(place), f"path + ({', '.join(steps)},)"
        has_room = len(steps) < LEVELS and self._places < _MOST_PLACES
        node, lines = f"node{len(steps)}", []
        if only and only.is_settled and only.type_name in ("string", "boolean"):
            if only.type_name == "string" and not only.is_token:
                lines = [f"{self._texts(only.role)}.append({value})"]
        elif only and has_room and _is_closed(only):
            lines = list(self.members(value, only, steps, node if only.marks else holder))
        else:
            return [f"survey.visit({value}, {self._name(place)}[type({value})], {path}, {holder})"]
        if not only.marks:
            return lines
        refs = self._texts("ref")
        return [
            f"{holder}.children.append({node} := Node({path}, {value}, {self._name(only)}))",
            f"refs_before_{node} = len({refs})",
            *(f"survey.nodes[{mark!r}].append({node})" for mark in only.marks),
            *lines,
            f"{node}.refs = {refs}[refs_before_{node} :]",
        ]

    def _texts(self, role: str) -> str:
        self.roles.add(role)
        return f"{role}_texts"

    def _name(self, value: object) -> str:
        self.names[name := f"constant{len(self.names)}"] = value
        return name


def _block(opening: str, lines: list[str]) -> list[str]:
    return [opening, *(f"    {line}" for line in lines)] if lines else []


def _only_plan(place: Place) -> Plan | None:
    """For the one type, null aside, that may stand at a place."""
    kinds = [kind for kind in place.kinds() if kind is not NoneType]
    return place[kinds[0]] if len(kinds) == 1 else None


def _admits_null(place: Place) -> bool:
    return NoneType in place.kinds()


def _is_text(plan: Plan) -> bool:
    return plan.type_name == "string" and plan.is_ordinary


def _is_closed(plan: Plan) -> bool:
    if not plan.is_settled or plan.type_name == "array":
        return plan.is_settled and not plan.members
    return plan.type_name == "object" and any(
        schema.get("additionalProperties") is False
        and "patternProperties" not in schema
        and schema.get("properties", {}).keys() <= plan.members.keys()
        for schema in plan.schemas
    )
