"""Compare input and results: the generated models, with the conveniences of plain dataclasses.

Fields can be given by position, and a result's status and reason have defaults.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from covercheck.engine.conformance import InvalidInputError, gate_for, with_whole_numbers
from covercheck.generated import models
from covercheck.generated.models import (
    AddedInsurer,
    Basis,
    CompareSummary,
    DocType,
    Insurer,
    UnknownReason,
)
from covercheck.validators.catalogue import DEFAULT_BASIS
from covercheck.validators.findings import ContractError
from covercheck.validators.quoting import quote

__all__ = [
    "AddedInsurer",
    "Basis",
    "CanonicalNotFoundError",
    "CompareInput",
    "CompareResponse",
    "CompareSummary",
    "CompareValue",
    "DocType",
    "Evidence",
    "Insurer",
    "InsurerResult",
    "InvalidInputError",
    "NotCoveredResult",
    "ResultStatus",
    "SuccessResult",
    "UnknownReason",
    "UnknownResult",
]


class ResultStatus(StrEnum):
    SUCCESS = "success"
    NOT_COVERED = "not_covered"
    UNKNOWN = "unknown"


class CanonicalNotFoundError(LookupError):
    """The canonical store does not know the code, so no comparison starts."""

    reason = "canonical_code_not_exists"

    def __init__(self, canonical_code: str) -> None:
        super().__init__(canonical_code)
        self.canonical_code = canonical_code

    def __str__(self) -> str:
        return f"there is no canonical code {quote(self.canonical_code)} ({self.reason})"


class _Positional(BaseModel):
    """Takes fields by position, in the contract's order, with `status` last."""

    def __init__(self, /, *values: Any, **fields: Any) -> None:
        super().__init__(**self._prepared(self._by_name(values, fields)))

    @classmethod
    def _by_name(cls, values: tuple[Any, ...], fields: dict[str, Any]) -> dict[str, Any]:
        names = sorted(cls.model_fields, key=lambda name: name == "status")
        positional = dict(zip(names, values, strict=False))
        if len(values) > len(names) or positional.keys() & fields.keys():
            raise TypeError(f"{cls.__name__} takes each of these once: {', '.join(names)}")
        return {**positional, **fields}

    @classmethod
    def _prepared(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: with_whole_numbers(value) for name, value in fields.items()}


class CompareInput(_Positional, models.CompareInput):
    """One coverage, and the insurers to compare. Anything else raises InvalidInputError."""

    @classmethod
    def _prepared(cls, fields: dict[str, Any]) -> dict[str, Any]:
        named = given if isinstance(given := fields.get("insurers"), (list, tuple)) else ()
        added = {each.lower(): {"name": each} for each in named if isinstance(each, AddedInsurer)}
        try:
            gate = gate_for(added)
            document = gate.require(to_jsonable_python(fields), "compare-input")
        except ContractError as error:
            message = "; ".join(finding.message for finding in error.findings)
            raise InvalidInputError(message, tuple(error.findings)) from None
        except ValueError as error:
            raise InvalidInputError(f"the input is not JSON data: {error}") from None
        return {**document, "insurers": tuple(map(gate.insurer, document["insurers"]))}

    @property
    def effective_basis(self) -> Basis:
        return self.basis or Basis(DEFAULT_BASIS)

    @property
    def variant(self) -> str | None:
        slots = self.query_context.optional_slots if self.query_context else None
        return slots.variant if slots else None


class CompareValue(_Positional, models.CompareValue):
    """The quantities that can be compared. Amounts are whole won."""

    currency: models.Currency | None = "KRW"


class Evidence(_Positional, models.Evidence):
    """The place in an insurer's document that states a value."""


# A StrEnum member is the string that the contract asks for, which type checkers cannot see.
class SuccessResult(_Positional, models.SuccessResult):
    """A value, and the evidence that it stands on."""

    status: Literal[ResultStatus.SUCCESS] = ResultStatus.SUCCESS  # type: ignore[assignment]
    value: CompareValue
    evidence: Evidence


class NotCoveredResult(_Positional, models.NotCoveredResult):
    """The insurer's data is loaded, and lacks this code."""

    status: Literal[ResultStatus.NOT_COVERED] = ResultStatus.NOT_COVERED  # type: ignore[assignment]
    reason: Literal["coverage_not_found"] = "coverage_not_found"


class UnknownResult(_Positional, models.UnknownResult):
    """No value can be given without guessing."""

    status: Literal[ResultStatus.UNKNOWN] = ResultStatus.UNKNOWN  # type: ignore[assignment]
    reason: UnknownReason = UnknownReason.NO_AUTHORITATIVE_EVIDENCE


InsurerResult = SuccessResult | NotCoveredResult | UnknownResult


class CompareResponse(_Positional, models.CompareResponse):
    """One result for each insurer, in the order of the request."""

    results: Mapping[Insurer, Annotated[InsurerResult, Field(discriminator="status")]]

    @classmethod
    def _prepared(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return fields
