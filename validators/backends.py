"""The two JSON Schema backends. Each says only which keyword failed, and where.

Their own messages differ and quote the document, so schema_faults.py words the findings.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from covercheck.validators.contract import Contract
from covercheck.validators.findings import Path

Breach = tuple[Path, Path]
"""The path to a value, and the path within the schema to the keyword that it fails."""
Backend = Callable[[Any], set[Breach]]

BACKENDS = ("fast", "jsonschema")


@cache
def compile_backend(name: str, contract: Contract) -> Backend:
    return _fast(contract) if name == "fast" else _reference(contract)


def _fast(contract: Contract) -> Backend:
    import jsonschema_rs

    # It copies the value at fault into each error. For an unlisted key at the top, that would be
    # the whole document, so those keys are compared here.
    schema, top_keys = dict(contract.schema), None
    if schema.get("additionalProperties") is False:
        del schema["additionalProperties"]
        top_keys = frozenset(schema["properties"])
    # The mask spares it writing the document into messages that nobody reads.
    validator = jsonschema_rs.Draft202012Validator(schema, offline=True, mask="")

    def breaches(document: Any) -> set[Breach]:
        found: set[Breach] = set()
        if top_keys is not None and type(document) is dict and not top_keys.issuperset(document):
            found.add(((), ("additionalProperties",)))
        if validator.is_valid(document):
            return found
        for error in validator.iter_errors(document):
            found.add((tuple(error.instance_path), tuple(error.schema_path)))
        is_in_a_map = any("additionalProperties" in keywords[:-1] for _, keywords in found)
        if is_in_a_map and _has_misread_key(document):
            return compile_backend("jsonschema", contract)(document)
        return found

    return breaches


def _has_misread_key(value: Any) -> bool:
    """jsonschema-rs leaves the key "" out of a path, and gives "1", "01" and "+1" as a number."""
    if type(value) is list:
        return any(map(_has_misread_key, value))
    return type(value) is dict and any(
        not key or key.removeprefix("+").isdigit() or _has_misread_key(member)
        for key, member in value.items()
    )


def _reference(contract: Contract) -> Backend:
    import jsonschema
    import referencing

    def pattern(_: Any, source: str, value: Any, __: Any) -> Iterator[Exception]:
        if isinstance(value, str) and not schema_pattern(source).search(value):
            yield jsonschema.ValidationError("pattern")

    extend: Any = jsonschema.validators.extend
    validator_class = extend(jsonschema.Draft202012Validator, {"pattern": pattern})
    validator = validator_class(contract.schema, registry=referencing.Registry())

    def breaches(document: Any) -> set[Breach]:
        errors = validator.iter_errors(document)
        return {(tuple(error.absolute_path), tuple(error.absolute_schema_path)) for error in errors}

    return breaches


@cache
def schema_pattern(source: str) -> re.Pattern[str]:
    """A schema's pattern in Python, whose own `$` would accept a trailing newline."""
    return re.compile(source.removesuffix("$") + r"\Z" if source.endswith("$") else source)
