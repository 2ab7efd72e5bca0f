"""Turns the contracts into one module of frozen pydantic models."""

import ast
import json
from collections.abc import Iterable
from pathlib import Path

from covercheck.validators.keywords import Schema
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
    "--field-extra-keys-without-x-prefix=x-uniqueItems",
    "--additional-imports=pydantic.AfterValidator,pydantic.WrapValidator",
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
    # The code generator drops `uniqueItems`, but hands an `x-` keyword on to the field.
    schema = json.dumps({"$defs": definitions}).replace(
        '"uniqueItems": true', '"x-uniqueItems": true'
    )
    source = run_module(["datamodel_code_generator", header, *_OPTIONS], schema)
    return formatted(ast.unparse(_with_support(ast.parse(source))))


def _with_support(module: ast.Module) -> ast.Module:
    """Adds what the code generator has no option for: added insurers, and `uniqueItems`."""
    for node in list(ast.walk(module)):
        match node:
            case ast.ClassDef(name="Insurer" | "InsurerKey"):
                node.bases = [ast.Name("_InsurerEnum")]
            case ast.Subscript(ast.Name("Annotated"), ast.Tuple([_, ast.Call() as field] as parts)):
                options = {each.arg: ast.unparse(each.value) for each in field.keywords}
                if "uniqueItems" in options.get("json_schema_extra", ""):
                    parts.append(ast.Name("AfterValidator(_unique_items)"))
                if "PD:" in options.get("pattern", "") or "EV:" in options.get("pattern", ""):
                    parts.append(ast.Name("WrapValidator(_or_added_insurers_ref)"))
    _, *support = ast.parse(Path(__file__).with_name("model_support.py").read_bytes()).body
    imports = [place for place, node in enumerate(module.body) if isinstance(node, ast.ImportFrom)]
    module.body[imports[-1] + 1 : imports[-1] + 1] = support
    return module


def _keeping_unknown_keys(definition: Schema) -> Schema:
    """Unless the schema says outright that it is open, pydantic would drop the other keys."""
    if definition.get("type") == "object":
        return {"additionalProperties": True, **definition}
    return definition
