"""The sentences around the table: what was compared, and how to read a cell without a value."""

from collections.abc import Iterator, Sequence

from covercheck.engine.conformance import Document
from covercheck.engine.ex3 import wording
from covercheck.engine.ex3.columns import Column
from covercheck.engine.facts.coverage import Field
from covercheck.engine.types import Basis
from covercheck.generated.models import SlotStatus

_LEGEND = {
    wording.UNREAD: "근거 자료에서 값을 확정하지 못했습니다. 조건이 없다는 뜻은 아닙니다",
    wording.GENERAL_RULE: "이 담보만의 문구는 찾지 못했고, 상품 전체에 대한 문구만 있습니다",
    wording.CONFLICT: "문서마다 적힌 내용이 달라 값을 표시하지 않았습니다",
}
_ABSENCES = {
    wording.NOT_FOUND: "가입설계서에서 이 담보를 찾지 못했습니다",
    wording.NO_DATA: "비교할 자료가 없습니다",
    wording.UNAVAILABLE: "자료를 읽지 못했습니다",
}


def summary_bullets(name: str, columns: Sequence[Column], basis: Basis) -> list[str]:
    bullets = [
        f"{len(columns)}개 보험사의 {name} 비교입니다",
        f"{wording.BASIS_NAMES[basis]} 기준입니다",
    ]
    if absent := [column.heading for column in columns if column.absence]:
        bullets.append(f"{', '.join(absent)}의 보장 내용은 확인하지 못했습니다")
    if conflicting := [column.heading for column in columns if _conflicts(column)]:
        bullets.append(f"{', '.join(conflicting)} 자료에 {wording.CONFLICT} 항목이 있습니다")
    return bullets


def notes_section(columns: Sequence[Column]) -> Document:
    groups = {
        "보험사별 안내": [
            f"{column.heading}: {note}" for column in columns for note in _insurer_notes(column)
        ],
        "유의사항": list(_caveats(columns)),
    }
    return {
        "kind": "common_notes",
        "title": "공통사항 및 유의사항",
        "groups": [{"title": title, "bullets": notes} for title, notes in groups.items() if notes],
    }


def _insurer_notes(column: Column) -> Iterator[str]:
    if column.absence:
        note = _ABSENCES[column.absence.text]
        if column.unmapped_count:
            note += (
                f". 표준 담보 코드가 없는 항목이 {column.unmapped_count}건 있어,"
                " 보장하지 않는다는 뜻은 아닙니다"
            )
        yield note
    if len(column.all_variants) > 1:
        yield f"{column.variant_labels(column.variants)} 가입설계서 기준입니다"
    if conflicts := _conflicts(column):
        yield f"{', '.join(conflicts)} 항목에 {wording.CONFLICT}가 있습니다"


def _caveats(columns: Sequence[Column]) -> Iterator[str]:
    entries = [entry for column in columns for entry in column.entries.values()]
    texts = {entry.cell.text for entry in entries}
    texts.update(cell.text for entry in entries for _, cell in entry.parts)
    yield from (f"{text}: {meaning}" for text, meaning in _LEGEND.items() if text in texts)
    label = wording.LABELS[Field.EXCLUSION]
    yield f"표의 {label} 항목은 전부가 아닙니다. 자세한 조건은 약관에서 확인하세요"


def _conflicts(column: Column) -> list[str]:
    """Every slot in conflict, those that have no row in the table included."""
    slots = {
        slot
        for coverage in column.coverages
        for slot in {*coverage.record.evidence_slots, *coverage.record.evidence_status}
        if coverage.status(slot) is SlotStatus.CONFLICT
    }
    return sorted({wording.SLOT_LABELS.get(slot, "기타") for slot in slots})
