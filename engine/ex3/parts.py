"""Cells, rows, the table and the envelope, in the shape of the contract."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.generated.models import CellStatus

# The contract keeps a row's notes with its summary or with its conditions.
SUMMARY_FIELDS = ("name", "amount", "payment_type", "limit")
_LONGEST_NOTES = 200


class Cell(NamedTuple):
    text: str
    status: CellStatus
    refs: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """For engineers: why there is no value, and what Step3's gates said."""

    @property
    def value(self) -> str | None:
        return self.text if self.status is CellStatus.CONFIRMED else None


def refs_of(cells: Iterable[Cell]) -> list[str]:
    return list(dict.fromkeys(ref for cell in cells for ref in cell.refs))


def row(field: str, label: str, cells: Sequence[Cell], headings: Sequence[str]) -> Document:
    refs, noted = refs_of(cells), dict[str, list[str]]()
    for cell, heading in zip(cells, headings, strict=True):
        for note in cell.notes:
            noted.setdefault(note, []).append(heading)
    notes = "; ".join(f"{', '.join(whose)}: {note}" for note, whose in noted.items())
    is_summary = field in SUMMARY_FIELDS
    details = {
        "kpi_evidence_refs" if is_summary else "condition_evidence_refs": [
            ref for ref in refs if ref.startswith("PD:")
        ],
        "extraction_notes": notes[:_LONGEST_NOTES],
    }
    meta: Document = {"evidence_refs": [ref for ref in refs if ref.startswith("EV:")]}
    if filled := {key: value for key, value in details.items() if value}:
        meta["kpi_summary" if is_summary else "kpi_condition"] = filled
    shown = [{"text": cell.text, "meta": {"status": cell.status.value}} for cell in cells]
    return {"cells": [{"text": label}, *shown], "is_header": False, "meta": meta}


def table(name: str, headings: Sequence[str], rows: list[Document]) -> Document:
    return {
        "kind": "comparison_table",
        "table_kind": "INTEGRATED_COMPARE",
        "title": f"{name} 비교표",
        "columns": ["구분", *headings],
        "rows": rows,
    }
