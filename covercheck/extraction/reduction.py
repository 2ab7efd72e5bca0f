"""The share of the benefit that is paid early in the contract."""

from collections.abc import Iterator
from itertools import cycle, groupby, pairwise, takewhile
from typing import NamedTuple

from covercheck.extraction.fields import Doubt, Fact, Reading, Source, in_days, typed_period
from covercheck.extraction.terms import PAID, PAYOUTS, Term, terms_in_name
from covercheck.extraction.text import values
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, written

_NONE = {"steps": [], "text": "없음"}


class _Step(NamedTuple):
    within: Value
    percent: int
    """The share that is paid."""
    only: str | None
    words: str = "50% 지급"
    bound: str = "미만"


def in_name(name: str) -> Reading:
    if any(map(_denies, terms_in_name(name))):
        return _NONE
    match = WORDS.reduction_in_name.search(name)
    return match and _reduction([_Step(_end_of(match[0]), 50, None, bound=_bound(match[0]))])


def in_description(source: Source) -> Reading:
    description = source.description
    pairs = [each for each in tiers(source.terms) if not (each[1] and source.is_whole(each[1]))]
    steps = [step for early, share in pairs if (step := share and _step(early, share, source))]
    read = {early.statement for early, _ in tiers(source.terms)}
    others = [each.text for index, each in enumerate(description.statements) if index not in read]
    notes = [WORDS.renewed_contract.sub("", each) for each in [*others, description.stray]]
    notes = [each for each in notes if not WORDS.waiver.search(each)]
    if not pairs and any(map(_denies, source.terms)):
        return _NONE
    if len(steps) < len(pairs) or any(map(WORDS.about_reduction.search, notes)):
        return Doubt.UNCLEAR
    if pattern("<early>.*(?:%|<money>)").search(description.stray):
        return Doubt.UNCLEAR
    if not steps:
        return None
    is_whole_later = all(map(source.is_whole, late_payouts(source.terms)))
    if not is_whole_later and any(step.only for step in steps):
        return Doubt.UNCLEAR  # Some illnesses get less at any time, which is no reduction.
    # Tiers run from the contract to a year or more, and a window may show only some of them.
    has_the_first = len(WORDS.period.findall(pairs[0][0].text)) == 1
    is_single = len({step.within for step in steps}) == 1
    is_finished = is_single and description.is_whole and source.terms[-1].kind != "later"
    has_the_last = is_finished or any(step.within.unit == "years" for step in steps)
    has_a_gap = any(each.is_cut for each in description.statements[min(read) : max(read)])
    return _reduction(steps) if has_the_first and has_the_last and not has_a_gap else Doubt.UNCLEAR


def _denies(term: Term) -> bool:
    return term.kind == "no_reduction" and term.is_sure and not term.only


def merged(one: Fact, other: Fact) -> Reading:
    """A name abbreviates: `(1년50%)` may stand for several tiers, or hold for some illnesses."""
    shorter, longer = sorted([one, other], key=lambda each: len(each["text"]))
    is_part = all(
        any(
            (step["within"], step["percent"]) == (each["within"], each["percent"])
            and step["only"] in (None, each["only"])
            for each in longer["steps"]
        )
        for step in shorter["steps"]
    )
    return longer if is_part and bool(one["steps"]) == bool(other["steps"]) else Doubt.CONFLICT


def tiers(terms: list[Term]) -> Iterator[tuple[Term, Term | None]]:
    """Each early period that has a payout of its own, with each payout that it is given."""
    for _, its_terms in groupby(terms, key=lambda term: term.statement):
        found = _in_reading_order([term for term in its_terms if term.kind in PAYOUTS])
        for index, term in enumerate(found):
            if term.kind != "early":
                continue
            payouts = list(takewhile(lambda each: each.kind in PAID, found[index + 1 :]))
            payouts = [each for each in payouts if each.kind == "share"] or payouts
            # Several payouts of one period are each for some illnesses.
            if payouts and (len(payouts) == 1 or all(each.only for each in payouts)):
                yield from ((term, payout) for payout in payouts)
            elif len(found) > 1 or (WORDS.from_contract.match(term.text) and "미만" in term.text):
                yield term, None


def payouts_without_a_period(terms: list[Term]) -> list[Term]:
    early = {id(paid) for _, paid in tiers(terms)}
    return [each for each in terms if each.kind in PAID and id(each) not in early]


def late_payouts(terms: list[Term]) -> Iterator[Term]:
    """What is paid once the early periods are over."""
    for _, its_terms in groupby(terms, key=lambda term: term.statement):
        found = _in_reading_order([term for term in its_terms if term.kind in PAYOUTS])
        yield from (
            paid for when, paid in pairwise(found) if when.kind == "later" and paid.kind in PAID
        )


def _in_reading_order(terms: list[Term]) -> list[Term]:
    """For `50% 지급(1년 미만)`, and a table with a row of periods above rows of payouts."""
    if [term.kind for term in terms] == ["share", "early"]:
        return terms[::-1]
    periods = list(takewhile(lambda term: term.kind not in PAID, terms))
    payouts = terms[len(periods) :]
    if len(payouts) == len(periods) + 1 > 2 and payouts[-1].text == payouts[-2].text:
        del payouts[-1]  # The column of a renewed contract.
    # The last cell may be a bare 가입금액, which is no term.
    is_full = len(periods) > 1 and len(payouts) % len(periods) == 0
    lacks_the_last = len(payouts) == len(periods) - 1 > 0 and "100%" not in payouts[-1].text
    is_table = is_full or (lacks_the_last and periods[-1].kind == "later")
    if is_table and payouts and all(term.kind in PAID for term in payouts):
        return [term for pair in zip(cycle(periods), payouts, strict=False) for term in pair]
    return terms


def _step(early: Term, paid: Term, source: Source) -> _Step | None:
    statement, only = source.description.statements[paid.statement], paid.only or early.only
    share = _share(paid, source)
    if not (share and early.is_sure and paid.is_sure):
        return None
    if statement.is_clause and len(source.description.clauses) > 1:
        return None  # It may hold for just one of the benefits.
    if only and (statement.is_cut or f"{only}제외" in source.name):
        return None  # Another illness's share is out of sight, or the note is another coverage's.
    if only and statement.text.endswith(("암", "종양")):
        return None  # The illnesses below share a merged cell.
    percent, words = share
    return _Step(_end_of(early.text), percent, only, words, _bound(early.text))


def _share(paid: Term, source: Source) -> tuple[int, str] | None:
    """The percentage of the sum insured that is paid, and the words for it."""
    stated = next(iter(values(paid.text, "amount" if paid.kind == "sum" else "percent")), None)
    if not (stated and isinstance(stated.number, int)):
        return None
    percent, words = stated.number, f"{written(stated)} 지급"
    if paid.kind == "sum":
        # It is a share of the sum insured only if that is what is paid later.
        later = payouts_without_a_period(source.terms)
        if not (source.won and all(map(source.is_whole, later))) or percent * 100 % source.won:
            return None
        percent = percent * 100 // source.won
    elif percent != 50:
        rest = source.description.statements[paid.statement].text.partition(paid.text)[2]
        if WORDS.taken_off.search(paid.text):
            if rest.startswith("지급"):
                return None  # `30% 감액 지급` is used both for 30% off and for 30% paid.
            percent, words = 100 - percent, f"{percent}% 감액"
        elif rest.startswith(",") and WORDS.taken_off.search(rest.partition("지급")[0]):
            return None  # In `75%, 1년 미만 50%를 감액`, the verb may be both shares'.
    return (percent, words) if 0 < percent < 100 else None


def _end_of(early: str) -> Value:
    return values(WORDS.period.findall(early)[-1], "period")[0]


def _bound(early: str) -> str:
    """`1년 이내` takes in the year's last day, and `1년 미만` does not."""
    return "이내" if pattern("<period>이[내하][^0-9]*(?:50%.*)?$").search(early) else "미만"


def _reduction(steps: list[_Step]) -> Reading:
    groups = list(dict.fromkeys([None, *(step.only for step in steps)]))
    steps = sorted(set(steps), key=lambda step: (groups.index(step.only), in_days(step.within)))
    if len({(step.only, step.within) for step in steps}) < len(steps):
        return Doubt.UNCLEAR  # Two shares for one period.
    parts = [
        (f"{only}에 한해 " if only else "")
        + ", ".join(f"{written(step.within)} {step.bound} {step.words}" for step in its)
        for only, its in groupby(steps, key=lambda step: step.only)
    ]
    typed = [
        {"within": typed_period(step.within), "percent": step.percent, "only": step.only}
        | ({"inclusive": True} if step.bound == "이내" else {})
        for step in steps
    ]
    return {"steps": typed, "text": ", ".join(parts)}
