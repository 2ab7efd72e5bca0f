"""Gathers what the validators need before they know which contract a document follows."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from covercheck.schemas.sources import Schema, bundle, read_insurers, read_source

_SHARED_DEFINITIONS = ("Basis", "CanonicalCode", "EvidenceRef", "ProposalDetailRef")
_IDENTIFYING = ("x-version", "x-detect", "x-part", "x-file-name", "x-foreign-unless", "x-store")


def build_catalogue(folder: Path, contracts: dict[str, Schema]) -> dict[str, Any]:
    insurers = read_insurers(folder)
    rules = read_source(folder / "rules.yaml")
    common = bundle(folder / "common.yaml")["$defs"]
    limits = read_source(folder / "settings.yaml")["properties"]["limits"]["properties"]
    spoken = {alias for insurer in insurers for alias in insurer["aliases"]}
    return {
        "insurers": insurers,
        "severities": {rule: entry["severity"] for rule, entry in rules.items()},
        "contracts": {
            name: {key: schema[key] for key in _IDENTIFYING if key in schema}
            for name, schema in contracts.items()
        },
        "definitions": {name: common[name] for name in _SHARED_DEFINITIONS},
        "limits": {name: limit["default"] for name, limit in limits.items()},
        "internal-words": sorted(
            {word for word in _enum_values(contracts) if word.isascii()} - spoken - {"KRW"}
        ),
    }


def _enum_values(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        values = [node.get("const"), *node.get("enum", ())]
        yield from (value for value in values if isinstance(value, str))
        node = [child for key, child in node.items() if key != "examples"]
    if isinstance(node, list):
        for child in node:
            yield from _enum_values(child)


def with_named_enums(node: Any, enums: dict[str, list[str]]) -> Any:
    """Fills each `x-enum-of` with the names of the rules or of the contracts."""
    if not isinstance(node, dict):
        return node
    if "x-enum-of" in node:
        return {"type": "string", "enum": enums[node["x-enum-of"]]}
    return {key: with_named_enums(child, enums) for key, child in node.items()}
