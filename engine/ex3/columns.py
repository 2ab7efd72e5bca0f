"""One insurer's column: for each field, a value with its refs, or the reason that there is none."""

from collections.abc import Iterable
from typing import NamedTuple

from covercheck.engine.ex3 import wording
from covercheck.engine.facts.coverage import Coverage, Fact, Field
from covercheck.engine.facts.proposal import Passage
from covercheck.engine.step3_data import Step3Data
from covercheck.engine.types import CompareInput, Insurer
from covercheck.generated.models import CellStatus, SlotStatus
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.insurers import KOREAN_NAMES

# When sub-coverages have no value for different reasons, the first of these is shown.
_GRAVEST_FIRST = [wording.CONFLICT, wording.UNREAD, wording.GENERAL_RULE, wording.NOT_STATED]


class Cell(NamedTuple):
    text: str
    status: CellStatus | None = None
    refs: tuple[str, ...] = ()

    @property
    def value(self) -> str | None:
        return self.text if self.status is CellStatus.CONFIRMED else None


class Entry(NamedTuple):
    """A field's cell, and the labelled cells of sub-coverages or variants if they differ."""

    cell: Cell
    parts: tuple[tuple[str, Cell], ...] = ()


class Column:
    def __init__(self, data: Step3Data, request: CompareInput, insurer: Insurer) -> None:
        code = request.canonical_coverage_code
        self.heading = KOREAN_NAMES[insurer.lower()]
        self.coverages = data._coverages(code, insurer, request.variant)
        self.absence = None if self.coverages else _absence(data, insurer)
        """The cell for every row, if the insurer has nothing under this code."""
        self.unmapped_count = data.unmapped_count(insurer, request.variant)
        self.all_variants = data.variants(insurer)
        self.variants = data.variants_in_scope(insurer, request.variant)
        self._dossier = data._dossier(code, insurer)
        self._basis = request.effective_basis
        self.detail_ref = self._dossier.detail_ref if self.coverages else None
        self.entries = {field: self._entry(field) for field in Field}

    def name_cell(self) -> Cell:
        if self.absence:
            return self.absence
        lines = [each.line for each in self.coverages if each.line]
        labels = [self._label(same) for same in self._by_name() if all(each.line for each in same)]
        if len(labels) < len(self._by_name()) or not all(map(_is_showable, self.coverages)):
            return Cell(wording.UNREAD, CellStatus.UNCONFIRMED, self._refs(lines))
        text = " / ".join(labels)
        if not wording.can_show(text):
            text = f"{labels[0]} 외 {len(labels) - 1}개" if len(labels) > 1 else labels[0]
        return Cell(text, CellStatus.CONFIRMED, self._refs(lines))

    def variant_labels(self, variants: Iterable[str]) -> str:
        labels = [wording.variant_label(each, self.all_variants) for each in sorted(set(variants))]
        text = ", ".join(labels)
        return text if len(labels) <= 4 else f"{len(labels)}개 유형"

    def _entry(self, field: Field) -> Entry:
        if self.absence:
            return Entry(self.absence)
        cells = {coverage: self._cell(coverage, field) for coverage in self.coverages}
        if shared := _merged(list(cells.values())):
            return Entry(shared)
        parts = []
        for same_name in self._by_name():
            if merged := _merged([cells[each] for each in same_name]):
                parts.append((self._label(same_name), merged))
            else:
                parts += sorted(((self._label([each]), cells[each]) for each in same_name), key=str)
        return Entry(Cell(wording.LISTED_BELOW, CellStatus.UNCONFIRMED), tuple(parts))

    def _cell(self, coverage: Coverage, field: Field) -> Cell:
        statuses = coverage.statuses(field)
        if SlotStatus.CONFLICT in statuses:
            return self._unconfirmed(
                wording.CONFLICT, coverage.excerpts(field, SlotStatus.CONFLICT)
            )
        if fact := coverage.fact(field, self._basis):
            if field is Field.AMOUNT:
                return self._amount_cell(coverage, fact)
            if wording.can_show(fact.value, [fact.source.text]):
                return Cell(fact.value, CellStatus.CONFIRMED, self._refs([fact.source]))
        if readings := coverage.facts(field, self._basis):
            return self._unconfirmed(wording.UNREAD, [each.source for each in readings])
        if statuses[:1] == [SlotStatus.FOUND_GLOBAL]:
            general = coverage.excerpts(field, SlotStatus.FOUND_GLOBAL)
            return self._unconfirmed(wording.GENERAL_RULE, general)
        if coverage.detail or coverage.record.evidence:
            return self._unconfirmed(wording.UNREAD, filter(None, [coverage.detail]))
        return Cell(wording.NOT_STATED, CellStatus.NOT_AVAILABLE)

    def _amount_cell(self, coverage: Coverage, fact: Fact) -> Cell:
        text, sources = wording.format_won(int(fact.value)), [fact.source]
        if fact.source == coverage.line and (others := coverage.other_payouts(int(fact.value))):
            text, sources = wording.ONLY_INSURED.format(text), sources + others
        return Cell(text, CellStatus.CONFIRMED, self._refs(sources))

    def _unconfirmed(self, text: str, passages: Iterable[Passage]) -> Cell:
        allowed = (each for each in passages if each.doc_type in DOC_TYPES_BY_BASIS[self._basis])
        return Cell(text, CellStatus.UNCONFIRMED, self._refs(allowed))

    def _refs(self, passages: Iterable[Passage]) -> tuple[str, ...]:
        return tuple(sorted({self._dossier.evidence_ref(each) for each in passages}))

    def _by_name(self) -> list[list[Coverage]]:
        groups: dict[str, list[Coverage]] = {}
        for coverage in self.coverages:
            groups.setdefault(coverage.name, []).append(coverage)
        return list(groups.values())

    def _label(self, same_name: list[Coverage]) -> str:
        """The name, with its variants unless every variant has it."""
        first, variants = same_name[0], {each.variant for each in same_name}
        name = first.name if _is_showable(first) else f"세부 담보 {self.coverages.index(first) + 1}"
        if len(variants) == len(self.variants):
            return name
        return f"{name} ({self.variant_labels(variants)})"


def _is_showable(coverage: Coverage) -> bool:
    return wording.can_show(coverage.name, [coverage.name])


def _absence(data: Step3Data, insurer: Insurer) -> Cell:
    if insurer in data.failures:
        return Cell(wording.UNAVAILABLE, CellStatus.UNCONFIRMED)
    if insurer not in data.insurers:
        return Cell(wording.NO_DATA, CellStatus.UNCONFIRMED)
    return Cell(wording.NOT_FOUND, CellStatus.NOT_AVAILABLE)


def _merged(cells: list[Cell]) -> Cell | None:
    """One cell for several, unless one of them has a value that another lacks."""
    if len({cell.value for cell in cells}) > 1:
        return None
    first = cells[0] if cells[0].value else min(cells, key=lambda c: _GRAVEST_FIRST.index(c.text))
    refs = {ref for cell in cells if cell.text == first.text for ref in cell.refs}
    return first._replace(refs=tuple(sorted(refs)))
