"""Unrolls the validators' walk for one contract into straight-line Python.

The general walk asks the plan about every value. This one runs after the schema has passed the
document, so it can go straight to each field, which is four times as quick.
"""

from collections.abc import Iterator
from typing import NamedTuple

from covercheck.validators.walk import ROLES, Plan, Schema
from tools.generate.python_tools import formatted

_HEAD = '''"""{notice}"""

from typing import Any

DEPTH = {depth}


def walk(document: Any, plan: Any, fields: Any) -> None:
'''


class _Place(NamedTuple):
    """A place in the schema, and the expressions that give its value, plan and path."""

    plan: Plan
    value: str
    plan_source: str
    steps: tuple[str, ...]

    @property
    def path(self) -> str:
        return f"({', '.join(self.steps)}{',' if len(self.steps) == 1 else ''})"


def generate_quick_walk(inlined: Schema, notice: str) -> str:
    plan = Plan(inlined)
    body = list(_walk(_Place(plan, "document", "plan", ())))
    used = [role for role in ROLES if any(f"{role}_texts" in line for line in body)]
    lists = [f'{role}_texts = fields.texts["{role}"]' for role in used]
    head = _HEAD.format(notice=notice, depth=_depth(plan))
    return formatted(head + "\n".join(_indented(lists + body)))


def _walk(place: _Place) -> Iterator[str]:
    plan, refs_before = place.plan, f"refs_before_{len(place.steps)}"
    if plan.deprecated:
        yield f"fields.deprecated.append(({place.path}, {place.plan_source}))"
    if _type(plan) in ("boolean", "integer") or plan.role == "token":
        return  # The schema has said all that there is to say.
    if _type(plan) == "string":
        yield f"{plan.role}_texts.append({place.value})"
    elif plan.branches:
        for tag, branch in plan.branches.items():
            source = f"{place.plan_source}.branches[{tag!r}]"
            yield f"if {place.value}[{plan.schema['x-tag']!r}] == {tag!r}:"
            yield from _indented(list(_walk(place._replace(plan=branch, plan_source=source))))
    elif plan.items or plan.schema.get("additionalProperties") is False:
        if plan.part:
            yield f"{refs_before} = len(ref_texts)"
        yield from _items(place, plan.items) if plan.items else _properties(place)
        if plan.part:
            part = f"({place.path}, {place.value}, ref_texts[{refs_before}:])"
            yield f"fields.parts[{plan.part!r}].append({part})"
    else:
        yield f"fields.visit({place.value}, {place.plan_source}, {place.path})"


def _items(place: _Place, items: Plan) -> Iterator[str]:
    if items.schema.get("type") == "string":
        yield f"{items.role}_texts += {place.value}"
        return
    index, item = f"index_{len(place.steps)}", f"item_{len(place.steps)}"
    inner = _Place(items, item, f"{place.plan_source}.items", (*place.steps, index))
    body = _unless_null(inner, item) if _is_nullable(items) else list(_walk(inner))
    if any(index in line for line in body):
        yield f"for {index}, {item} in enumerate({place.value}):"
    else:
        yield f"for {item} in {place.value}:"
    yield from _indented(body)


def _properties(place: _Place) -> Iterator[str]:
    for key, plan in place.plan.properties.items():
        source, steps = f"{place.plan_source}.properties[{key!r}]", (*place.steps, repr(key))
        if key in place.plan.schema.get("required", ()) and not _is_nullable(plan):
            yield from _walk(_Place(plan, f"{place.value}[{key!r}]", source, steps))
        else:
            name = f"value_{len(steps)}"
            fetch = f"({name} := {place.value}.get({key!r}))"
            yield from _unless_null(_Place(plan, name, source, steps), fetch)


def _unless_null(place: _Place, fetch: str) -> list[str]:
    body = list(_walk(place))
    return [f"if {fetch} is not None:", *_indented(body)] if body else []


def _type(plan: Plan) -> str | None:
    """The one type that the place has when it is not null."""
    types = plan.schema.get("type", [])
    named = {types} if isinstance(types, str) else set(types) - {"null"}
    return named.pop() if len(named) == 1 else None


def _is_nullable(plan: Plan) -> bool:
    return "null" in plan.schema.get("type", "null")


def _depth(plan: Plan) -> int:
    below = [*plan.properties.values(), *filter(None, [plan.items])]
    depths = [1 + _depth(child) for child in below] + list(map(_depth, plan.branches.values()))
    return max(depths, default=0)


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]
