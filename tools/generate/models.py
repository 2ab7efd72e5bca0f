"""Turns the contracts into one module of frozen pydantic models."""

import json
from collections.abc import Iterable

from covercheck.schemas.sources import Schema
from tools.generate.python_tools import formatted, run_module

_OPTIONS = [
    "--input-file-type=jsonschema",
    "--output-model-type=pydantic_v2.BaseModel",
    "--target-python-version=3.11",
    "--use-annotated",
    "--use-type-alias",
    "--enable-faux-immutability",
    "--strict-nullable",
    "--use-specialized-enum",
    "--use-generic-container-types",
    "--use-schema-description",
    "--enum-field-as-literal=one",
    "--strict-refs",
    "--skip-root-model",
    *["--strict-types", "str", "int", "bool", "float"],
    *["--formatters", "builtin"],
]


def generate_models(contracts: Iterable[Schema], notice: str) -> str:
    """One module for all contracts, so that a shared definition is one class."""
    definitions: dict[str, Schema] = {}
    for contract in contracts:
        root = {
            key: contract[key] for key in contract if key not in ("$schema", "$defs", "examples")
        }
        for name, definition in {**contract.get("$defs", {}), contract["title"]: root}.items():
            definitions[name] = _keeping_unknown_keys(definition)
    header = f'--custom-file-header="""{notice}"""'
    source = run_module(
        ["datamodel_code_generator", header, *_OPTIONS], json.dumps({"$defs": definitions})
    )
    return formatted(source)


def _keeping_unknown_keys(definition: Schema) -> Schema:
    """Unless the schema says outright that it is open, pydantic would drop the other keys."""
    if definition.get("type") == "object":
        return {"additionalProperties": True, **definition}
    return definition
