"""How a document's contract is recognised."""

import re
from collections.abc import Iterable
from typing import Any

from covercheck.validators.catalogue import MESSAGE_SIGNATURES
from covercheck.validators.contract import Contract
from covercheck.validators.registry import ANY_MESSAGE, BUILT_IN, Registry

Signature = dict[str, str | None]
"""The keys that a document must have, each with the value that it must hold, if any."""


def _signatures(alternatives: Iterable[list[str]]) -> list[Signature]:
    return [
        {key: value or None for key, _, value in (term.partition("=") for term in terms)}
        for terms in alternatives
    ]


_OF_A_MESSAGE = _signatures(MESSAGE_SIGNATURES)


class Detector:
    def __init__(self, registry: Registry = BUILT_IN) -> None:
        self._registry = registry
        self._whole = [
            (signature, name, False)
            for name, entry in registry.entries.items()
            for signature in _signatures(entry["x-detect"])
        ]
        # A team's come first. Then a signature with a value is the surest.
        self._whole.sort(key=lambda e: (e[1] not in registry.schemas, not any(e[0].values())))
        self._signatures = self._whole + [
            (signature, name, True)
            for name, entry in registry.entries.items()
            for signature in _signatures(entry.get("x-part", {}).get("detect", ()))
        ]

    def find_contract(self, document: Any, name: str | None = None) -> Contract | None:
        """The named contract, or else the one whose signature the document bears."""
        registry, found = self._registry, None
        if type(document) is dict:
            for signature, candidate, is_part in self._signatures:
                if name in (None, candidate) and _bears(document, signature):
                    found = registry.contract(candidate, is_part)
                    break
        if name is not None:
            return found or registry.contract(name)
        if registry.kinds and (found is None or self.is_foreign(document, found)):
            kind = message_kind(document)
            return registry.contract(ANY_MESSAGE) if kind and registry.lists(kind) else found
        return found

    def is_foreign(self, document: Any, contract: Contract) -> bool:
        """Whether a document that resembles a contract declares itself to be something else."""
        tag = contract.schema.get("x-foreign-unless")
        declared = document.get(tag["key"]) if tag and type(document) is dict else None
        return bool(tag and type(declared) is str and tag["starts-with"] not in declared.upper())

    def resembles_contract(self, text: str) -> bool:
        """Whether text that cannot be parsed bears a signature, as JSON or as YAML."""
        signatures = [signature for signature, _, _ in self._whole]
        return any(
            all(key in text and re.search(_written(key, v), text) for key, v in signature.items())
            for signature in signatures + (_OF_A_MESSAGE if self._registry.kinds else [])
        )


def message_kind(document: Any) -> str | None:
    """The kind of a chat message, whether or not it is one that is checked."""
    kind = document.get("kind") if type(document) is dict else None
    return kind if type(kind) is str and any(_bears(document, s) for s in _OF_A_MESSAGE) else None


def _bears(document: dict[str, Any], signature: Signature) -> bool:
    for key, value in signature.items():
        if key not in document or (value is not None and document[key] != value):
            return False
    return True


def _written(key: str, value: str | None) -> str:
    return rf"""\b{re.escape(key)}["']?\s*:\s*["']?{re.escape(value or "")}"""


find_contract = Detector().find_contract
is_foreign = Detector().is_foreign
