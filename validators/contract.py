"""A contract as the validators hold it, and how a document's contract is recognised."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from covercheck.validators.catalogue import CONTRACTS, load_generated
from covercheck.validators.walk import Plan, QuickWalk, Schema

Signature = dict[str, str | None]
"""The keys that a document must have, each with the value that it must hold, if any."""


class Contract:
    def __init__(self, name: str, schema: Schema, is_part: bool = False) -> None:
        self.name = name
        self.is_part = is_part
        self.schema = schema
        self.plan = Plan(schema)
        self.quick_walk: QuickWalk | None = None
        self.quick_walk_depth = 0
        self.definitions = {plan.name: plan.schema for plan in _plans(self.plan) if plan.name}


def _plans(plan: Plan) -> Iterator[Plan]:
    yield plan
    for child in (*plan.properties.values(), *plan.branches.values(), plan.items, plan.others):
        if child is not None:
            yield from _plans(child)


@cache
def load_contract(name: str, part: bool = False) -> Contract:
    contract = Contract(name, load_generated(f"inlined/{name}{'.part' if part else ''}.json"), part)
    if name == "ex3-compare":  # The one that is checked in request paths.
        from covercheck.generated import message_walk

        contract.quick_walk, contract.quick_walk_depth = message_walk.walk, message_walk.DEPTH
    return contract


def _signature(terms: list[str]) -> Signature:
    return {key: value or None for key, _, value in (term.partition("=") for term in terms)}


_WHOLE = [
    (_signature(terms), name, False)
    for name, entry in CONTRACTS.items()
    for terms in entry["x-detect"]
]
_PARTS = [
    (_signature(terms), name, True)
    for name, entry in CONTRACTS.items()
    for terms in entry.get("x-part", {}).get("detect", ())
]
# A signature with a value is the surest, so those are tried first.
_SIGNATURES = sorted(_WHOLE, key=lambda entry: not any(entry[0].values())) + _PARTS


def find_contract(document: Any, name: str | None = None) -> Contract | None:
    """The named contract, or else the one whose signature the document bears."""
    if type(document) is dict:
        for signature, candidate, is_part in _SIGNATURES:
            if name in (None, candidate) and _bears(document, signature):
                return load_contract(candidate, is_part)
    return None if name is None else load_contract(name, False)


def _bears(document: dict[str, Any], signature: Signature) -> bool:
    for key, value in signature.items():
        if key not in document or (value is not None and document[key] != value):
            return False
    return True


def is_foreign(document: Any, contract: Contract) -> bool:
    """Whether a document that resembles a contract declares itself to be something else."""
    tag = CONTRACTS[contract.name].get("x-foreign-unless")
    declared = document.get(tag["key"]) if tag and type(document) is dict else None
    return bool(tag and type(declared) is str and tag["starts-with"] not in declared.upper())


def resembles_contract(text: str) -> bool:
    """Whether text that cannot be parsed bears a signature, as JSON or as YAML."""
    return any(
        all(
            key in text and re.search(_written(key, value), text)
            for key, value in signature.items()
        )
        for signature, _, _ in _WHOLE
    )


def _written(key: str, value: str | None) -> str:
    return rf"""\b{key}["']?\s*:\s*["']?{value or ""}"""
