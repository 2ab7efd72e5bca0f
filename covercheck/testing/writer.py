"""Writes values from a schema.

The schema decides which keys there are, which may be absent or null, and what each may hold. A
recipe gives only the values that must agree with each other. So a new field needs no new code.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from hypothesis import assume
from hypothesis import strategies as st

from covercheck.errors import UsageError
from covercheck.testing import vocabulary
from covercheck.testing.choices import ABSENT, Choices
from covercheck.testing.shapes import Shape, Shapes

_USUAL_ITEMS = 3
_USUAL_RANGE = 300
_UNDERSTOOD = frozenset(
    {
        *("$comment", "$defs", "$schema", "default", "deprecated", "description", "examples"),
        *("title", "type", "const", "enum", "oneOf", "discriminator", "minimum", "maximum"),
        *("pattern", "minLength", "maxLength", "items", "minItems", "maxItems", "uniqueItems"),
        *("properties", "required", "additionalProperties", "propertyNames", "minProperties"),
    }
)


class Maybe(NamedTuple):
    """A recipe's value for a field that is otherwise as absent or null as the schema allows."""

    make: Callable[[], Any]


class Writer(Choices):
    def __init__(self, draw: st.DrawFn, shapes: Shapes) -> None:
        super().__init__(draw)
        self.shapes = shapes
        self.recipes: dict[str, Callable[[], Any]] = {}
        """How to write a definition, by its name, wherever the schema uses it."""

    def object(self, name: str, /, **given: Any) -> dict[str, Any]:
        """The named definition with the given values. The schema fills in its other fields."""
        return self._object(self.shapes.named[name], given)

    def empty(self) -> Any:
        """Either way to say nothing in an optional, nullable field."""
        return self.pick((ABSENT, None))

    def value(self, shape: Shape, key: str = "") -> Any:
        """A value that is not null, for the field called `key`."""
        if shape.name in self.recipes:
            return self.recipes[shape.name]()
        for keyword in shape.keywords:
            if keyword not in _UNDERSTOOD and not keyword.startswith("x-"):
                place = shape.name or key
                raise UsageError(f"{place} needs a recipe: values cannot be drawn for {keyword}")
        if shape.choices:
            return self.pick(shape.choices)
        if shape.branches:
            return self.value(self.pick(shape.branches), key)
        if shape.type == "object":
            return self._object(shape, {})
        if shape.type == "array":
            return self._array(shape, key)
        if shape.type == "string":
            return self._string(shape, key)
        if shape.type == "boolean":
            return self.one_in(2)
        if shape.type in ("integer", "number"):
            least = shape.get("minimum", min(0, shape.get("maximum", 0)))
            most = shape.get("maximum", least + _USUAL_RANGE)
            if shape.type == "integer":
                return self.number(least, most)
            return self.draw(st.floats(least, most))
        return self._anything()

    def _object(self, shape: Shape, given: dict[str, Any]) -> dict[str, Any]:
        members = {
            key: self._field(child, key, key in shape.required, given)
            for key, child in shape.properties.items()
        }
        members |= {key: value for key, value in given.items() if key not in members}
        if shape.others and not (given or members):
            names = shape.keys.choices if shape.keys else vocabulary.PRODUCER_KEYS
            least = shape.get("minProperties", 0)
            for key in self.distinct(names, least, least + _USUAL_ITEMS):
                members[key] = self.value(shape.others, key)
        elif shape.is_open and self.one_in(4):
            members.setdefault(self.pick(vocabulary.PRODUCER_KEYS), self._anything())
        return {key: value for key, value in members.items() if value is not ABSENT}

    def _field(self, shape: Shape, key: str, is_required: bool, given: dict[str, Any]) -> Any:
        if key in given and not isinstance(given[key], Maybe):
            return given[key]
        make = given[key].make if key in given else partial(self.value, shape, key)
        empties = [ABSENT] * (not is_required) + [None] * shape.is_nullable
        if not empties:
            return make()
        # Using a deprecated field earns a warning.
        return self.pick(empties) if shape.get("deprecated") else self.optional(make, *empties)

    def _array(self, shape: Shape, key: str) -> list[Any]:
        if "examples" in shape:
            return list(deepcopy(self.pick(shape["examples"])))
        least = shape.get("minItems", 0)
        most = shape.get("maxItems", least + _USUAL_ITEMS)
        if shape.items is None:
            return self.several(self._anything, least, most)
        if shape.items.choices and shape.get("uniqueItems"):
            return self.distinct(shape.items.choices, least, shape.get("maxItems", 100))
        make = partial(self.value, shape.items, key)
        items = self.several(make, least, most)
        if shape.get("uniqueItems"):
            items = list({repr(item): item for item in items}.values())
            assume(len(items) >= least)
        return items

    def _string(self, shape: Shape, key: str) -> str:
        least, most = shape.get("minLength", 0), shape.get("maxLength")
        examples: list[str] = shape.get("examples", [])
        if "pattern" in shape:
            if examples:
                return self.pick(examples)
            matches: st.SearchStrategy[str] = st.from_regex(shape["pattern"], fullmatch=True)
            return self.draw(matches.filter(lambda text: least <= len(text) <= (most or len(text))))
        by_role = vocabulary.TEXTS_BY_ROLE.get(shape.get("x-text"), vocabulary.REMARKS)
        text = self.pick(vocabulary.TEXTS_BY_KEY.get(key) or examples or by_role)
        return " ".join([text] * (least // (len(text) + 1) + 1))[:most]

    def _anything(self) -> Any:
        return deepcopy(self.pick(vocabulary.PRODUCER_VALUES))
