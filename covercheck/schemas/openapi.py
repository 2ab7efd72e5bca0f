"""Wraps a bundled contract as an OpenAPI 3.1 document, whose schemas are JSON Schema 2020-12."""

from typing import Any

_COMPONENTS = "#/components/schemas/"


def to_openapi(contract: dict[str, Any]) -> dict[str, Any]:
    definitions = contract.get("$defs", {})
    root = {key: value for key, value in contract.items() if not key.startswith("$")}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": contract["title"],
            "version": contract["x-version"],
            "description": contract["description"],
        },
        "paths": {},
        "components": {"schemas": _convert({contract["title"]: root, **definitions}, definitions)},
    }


def _convert(node: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(node, list):
        return [_convert(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    converted = {key: _convert(value, definitions) for key, value in node.items()}
    if "$ref" in node:
        converted["$ref"] = _COMPONENTS + _name(node)
    if "discriminator" in node:
        # Without a mapping, OpenAPI takes the tag's values to be the schemas' names.
        tag = node["discriminator"]["propertyName"]
        converted["discriminator"]["mapping"] = {
            definitions[name]["properties"][tag]["const"]: _COMPONENTS + name
            for name in map(_name, node["oneOf"])
        }
    return converted


def _name(reference: dict[str, str]) -> str:
    return reference["$ref"].removeprefix("#/$defs/")
