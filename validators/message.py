"""Every rule for an EX3 message, in one place."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.citations import RowCitations, kpi_faults, outsider_faults
from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault
from covercheck.validators.grounding import cell_amount_faults, resolution_faults
from covercheck.validators.message_form import cell_count_faults, lineage_faults, section_faults
from covercheck.validators.message_table import Table
from covercheck.validators.phrases import PhrasePolicy
from covercheck.validators.refs import read_ref
from covercheck.validators.request import message_mismatches
from covercheck.validators.store import Store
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
        self._sequence = contract.definitions["Sections"]["x-sequence"]
        self._lineage = contract.definitions["Lineage"]["x-must-be"]
        self._store = store
        self._request = request

    def faults(self, fields: Fields) -> Iterator[Fault]:
        refs = {text: read_ref(text) for text in {text for _, text, _ in fields.strings["ref"]}}
        citations = [(path, refs[text]) for path, text, _ in fields.strings["ref"]]
        tables = [Table(*each, citations) for each in fields.each("ComparisonTableSection")]

        yield from self._text.faults(fields)
        yield from lineage_faults(fields, self._lineage)
        for path, sections in fields.each("Sections"):
            yield from section_faults(path, sections, self._sequence)
        for path, kpi in fields.each("Kpi"):
            yield from kpi_faults(path, kpi)
        for table in tables:
            yield from cell_count_faults(table)
            yield from self._rows.faults(table, citations)
        if len(tables) == 1:
            yield from outsider_faults(tables[0], citations)
        if self._store is not None:
            yield from resolution_faults(citations, self._store)
            for table in tables:
                yield from cell_amount_faults(table, self._store)
        if self._request is not None:
            yield from message_mismatches(self._request, tables, citations)
