"""Reads a contract's bundled schema one node at a time, with refs and nullable unions resolved."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from covercheck.validators.catalogue import load_generated
from covercheck.validators.keywords import Schema


class Shape:
    """What the schema allows at one place. `shape["minItems"]` and `in` read its keywords."""

    def __init__(self, schema: Schema, definitions: dict[str, Schema], name: str = "") -> None:
        self.name = name
        """The name of the definition, if the place has one."""
        self.is_nullable = False
        while "$ref" in schema or "anyOf" in schema:
            schema = dict(schema)
            if "$ref" in schema:
                self.name = schema.pop("$ref").removeprefix("#/$defs/")
                schema = definitions[self.name] | schema
            else:  # The generator allows only [X, {type: null}].
                self.is_nullable = True
                schema = schema.pop("anyOf")[0] | schema
        self.keywords = schema

        types = schema.get("type", ["object"] if "oneOf" in schema else [])
        types = [types] if isinstance(types, str) else types
        self.type: str | None = next((each for each in types if each != "null"), None)
        """None where any value will do."""
        self.is_nullable |= "null" in types or not types
        self.choices: list[Any] = [schema["const"]] if "const" in schema else schema.get("enum", [])
        self.required: list[str] = schema.get("required", [])

        def child(keyword: str) -> "Shape | None":
            inner = schema.get(keyword)
            return Shape(inner, definitions) if isinstance(inner, dict) else None

        self.items = child("items")
        self.keys = child("propertyNames")
        self.others = child("additionalProperties")
        self.properties = {
            key: Shape(inner, definitions) for key, inner in schema.get("properties", {}).items()
        }
        self.branches = [Shape(branch, definitions) for branch in schema.get("oneOf", ())]

    def __getitem__(self, keyword: str) -> Any:
        return self.keywords[keyword]

    def __contains__(self, keyword: str) -> bool:
        return keyword in self.keywords

    def get(self, keyword: str, default: Any = None) -> Any:
        return self.keywords.get(keyword, default)

    @property
    def is_open(self) -> bool:
        """Whether an object here may have any further key, with any value."""
        is_limited = self.branches or "additionalProperties" in self
        return self.type == "object" and not is_limited

    def branch_of(self, value: Any) -> "Shape":
        """The branch of a union that a valid value belongs to; for other shapes, the shape."""
        for branch in self.branches:
            tag = self["discriminator"]["propertyName"]
            if value[tag] in branch.properties[tag].choices:
                return branch
        return self

    def descendants(self) -> Iterator["Shape"]:
        yield self
        for child in (*self.properties.values(), *self.branches, self.items, self.others):
            if child is not None:
                yield from child.descendants()


class Shapes:
    """A whole contract: its root, and its definitions by name."""

    def __init__(self, schema: Schema) -> None:
        definitions = schema.get("$defs", {})
        self.root = Shape(schema, definitions, schema["title"])
        self.named = {name: Shape(each, definitions, name) for name, each in definitions.items()}
        self.named[self.root.name] = self.root


@cache
def shapes_of(contract: str) -> Shapes:
    return Shapes(load_generated(f"schemas/{contract}.json"))
