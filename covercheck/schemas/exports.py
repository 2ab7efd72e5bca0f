"""Puts bundled contracts together as one JSON Schema, or as one OpenAPI 3.1 document."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from covercheck.validators.keywords import (
    Schema,
    choices_of,
    conjuncts,
    descendants,
    merged,
    with_subschemas,
)

_DEFINITIONS, _COMPONENTS = "#/$defs/", "#/components/schemas/"
_OF_A_ROOT = {"x-version", "x-detect", "x-file-name", "x-part"}
_TITLE = "CovercheckDocument"
_DESCRIPTION = "A document of any of the contracts."


def as_json_schema(contracts: Mapping[str, Schema]) -> Schema:
    """Each contract stands among the `$defs`, under its title."""
    roots, definitions = _pooled(contracts)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": _TITLE,
        "description": _DESCRIPTION,
        "anyOf": [{"$ref": _DEFINITIONS + root} for root in roots],
        "$defs": definitions,
    }


def as_openapi(contracts: Mapping[str, Schema], release: str) -> dict[str, Any]:
    """A single contract has its own version. Several have that of the `release`."""
    _, definitions = _pooled(contracts)
    info = {"title": "covercheck", "version": release, "description": "The contracts."}
    if len(contracts) == 1:
        [(name, contract)] = contracts.items()
        info = {"title": contract.get("title", name), "version": str(contract.get("x-version", 0))}
        info |= {key: contract[key] for key in ("description",) if key in contract}
    schemas = {name: _component(each, definitions) for name, each in definitions.items()}
    return {"openapi": "3.1.0", "info": info, "paths": {}, "components": {"schemas": schemas}}


def _pooled(contracts: Mapping[str, Schema]) -> tuple[list[str], dict[str, Any]]:
    """The name of each root, and all definitions. Equal ones are one; a namesake is renamed."""
    roots: list[str] = []
    pool: dict[str, Any] = {}
    for name, contract in contracts.items():
        root = {k: v for k, v in contract.items() if k not in ("$schema", "$comment", "$defs")}
        own = {_DEFINITIONS + key: each for key, each in contract.get("$defs", {}).items()}
        names = {ref: ref.removeprefix(_DEFINITIONS) for ref in own}
        title = contract.get("title", "")
        title = title if re.fullmatch(r"[\w.-]+", title, re.ASCII) else _as_name(name)
        own, names["#"] = {"#": root, **own}, _unused(title, set(names.values()))
        while True:
            refs = {ref: _DEFINITIONS + each for ref, each in names.items()}
            renamed = {ref: _with_refs(each, refs.__getitem__) for ref, each in own.items()}
            clashes = [ref for ref in own if _differ(pool.get(names[ref]), renamed[ref])]
            if not clashes:
                break
            for ref in clashes:
                names[ref] = _unused(f"{_as_name(name)}.{names[ref]}", {*pool, *names.values()})
        pool |= {names[r]: each for r, each in renamed.items() if r == "#" or names[r] not in pool}
        roots.append(names["#"])
    return roots, pool


def _differ(pooled: Any, schema: Any) -> bool:
    """A contract that stands within another has lost the marks by which it is recognised."""
    if type(pooled) is type(schema) is dict:
        pooled, schema = ({k: s[k] for k in s.keys() - _OF_A_ROOT} for s in (pooled, schema))
    return pooled is not None and bool(pooled != schema)


def _as_name(text: str) -> str:
    return re.sub(r"[^\w.-]", "_", text, flags=re.ASCII)


def _unused(name: str, taken: set[str]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _with_refs(schema: Any, change: Callable[[str], str]) -> Any:
    if type(schema) is not dict:
        return schema
    copy = with_subschemas(schema, lambda each, _: _with_refs(each, change))
    return copy | {"$ref": change(copy["$ref"])} if "$ref" in copy else copy


def _component(schema: Any, definitions: dict[str, Any]) -> Any:
    copy = _with_refs(schema, lambda ref: _COMPONENTS + ref.removeprefix(_DEFINITIONS))
    for union in (each for each in descendants(copy) if "discriminator" in each):
        # Without a mapping, OpenAPI takes the tag's values to be the schemas' names.
        tag, branches = (
            union["discriminator"]["propertyName"],
            union.get("oneOf") or union.get("anyOf", []),
        )
        mapping = {
            value: branch["$ref"]
            for branch in branches
            if type(branch) is dict and "$ref" in branch
            for value in _values_of(tag, branch["$ref"].removeprefix(_COMPONENTS), definitions)
        }
        union["discriminator"] = {"propertyName": tag, "mapping": mapping}
    return copy


def _values_of(tag: str, name: str, definitions: dict[str, Any]) -> list[Any]:
    parts = conjuncts([definitions[name]], definitions)
    of_tag = [part["properties"][tag] for part in parts if tag in part.get("properties", ())]
    return choices_of(merged(conjuncts(of_tag, definitions))) or []
