"""A ref behind every value: `ref-missing`, `ref-attribution` and `not-stated`."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.amounts import find_amounts
from covercheck.validators.findings import Fault, Path
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.message_table import Cell, Citation, Row, Table
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.store import Store
from covercheck.validators.walk import Schema

_WITHOUT_VALUE = ("UNCONFIRMED", "NOT_AVAILABLE")


def kpi_faults(path: Path, kpi: dict[str, Any]) -> Iterator[Fault]:
    refs = kpi.get("refs")
    if refs is None or (type(refs) is dict and not any(refs.values())):
        yield Fault(
            "ref-missing",
            (*path, "refs"),
            "the KPI section cites nothing",
            "List its evidence in kpi_evidence_refs or condition_evidence_refs.",
            about="value" if "refs" in kpi else "missing key",
            replaces_schema=True,
        )


def outsider_faults(table: Table, citations: list[Citation]) -> Iterator[Fault]:
    if (compared := table.known_insurers) is None:
        return
    for path, ref in citations:
        if ref and ref.insurer not in compared:
            message = f"the ref cites {KOREAN_NAMES[ref.insurer]}, which is not in the table"
            yield Fault(
                "ref-attribution", path, message, "Cite only the insurers that are compared."
            )


class RowCitations:
    """Holds each row's cells against the row's refs."""

    def __init__(self, cell_schema: Schema, store: Store | None) -> None:
        self._not_stated = _squeeze(cell_schema["x-not-stated"])
        self._no_value = {_squeeze(text) for text in cell_schema["x-no-value"]}
        self._store = store

    def faults(self, table: Table, citations: list[Citation]) -> Iterator[Fault]:
        codes = {ref.code for _, ref in citations if ref} if self._store else set()
        for row in table.rows:
            cited = {ref and ref.insurer for _, ref in row.citations}
            if cited.issuperset(table.insurers) and cited and not self._says_not_stated(row):
                continue  # The usual row: it cites everyone.
            cells = list(table.value_cells(row))
            values = [cell for cell in cells if self._shows_value(cell, row)]
            if values and not cited:
                hint = "Put evidence_refs or proposal_detail_ref in the row's meta, as it is sent."
                yield Fault(
                    "ref-missing", row.path, "the row shows a value and cites nothing", hint
                )
            elif None not in cited:
                yield from (
                    _uncited(c.path, c.insurer)
                    for c in values
                    if c.insurer and c.insurer not in cited
                )
            for cell in cells:
                if (
                    cell.insurer
                    and self._not_stated in _squeeze(cell.text)
                    and not _is_explained(row)
                ):
                    yield from self._not_stated_faults(
                        cell.path, cell.insurer, cell.insurer in cited, codes
                    )

    def _says_not_stated(self, row: Row) -> bool:
        first_syllable = self._not_stated[0]
        return any(first_syllable in as_text(as_object(cell).get("text")) for cell in row.cells)

    def _shows_value(self, cell: Cell, row: Row) -> bool:
        if row.content.get("is_header") is True:
            return bool(find_amounts(cell.text))
        if cell.status in _WITHOUT_VALUE:
            return any(map(str.isdigit, cell.text))
        return _squeeze(cell.text) not in self._no_value

    def _not_stated_faults(
        self, path: Path, insurer: str, is_cited: bool, codes: set[str]
    ) -> Iterator[Fault]:
        if is_cited:
            witness = "the row cites"
        elif self._store and any(self._store.holds(insurer, code) for code in codes):
            witness = "the store holds"
        else:
            return
        message = f"the cell says 명시 없음, but {witness} evidence from {KOREAN_NAMES[insurer]}"
        hint = "Say 확인 필요 with status UNCONFIRMED, or explain it in extraction_notes."
        yield Fault("not-stated", path, message, hint)


def _uncited(path: Path, insurer: str) -> Fault:
    message = f"the row shows a value for {KOREAN_NAMES[insurer]} and cites only other insurers"
    return Fault("ref-attribution", path, message, f"Add an EV:{insurer}:… ref to the row's meta.")


def _is_explained(row: Row) -> bool:
    parts = as_object(row.content.get("meta")).values()
    return any(as_text(as_object(part).get("extraction_notes")).strip() for part in parts)


def _squeeze(text: str) -> str:
    return "".join(text.split())
