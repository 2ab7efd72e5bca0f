"""Loads the data that is generated from contracts/."""

import os
from typing import Any

import jiter

from covercheck import generated


def read_generated(name: str) -> bytes:
    # Importing importlib.resources would add a tenth to the hook's start-up.
    with open(os.path.join(os.path.dirname(generated.__file__), name), "rb") as file:
        return file.read()


def load_generated(name: str) -> Any:
    return jiter.from_json(read_generated(name))


_CATALOGUE = load_generated("catalogue.json")

CONTRACTS: dict[str, dict[str, Any]] = _CATALOGUE["contracts"]
DEFINITIONS: dict[str, dict[str, Any]] = _CATALOGUE["definitions"]
DEFAULT_BASIS: str = DEFINITIONS["Basis"]["x-absent-means"]
DEFAULT_LIMITS: dict[str, int] = _CATALOGUE["limits"]
DEFAULT_SEVERITIES: dict[str, str] = _CATALOGUE["severities"]
DOC_TYPES_BY_BASIS: dict[str, list[str]] = DEFINITIONS["Basis"]["x-doc-types"]
INSURERS: list[dict[str, Any]] = _CATALOGUE["insurers"]
INTERNAL_WORDS: list[str] = _CATALOGUE["internal-words"]
