"""Compares one coverage across insurers: a decision tree over two stores."""

import logging
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from covercheck.engine.conformance import AddedInsurers, Document, Gate, gate_for
from covercheck.engine.fact_store import FactStore
from covercheck.engine.serialization import serialize
from covercheck.engine.stores import CanonicalStore, EvidenceStore, ResolvingStore
from covercheck.engine.types import (
    CanonicalNotFoundError,
    CompareInput,
    CompareResponse,
    CompareSummary,
    CompareValue,
    Evidence,
    Insurer,
    InsurerResult,
    InvalidInputError,
    NotCoveredResult,
    SuccessResult,
    UnknownReason,
    UnknownResult,
)
from covercheck.generated import models
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.derived import result_summary

Request = models.CompareInput | Mapping[str, Any]

_log = logging.getLogger("covercheck.engine")


class CompareEngine:
    """Shows what the stores hold, and says so where they hold nothing.

    It knows our insurers and `added_insurers`, which default to those of a FactStore.
    """

    def __init__(
        self,
        canonical_store: CanonicalStore,
        evidence_store: EvidenceStore | ResolvingStore,
        *,
        added_insurers: AddedInsurers | None = None,
    ) -> None:
        if added_insurers is None and isinstance(evidence_store, FactStore):
            added_insurers = evidence_store.gate.added
        self._gate = gate_for(added_insurers)
        self._canonical_store = canonical_store
        self._evidence_store = evidence_store

    def compare(self, input: Request) -> CompareResponse:
        """Raises InvalidInputError or CanonicalNotFoundError. An insurer's failure is a result."""
        request = as_compare_input(input, self._gate)
        code = request.canonical_coverage_code
        if not self._canonical_store.exists(code):
            raise CanonicalNotFoundError(code)
        results = {insurer: self._result(request, insurer) for insurer in request.insurers}
        response = CompareResponse(
            canonical_coverage_code=code,
            canonical_coverage_name=self._canonical_store.get_name(code),
            basis=request.effective_basis,
            results=results,
            summary=CompareSummary(**result_summary(each.status for each in results.values())),
        )
        self._gate.require(serialize(response), "compare-result")
        return response

    def _result(self, request: CompareInput, insurer: Insurer) -> InsurerResult:
        code = request.canonical_coverage_code
        try:
            result = self._look_up(request, insurer)
            if isinstance(result, SuccessResult) and not _is_supported(result, request):
                return UnknownResult()
            alone = CompareResponse(
                canonical_coverage_code=code, basis=request.basis, results={insurer: result}
            )
            self._gate.require(serialize(alone), "compare-result")
        except Exception:  # Whatever a store does, the other insurers get their answer.
            _log.exception("the evidence store failed on %s for %s", code, insurer)
            return UnknownResult(reason=UnknownReason.STORE_ERROR)
        return result

    def _look_up(self, request: CompareInput, insurer: Insurer) -> InsurerResult:
        store, code = self._evidence_store, request.canonical_coverage_code
        if isinstance(store, ResolvingStore):
            basis, variant = request.effective_basis, request.variant
            return store.resolve(code, insurer, basis=basis, variant=variant)
        if not store.coverage_exists_for_insurer(code, insurer):
            return NotCoveredResult()
        value, evidence = store.get_evidence(code, insurer) or (None, None)
        if value is None or evidence is None:
            return UnknownResult()
        return SuccessResult(
            value=CompareValue(**_fields(value)), evidence=Evidence(**_fields(evidence))
        )


def as_compare_input(request: Request, gate: Gate) -> CompareInput:
    if not isinstance(request, (models.CompareInput, Mapping)):
        raise InvalidInputError(f"a compare input is an object, not {type(request).__name__}")
    fields = {str(key): value for key, value in _fields(request).items()}
    if isinstance(named := fields.get("insurers"), (list, tuple)):
        added = {key.upper(): gate.insurer(key) for key in gate.added}
        fields["insurers"] = [added.get(e, str(e)) if isinstance(e, str) else e for e in named]
    return CompareInput(**fields)


def serialize_result(result: models.CompareResponse | InsurerResult) -> Document:
    """A response, or one insurer's result, as plain JSON in the shape of its contract."""
    return serialize(result)


def _fields(value: BaseModel | Mapping[str, Any]) -> Mapping[str, Any]:
    return serialize(value) if isinstance(value, BaseModel) else value


def _is_supported(result: SuccessResult, request: CompareInput) -> bool:
    has_quantity = any(value is not None for name, value in result.value if name != "currency")
    return has_quantity and result.evidence.doc_type in DOC_TYPES_BY_BASIS[request.effective_basis]
