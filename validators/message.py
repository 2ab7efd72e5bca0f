"""Every rule for an EX3 message, in one place."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.citations import RowCitations, kpi_faults, outsider_faults
from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault, Path
from covercheck.validators.grounding import cell_amount_faults, resolution_faults
from covercheck.validators.message_form import cell_count_faults, lineage_faults, section_faults
from covercheck.validators.message_table import Table
from covercheck.validators.request import message_mismatches
from covercheck.validators.store import Store
from covercheck.validators.text.phrases import PhrasePolicy
from covercheck.validators.text_rules import MessageText
from covercheck.validators.walk import Fields


class MessageRules:
    def __init__(
        self,
        contract: Contract,
        phrases: PhrasePolicy,
        store: Store | None,
        request: dict[str, Any] | None,
    ) -> None:
        self._text = MessageText(contract.schema["x-no-raw-text"], phrases, store)
        self._rows = RowCitations(contract.definitions["TableCell"], store)
        self._sequence = tuple(contract.definitions["Sections"]["x-sequence"].items())
        self._lineage = contract.definitions["Lineage"]["x-must-be"]
        self._store = store
        self._request = request

    def faults(self, fields: Fields, broken: set[Path]) -> Iterator[Fault]:
        """`broken` holds the paths that break the schema, and all the paths above them."""
        yield from self._text.faults(fields)
        yield from lineage_faults(fields, self._lineage)
        for path, sections, _ in fields.parts["Sections"]:
            yield from section_faults(path, sections, self._sequence)
        for path, kpi, _ in fields.parts["Kpi"]:
            yield from kpi_faults(path, kpi)
        sections = fields.parts["ComparisonTableSection"]
        tables = [Table(path, section, fields, broken) for path, section, _ in sections]
        for table in tables:
            yield from cell_count_faults(table)
            yield from self._rows.faults(table, fields, broken)
        if len(tables) == 1:
            yield from outsider_faults(tables[0], fields)
        if self._store is not None:
            yield from resolution_faults(fields, self._store)
            for table in tables:
                yield from cell_amount_faults(table, self._store)
        if self._request is not None:
            yield from message_mismatches(self._request, tables, fields)
