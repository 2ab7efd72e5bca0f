"""A ref behind every value: `ref-missing`, `ref-attribution` and `not-stated`."""

import re
from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Fault, Path
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.message_table import Table, text_path
from covercheck.validators.refs import read_ref
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.store import Store
from covercheck.validators.text.amounts import find_amounts
from covercheck.validators.walk import Fields, Schema

_WITHOUT_VALUE = ("UNCONFIRMED", "NOT_AVAILABLE")
_DIGIT = re.compile(r"\d")
_CITES_NOTHING = "the row shows a value and cites nothing"
_CITE_IN_META = "Put evidence_refs or proposal_detail_ref in the row's meta, as it is sent."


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


def outsider_faults(table: Table, fields: Fields) -> Iterator[Fault]:
    if not table.insurers or None in table.insurers:
        return  # Nobody can say who is compared.
    hint, faults = "Cite only the insurers that are compared.", {}
    for ref, insurer in table.cited.items():
        if insurer not in table.insurers:
            message = f"the ref cites {KOREAN_NAMES[insurer]}, which is not in the table"
            faults[ref] = [Fault("ref-attribution", (), message, hint)]
    yield from fields.placed(faults, "ref")


class RowCitations:
    """Holds each row's cells against the row's refs."""

    def __init__(self, cell_schema: Schema, store: Store | None) -> None:
        self._not_stated = re.compile(r"\s*".join(_squeeze(cell_schema["x-not-stated"])))
        self._no_value = {_squeeze(text) for text in cell_schema["x-no-value"]}
        self._store = store

    def faults(self, table: Table, fields: Fields, broken: set[Path]) -> Iterator[Fault]:
        insurer_of, compared = table.cited.get, set(table.insurers)
        for path, row, refs in table.rows:
            if broken and not broken.isdisjoint([(*path, "meta"), (*path, "is_header")]):
                continue  # Nobody can say what it cites, or whether it has to.
            if not refs:
                if any(self._shows_value(cell, row) for _, _, cell in table.value_cells(row)):
                    yield Fault("ref-missing", path, _CITES_NOTHING, _CITE_IN_META)
                continue
            cited = {*map(insurer_of, refs)}  # A malformed ref, None, might be anybody's.
            if cited >= compared or None in cited:
                continue
            for index, insurer, cell in table.value_cells(row):
                if insurer and insurer not in cited and self._shows_value(cell, row):
                    yield _uncited(text_path(path, index), insurer)
        if self._not_stated.search("".join(fields.texts["customer"])):
            yield from self._not_stated_faults(table, fields)

    def _shows_value(self, cell: dict[str, Any], row: dict[str, Any]) -> bool:
        if type(text := cell.get("text")) is not str:
            return False
        if row.get("is_header") is True:
            return bool(find_amounts(text))
        if type(meta := cell.get("meta")) is dict and meta.get("status") in _WITHOUT_VALUE:
            return _DIGIT.search(text) is not None
        return _squeeze(text) not in self._no_value

    def _not_stated_faults(self, table: Table, fields: Fields) -> Iterator[Fault]:
        codes = {ref.code for ref in map(read_ref, fields.texts["ref"]) if ref}
        for path, row, refs in table.rows:
            for index, insurer, cell in () if _is_explained(row) else table.value_cells(row):
                if not (insurer and self._not_stated.search(as_text(cell.get("text")))):
                    continue
                if insurer in map(table.cited.get, refs):
                    yield _contradicted(text_path(path, index), insurer, "the row cites")
                elif self._store and any(self._store.holds(insurer, code) for code in codes):
                    yield _contradicted(text_path(path, index), insurer, "the store holds")


def _contradicted(path: Path, insurer: str, witness: str) -> Fault:
    message = f"the cell says 명시 없음, but {witness} evidence from {KOREAN_NAMES[insurer]}"
    hint = "Say 확인 필요 with status UNCONFIRMED, or explain it in extraction_notes."
    return Fault("not-stated", path, message, hint)


def _uncited(path: Path, insurer: str) -> Fault:
    message = f"the row shows a value for {KOREAN_NAMES[insurer]} and cites only other insurers"
    return Fault("ref-attribution", path, message, f"Add an EV:{insurer}:… ref to the row's meta.")


def _is_explained(row: dict[str, Any]) -> bool:
    parts = as_object(row.get("meta")).values()
    return any(as_text(as_object(part).get("extraction_notes")).strip() for part in parts)


def _squeeze(text: str) -> str:
    return "".join(text.split())
