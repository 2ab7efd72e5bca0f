"""Each Step3 record's coverage-facts document, with the passages that it cites."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from covercheck.extraction.fields import Doubt, Source
from covercheck.extraction.line import detail_of, line_of
from covercheck.extraction.passages import Passage, clean
from covercheck.extraction.payment import term_in
from covercheck.extraction.proposal import POLICY_DOCUMENTS, PROPOSAL, Proposal, Record
from covercheck.extraction.settling import read_fields
from covercheck.extraction.text import squeeze
from covercheck.validators.text.coverage_names import extract_coverage_title, full_name

Document = dict[str, Any]

_MOST_WINDOWS = 3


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
    proposals = {key: Proposal(its) for key, its in groups.items()}
    coded = (record for record in records if record.get("coverage_code"))
    return [_extracted(record, proposals[_proposal_key(record)]) for record in coded]


def _proposal_key(record: Record) -> tuple[str, ...]:
    return record["insurer_key"], record["product"]["product_key"], record["variant"]["variant_key"]


def _cited(node: Any, cite: Callable[[Passage], str]) -> Any:
    if isinstance(node, Passage):
        return cite(node)
    if isinstance(node, dict):
        return {key: _cited(child, cite) for key, child in node.items()}
    return [_cited(child, cite) for child in node] if isinstance(node, list) else node


def _extracted(record: Record, proposal: Proposal) -> Extracted:
    raw_name, line = record["coverage_name_raw"], line_of(record, proposal.unit)
    name = clean(full_name(raw_name))
    sources = {
        passage: Source.of(squeeze(name), description, line.won if line else None)
        for passage, description in proposal.descriptions(record, detail_of(record, line))
    }
    fields = read_fields(squeeze(name), line, sources, proposal)
    in_policy = {key: each for key, each in sources.items() if key.doc_type in POLICY_DOCUMENTS}
    policy = read_fields("", None, in_policy, proposal) if in_policy else {}
    is_whole = any(each.description.is_whole for each in sources.values())
    worth_reading = [*sources, *([] if is_whole else _windows(record, name))]
    has_text = line or record["evidence"]
    silence = "not_mentioned" if sources else "no_description" if has_text else "no_text"
    term = term_in(line.period) if line else None
    document = {
        "insurer": record["insurer_key"],
        "variant": proposal.variant,
        "product_key": record["product"]["product_key"],
        "coverage_code": record["coverage_code"],
        "canonical_name": record.get("canonical_name") or extract_coverage_title(raw_name),
        "coverage_name_raw": raw_name,
        "name": {"text": name, "refs": [line.passage]} if line and name else None,
        **{field: each.fact for field, each in fields.items()},
        "term": {**term, "refs": [line.passage]} if line and term else None,
        "policy": {field: each.fact for field, each in policy.items() if each.fact} or None,
        "missing": [
            {
                "field": field,
                "reason": reading.value if isinstance(reading, Doubt) else silence,
                "refs": passages or list(dict.fromkeys(worth_reading)),
            }
            for field, (reading, passages) in fields.items()
            if not isinstance(reading, dict)
        ],
        "gates": {
            **record["evidence_status"],
            **{slot: verdict["status"] for slot, verdict in record["evidence_slots"].items()},
        },
    }
    own = [line.passage] if line else []
    cited = (passage for each in fields.values() for passage in each.passages)
    descriptions = [passage for passage in sources if passage.doc_type == PROPOSAL]
    passages = list(dict.fromkeys([*own, *sources, *cited, *worth_reading]))
    return Extracted(record, document, passages, next(iter(descriptions + own), None))


def _windows(record: Record, name: str) -> list[Passage]:
    """Step3's excerpts that name the coverage, for a reviewer. The proposal's come first."""
    title, variant = squeeze(extract_coverage_title(name)), record["variant"]["variant_key"]
    named = {
        (each["doc_type"] != PROPOSAL, each["doc_type"], int(each["page_start"]), each["excerpt"])
        for each in record["evidence"]
        if each["doc_type"] in (PROPOSAL, *POLICY_DOCUMENTS) and title in squeeze(each["excerpt"])
    }
    first = sorted(named)[:_MOST_WINDOWS]
    return [Passage(doc_type, (page,), clean(text), variant) for _, doc_type, page, text in first]
