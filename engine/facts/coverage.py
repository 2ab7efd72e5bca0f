"""One Step3 record as the engine reads it: its own passages, and the facts that they state."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from covercheck.engine.facts import limit, payment, reduction, scope, waiting
from covercheck.engine.facts.proposal import Described, Passage, Proposal, without_beginnings
from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.subjects import speaks_of
from covercheck.engine.facts.text import squeeze
from covercheck.engine.names import full_name
from covercheck.generated.models import Basis, DocType, SlotStatus, Step3Coverage
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.text.amounts import parse_amount


class Field(StrEnum):
    AMOUNT = "amount"
    PAYMENT_TYPE = "payment_type"
    LIMIT = "limit"
    WAITING_PERIOD = "waiting_period"
    REDUCTION = "reduction"
    EXCLUSION = "exclusion"
    RENEWAL = "renewal"


class Fact(NamedTuple):
    """A value in our own words (an amount in won), and the passage that states it."""

    value: str
    source: Passage


_SLOTS = {
    Field.LIMIT: ("payout_limit",),
    Field.WAITING_PERIOD: ("waiting_period", "start_date"),
    Field.REDUCTION: ("reduction",),
    Field.EXCLUSION: ("exclusions",),
}
_FROM_NAME: dict[Field, Callable[[str], str | None]] = {
    Field.PAYMENT_TYPE: payment.payment_type_in_name,
    Field.LIMIT: limit.limit_in_name,
    Field.WAITING_PERIOD: waiting.waiting_period_in_name,
    Field.REDUCTION: reduction.reduction_in_name,
    Field.EXCLUSION: scope.exclusion_in_name,
}
_FROM_DESCRIPTION: dict[Field, Callable[[Description, str], str | None]] = {
    Field.PAYMENT_TYPE: payment.payment_type_in_description,
    Field.LIMIT: limit.limit_in_description,
    Field.WAITING_PERIOD: waiting.waiting_period_in_description,
    Field.REDUCTION: reduction.reduction_in_description,
    Field.EXCLUSION: scope.exclusion_in_description,
}
# A name abbreviates, and a window may stop short. What another passage adds cannot be left out.
_DISPUTES: dict[Field, Callable[[Description, str, str], bool]] = {
    Field.LIMIT: limit.disputes_limit,
    Field.WAITING_PERIOD: waiting.disputes_waiting_period,
    Field.REDUCTION: reduction.disputes_reduction,
}
_LIMIT_TYPES = {"per_policy": "최초", "per_year": "연간"}
# Words that a vaguer statement of the same fact has, and a fuller one may lack.
_VAGUE_WORDS = {"", "한도", "감액"}


class Coverage:
    def __init__(self, record: Step3Coverage, proposal: Proposal) -> None:
        self.record = record
        self.name = full_name(record.coverage_name_raw)
        self.variant = record.variant.variant_key
        self._proposal = proposal

    def facts(self, field: Field, basis: Basis) -> list[Fact]:
        """Each reading that the basis allows. The proposal's come first."""
        allowed = DOC_TYPES_BY_BASIS[basis]
        return [fact for fact in self._readings(field) if fact.source.doc_type in allowed]

    def fact(self, field: Field, basis: Basis) -> Fact | None:
        """The fullest reading, provided that every other passage says the same or less."""
        facts = self.facts(field, basis)
        fullest = max(facts, key=lambda fact: (len(_words(fact)), len(fact.value)), default=None)
        if fullest is None or not all(_words(fact) <= _words(fullest) for fact in facts):
            return None
        return None if self._is_disputed(field, fullest.value, basis) else fullest

    def other_payouts(self, insured: int) -> list[Passage]:
        """The descriptions by which the benefit is not simply the insured amount."""
        described = self.descriptions.items()
        return [source for source, each in described if payment.pays_otherwise(each, insured)]

    def statuses(self, field: Field) -> list[SlotStatus]:
        """The verdicts of Step3's gates on the slots behind a field, the main slot first."""
        return [self.status(slot) for slot in _SLOTS.get(field, ())]

    def status(self, slot: str) -> SlotStatus:
        if verdict := self.record.evidence_slots.get(slot):
            return verdict.status
        return self.record.evidence_status.get(slot, SlotStatus.UNKNOWN)

    def excerpts(self, field: Field, status: SlotStatus) -> list[Passage]:
        """Step3's windows for those of a field's slots that have this status."""
        slots = {slot for slot in _SLOTS[field] if self.status(slot) is status}
        pairs = zip(self.record.evidence, self.windows, strict=True)
        return [window for evidence, window in pairs if evidence.slot_key in slots]

    @cached_property
    def windows(self) -> list[Passage]:
        """Step3's excerpts, whole, neighbours included."""
        return [Passage.masked(e.doc_type, e.page_start, e.excerpt) for e in self.record.evidence]

    @cached_property
    def line(self) -> Passage | None:
        """The coverage's own line in the proposal: its name, amount and period."""
        facts = self.record.proposal_facts
        place = next((each for each in (facts and facts.evidences) or () if each.page), None)
        if not (facts and place and place.page):
            return None
        cells = [self.record.coverage_name_raw, facts.coverage_amount_text, facts.period_text]
        text = " | ".join(cell for cell in cells if cell)
        return Passage.masked(place.doc_type or DocType.PROPOSAL, place.page, text)

    @cached_property
    def descriptions(self) -> dict[Passage, Description]:
        """The passages that are about this coverage alone, the proposal's and the longest first."""
        own = [
            (passage, description)
            for passage, description in without_beginnings(self._descriptions())
            if speaks_of(self.name, description.opening)
        ]
        return dict(sorted(own, key=_proposal_first))

    @cached_property
    def detail(self) -> Passage | None:
        """The proposal's description: Step3's, else the block in an excerpt, else the line."""
        if self._given_detail in self.descriptions:
            return self._given_detail
        blocks = (each for each in self.descriptions if each.doc_type == DocType.PROPOSAL)
        return next(blocks, self.line)

    @cached_property
    def _given_detail(self) -> Passage | None:
        facts = self.record.proposal_detail_facts
        page = facts and (facts.detail_page or (self.line and self.line.page))
        if not (facts and facts.benefit_description_text and page):
            return None
        return Passage.masked(DocType.PROPOSAL, page, facts.benefit_description_text)

    def _is_disputed(self, field: Field, value: str, basis: Basis) -> bool:
        if field not in _DISPUTES:
            return False
        allowed = DOC_TYPES_BY_BASIS[basis]
        witnesses = [
            each for source, each in self.descriptions.items() if source.doc_type in allowed
        ]
        if DocType.PROPOSAL in allowed:
            witnesses += self._guesses
        return any(_DISPUTES[field](each, value, squeeze(self.name)) for each in witnesses)

    @cached_property
    def _guesses(self) -> list[Description]:
        """Those that show more than is known already, the longest of each."""
        known = [each.words for each in self.descriptions.values()]
        kept = []
        for guess in sorted(self._proposal.guesses(self.name), key=lambda each: -len(each.words)):
            is_new = not any(words.startswith(guess.words) for words in known)
            if is_new and speaks_of(self.name, guess.opening):
                known.append(guess.words)
                kept.append(guess)
        return kept

    def _descriptions(self) -> Iterator[Described]:
        if detail := self._given_detail:
            yield self._proposal.detail(detail, self.name)
        if self.windows:  # Where Step3 found nothing at all, its verdict stands.
            yield from self._proposal.blocks(self.name)
        for window in sorted(set(self.windows)):
            if window.doc_type != DocType.PROPOSAL:
                yield from self._proposal.blocks_in(window, self.name)

    def _readings(self, field: Field) -> Iterator[Fact]:
        name = squeeze(self.name)
        if self.line and (value := self._in_line(field, name) or self._in_semantics(field)):
            yield Fact(value, self.line)
        for passage, description in self.descriptions.items():
            value = None
            if field is Field.AMOUNT and passage.doc_type != DocType.PROPOSAL:
                amount = payment.amount_in_description(description)
                value = str(amount) if amount else None
            elif field in _FROM_DESCRIPTION and not description.has_several_benefits:
                value = _FROM_DESCRIPTION[field](description, name)
            if value:
                yield Fact(value, passage)

    def _in_line(self, field: Field, name: str) -> str | None:
        facts = self.record.proposal_facts
        assert facts is not None  # There is a line.
        if field is Field.AMOUNT:
            amount = parse_amount(facts.coverage_amount_text or "")
            return str(amount) if amount else None
        if field is Field.RENEWAL:
            return payment.renewal_in(f"{name}|{squeeze(facts.period_text or '')}")
        return _FROM_NAME[field](name)

    def _in_semantics(self, field: Field) -> str | None:
        facts = self.record.proposal_facts
        if not (facts and (semantics := facts.coverage_semantics)):
            return None
        if field is Field.EXCLUSION:
            return scope.worded_exclusion([each for each in semantics.exclusions or () if each])
        if field is Field.LIMIT and semantics.payout_limit_count:
            period = _LIMIT_TYPES.get(semantics.payout_limit_type or "")
            return f"{period} {semantics.payout_limit_count}회" if period else None
        if field is Field.RENEWAL and "갱신" not in self.name:
            flag = "|갱신형" if semantics.renewal_flag else ""
            return payment.renewal_in(squeeze(semantics.renewal_type or "") + flag)
        return None


def _proposal_first(described: Described) -> tuple[bool, int, Passage]:
    passage = described[0]
    return passage.doc_type != DocType.PROPOSAL, -len(passage.text), passage


def _words(fact: Fact) -> set[str]:
    return set(re.split("(?:까지)?[ ,]+|까지$", fact.value)) - _VAGUE_WORDS
