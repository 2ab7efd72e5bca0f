"""Gathers what the validators need before they know which contract a document follows."""

from pathlib import Path
from typing import Any

from covercheck.schemas.bundling import bundle
from covercheck.schemas.files import read_registry, read_value
from covercheck.validators.keywords import Schema, choices_of, descendants, with_subschemas

_IDENTIFYING = ("x-version", "x-detect", "x-part", "x-file-name", "x-store")
_OF_A_WHOLE_CONTRACT = (
    *("x-no-raw-text", "x-must-be", "x-not-stated", "x-no-value", "x-without-value"),
    *("x-absent-means", "x-doc-types", "x-counts", "x-slot-statuses", "x-lists", "x-warnings"),
)


def build_catalogue(folder: Path, contracts: dict[str, Schema]) -> dict[str, Any]:
    rules = read_value(folder / "rules.yaml")
    limits = read_value(folder / "settings.yaml")["properties"]["limits"]["properties"]
    common = list(descendants(bundle(folder / "common.yaml")))
    schemas = [each for contract in contracts.values() for each in descendants(contract)]
    choices = {each for schema in schemas for each in choices_of(schema) or () if type(each) is str}
    return {
        "insurers": list(read_registry(folder).values()),
        "severities": {rule: entry["severity"] for rule, entry in rules.items()},
        "contracts": {
            name: {key: schema[key] for key in _IDENTIFYING if key in schema}
            for name, schema in contracts.items()
        },
        "message-signatures": read_value(folder / "message.yaml")["x-detect"],
        "marks": {mark: _only_value(mark, schemas) for mark in _OF_A_WHOLE_CONTRACT},
        "refs": {each["x-ref"]["prefix"]: each for each in common if "x-ref" in each},
        "code-pattern": next(each["pattern"] for each in common if "x-code" in each),
        "limits": {name: limit["default"] for name, limit in limits.items()},
        "internal-words": sorted(filter(str.isascii, choices - {"KRW"})),
    }


def _only_value(mark: str, schemas: list[Schema]) -> Any:
    first, *others = (schema[mark] for schema in schemas if mark in schema)
    if any(other != first for other in others):
        raise SystemExit(f"{mark} must have one value in all of contracts/")
    return first


def with_named_enums(schema: Any, enums: dict[str, list[str]]) -> Any:
    """Fills each `x-enum-of` with the names from a catalogue."""
    if not isinstance(schema, dict):
        return schema
    if "x-enum-of" in schema:
        return {"type": "string", "enum": enums[schema["x-enum-of"]]}
    return with_subschemas(schema, lambda each, _: with_named_enums(each, enums))
