"""Each field as a coverage's line and its descriptions state it between them."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from covercheck.extraction import exclusions, limit, payment, payouts, reduction, waiting
from covercheck.extraction.fields import Doubt, Fact, Reading, Source
from covercheck.extraction.line import Line
from covercheck.extraction.passages import Passage
from covercheck.extraction.proposal import PROPOSAL, Proposal
from covercheck.extraction.roster import is_figures, name_key
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS

Sources = dict[Passage, Source]
_Readings = list[tuple[Passage, Reading]]
_Merger = Callable[[Fact, Fact], Reading]

# How each field is read from a name and from a description, and how two readings are joined.
_READERS: dict[str, tuple[Callable[[str], Reading], Callable[[Source], Reading], _Merger]] = {
    "payment_type": (payment.type_in_name, payment.type_in_description, payment.merged_types),
    "limit": (limit.in_name, limit.in_description, limit.merged),
    "waiting_period": (waiting.in_name, waiting.in_description, waiting.merged),
    "reduction": (reduction.in_name, reduction.in_description, reduction.merged),
    "exclusions": (exclusions.in_name, exclusions.in_description, exclusions.merged),
}


class Settled(NamedTuple):
    reading: Reading
    passages: list[Passage]
    """Those that speak of the field."""

    @property
    def fact(self) -> Fact | None:
        return {**self.reading, "refs": self.passages} if isinstance(self.reading, dict) else None


def read_fields(
    name: str, line: Line | None, sources: Sources, proposal: Proposal
) -> dict[str, Settled]:
    fields = {"amount": _settled(_amounts(name, line, sources, proposal), payment.merged_amounts)}
    schedule = [(at, Source.of(name, row)) for at, row in proposal.schedule.get(name_key(name), ())]
    for field, (in_name, in_description, merged) in _READERS.items():
        readings: _Readings = [(line.passage, in_name(name))] if line else []
        described = _described(sources, in_description)
        if field == "exclusions":
            described = [(at, exclusions.unless_paid(r, sources.values())) for at, r in described]
        readings += described
        if field in ("waiting_period", "reduction"):
            rows = ((passage, in_description(row)) for passage, row in schedule)
            readings += [each for each in rows if isinstance(each[1], dict)]
        fields[field] = _settled(readings, merged)
    if fields["waiting_period"].reading is None:
        fields["waiting_period"] = _wait_of_the_class(sources, proposal)
    return {**fields, "renewal": _renewal(name, line, sources)}


def _described(sources: Sources, read: Callable[[Source], Reading]) -> _Readings:
    """An article that is not understood casts no doubt on the proposal's whole description."""
    readings = [(passage, read(source)) for passage, source in sources.items()]
    is_plain = any(
        isinstance(reading, dict) and at.doc_type == PROPOSAL and sources[at].description.is_whole
        for at, reading in readings
    )
    return [
        (at, reading)
        for at, reading in readings
        if not (is_plain and reading is Doubt.UNCLEAR and at.doc_type != PROPOSAL)
    ]


def _settled(readings: _Readings, merged: _Merger) -> Settled:
    """One doubt withholds the value: what a passage adds cannot be left out."""
    result: Reading = None
    for _, reading in readings:
        if isinstance(result, dict) and isinstance(reading, dict):
            result = merged(result, reading)
        elif not isinstance(result, Doubt):
            result = reading or result
    return Settled(result, [passage for passage, reading in readings if reading])


def _amounts(name: str, line: Line | None, sources: Sources, proposal: Proposal) -> _Readings:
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
        if passage.doc_type == PROPOSAL and payouts.pays_otherwise(source)
    ]
    is_seen = any(s.description.is_whole and payouts.states_its_payout(s) for s in sources.values())
    if not (others or is_seen):
        others += islice(_unread_payouts(name, line.won, sources, proposal), 1)
    may_vary = payouts.is_by_rate(name) or (not is_seen and WORDS.often_shared.search(name))
    amount = payment.amount(line.won, varies=bool(others or may_vary))
    return [*((passage, amount) for passage in [line.passage, *others]), *stated]


def _unread_payouts(name: str, won: int, sources: Sources, proposal: Proposal) -> Iterator[Passage]:
    """A table that names no illness is the coverage's only below its own description."""
    last_lines = [passage.text.rpartition("\n")[2] for passage in sources]
    for stretch in proposal.stretches.get(name_key(name), ()):
        is_own = any(line in stretch.text for line in last_lines)
        has_a_table = is_own and payouts.has_a_table_of_cases(stretch.text, won)
        if has_a_table or payouts.has_a_lesser_payout(name, stretch.text, won):
            yield stretch


def _wait_of_the_class(sources: Sources, proposal: Proposal) -> Settled:
    """From the notes on 암 elsewhere in the proposal, if they agree. The fullest is cited."""
    for passage, source in sources.items():
        readings: _Readings = [
            (note, waiting.of_starts(starts, source))
            for note, starts in (proposal.cancer_starts if passage.doc_type == PROPOSAL else ())
            if waiting.is_in_class(source, squeeze(note.text))
        ]
        if isinstance(wait := _settled(readings, waiting.merged).reading, dict):
            return Settled(wait, [passage, next(note for note, each in readings if each == wait)])
    return Settled(None, [])


def _renewal(name: str, line: Line | None, sources: Sources) -> Settled:
    """Where Step3 lost the line's period, the description's row may print it again."""
    renewal = payment.renewal_in(name, line.period) if line else None
    if not (line and renewal):
        return Settled(None, [])
    for passage in sources if renewal == payment.renewal(True) else ():
        period = "|".join(squeeze(each) for each in passage.text.split("\n") if is_figures(each))
        if term := payment.term_in(period):
            return Settled(payment.renewal(True, term["years"]), [line.passage, passage])
    return Settled(renewal, [line.passage])
