"""Contracts and validators for Korean insurance-comparison services."""

from typing import TYPE_CHECKING, Any

from covercheck.checking.summary import Summary
from covercheck.errors import UsageError
from covercheck.validator import Validator, ensure_valid, validate
from covercheck.validators.findings import ContractError, Finding, Report

if TYPE_CHECKING:
    from pydantic import BaseModel

__version__ = "0.2.0"
__all__ = [
    "ContractError",
    "Finding",
    "Report",
    "Summary",
    "UsageError",
    "Validator",
    "ensure_valid",
    "serialize",
    "validate",
]


def serialize(model: "BaseModel") -> dict[str, Any]:
    """A generated model as plain JSON in the shape of its contract, required nulls included."""
    from covercheck.engine import serialization  # Pydantic would triple the hook's start-up.

    return serialization.serialize(model)
