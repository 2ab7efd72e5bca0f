"""Puts the message together, and checks it against the store before it leaves."""

from datetime import UTC, datetime
from functools import cached_property
from uuid import UUID, uuid4

from covercheck.engine.compare import Request, as_compare_input
from covercheck.engine.conformance import refuse_errors
from covercheck.engine.ex3 import sections, wording
from covercheck.engine.ex3.columns import Column
from covercheck.engine.ex3.screen import Screen
from covercheck.engine.fact_store import FactStore
from covercheck.engine.stores import CanonicalStore
from covercheck.engine.types import Basis, CanonicalNotFoundError
from covercheck.generated.models import Ex3CompareMessage

_LINEAGE = {"handler": "Ex3Composer", "llm_used": False, "deterministic": True}


class Ex3Composer:
    """Its refs name the records of `data.store_records()`.

    `canonical_store` says which codes exist and what they are called; by default `data` does.
    """

    def __init__(self, data: FactStore, canonical_store: CanonicalStore | None = None) -> None:
        self._data = data
        self._codes = data if canonical_store is None else canonical_store

    def compose(
        self,
        compare_input: Request,
        *,
        request_id: str,
        message_id: str | UUID | None = None,
        now: datetime | None = None,
    ) -> Ex3CompareMessage:
        """On the proposal basis, unless the input names one. A naive `now` is local time.

        Raises InvalidInputError or CanonicalNotFoundError, as CompareEngine does, and
        ContractError for an id that the contract refuses.
        """
        gate = self._screen.gate
        request = as_compare_input(compare_input, gate)
        request = request.model_copy(update={"basis": request.basis or Basis.PROPOSAL})
        code = request.canonical_coverage_code
        if not self._codes.exists(code):
            raise CanonicalNotFoundError(code)
        columns = [Column(self._data, self._screen, request, each) for each in request.insurers]
        envelope = {
            "message_id": str(uuid4() if message_id is None else message_id),
            "request_id": request_id,
            "kind": "EX3_COMPARE",
            "timestamp": _timestamp(now or datetime.now(UTC)),
        }
        canonical_name = " ".join((self._codes.get_name(code) or "").split())
        # A name that breaks a rule is withheld, and the answer still goes out.
        for name in filter(str.isprintable, filter(None, [canonical_name, wording.ANY_COVERAGE])):
            table = sections.table_section(name, columns)
            body = [sections.kpi_section(columns), table, sections.notes_section(columns)]
            message = {
                **envelope,
                "title": f"{' vs '.join(column.heading for column in columns)} {name} 비교",
                "summary_bullets": sections.summary_bullets(name, columns, request.effective_basis),
                "sections": [section for section in body if section],
                "lineage": dict(_LINEAGE),
            }
            if not (findings := gate.findings(message, "ex3-compare")):
                break
        refuse_errors(findings)
        return gate.model(Ex3CompareMessage, message)

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self._data)


def _timestamp(now: datetime) -> str:
    aware = now if now.utcoffset() is not None else now.astimezone()
    return aware.isoformat(timespec="seconds").replace("+00:00", "Z")
