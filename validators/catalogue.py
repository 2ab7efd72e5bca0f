"""Loads the data that is generated from contracts/."""

import os
from typing import Any

import jiter

from covercheck import generated


def read_generated(name: str) -> bytes:
    with open(os.path.join(os.path.dirname(generated.__file__), name), "rb") as file:
        return file.read()


def load_generated(name: str) -> Any:
    return jiter.from_json(read_generated(name))


_CATALOGUE = load_generated("catalogue.json")

CONTRACTS: dict[str, dict[str, Any]] = _CATALOGUE["contracts"]
"""Our contracts, each with the marks by which it is recognised."""
OUR_MARKS: dict[str, Any] = _CATALOGUE["marks"]
"""The data of the marks that hold for a whole contract."""
REF_FORMS: dict[str, dict[str, Any]] = _CATALOGUE["refs"]
"""The definition of each kind of ref, by its prefix."""
CODE_PATTERN: str = _CATALOGUE["code-pattern"]
DEFAULT_BASIS: str = OUR_MARKS["x-absent-means"]
DOC_TYPES_BY_BASIS: dict[str, list[str]] = OUR_MARKS["x-doc-types"]
DEFAULT_LIMITS: dict[str, int] = _CATALOGUE["limits"]
DEFAULT_SEVERITIES: dict[str, str] = _CATALOGUE["severities"]
INSURERS: list[dict[str, Any]] = _CATALOGUE["insurers"]
INTERNAL_WORDS = frozenset[str](_CATALOGUE["internal-words"])
MESSAGE_SIGNATURES: list[list[str]] = _CATALOGUE["message-signatures"]
