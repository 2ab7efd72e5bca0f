"""Turns a contract into TypeScript types, with json-schema-to-typescript."""

import json
import subprocess
from pathlib import Path

from covercheck.validators.keywords import Schema

_GENERATOR = Path(__file__).parent.parent / "node" / "node_modules" / ".bin" / "json2ts"


def generate_typescript(contract: Schema, notice: str) -> str:
    if not _GENERATOR.exists():
        raise SystemExit("the TypeScript generator is not installed: run `make generate`")
    # Bounded arrays would become unions of tuples, to which no ordinary array can be assigned.
    command = [str(_GENERATOR), "--ignoreMinAndMaxItems", f"--bannerComment=// {notice}"]
    return subprocess.run(
        command,
        input=json.dumps(_for_generator(contract, contract.get("$defs", {}))),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def _for_generator(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """Restates what the generator, which knows draft 4, would get wrong."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}  # With a description beside it, the type would be copied.
    if not schema.keys() & {"type", "anyOf", "oneOf"}:
        return {**schema, "tsType": "unknown"}
    result = dict(schema)
    if "propertyNames" in result:
        keys = definitions[result.pop("propertyNames")["$ref"].rpartition("/")[2]]["enum"]
        result["properties"] = dict.fromkeys(keys, result["additionalProperties"])
        result["additionalProperties"] = False
    for keyword in ("properties", "$defs"):
        if keyword in result:
            named = result[keyword].items()
            result[keyword] = {name: _for_generator(sub, definitions) for name, sub in named}
    return result
