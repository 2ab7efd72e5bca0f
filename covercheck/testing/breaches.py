"""How each rule can be broken. Which of these apply to a contract follows from its marks."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from covercheck.testing import break_data as data
from covercheck.testing import break_messages as messages
from covercheck.testing import break_schema as schema
from covercheck.testing import break_texts as texts
from covercheck.testing.drafts import Draft, Edit


class Breach(NamedTuple):
    rule: str
    edits: Callable[[Draft], Iterator[Edit]]
    severity: str | None = None
    """Set where the case's severity is not the rule's usual one."""
    needs_settings: bool = False


# A violation shrinks towards the top of this list.
BREACHES = (
    Breach("schema", schema.unlisted_key),
    Breach("schema", schema.missing_key),
    Breach("schema", schema.wrong_type),
    Breach("schema", schema.wrong_string),
    Breach("schema", schema.out_of_range),
    Breach("schema", schema.wrong_size),
    Breach("ref-format", texts.malformed_ref),
    Breach("ref-format", data.ref_of_another_record),
    Breach("ref-missing", messages.row_without_refs),
    Breach("ref-missing", messages.section_without_refs),
    Breach("ref-attribution", messages.outsider_ref),
    Breach("inconsistent-value", messages.outsider_in_prose),
    Breach("inconsistent-value", messages.another_amount_in_prose),
    Breach("forbidden-phrase", texts.evaluative_wording),
    Breach("raw-text", texts.source_key),
    Breach("raw-text", texts.long_text),
    Breach("llm-used", texts.llm_used),
    Breach("not-stated", messages.not_stated_despite_evidence),
    Breach("table-shape", messages.wrong_cell_count),
    Breach("table-shape", messages.wrong_sections),
    Breach("internal-text", texts.internal_text),
    Breach("personal-data", texts.personal_data),
    Breach("personal-data", texts.quoted_personal_data, "warning"),
    Breach("timestamp-offset", texts.timestamp_without_offset),
    Breach("deprecated", texts.deprecated_field),
    Breach("authority", data.evidence_outside_basis),
    Breach("ungrounded-value", data.amount_against_excerpt),
    Breach("ungrounded-value", data.step3_value_without_evidence, "error"),
    Breach("ungrounded-value", data.row_value_without_evidence, "error"),
    Breach("derived-field", data.wrong_summary),
    Breach("derived-field", data.step3_wrong_status),
    Breach("derived-field", data.wrong_table_summary),
    Breach("derived-field", data.wrong_row_meta),
    Breach("row-order", data.rows_out_of_order),
    Breach("duplicate-identity", data.repeated_row),
    Breach("unknown-code", data.unknown_code, needs_settings=True),
    Breach("syntax", texts.garbled_text),
    Breach("limit", texts.too_deep),
)

NEEDS_MORE_THAN_A_DOCUMENT = {
    "unknown-contract": "a document of a named contract has one",
    "ref-unresolved": "it takes a store too: drop a record from messages_with_stores()",
    "ref-ambiguous": "it takes a store too: repeat a ref in messages_with_stores()",
    "request-mismatch": "it takes a request too",
    "unknown-code": "it takes a validator with a code sheet",
    "unapproved-wording": "it takes a list of approved wording too",
}
