"""The table, and the KPI section with what all its columns share."""

from collections.abc import Iterable, Iterator, Sequence

from covercheck.engine.conformance import Document
from covercheck.engine.ex3 import wording
from covercheck.engine.ex3.columns import Cell, Column
from covercheck.engine.facts.coverage import Field
from covercheck.generated.models import CellStatus, PaymentType

_SUMMARY_KEYS = {Field.PAYMENT_TYPE: "payment_type", Field.LIMIT: "limit_summary"}
_CONDITION_KEYS = {
    Field.WAITING_PERIOD: "waiting_period",
    Field.REDUCTION: "reduction_condition",
    Field.EXCLUSION: "exclusion_condition",
    Field.RENEWAL: "renewal_condition",
}
_KPI_CONDITION_KEYS = {**_CONDITION_KEYS, Field.RENEWAL: "renewal_type"}
_WHY_NO_VALUE = {
    wording.UNREAD: "근거에서 값을 읽지 못함",
    wording.GENERAL_RULE: "상품 공통 규정만 있음",
    wording.CONFLICT: "문서끼리 다름",
    wording.NOT_STATED: "상세와 근거가 없음",
    wording.LISTED_BELOW: "세부 담보나 유형마다 다름",
    wording.NOT_FOUND: "표준 코드로 찾은 담보 없음",
    wording.NO_DATA: "자료 없음",
    wording.UNAVAILABLE: "자료를 읽지 못함",
}


def table_section(name: str, columns: Sequence[Column]) -> Document:
    rows = [_row(wording.NAME_LABEL, [column.name_cell() for column in columns], columns, None)]
    for field in Field:
        cells = [column.entries[field].cell for column in columns]
        rows.append(_row(wording.LABELS[field], cells, columns, field))
        rows += _part_rows(field, columns)
    _spread_details(rows, columns)
    return {
        "kind": "comparison_table",
        "table_kind": "INTEGRATED_COMPARE",
        "title": f"{name} 비교표",
        "columns": ["구분", *(column.heading for column in columns)],
        "rows": rows,
    }


def kpi_section(columns: Sequence[Column]) -> Document | None:
    """None unless the insurers have the same payment type and limit, and share some value."""
    cells = {field: [column.entries[field].cell for column in columns] for field in Field}
    for field in _SUMMARY_KEYS:
        is_unread = all(cell.text in (wording.UNREAD, wording.NOT_STATED) for cell in cells[field])
        if not (_shared(cells[field]) or is_unread):
            return None

    def refs(fields: Iterable[Field]) -> list[str]:
        return _refs(cell for field in fields if _shared(cells[field]) for cell in cells[field])

    cited = {
        "kpi_evidence_refs": refs(_SUMMARY_KEYS),
        "condition_evidence_refs": refs(_CONDITION_KEYS),
    }
    conditions = {key: _shared(cells[field]) for field, key in _KPI_CONDITION_KEYS.items()}
    kpi = {
        "payment_type": _shared(cells[Field.PAYMENT_TYPE]) or PaymentType.UNKNOWN.value,
        "limit_summary": _shared(cells[Field.LIMIT]),
        "conditions": {key: value for key, value in conditions.items() if value},
        "refs": cited,
    }
    return (
        {"kind": "kpi_summary", "title": "공통 조건", "kpi": kpi} if any(cited.values()) else None
    )


def _part_rows(field: Field, columns: Sequence[Column]) -> Iterator[Document]:
    for owner in columns:
        for label, cell in owner.entries[field].parts:
            cells = [
                cell if column is owner else column.absence or Cell(wording.NOT_APPLICABLE)
                for column in columns
            ]
            yield _row(f"{wording.LABELS[field]}: {label}", cells, columns, field)


def _row(label: str, cells: list[Cell], columns: Sequence[Column], field: Field | None) -> Document:
    refs = _refs(cells)
    summary: Document = {}
    if field and (key := (_SUMMARY_KEYS | _CONDITION_KEYS).get(field)) and _shared(cells):
        summary[key] = _shared(cells)
        summary["kpi_evidence_refs" if field in _SUMMARY_KEYS else "condition_evidence_refs"] = refs
    if notes := _extraction_notes(cells, columns):
        summary["extraction_notes"] = notes
    meta: Document = {"evidence_refs": refs}
    if summary:
        meta["kpi_condition" if field in _CONDITION_KEYS else "kpi_summary"] = summary
    return {"cells": [{"text": label}, *map(_cell, cells)], "is_header": False, "meta": meta}


def _cell(cell: Cell) -> Document:
    return {"text": cell.text, **({"meta": {"status": cell.status.value}} if cell.status else {})}


def _extraction_notes(cells: list[Cell], columns: Sequence[Column]) -> str:
    headings: dict[str, list[str]] = {}
    for cell, column in zip(cells, columns, strict=True):
        if cell.status in (CellStatus.UNCONFIRMED, CellStatus.NOT_AVAILABLE):
            headings.setdefault(_WHY_NO_VALUE[cell.text], []).append(column.heading)
    return "; ".join(f"{', '.join(names)}: {why}" for why, names in headings.items())


def _spread_details(rows: list[Document], columns: Sequence[Column]) -> None:
    """A row holds one PD ref, so each insurer gets a row: one that cites it, if any is left."""
    free = list(rows)
    for column in columns:
        if ref := column.detail_ref:
            if not free:
                cells = [column.name_cell() for column in columns]
                free.append(_row(wording.NAME_LABEL, cells, columns, None))
                rows.append(free[0])
            prefix = f"EV{ref.removeprefix('PD')}:"
            citing = (
                index
                for index, row in enumerate(free)
                if any(each.startswith(prefix) for each in row["meta"]["evidence_refs"])
            )
            free.pop(next(citing, 0))["meta"]["proposal_detail_ref"] = ref


def _shared(cells: list[Cell]) -> str | None:
    values = {cell.value for cell in cells}
    return values.pop() if len(values) == 1 else None


def _refs(cells: Iterable[Cell]) -> list[str]:
    return list(dict.fromkeys(ref for cell in cells for ref in cell.refs))
