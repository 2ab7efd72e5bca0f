"""One Step3 record's facts."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from covercheck.engine.conformance import Document, as_model
from covercheck.engine.facts import proposal
from covercheck.engine.facts.coverage import Coverage, Field
from covercheck.extraction.passages import Passage, clean
from covercheck.generated.models import Basis, Step3Coverage
from covercheck.validators.text.coverage_names import extract_coverage_title

_UNITS = {"일": "days", "개월": "months", "년": "years"}
_DAYS = {"일": 1, "개월": 30, "년": 365}


class Extracted(NamedTuple):
    record: Document
    facts: Document
    """A coverage-facts document, but with a Passage in the place of each ref."""
    passages: list[Passage]
    """All that the facts cite: the proposal's line first, then the coverage's own words."""
    detail: Passage | None
    """The proposal's description, else its line."""

    def document(self, cite: Callable[[Passage], str]) -> Document:
        """The coverage-facts document. `cite` gives a passage's ref."""
        document: Document = _cited(self.facts, cite)
        return document


def extract(records: Iterable[Document]) -> list[Extracted]:
    """For each checked record that has a canonical code, in order.

    Pass whole proposals, uncoded records too: a coverage's words are often in a neighbour's.
    """
    records = list(records)
    groups: dict[tuple[str, ...], list[Document]] = {}
    for record in records:
        groups.setdefault(_proposal_key(record), []).append(record)
    proposals = {key: proposal.Proposal(its) for key, its in groups.items()}
    return [
        _read(record, Coverage(as_model(Step3Coverage, record), proposals[_proposal_key(record)]))
        for record in records
        if record.get("coverage_code")
    ]


def _proposal_key(record: Document) -> tuple[str, ...]:
    return record["insurer_key"], record["product"]["product_key"], record["variant"]["variant_key"]


def _cited(node: Any, cite: Callable[[Passage], str]) -> Any:
    if isinstance(node, Passage):
        return cite(node)
    if isinstance(node, dict):
        return {key: _cited(child, cite) for key, child in node.items()}
    return [_cited(child, cite) for child in node] if isinstance(node, list) else node


def _read(record: Document, coverage: Coverage) -> Extracted:
    def passage(old: proposal.Passage) -> Passage:
        return Passage(old.doc_type.value, (old.page,), clean(old.text), coverage.variant)

    def facts(basis: Basis) -> Document:
        return {
            field.value.replace("exclusion", "exclusions"): fact
            and {"text": fact.value, **_typed(field, fact.value), "refs": [passage(fact.source)]}
            for field in Field
            for fact in [coverage.fact(field, basis)]
        }

    read = facts(Basis.PROPOSAL)
    line = [passage(coverage.line)] if coverage.line else []
    own = [passage(each) for each in coverage.descriptions]
    reason = "not_mentioned" if own else "no_description" if line or coverage.windows else "no_text"
    document = {
        "insurer": record["insurer_key"],
        "variant": coverage.variant,
        "product_key": record["product"]["product_key"],
        "coverage_code": record["coverage_code"],
        "canonical_name": record.get("canonical_name")
        or extract_coverage_title(record["coverage_name_raw"]),
        "coverage_name_raw": record["coverage_name_raw"],
        "name": {"text": clean(coverage.name), "refs": line} if line else None,
        **read,
        "policy": {key: fact for key, fact in facts(Basis.POLICY).items() if fact} or None,
        "missing": [{"field": key, "reason": reason, "refs": own} for key in read if not read[key]],
        "gates": {
            **record["evidence_status"],
            **{slot: verdict["status"] for slot, verdict in record["evidence_slots"].items()},
        },
    }
    return Extracted(record, document, line + own, coverage.detail and passage(coverage.detail))


def _typed(field: Field, text: str) -> Document:
    def number(pattern: str) -> int | None:
        match = re.search(pattern, text)
        return int(match[1]) if match else None

    if field is Field.AMOUNT:
        won = int(text)
        parts = {"억": won // 10**8, "만": won // 10**4 % 10**4, "": won % 10**4}
        words = " ".join(f"{part:,}{unit}" for unit, part in parts.items() if part)
        return {"won": won, "varies": False, "text": f"{words}원"}
    if field is Field.PAYMENT_TYPE:
        return {"value": text}
    if field is Field.LIMIT:
        per = "year" if "연간" in text else "lifetime" if "최초" in text else None
        return {"per": per, "count": number(r"(\d+)회(?! 입원)"), "days": number(r"(\d+)일 한도")}
    if field is Field.WAITING_PERIOD:
        value, unit = re.findall(r"(\d+)(일|개월|년)", text)[0]
        return {"days": int(value) * _DAYS[unit], "only": None}
    if field is Field.REDUCTION:
        pattern = r"(?:(\S+)에 한해 )?(?:\S+ 이상 )?(\d+)(일|개월|년) (?:미만|이내) (?:(\d+)%)?"
        steps = [
            {
                "within": {"value": int(value), "unit": _UNITS[unit]},
                "percent": int(percent) if percent else None,
                "only": only or None,
            }
            for only, value, unit, percent in re.findall(pattern, text)
        ]
        return {"steps": steps}
    if field is Field.EXCLUSION:
        return {"items": text.removesuffix(" 제외").split("·")}
    return {"renews": text != "비갱신형", "years": number(r"(\d+)년")}
