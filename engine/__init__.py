"""Rows and tables, compare and EX3 answers. Nothing here reads or writes a file."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from covercheck.engine.compare import CompareEngine, serialize_result
from covercheck.engine.ex3.composer import Ex3Composer
from covercheck.engine.fact_store import FactStore
from covercheck.engine.names import (
    extract_coverage_code,
    extract_coverage_title,
    get_comparison_key,
    normalize_coverage_title,
)
from covercheck.engine.rows import CompareRowBuilder
from covercheck.engine.stores import (
    CanonicalStore,
    EvidenceStore,
    InMemoryCanonicalStore,
    InMemoryEvidenceStore,
    ResolvingStore,
)
from covercheck.engine.tables import CompareTableBuilder, group_rows
from covercheck.engine.types import CanonicalNotFoundError, InvalidInputError

if TYPE_CHECKING:
    from covercheck.step3 import Step3Data

__all__ = [
    "CanonicalNotFoundError",
    "CanonicalStore",
    "CompareEngine",
    "CompareRowBuilder",
    "CompareTableBuilder",
    "EvidenceStore",
    "Ex3Composer",
    "FactStore",
    "InMemoryCanonicalStore",
    "InMemoryEvidenceStore",
    "InvalidInputError",
    "ResolvingStore",
    "Step3Data",
    "extract_coverage_code",
    "extract_coverage_title",
    "get_comparison_key",
    "group_rows",
    "normalize_coverage_title",
    "serialize_result",
]


def __getattr__(name: str) -> Any:
    """Step3Data reads text, so it lives above the engine. It can be imported from here too."""
    if name != "Step3Data":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("covercheck.step3").Step3Data
