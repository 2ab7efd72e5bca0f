"""Tries one fact against every rule, as the only row of a message."""

from covercheck.engine.conformance import Gate
from covercheck.engine.ex3 import parts, wording
from covercheck.engine.fact_store import FactStore
from covercheck.generated.models import CellStatus
from covercheck.validators.findings import Finding

_ENVELOPE = {
    "message_id": "00000000-0000-0000-0000-000000000000",
    "request_id": "screen",
    "kind": "EX3_COMPARE",
    "timestamp": "2000-01-01T00:00:00Z",
    "title": "담보 비교",
    "summary_bullets": ["담보 비교입니다", "가입설계서 기준입니다"],
}


class Screen:
    """A fact from Step3, a reviewer or a database is held to what `check --store` would ask."""

    def __init__(self, data: FactStore) -> None:
        self.gate = Gate(data.gate.added, data.store)
        self._found: dict[tuple[str, str, parts.Cell], list[Finding]] = {}

    def findings(self, insurer: str, field: str, text: str, refs: list[str]) -> list[Finding]:
        key = insurer, field, cell = (
            insurer,
            field,
            parts.Cell(text, CellStatus.CONFIRMED, (*refs,)),
        )
        if key not in self._found:
            headings = [self.gate.insurers.names[insurer]]
            row = parts.row(field, wording.LABELS[field], [cell], headings)
            sections = [parts.table(wording.ANY_COVERAGE, headings, [row])]
            self._found[key] = self.gate.findings(
                {**_ENVELOPE, "sections": sections}, "ex3-compare"
            )
        return self._found[key]
