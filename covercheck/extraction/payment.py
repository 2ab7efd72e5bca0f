"""The sum insured, how a benefit is paid, and whether the coverage renews."""

import re

from covercheck.extraction import limit
from covercheck.extraction.fields import Doubt, Fact, Reading, Source, won_of
from covercheck.extraction.payouts import is_by_rate, is_scaled
from covercheck.extraction.terms import TERMS, scan, terms_in_name
from covercheck.extraction.text import values, without_brackets
from covercheck.extraction.wordings import WORDS
from covercheck.validators.text.values import NEVER_RENEWS, RENEWS, Value, written

LUMP_SUM, PER_DAY, PER_EVENT, REIMBURSEMENT = "정액형", "일당형", "건별", "실손"
_PER_EVENT_TERMS = {"per_event", "same_cause"}


def amount(won: int, varies: bool = False) -> Fact:
    text = written(Value("amount", won))
    return {
        "won": won,
        "varies": varies,
        "text": f"가입금액 {text} (지급액은 다를 수 있음)" if varies else text,
    }


def merged_amounts(one: Fact, other: Fact) -> Reading:
    return one if one["won"] == other["won"] else Doubt.CONFLICT


def amount_in_description(source: Source) -> Reading:
    """For a policy's clause that ends `…확정시 5천만원 지급`, if no other figure is in sight."""
    payouts = [term for term in source.terms if term.kind in ("sum", "share", "early")]
    description = source.description
    if len(payouts) != 1 or len(description.clauses) > 1 or WORDS.example.search(description.words):
        return None
    term = payouts[0]
    is_paid = term.kind == "sum" and f"{term.text}지급" in description.clause
    won = won_of(term)
    is_alone = len(WORDS.money.findall(description.words + description.stray)) == 1
    return amount(won) if is_paid and is_alone and won and term.is_sure and not term.only else None


def payment_type(value: str) -> Fact:
    return {"value": value, "text": value}


def type_in_name(name: str) -> Reading:
    kinds = {term.kind for term in terms_in_name(name) if term.is_sure}
    if WORDS.reimbursed.search(name):
        return payment_type(REIMBURSEMENT)
    if WORDS.daily_benefit.search(name) or ("days_cap" in kinds and "입원비" in name):
        return payment_type(PER_DAY)
    if kinds & _PER_EVENT_TERMS:
        return payment_type(PER_EVENT)
    is_counted = "total_count" in kinds or ("yearly_count" in kinds and "진단" in name)
    return payment_type(LUMP_SUM) if is_counted and not is_by_rate(name) else None


def type_in_description(source: Source) -> Reading:
    description, clause = source.description, source.description.clause
    # Without its beginning, a bare `1회한` may be for each accident.
    sure = (
        t for t in source.terms if not (description.is_tail and re.match("[0-9]회[^당]", t.text))
    )
    kinds = {term.kind for term in sure if term.is_sure}
    if is_scaled(source) or is_by_rate(source.name) or WORDS.not_fixed.search(clause):
        return Doubt.UNCLEAR
    if any(term.kind == "per_day" for term in source.terms):
        return payment_type(PER_DAY)
    if type_in_name(source.name) not in (None, payment_type(LUMP_SUM)):
        return None  # `가입금액 지급` does not say what it is paid for.
    if kinds & _PER_EVENT_TERMS:
        return payment_type(PER_EVENT)
    is_repeated = WORDS.further_times.search(description.words) or any(
        t.kind in (*_PER_EVENT_TERMS, "days_cap", "daily_count") for t in source.terms
    )
    # A count that was not understood may be for each surgery.
    if is_repeated or ("수술" in source.name and limit.in_description(source) is Doubt.UNCLEAR):
        return Doubt.UNCLEAR
    kinds |= {term.kind for term in terms_in_name(source.name) if term.is_sure}
    is_counted = kinds & {"total_count", "yearly_count"} or WORDS.once_by_nature.search(source.name)
    # Without a count, the rest of the description could still say "for each surgery".
    is_diagnosed = "진단" in without_brackets(source.name) and WORDS.event.search(clause)
    is_plain = (description.is_whole and WORDS.pays.search(description.words)) or (
        is_diagnosed and not WORDS.by_accident.search(source.name)
    )
    is_plain = is_plain and not WORDS.repeatedly.search(description.words)
    is_stay = "입원" in without_brackets(source.name) and "수술" not in source.name
    return payment_type(LUMP_SUM) if (is_counted or is_plain) and not is_stay else None


def is_for_each_time(text: str) -> bool:
    """Whether a text pays for each day or surgery, and has no benefit that is paid once.

    Insurers call a sum for each accident by either name.
    """
    kinds = {each.lastgroup for each in scan(text, TERMS) if "사고" not in each[0]}
    return bool(kinds & {*_PER_EVENT_TERMS, "per_day"}) and "total_count" not in kinds


def merged_types(one: Fact, other: Fact) -> Reading:
    """A payment for each day or event is a fixed sum too, and says more."""
    if LUMP_SUM in (one["value"], other["value"]):
        return other if one["value"] == LUMP_SUM else one
    return one if one == other else Doubt.UNCLEAR


def renewal(renews: bool, years: int | None = None) -> Fact:
    text = written(RENEWS if renews else NEVER_RENEWS) + f" ({years}년)" * bool(years)
    return {"renews": renews, **({"years": years} if renews else {}), "text": text}


def term_in(period: str) -> Fact | None:
    """The term of cover, where it is given in years and not as an age."""
    terms = list(set(WORDS.term_in_years.findall(period)))
    return {"years": int(terms[0][:-1]), "text": terms[0]} if len(terms) == 1 else None


def renewal_in(name: str, period: str) -> Reading:
    """A line that does not mention renewal says nothing about it."""
    stated = set(values(f"{name}|{period}", "renewal"))
    if len(stated) > 1 or WORDS.renewal_remark.search(name):
        return Doubt.UNCLEAR
    if stated != {RENEWS}:
        return renewal(False) if stated else None
    term = term_in(f"{name}|{period}")
    return renewal(True, term["years"] if term else None)
