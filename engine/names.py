"""What rows are grouped by."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from covercheck.validators.text.coverage_names import (
    extract_coverage_code,
    extract_coverage_title,
    full_name,
    normalize_coverage_title,
)

__all__ = [
    "extract_coverage_code",
    "extract_coverage_title",
    "full_name",
    "get_comparison_key",
    "normalize_coverage_title",
]


def get_comparison_key(coverage: BaseModel | Mapping[str, Any]) -> str:
    """What a row, or its identity, is grouped by. Only a canonical code joins insurers."""
    fields = dict(coverage)
    identity = dict(fields.get("identity", fields))
    code = identity.get("coverage_code")
    if code is None:
        return f"title:{identity['coverage_title']}"
    return f"line:{identity['insurer_key']}:{code}" if code.isdigit() else f"code:{code}"
