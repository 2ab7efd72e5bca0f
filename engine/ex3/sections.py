"""The table, the KPI section with what all its columns share, and the sentences around them."""

from collections.abc import Iterable, Iterator, Sequence

from covercheck.engine.conformance import Document
from covercheck.engine.ex3 import parts, wording
from covercheck.engine.ex3.columns import Column
from covercheck.engine.ex3.parts import Cell
from covercheck.engine.types import Basis
from covercheck.generated.models import CellStatus

_KPI_FIELDS = ("payment_type", "limit")
_KPI_CONDITIONS = {
    "waiting_period": "waiting_period",
    "reduction": "reduction_condition",
    "exclusions": "exclusion_condition",
    "renewal": "renewal_type",
}
# A dash here would read as "not covered".
_IN_ANOTHER_ROW = Cell(wording.IN_ANOTHER_ROW, CellStatus.UNCONFIRMED)


def summary_bullets(name: str, columns: Sequence[Column], basis: Basis) -> list[str]:
    bullets = [
        f"{len(columns)}개 보험사의 {name} 비교입니다",
        f"{wording.BASIS_NAMES[basis]} 기준입니다",
    ]
    if absent := [column.heading for column in columns if column.absence]:
        bullets.append(f"{', '.join(absent)}의 보장 내용은 확인하지 못했습니다")
    return bullets


def kpi_section(columns: Sequence[Column]) -> Document | None:
    """None unless every insurer has one payment type and limit: null would display as 표현 없음."""
    cells = {field: [column.entries[field].cell for column in columns] for field in wording.FIELDS}
    shared = {
        field: first.value
        for field, (first, *others) in cells.items()
        if first.value and all(cell.value == first.value for cell in others)
    }
    if not shared.keys() >= set(_KPI_FIELDS):
        return None

    def refs(fields: Iterable[str]) -> list[str]:
        return parts.refs_of(cell for field in fields if field in shared for cell in cells[field])

    kpi = {
        "payment_type": shared["payment_type"],
        "limit_summary": shared["limit"],
        "conditions": {key: shared[f] for f, key in _KPI_CONDITIONS.items() if f in shared},
        "refs": {
            "kpi_evidence_refs": refs(_KPI_FIELDS),
            "condition_evidence_refs": refs(_KPI_CONDITIONS),
        },
    }
    return {"kind": "kpi_summary", "title": "공통 조건", "kpi": kpi}


def table_section(name: str, columns: Sequence[Column]) -> Document:
    headings = [column.heading for column in columns]
    rows = [parts.row(field, label, cells, headings) for field, label, cells in _rows(columns)]
    _spread_details(rows, columns)
    return parts.table(name, headings, rows)


def notes_section(columns: Sequence[Column]) -> Document:
    shown = {cell.text for _, _, cells in _rows(columns) for cell in cells}
    legend = [f"{text}: {meaning}" for text, meaning in wording.LEGEND.items() if text in shown]
    groups = {
        "보험사별 안내": [note for column in columns for note in _insurer_notes(column)],
        "유의사항": [*legend, wording.CLOSING_NOTE],
    }
    return {
        "kind": "common_notes",
        "title": "공통사항 및 유의사항",
        "groups": [{"title": title, "bullets": notes} for title, notes in groups.items() if notes],
    }


def _rows(columns: Sequence[Column]) -> Iterator[tuple[str, str, list[Cell]]]:
    for field, label in wording.LABELS.items():
        yield field, label, [column.entries[field].cell for column in columns]
        for owner in columns:
            for part, cell in owner.entries[field].parts:
                cells = [cell if c is owner else c.absence or _IN_ANOTHER_ROW for c in columns]
                yield field, f"{label}: {part}", cells


def _insurer_notes(column: Column) -> Iterator[str]:
    if column.absence:
        yield f"{column.heading}: {wording.ABSENCES[column.absence.text]}"
    elif column.variants:
        yield f"{column.heading}: {column.variants} {wording.BASIS_NAMES[column.basis]} 기준입니다"


def _spread_details(rows: list[Document], columns: Sequence[Column]) -> None:
    """A row holds one PD ref, so each insurer gets a row: one that cites it, if any is left."""
    free = [row["meta"] for row in rows]
    for ref in filter(None, (column.detail_ref for column in columns)):
        if not free:
            rows.append({**rows[0], "meta": dict(rows[0]["meta"])})
            free.append(rows[-1]["meta"])
        prefix = f"EV{ref.removeprefix('PD')}:"
        citing = (
            index
            for index, meta in enumerate(free)
            if any(each.startswith(prefix) for each in meta["evidence_refs"])
        )
        free.pop(next(citing, 0))["proposal_detail_ref"] = ref
