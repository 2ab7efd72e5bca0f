"""Which recipe writes which contract."""

from collections.abc import Callable
from typing import Any

from covercheck.testing import messages, results, rows, store_records
from covercheck.testing.writer import Writer

RECIPES: dict[str, Callable[[Writer], dict[str, Any]]] = {
    "compare-input": results.compare_input,
    "compare-result": results.compare_result,
    "compare-row": rows.compare_row,
    "compare-table": rows.compare_table,
    "evidence-record": store_records.evidence_record,
    "ex3-compare": messages.ex3_compare,
    "proposal-detail-record": store_records.proposal_detail_record,
    "step3-coverage": rows.step3_coverage,
}
