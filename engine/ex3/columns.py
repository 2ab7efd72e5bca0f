"""One insurer's column: for each field, a value with its refs, or the reason that there is none."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.engine.ex3 import wording
from covercheck.engine.ex3.parts import Cell, refs_of
from covercheck.engine.ex3.screen import Screen
from covercheck.engine.fact_store import FactStore
from covercheck.engine.names import full_name
from covercheck.engine.types import Basis, CompareInput, Insurer
from covercheck.generated.models import CellStatus

# These leave room for the words that the composer puts around them.
_LONGEST_TEXT = 150
_MOST_VARIANTS_NAMED = 4
_SLOTS = {
    "limit": "payout_limit",
    "waiting_period": "waiting_period",
    "reduction": "reduction",
    "exclusions": "exclusions",
}
_GATES_NOTED = ("CONFLICT", "FOUND_GLOBAL")
# When sub-coverages have no value for different reasons, the first of these is shown.
_GRAVEST_FIRST = [wording.CONFLICT, wording.UNREAD, wording.NOT_STATED]

_log = logging.getLogger("covercheck.engine")


class Entry(NamedTuple):
    """A field's cell, and the labelled cells of sub-coverages or variants if they differ."""

    cell: Cell
    parts: tuple[tuple[str, Cell], ...] = ()


class Column:
    def __init__(
        self, data: FactStore, screen: Screen, request: CompareInput, insurer: Insurer
    ) -> None:
        self._data, self._screen, self._insurer = data, screen, insurer
        self.basis = request.effective_basis
        code = request.canonical_coverage_code
        self._by_name: dict[str, list[Document]] = {}
        for document in data.facts(code, insurer, request.variant):
            name = (document.get("name") or {}).get("text") or document["coverage_name_raw"]
            self._by_name.setdefault(name, []).append(document)
        self._names = {
            name: _merged([self._name(each) for each in documents])
            for name, documents in self._by_name.items()
        }
        self._variants = data.variants_in_scope(insurer, request.variant)

        self.heading = data.insurer_name(insurer)
        self.absence = None if self._by_name else _absence(data, insurer)
        """The cell for every row, if the insurer has nothing under this code."""
        self.variants = self._labels(self._variants) if len(data.variants(insurer)) > 1 else ""
        detail = f"PD:{insurer.lower()}:{code}"
        self.detail_ref = detail if self._by_name and len(data.store.texts(detail)) == 1 else None
        self.entries = {
            field: Entry(self.absence) if self.absence else self._entry(field)
            for field in wording.LABELS
        }

    def _entry(self, field: str) -> Entry:
        if field == wording.NAME:
            return Entry(self._all_names())
        cells = {
            name: [self._cell(document, field) for document in documents]
            for name, documents in self._by_name.items()
        }
        if shared := _merged([cell for same_name in cells.values() for cell in same_name]):
            return Entry(shared)
        parts = []
        for number, (name, documents) in enumerate(self._by_name.items(), 1):
            if merged := _merged(cells[name]):
                parts.append((self._label(name, number, documents), merged))
            else:
                labels = (self._label(name, number, [document]) for document in documents)
                parts += zip(labels, cells[name], strict=True)
        return Entry(Cell(wording.LISTED_BELOW, CellStatus.UNCONFIRMED), tuple(parts))

    def _cell(self, document: Document, field: str) -> Cell:
        status = (document.get("gates") or {}).get(_SLOTS.get(field))
        notes: tuple[str, ...] = (f"Step3 {status}",) if status in _GATES_NOTED else ()
        if fact := self._data.fact(document, field, self.basis):
            if not self._can_show(field, fact):
                return Cell(wording.UNREAD, CellStatus.UNCONFIRMED, (), ("withheld", *notes))
            notes += ("reviewed",) if fact.get("reviewed") else ()
            return Cell(fact["text"], CellStatus.CONFIRMED, tuple(fact["refs"]), notes)
        gap = {each["field"]: each for each in document.get("missing", ())}.get(field, {})
        reason = "no_evidence_within_basis" if document[field] else gap.get("reason", "not_read")
        if reason == "no_text":
            return Cell(wording.NOT_STATED, CellStatus.NOT_AVAILABLE, (), (reason, *notes))
        if reason == "conflicting_texts" and self.basis is Basis.PROPOSAL:
            refs = tuple(ref for ref in gap["refs"] if len(self._data.store.texts(ref)) == 1)
            if len(refs) > 1:
                return Cell(wording.CONFLICT, CellStatus.UNCONFIRMED, refs, (reason, *notes))
        return Cell(wording.UNREAD, CellStatus.UNCONFIRMED, (), (reason, *notes))

    def _name(self, document: Document) -> Cell:
        """Facts from elsewhere may have no `name`. The amount's line then prints it."""
        fact = document.get("name") or {
            "text": full_name(document["coverage_name_raw"]),
            "refs": (document["amount"] or {}).get("refs"),
        }
        if fact["refs"] and self._can_show(wording.NAME, fact):
            return Cell(fact["text"], CellStatus.CONFIRMED, tuple(fact["refs"]))
        return Cell(wording.UNREAD, CellStatus.UNCONFIRMED, (), ("withheld",))

    def _all_names(self) -> Cell:
        cells = [cell for cell in self._names.values() if cell and cell.value]
        if len(cells) < len(self._names):
            return Cell(wording.UNREAD, CellStatus.UNCONFIRMED, (), ("withheld",))
        text = " / ".join(cell.text for cell in cells)
        if len(text) > _LONGEST_TEXT:
            text = f"{cells[0].text} 외 {len(cells) - 1}개"
        return Cell(text, CellStatus.CONFIRMED, tuple(refs_of(cells)))

    def _can_show(self, field: str, fact: Document) -> bool:
        text, key = fact["text"], self._insurer.lower()
        if findings := self._screen.findings(key, field, text, fact["refs"]):
            _log.warning("%s of %s is withheld: %s", field, fact["refs"][0], findings[0].message)
        return not findings and text.isprintable() and len(text) <= _LONGEST_TEXT

    def _label(self, name: str, number: int, documents: list[Document]) -> str:
        """The name, with its variants unless every variant has it."""
        cell, variants = self._names[name], {document["variant"] for document in documents}
        label = (cell and cell.value) or f"세부 담보 {number}"
        is_everywhere = len(variants) == len(self._variants)
        return label if is_everywhere else f"{label} ({self._labels(variants)})"

    def _labels(self, variants: Iterable[str]) -> str:
        labels = sorted(self._data.variant_label(self._insurer, each) for each in variants)
        return ", ".join(labels) if len(labels) <= _MOST_VARIANTS_NAMED else "여러 유형"


def _absence(data: FactStore, insurer: Insurer) -> Cell:
    if insurer in data.failures:
        return Cell(wording.UNAVAILABLE, CellStatus.UNCONFIRMED, (), ("store_error",))
    if insurer not in data.insurers:
        return Cell(wording.NO_DATA, CellStatus.UNCONFIRMED, (), ("no_data_for_insurer",))
    return Cell(wording.NOT_FOUND, CellStatus.NOT_AVAILABLE, (), ("coverage_not_found",))


def _merged(cells: list[Cell]) -> Cell | None:
    """One cell for several, unless one of them has a value that another lacks."""
    if len({cell.value for cell in cells}) > 1:
        return None
    first = cells[0] if cells[0].value else min(cells, key=lambda c: _GRAVEST_FIRST.index(c.text))
    refs = refs_of(cell for cell in cells if cell.text == first.text)
    notes = dict.fromkeys(note for cell in cells for note in cell.notes)
    return first._replace(refs=tuple(sorted(refs)), notes=tuple(notes))
