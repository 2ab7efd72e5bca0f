"""A value as a person types it, and whether a text states it."""

import re
from collections.abc import Iterable

from covercheck.extraction import exclusions, limit, payment, reduction, waiting
from covercheck.extraction.descriptions import Description, Statement
from covercheck.extraction.fields import Fact, Reading, Source
from covercheck.extraction.terms import TERMS, scan
from covercheck.extraction.text import readable
from covercheck.extraction.wordings import pattern
from covercheck.validators.text.amounts import parse_amount
from covercheck.validators.text.cells import claims_in_cell
from covercheck.validators.text.evidence import Evidence
from covercheck.validators.text.labels import RowLabel, built_in_labels

_LONGEST = 200
_PAYMENT_TYPES = (payment.LUMP_SUM, payment.PER_DAY, payment.PER_EVENT, payment.REIMBURSEMENT)
_CAVEAT = re.compile(r"가입금액(.*)\(지급액은다를수있음\)")


def read_value(field: str, text: str) -> Fact | None:
    """The fact, without refs, that a value such as `최초 1회한` or `90일` stands for.

    None unless all of it is understood. Every text that extraction writes reads back.
    """
    words = readable(text) if len(text) <= _LONGEST else ""
    reading = _read(field, words) if words else None
    return reading if isinstance(reading, dict) else None


def is_stated(field: str, fact: Fact, texts: Iterable[str]) -> bool:
    """Whether these texts bear the fact out: by the rule for a cell, and word for word."""
    texts = list(texts)
    evidence, words = Evidence.of(texts), "|".join(map(readable, texts))
    claims = claims_in_cell(fact["text"], RowLabel(frozenset({field}), True), built_in_labels())
    named = [fact.get("only"), fact.get("none_for"), *fact.get("items", ())]
    named += [step["only"] for step in fact.get("steps", ())]
    is_named = all(readable(word) in words for each in named if each for word in each.split("·"))
    is_repeated = fact.get("value") == payment.LUMP_SUM and payment.is_for_each_time(words)
    return is_named and not is_repeated and all(map(evidence.supports, claims))


def _read(field: str, words: str) -> Reading:
    match field:
        case "amount":
            caveat = _CAVEAT.fullmatch(words)
            won = parse_amount(caveat[1] if caveat else words)
            return payment.amount(won, varies=bool(caveat)) if won else None
        case "payment_type":
            return payment.payment_type(words) if words in _PAYMENT_TYPES else None
        case "limit":
            return limit.in_description(_note(words)) if _is_all_terms(words) else None
        case "waiting_period":
            return waiting.as_typed(words)
        case "reduction":
            if words in ("없음", "감액없음"):
                return reduction.in_description(_note("감액없음"))
            return reduction.in_description(_note(words)) if _is_all_terms(words) else None
        case "exclusions":
            items = re.split("[,·/]|및", words.removesuffix("제외"))
            is_list = (
                all(re.fullmatch(r"[\w.~-]{1,30}", each) for each in items) and "없음" not in words
            )
            return exclusions.listing(items) if is_list else None
        case "renewal":
            match = re.fullmatch(
                r"(비)?갱신형?|갱신형?\(?([0-9]{1,2})년\)?|([0-9]{1,2})년(?:만기)?갱신형?", words
            )
            return match and payment.renewal(not match[1], int(match[2] or match[3] or 0) or None)
    raise ValueError(f"there is no field {field!r}")


def _is_all_terms(words: str) -> bool:
    """A proposal's sentence may go on about other things. A typed value may not."""
    matches = scan(words, TERMS)
    return bool(matches) and pattern("<filler>*+").fullmatch(words, matches[-1].end()) is not None


def _note(words: str) -> Source:
    description = Description([Statement(words, is_clause=False, is_cut=False)], is_whole=True)
    return Source.of("", description)
