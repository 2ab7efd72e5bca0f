"""The two JSON Schema backends. Each says only which keyword failed, and where.

Their own messages differ and quote the document, so rules/schema.py words the findings.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs

from covercheck.validators.findings import Path
from covercheck.validators.keywords import (
    SCHEMA_LISTS,
    SCHEMAS_BY_NAME,
    Schema,
    descendants,
    target,
)

BACKENDS = ("fast", "jsonschema")


class Breach(NamedTuple):
    path: Path
    keyword: str
    schema: Schema
    """The subschema that has the keyword."""


Backend = Callable[[Any], list[Breach]]


def compile_backend(name: str, schema: Schema) -> Backend:
    return _fast(schema) if name == "fast" else _reference(schema)


def compile_test(subschema: Schema, definitions: dict[str, Any]) -> Callable[[Any], bool]:
    has_refs = any("$ref" in each for each in descendants(subschema))
    return _native({**subschema, "$defs": definitions} if has_refs else subschema).is_valid


def matches(pattern: str, text: str) -> bool:
    """As JSON Schema has it. Python's own `$` accepts a newline, and its `\\d` accepts ０."""
    return compile_pattern(pattern)(text)


@cache
def compile_pattern(pattern: str) -> Callable[[str], bool]:
    return _native({"pattern": pattern}).is_valid


def _native(schema: Schema) -> jsonschema_rs.Draft202012Validator:
    # The mask spares it writing the document into messages that nobody reads.
    return jsonschema_rs.Draft202012Validator(schema, offline=True, validate_formats=False, mask="")


def _fast(schema: Schema) -> Backend:
    validator = _native(schema)
    reference = cache(lambda: _reference(schema))
    lists_odd_key = cache(lambda: _has_odd_key(schema))

    def breaches(document: Any) -> list[Breach]:
        if validator.is_valid(document):
            return []
        errors = [(e.instance_path, e.evaluation_path) for e in validator.iter_errors(document)]
        is_in_a_map = any(not _MAPS.isdisjoint(way[:-1]) for _, way in errors)
        if lists_odd_key() or (is_in_a_map and _has_odd_key(document)):
            return reference()(document)
        return [Breach(tuple(path), *_keyword_at(way, schema)) for path, way in errors]

    return breaches


_MAPS = frozenset({"additionalProperties", "patternProperties"})


def _has_odd_key(value: Any) -> bool:
    """jsonschema-rs leaves the key "" out of a path, and gives "1", "01" and "+1" as a number."""
    if type(value) is list:
        return any(map(_has_odd_key, value))
    return type(value) is dict and any(
        not key or key.removeprefix("+").isdigit() or _has_odd_key(member)
        for key, member in value.items()
    )


def _keyword_at(way: list[Any], root: Schema) -> tuple[str, Schema]:
    schema, steps = root, iter(way[:-1])
    for keyword in steps:
        if keyword == "propertyNames":
            return keyword, schema
        if keyword == "$ref":
            schema = target(schema[keyword], root["$defs"])
        elif keyword in SCHEMAS_BY_NAME or keyword in SCHEMA_LISTS:
            schema = schema[keyword][next(steps)]
        else:
            schema = schema[keyword]
    return way[-1], schema


def _reference(schema: Schema) -> Backend:
    import jsonschema
    import referencing

    def pattern(_: Any, source: str, value: Any, __: Any) -> Iterator[Exception]:
        if not matches(source, value):
            yield jsonschema.ValidationError("pattern")

    def property_names(validator: Any, names: Any, value: Any, _: Any) -> Iterator[Exception]:
        if type(value) is dict and not all(map(validator.evolve(schema=names).is_valid, value)):
            yield jsonschema.ValidationError("propertyNames")

    for source in (
        key for each in descendants(schema) for key in each.get("patternProperties", ())
    ):
        try:
            re.compile(source)
        except re.error:
            raise ValueError(f"jsonschema cannot read the pattern {source}") from None
    extend: Any = jsonschema.validators.extend
    keywords = {"pattern": pattern, "propertyNames": property_names}
    validator = extend(jsonschema.Draft202012Validator, keywords)(
        schema, registry=referencing.Registry()
    )

    def breaches(document: Any) -> list[Breach]:
        errors = validator.iter_errors(document)
        return [Breach(tuple(each.absolute_path), each.validator, each.schema) for each in errors]

    return breaches
