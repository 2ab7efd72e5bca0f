"""Turns a Step3 record into a compare row. Status, value and evidence pass through unchanged."""

from collections.abc import Mapping
from typing import Any

from covercheck.engine.conformance import AddedInsurers, Document, as_document, gate_for
from covercheck.engine.names import extract_coverage_code, extract_coverage_title
from covercheck.generated.models import CompareRow, Slots, SlotStatus, Step3Coverage
from covercheck.validators.derived import row_meta


class CompareRowBuilder:
    def __init__(self, *, added_insurers: AddedInsurers | None = None) -> None:
        self._gate = gate_for(added_insurers)

    def build_row(self, step3_coverage: Step3Coverage | Mapping[str, Any]) -> CompareRow:
        """Raises ContractError for a record that breaks the step3-coverage contract."""
        record = self._gate.require(as_document(step3_coverage), "step3-coverage")
        return self._gate.model(CompareRow, self._gate.require(row_document(record), "compare-row"))


def row_document(record: Document) -> Document:
    """The row for a record that has passed its contract."""
    identity, slots = _identity(record), _slots(record)
    semantics = (record.get("proposal_facts") or {}).get("coverage_semantics")
    row = {
        "identity": identity,
        "semantics": semantics,
        "slots": slots,
        "renewal_condition": _renewal_condition(semantics or {}),
        "meta": row_meta(identity, slots),
    }
    return _without_nulls(row)


def _identity(record: Document) -> Document:
    name = record["coverage_name_raw"]
    line_number = extract_coverage_code(name)
    identity = {
        "insurer_key": record["insurer_key"],
        "product_key": record["product"]["product_key"],
        "variant_key": record["variant"]["variant_key"],
        "coverage_code": record.get("coverage_code") or line_number,
        "line_number": line_number,
        "coverage_title": extract_coverage_title(name),
        "coverage_name_raw": name,
    }
    return _without_nulls(identity)


def _slots(record: Document) -> Document:
    evidences: dict[str, list[Document]] = {}
    for evidence in record["evidence"]:
        evidences.setdefault(evidence["slot_key"], []).append(_evidence_reference(evidence))
    verdicts, statuses = record["evidence_slots"], record["evidence_status"]
    slots = {}
    for name in dict.fromkeys([*Slots.model_fields, *sorted({*verdicts, *statuses})]):
        verdict = verdicts.get(name) or {"status": statuses.get(name, SlotStatus.UNKNOWN.value)}
        slots[name] = {
            "status": verdict["status"],
            "value": verdict.get("value"),
            "evidences": evidences.get(name, []),
            "notes": verdict.get("reason"),
        }
    return slots


def _evidence_reference(evidence: Document) -> Document:
    return {
        "doc_type": evidence["doc_type"],
        "page": int(evidence["page_start"]),
        "excerpt": evidence["excerpt"],
        **{key: evidence[key] for key in ("locator", "gate_status") if key in evidence},
    }


def _renewal_condition(semantics: Document) -> str | None:
    if period := semantics.get("renewal_type"):
        return str(period) if "갱신형" in period or "비갱신" in period else f"갱신형 ({period})"
    return "갱신형" if semantics.get("renewal_flag") else None


def _without_nulls(document: Document) -> Document:
    return {key: value for key, value in document.items() if value is not None}
