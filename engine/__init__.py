"""Rows and tables, compare and EX3 answers. Nothing here reads or writes a file."""

from covercheck.engine.compare import CompareEngine, serialize_result
from covercheck.engine.ex3.composer import Ex3Composer
from covercheck.engine.names import (
    extract_coverage_code,
    extract_coverage_title,
    get_comparison_key,
    normalize_coverage_title,
)
from covercheck.engine.rows import CompareRowBuilder
from covercheck.engine.step3_data import Step3Data
from covercheck.engine.stores import (
    CanonicalStore,
    EvidenceStore,
    InMemoryCanonicalStore,
    InMemoryEvidenceStore,
    ResolvingStore,
)
from covercheck.engine.tables import CompareTableBuilder, group_rows
from covercheck.engine.types import CanonicalNotFoundError, InvalidInputError

__all__ = [
    "CanonicalNotFoundError",
    "CanonicalStore",
    "CompareEngine",
    "CompareRowBuilder",
    "CompareTableBuilder",
    "EvidenceStore",
    "Ex3Composer",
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
