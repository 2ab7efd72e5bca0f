"""The share of the benefit that is paid early in the contract."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from covercheck.extraction.fields import Doubt, Fact, Reading, Source
from covercheck.extraction.terms import PAYOUTS, Term
from covercheck.extraction.text import values
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, period, written

_NONE = {"steps": [], "text": "없음"}
_DAYS = {"days": 1, "months": 30, "years": 365}


def in_days(length: Value) -> int:
    return int(length.number * _DAYS[length.unit])


def in_name(name: str) -> Reading:
    if WORDS.no_reduction.search(name):
        return _NONE
    if match := WORDS.reduction_in_name.search(name):
        return _reduction([(_step(match[0], 50, None), "50% 지급")])
    return None


def in_description(source: Source) -> Reading:
    description = source.description
    steps: list[tuple[Fact, str]] = []
    read = set()
    for early, share in tiers(source.terms):
        read.add(early.statement)
        if share is None:
            return Doubt.UNCLEAR
        stated = next((each.number for each in values(share.text, "percent")), 0)
        if not isinstance(stated, int):
            return Doubt.UNCLEAR
        is_cut = "감액" in share.text and stated != 50
        # `30% 감액 지급` is used both for 30% off and for 30% paid.
        is_vague = is_cut and f"{share.text}지급" in description.statements[share.statement].text
        is_of_one = (
            description.statements[share.statement].is_clause and len(description.clauses) > 1
        )
        if is_vague or is_of_one or not (early.is_sure and share.is_sure and 0 < stated < 100):
            return Doubt.UNCLEAR
        only = share.only or early.only
        is_not_first = not steps and len(WORDS.period.findall(early.text)) > 1
        if is_not_first or (only and description.statements[share.statement].is_cut):
            return Doubt.UNCLEAR  # A tier, or another illness's share, is out of sight.
        if only and f"{only}제외" in source.name:
            return Doubt.UNCLEAR  # The note is about some other coverage.
        step = _step(early.text, 100 - stated if is_cut else stated, only)
        steps.append((step, f"{stated}% {'감액' if is_cut else '지급'}"))
    others = [each.text for index, each in enumerate(description.statements) if index not in read]
    others = [each for each in others if not WORDS.waiver.search(each)]
    others = [WORDS.renewed_contract.sub("", each) for each in [*others, description.stray]]
    if not steps and any(map(WORDS.no_reduction.fullmatch, others)):
        return _NONE
    if any(map(WORDS.about_reduction.search, others)) or pattern("<early>.*(?:%|<money>)").search(
        others[-1]
    ):
        return Doubt.UNCLEAR
    if not steps:
        return None
    # Tiers run up to a year or more, and the window may have ended between two of them.
    is_complete = description.is_whole or any(
        step["within"]["unit"] == "years" for step, _ in steps
    )
    return _reduction(steps) if is_complete else Doubt.UNCLEAR


def merged(one: Fact, other: Fact) -> Reading:
    """A name abbreviates: `(1년50%)` may stand for several tiers, or hold for some illnesses."""
    shorter, longer = sorted([one, other], key=lambda each: len(each["text"]))
    unconfined = [{**step, "only": None} for step in longer["steps"]]
    is_part = all(step in longer["steps"] + unconfined for step in shorter["steps"])
    return longer if is_part and bool(one["steps"]) == bool(other["steps"]) else Doubt.CONFLICT


def tiers(terms: list[Term]) -> Iterator[tuple[Term, Term | None]]:
    """Each early period that has a payout of its own, with each share that it is given."""
    for _, its_terms in groupby(terms, key=lambda term: term.statement):
        found = _in_reading_order([term for term in its_terms if term.kind in PAYOUTS])
        for index, term in enumerate(found):
            if term.kind != "early":
                continue
            payouts = list(
                takewhile(lambda each: each.kind in ("share", "sum"), found[index + 1 :])
            )
            shares = [each for each in payouts if each.kind == "share"]
            # Several shares of one period are each for some illnesses.
            if shares and (len(shares) == 1 or all(each.only for each in shares)):
                yield from ((term, share) for share in shares)
            elif len(found) > 1 or (WORDS.from_contract.match(term.text) and "미만" in term.text):
                yield term, None


def _in_reading_order(terms: list[Term]) -> list[Term]:
    """For `50% 지급(1년 미만)`, and a table with a row of periods and a row of shares."""
    kinds, half = [term.kind for term in terms], len(terms) // 2
    if kinds == ["share", "early"]:
        return terms[::-1]
    if half > 1 and kinds == ["early"] * (half - 1) + ["later"] + ["share"] * half:
        return [term for pair in zip(terms[:half], terms[half:], strict=True) for term in pair]
    return terms


def _step(early: str, percent: int, only: str | None) -> Fact:
    end = values(WORDS.period.findall(early)[-1], "period")[0]
    return {
        "within": {"value": int(end.number), "unit": end.unit},
        "percent": percent,
        "only": only,
    }


def _reduction(steps: list[tuple[Fact, str]]) -> Reading:
    """Each step comes with the words for its share."""
    distinct = {
        (step["only"] or "", in_days(period(*step["within"].values()))): step for step, _ in steps
    }
    if any(step not in distinct.values() for step, _ in steps):
        return Doubt.UNCLEAR  # Two shares for one period.
    groups = list(dict.fromkeys(["", *(only for only, _ in distinct)]))
    ordered = [distinct[key] for key in sorted(distinct, key=lambda k: (groups.index(k[0]), k[1]))]
    parts, confined = [], None
    for step in ordered:
        only = f"{step['only']}에 한해 " if step["only"] != confined else ""
        share = next(words for each, words in steps if each == step)
        parts.append(f"{only}{written(period(*step['within'].values()))} 미만 {share}")
        confined = step["only"]
    return {"steps": ordered, "text": ", ".join(parts)}
