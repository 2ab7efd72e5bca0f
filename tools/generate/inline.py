"""Rewrites a bundled schema into the form that the validators load.

Definitions are copied to where they are used, so a finding can read its hints off one node. Unions
become if/then, because a failed `oneOf` says only that nothing matched, and quotes the document.
"""

from typing import Any

from covercheck.schemas.sources import Schema

_NULL = {"type": "null"}
_NOT_FOR_CHECKING = frozenset({"$schema", "$defs", "title", "examples", "x-enum-varnames"})
_ONE_SCHEMA = ("items", "additionalProperties", "propertyNames")


def inline(bundled: Schema, definition: str | None = None) -> Schema:
    """The whole schema, or one of its definitions, without `$ref`, `anyOf` or `oneOf`."""
    definitions = bundled.get("$defs", {})
    if definition is not None:
        return _inline({"$ref": f"#/$defs/{definition}"}, definitions)
    return {**_inline(bundled, definitions), "x-name": bundled["title"]}


def _inline(source: Schema, definitions: dict[str, Schema]) -> Schema:
    schema = {key: value for key, value in source.items() if key not in _NOT_FOR_CHECKING}
    if "$ref" in schema:
        name = schema.pop("$ref").removeprefix("#/$defs/")
        return {**_inline(definitions[name], definitions), **schema, "x-name": name}
    if "anyOf" in schema:
        return {**_nullable(schema.pop("anyOf"), definitions), **schema}
    if "oneOf" in schema:
        branches = [_inline(branch, definitions) for branch in schema.pop("oneOf")]
        return {**_tagged_union(schema.pop("discriminator")["propertyName"], branches), **schema}
    if "properties" in schema:
        properties = schema["properties"].items()
        schema["properties"] = {name: _inline(sub, definitions) for name, sub in properties}
    for keyword in _ONE_SCHEMA:
        if isinstance(schema.get(keyword), dict):
            schema[keyword] = _inline(schema[keyword], definitions)
    return schema


def _nullable(branches: list[Schema], definitions: dict[str, Schema]) -> Schema:
    if branches[1:] != [_NULL]:
        raise ValueError("anyOf is for `[X, {type: null}]`; use oneOf with a discriminator")
    schema = _inline(branches[0], definitions)
    schema["type"] = [schema["type"], "null"]
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], None]
    return schema


def _tagged_union(tag: str, branches: list[Schema]) -> Schema:
    by_tag: dict[str, Any] = {branch["properties"][tag]["const"]: branch for branch in branches}
    return {
        "type": "object",
        "required": [tag],
        "properties": {tag: {"type": "string", "enum": list(by_tag)}},
        "allOf": [
            {
                "if": {"type": "object", "required": [tag], "properties": {tag: {"const": value}}},
                "then": branch,
            }
            for value, branch in by_tag.items()
        ],
        "x-tag": tag,
    }
