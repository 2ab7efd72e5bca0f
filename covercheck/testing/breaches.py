"""Which rules each contract can break, and how. No validator is asked for the answer."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from covercheck.testing import break_data as data
from covercheck.testing.break_data import Broken
from covercheck.testing.break_messages import MessageBreaker
from covercheck.testing.break_schema import break_schema
from covercheck.testing.recipes import RECIPES
from covercheck.testing.store_records import CONTRACT_BY_KIND
from covercheck.testing.writer import Writer
from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.findings import Path


class Breach(NamedTuple):
    rule: str
    contracts: Collection[str]
    write: Callable[[Writer, str], Broken]
    own_severity: str | None = None
    """Set where the case's severity is not the rule's usual one."""

    @property
    def severity(self) -> str:
        return self.own_severity or DEFAULT_SEVERITIES[self.rule]


def _of_schema(writer: Writer, contract: str) -> Broken:
    document = RECIPES[contract](writer)
    return document, break_schema(writer, document)


def _in_message(rule: str, edit: Callable[[MessageBreaker], Path]) -> Breach:
    def write(writer: Writer, _: str) -> Broken:
        breaker = MessageBreaker(writer)
        return breaker.document, edit(breaker)

    return Breach(rule, ["ex3-compare"], write)


_ALL = RECIPES.keys()
_DATA = _ALL - {"ex3-compare"}
_RESULT, _STEP3, _TABLE = ["compare-result"], ["step3-coverage"], ["compare-table"]
_ROWS = ["compare-row", *_TABLE]

# A violation shrinks towards the top of this list.
BREACHES = (
    Breach("schema", _ALL, _of_schema),
    _in_message("ref-format", MessageBreaker.malformed_ref),
    _in_message("ref-missing", MessageBreaker.row_without_refs),
    _in_message("ref-missing", MessageBreaker.kpi_without_refs),
    _in_message("ref-attribution", MessageBreaker.outsider_ref),
    _in_message("forbidden-phrase", MessageBreaker.evaluative_wording),
    _in_message("raw-text", MessageBreaker.source_key),
    _in_message("raw-text", MessageBreaker.long_text),
    _in_message("llm-used", MessageBreaker.llm_in_lineage),
    _in_message("not-stated", MessageBreaker.not_stated_despite_evidence),
    _in_message("table-shape", MessageBreaker.wrong_cell_count),
    _in_message("table-shape", MessageBreaker.wrong_sections),
    _in_message("internal-text", MessageBreaker.internal_text),
    _in_message("personal-data", MessageBreaker.personal_data),
    _in_message("timestamp-offset", MessageBreaker.timestamp_without_offset),
    _in_message("deprecated", MessageBreaker.doc_ref),
    _in_message("syntax", MessageBreaker.garbled_text),
    Breach("ref-format", CONTRACT_BY_KIND.values(), data.wrong_record_ref),
    Breach("authority", _RESULT, data.evidence_outside_basis),
    Breach("ungrounded-value", _RESULT, data.amount_against_excerpt),
    Breach("ungrounded-value", _STEP3, data.step3_value_without_evidence, "error"),
    Breach("ungrounded-value", _ROWS, data.row_value_without_evidence, "error"),
    Breach("derived-field", _RESULT, data.wrong_summary),
    Breach("derived-field", _STEP3, data.step3_wrong_status),
    Breach("derived-field", _TABLE, data.wrong_table_summary),
    Breach("derived-field", _ROWS, data.wrong_row_meta),
    Breach("row-order", _TABLE, data.rows_out_of_order),
    Breach("duplicate-identity", _TABLE, data.repeated_row),
    Breach("personal-data", _DATA, data.personal_data, "warning"),
    Breach("syntax", _DATA, data.garbled_text),
    # A result is closed at every level, so whatever nests too deep breaks its schema as well.
    Breach("limit", _ALL - {*_RESULT}, data.too_deep),
)

NEEDS_MORE_THAN_A_DOCUMENT = {
    "unknown-contract": "a document of a named contract has one",
    "ref-unresolved": "it takes a store too: drop a record from messages_with_stores()",
    "ref-ambiguous": "it takes a store too: repeat a ref in messages_with_stores()",
    "request-mismatch": "it takes a request too",
}
