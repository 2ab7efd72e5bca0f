"""One Step3 record's facts: each field as its line and its descriptions state it between them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from covercheck.extraction import exclusions, limit, payment, reduction, waiting
from covercheck.extraction.fields import Doubt, Fact, Reading, Source
from covercheck.extraction.line import Line, detail_of, line_of
from covercheck.extraction.passages import Passage, clean
from covercheck.extraction.proposal import POLICY_DOCUMENTS, PROPOSAL, Proposal, Record
from covercheck.extraction.text import squeeze
from covercheck.validators.text.coverage_names import extract_coverage_title, full_name

Document = dict[str, Any]
_MOST_WINDOWS = 3
_Readings = list[tuple[Passage, Reading]]


class _Reader(NamedTuple):
    in_name: Callable[[str], Reading]
    in_description: Callable[[Source], Reading]
    merged: Callable[[Fact, Fact], Reading]


_READERS = {
    "payment_type": _Reader(
        payment.type_in_name, payment.type_in_description, payment.merged_types
    ),
    "limit": _Reader(limit.in_name, limit.in_description, limit.merged),
    "waiting_period": _Reader(waiting.in_name, waiting.in_description, waiting.merged),
    "reduction": _Reader(reduction.in_name, reduction.in_description, reduction.merged),
    "exclusions": _Reader(exclusions.in_name, exclusions.in_description, exclusions.merged),
}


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
    raw_name, line = record["coverage_name_raw"], line_of(record)
    name = clean(full_name(raw_name))
    sources = {
        passage: Source.of(squeeze(name), description)
        for passage, description in proposal.descriptions(record, detail_of(record, line))
    }
    facts, missing, by_field = {}, [], _readings(squeeze(name), line, sources)
    if not any(reading for _, reading in by_field["waiting_period"]):
        by_field["waiting_period"] = _class_wait(proposal, sources)
    worth_reading = [
        *sources,
        *([] if any(e.description.is_whole for e in sources.values()) else _windows(record, name)),
    ]
    for field, readings in by_field.items():
        fact, cited = _settled(field, readings)
        facts[field] = {**fact, "refs": cited} if isinstance(fact, dict) else None
        if not facts[field]:
            has_text = line or record["evidence"]
            silence = "not_mentioned" if sources else "no_description" if has_text else "no_text"
            reason = fact.value if isinstance(fact, Doubt) else silence
            missing.append({"field": field, "reason": reason, "refs": cited or worth_reading})
    term = payment.term_in(line.period) if line else None
    document = {
        "insurer": record["insurer_key"],
        "variant": proposal.variant,
        "product_key": record["product"]["product_key"],
        "coverage_code": record["coverage_code"],
        "canonical_name": record.get("canonical_name") or extract_coverage_title(raw_name),
        "coverage_name_raw": raw_name,
        "name": {"text": name, "refs": [line.passage]} if line and name else None,
        **facts,
        "term": term and line and {**term, "refs": [line.passage]},
        "policy": _on_policy_basis(sources) or None,
        "missing": missing,
        "gates": {
            **record["evidence_status"],
            **{slot: verdict["status"] for slot, verdict in record["evidence_slots"].items()},
        },
    }
    of_class = [passage for passage, reading in by_field["waiting_period"] if reading]
    passages = list(
        dict.fromkeys([*([line.passage] if line else []), *sources, *of_class, *worth_reading])
    )
    own = (passage for passage in sources if passage.doc_type == PROPOSAL)
    return Extracted(record, document, passages, next(own, line.passage if line else None))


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


def _class_wait(proposal: Proposal, sources: dict[Passage, Source]) -> _Readings:
    """For a clause that waits for a 보장개시일 which the proposal defines elsewhere."""
    for passage, source in sources.items():
        if passage.doc_type == PROPOSAL and waiting.waits_for_cancer(source):
            readings = [
                (note, waiting.of_starts(starts, source)) for note, starts in proposal.cancer_starts
            ]
            wait, _ = _settled("waiting_period", readings)
            cited = next((note for note, reading in readings if reading == wait), None)
            return [(passage, wait), (cited, wait)] if cited and isinstance(wait, dict) else []
    return []


def _on_policy_basis(sources: dict[Passage, Source]) -> Document:
    allowed = {key: each for key, each in sources.items() if key.doc_type in POLICY_DOCUMENTS}
    settled = {field: _settled(field, its) for field, its in _readings("", None, allowed).items()}
    return {
        field: {**fact, "refs": cited}
        for field, (fact, cited) in settled.items()
        if isinstance(fact, dict)
    }


def _readings(name: str, line: Line | None, sources: dict[Passage, Source]) -> dict[str, _Readings]:
    readings = {"amount": _amounts(name, line, sources)}
    for field, reader in _READERS.items():
        readings[field] = [(line.passage, reader.in_name(name))] if line else []
        readings[field] += [(key, reader.in_description(each)) for key, each in sources.items()]
    readings["renewal"] = (
        [(line.passage, payment.renewal_in(f"{name}|{line.period}"))] if line else []
    )
    return readings


def _amounts(name: str, line: Line | None, sources: dict[Passage, Source]) -> _Readings:
    stated: _Readings = [
        (passage, payment.amount_in_description(source))
        for passage, source in sources.items()
        if passage.doc_type != PROPOSAL
    ]
    if not (line and line.won):
        return stated
    others = [
        passage
        for passage, source in sources.items()
        if passage.doc_type == PROPOSAL and payment.pays_otherwise(source, line.won)
    ]
    amount = payment.amount(line.won, varies=bool(others) or payment.is_by_rate(name))
    return [*((passage, amount) for passage in [line.passage, *others]), *stated]


def _settled(field: str, readings: _Readings) -> tuple[Reading, list[Passage]]:
    """What the passages say together, and which of them say it. One doubt withholds the value."""
    spoken = [(passage, reading) for passage, reading in readings if reading]
    merged = _READERS[field].merged if field in _READERS else _same_amount
    result: Reading = None
    for _, reading in spoken:
        if isinstance(result, Doubt) or isinstance(reading, Doubt):
            result = result if isinstance(result, Doubt) else reading
        else:
            result = merged(result, reading) if result else reading
    return result, [passage for passage, _ in spoken]


def _same_amount(one: Fact, other: Fact) -> Reading:
    return one if one["won"] == other["won"] else Doubt.CONFLICT
