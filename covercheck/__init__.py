"""Contracts and validators for Korean insurance-comparison services."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import BaseModel

    from covercheck.checking.summary import Summary
    from covercheck.errors import UsageError
    from covercheck.validator import Validator, ensure_valid, validate
    from covercheck.validators.findings import ContractError, Finding, Report
else:

    def __getattr__(name: str) -> Any:
        """Imports on first use, so that the command can quieten the garbage collector before."""
        if name == "validators":
            return import_module("covercheck.validators")
        if name not in _HOMES:
            raise AttributeError(f"module 'covercheck' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(_HOMES[name]), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})


_HOMES = {
    "Summary": "covercheck.checking.summary",
    "UsageError": "covercheck.errors",
    **dict.fromkeys(("Validator", "ensure_valid", "validate"), "covercheck.validator"),
    **dict.fromkeys(("ContractError", "Finding", "Report"), "covercheck.validators.findings"),
}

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
