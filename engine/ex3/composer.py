"""Puts the message together, and checks it against the store before it leaves."""

from datetime import UTC, datetime
from functools import cached_property
from uuid import UUID, uuid4

from covercheck.engine.compare import Request, as_compare_input
from covercheck.engine.conformance import as_model
from covercheck.engine.ex3 import wording
from covercheck.engine.ex3.columns import Column
from covercheck.engine.ex3.notes import notes_section, summary_bullets
from covercheck.engine.ex3.sections import kpi_section, table_section
from covercheck.engine.step3_data import Step3Data
from covercheck.engine.types import Basis, CanonicalNotFoundError
from covercheck.generated.models import Ex3CompareMessage
from covercheck.validators.runner import Runner
from covercheck.validators.store import Store

_LINEAGE = {"handler": "Ex3Composer", "llm_used": False, "deterministic": True}


class Ex3Composer:
    """Its refs name the records of `data.store_records()`, which are the ones `build` writes."""

    def __init__(self, data: Step3Data) -> None:
        self._data = data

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
        request = as_compare_input(compare_input)
        request = request.model_copy(update={"basis": request.basis or Basis.PROPOSAL})
        code = request.canonical_coverage_code
        if not self._data.exists(code):
            raise CanonicalNotFoundError(code)
        name = " ".join(self._data.coverages[code].split())
        name = name if wording.can_show(f"{name} 비교", [name]) and name else "담보"
        columns = [Column(self._data, request, insurer) for insurer in request.insurers]
        sections = [kpi_section(columns), table_section(name, columns), notes_section(columns)]
        message = {
            "message_id": str(uuid4() if message_id is None else message_id),
            "request_id": request_id,
            "kind": "EX3_COMPARE",
            "timestamp": _timestamp(now or datetime.now(UTC)),
            "title": f"{' vs '.join(column.heading for column in columns)} {name} 비교",
            "summary_bullets": summary_bullets(name, columns, request.effective_basis),
            "sections": [section for section in sections if section],
            "lineage": dict(_LINEAGE),
        }
        self._checker.require(message, "ex3-compare")
        return as_model(Ex3CompareMessage, message)

    @cached_property
    def _checker(self) -> Runner:
        return Runner(store=Store(self._data.store_records()))


def _timestamp(now: datetime) -> str:
    aware = now if now.utcoffset() is not None else now.astimezone()
    return aware.isoformat(timespec="seconds").replace("+00:00", "Z")
