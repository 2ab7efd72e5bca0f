"""The keywords of JSON Schema 2020-12, and how to move through a bundled schema.

In a bundled schema every `$ref` is `#`, or names one of the root's `$defs`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

Schema = dict[str, Any]

ONE_SCHEMA = frozenset(
    {"additionalProperties", "propertyNames", "unevaluatedProperties"}
    | {"items", "contains", "unevaluatedItems"}
    | {"not", "if", "then", "else"}
)
SCHEMA_LISTS = frozenset({"allOf", "anyOf", "oneOf", "prefixItems"})
SCHEMAS_BY_NAME = frozenset({"properties", "patternProperties", "dependentSchemas"})
REFERENCES = frozenset({"$ref", "$dynamicRef"})
ASSERTIONS = frozenset(
    {"type", "enum", "const"}
    | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
    | {"minLength", "maxLength", "pattern", "format"}
    | {"minItems", "maxItems", "uniqueItems", "minContains", "maxContains"}
    | {"minProperties", "maxProperties", "required", "dependentRequired"}
)
VALIDATING = ONE_SCHEMA | SCHEMA_LISTS | SCHEMAS_BY_NAME | REFERENCES | ASSERTIONS

DEFINITIONS = frozenset({"$defs", "definitions"})
ANNOTATIONS = frozenset(
    {"$schema", "$id", "$anchor", "$dynamicAnchor", "$comment"}
    | {"title", "description", "examples", "default", "readOnly", "writeOnly"}
    # OpenAPI's. A discriminator is a shortcut to the branch that `oneOf` chooses anyway.
    | {"discriminator", "example", "externalDocs"}
    # Our own that only label a contract, word a finding or name a generated constant.
    | {"x-version", "x-expected", "x-refused-keys", "x-enum-varnames"}
)


def with_subschemas(schema: Schema, change: Callable[[Any, str], Any]) -> Schema:
    """A copy in which each direct subschema is `change(subschema, its keyword)`."""
    copy = dict(schema)
    for keyword, value in schema.items():
        if keyword in ONE_SCHEMA:
            copy[keyword] = change(value, keyword)
        elif keyword in SCHEMA_LISTS:
            copy[keyword] = [change(each, keyword) for each in value]
        elif keyword in SCHEMAS_BY_NAME or keyword == "$defs":
            copy[keyword] = {name: change(each, keyword) for name, each in value.items()}
    return copy


def descendants(schema: Any) -> Iterator[Schema]:
    """A schema and every schema that is written within it."""
    pending = [schema]
    for each in pending:
        if type(each) is dict:
            yield each
            with_subschemas(each, lambda subschema, _: pending.append(subschema))


def target(ref: str, definitions: dict[str, Any]) -> Any:
    return definitions[ref.removeprefix("#/$defs/")]


def conjuncts(schemas: Iterable[Any], definitions: dict[str, Any]) -> list[Schema]:
    """These schemas, and all that always apply with them, the nearest first."""
    found: dict[int, Schema] = {}
    pending = list(schemas)
    for schema in pending:
        if type(schema) is dict and id(schema) not in found:
            found[id(schema)] = schema
            if "$ref" in schema:
                pending.append(target(schema["$ref"], definitions))
            pending += schema.get("allOf", ())
    return list(found.values())


def merged(schemas: list[Schema]) -> Schema:
    """Each keyword as the first of the schemas that has it gives it."""
    return {keyword: value for schema in reversed(schemas) for keyword, value in schema.items()}


def types_of(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def choices_of(schema: Schema) -> list[Any] | None:
    return [schema["const"]] if "const" in schema else schema.get("enum")


TYPE_NAMES = {
    dict: "object",
    list: "array",
    str: "string",
    float: "number",
    int: "number",
    bool: "boolean",
    type(None): "null",
}


def admits(schema: Schema, type_name: str) -> bool:
    """Whether the schema's own keywords let any value of this type through."""
    types, choices = types_of(schema), choices_of(schema)
    if types and type_name not in types and not (type_name == "number" and "integer" in types):
        return False
    return choices is None or any(TYPE_NAMES[type(each)] == type_name for each in choices)
