"""The values in a text, each with what it may mean and what it is for."""

from collections.abc import Hashable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.cues import (
    FIELDS_OF_KIND,
    Footing,
    denied_or_affirmed,
    fields_between,
    labelled,
)
from covercheck.validators.text.labels import Fields, Labels
from covercheck.validators.text.values import NONE, RENEWS, Value, find_values, period

CLAUSE_END = lazy_pattern(
    r"[※▶■●•○◦▷☞;]|(?<=[^\d\s])\.(?=\s|$)|(?<=\s)(?:-(?=\s)|(?=\[\D{2,12}\] ))"
)


class Statement(NamedTuple):
    kind: str
    """A value's kind, or `some` (있음), `payment` (정액형) or `illness`."""
    readings: frozenset[Hashable]
    """What it may mean. `30% 감액 지급` pays 30% or 70%."""
    fields: Fields
    words: str
    """As the text has it. Empty for what it only implies."""
    value: Value | None = None
    within: frozenset[Hashable] = frozenset()
    """The readings of the period in which a share is paid."""
    footing: Footing = "sure"

    def agrees_with(self, other: "Statement") -> bool:
        if self.kind != other.kind or self.readings.isdisjoint(other.readings):
            return False
        if self.within and other.within and self.within.isdisjoint(other.within):
            return False
        return not (self.fields and other.fields and self.fields.isdisjoint(other.fields))


_REACH = 60
_TAKEN_OFF = lazy_pattern("[을를가]?(?:감액|삭감|차감)")
_PAID = lazy_pattern("[을를만]*(?:지급|보장|보상|수령|받)|에?해당")
_OF_WHAT_IS_PAID = ("금액의", "지급비율", "지급률")
_FOR_AN_EVENT = lazy_pattern(
    "동일|같은|하나의|사고|(?:수술|질병|상해|입원)(?:당|별|마다|에대|에?$)|/(?:사고|수술)"
)
_FOR_A_YEAR = lazy_pattern(
    "연간|매년|[년연]도|/[년연]|(?:1년|12개월|365일)(?:마다|단위|에|당|(?:동안|이?내|기준)에?$)"
)
_WRITTEN_SUM = lazy_pattern("(?<!보험)(?<!진단)일?금$")
_NO_LIMIT = lazy_pattern("보험료|이상|분|의?입원|씩?(?:자동)?갱신")
_A_STAY = lazy_pattern("째|이상|초과")
_NO_RENEWAL = lazy_pattern("계약(?:포함|의경우)|형?[/·]비갱신")
# `limit`, `reduction` and `waiting_period` are other ways to say that there is none.
_OTHER_WORDS = lazy_pattern(
    r"(?P<some>있(?:음|습니다|으며|어요|고)|적용(?:됨|됩니다|되며|되고))"
    r"|(?P<items>(?<![\d,.])\d{1,3}) ?개(?!\s*(?:월|사|당|보험|회사|손|곳|항목|담보|조건))"
    r"|(?P<renewal>(?:매년|해마다)(?=\s?(?:\w{2,4}\s?)?갱신))"
    r"|(?P<limit>무제한)"
    r"|(?P<reduction>무감액|감액 ?[X×](?![\w%])|(?:감액|삭감)\s?[하되]지\s?(?:않|아니)"
    r"|(?:처음부터|첫날부터|첫해부터|즉시|관계\s?없이)\s?(?:전액|100%))"
    r"|(?P<waiting_period>무면책|(?:면책|대기) ?[X×](?![\w%])"
    r"|(?:즉시|바로|첫날부터|당일부터|받은 때부터"
    r"|(?:계약|가입)(?:일|하?[한신] 날)(?:부터|에))\s*보장"
    r"|개\s*시\s*일\s*[은:]\s*(?:제?\s*1\s*회\s*보험료"
    r"|(?:보\s*험|최\s*초)?\s*계\s*약\s*일(?!\s*(?:로?\s*부|을|또|이\s*후|후|현|포함|\D{0,4}\d))))"
)


def find_statements(text: str, labels: Labels) -> list[Statement]:
    """Each value in a `plain` text, with the fields that the words beside it give."""
    found = [each for clause in CLAUSE_END.split(text) for each in _in_clause(clause, labels)]
    return with_periods(found)


def with_periods(found: list[Statement]) -> list[Statement]:
    """Ties each share of a reduction to the period before it, where they plainly alternate."""
    steps = [
        (index, each)
        for index, each in enumerate(found)
        if "reduction" in each.fields and each.kind in ("period", "percent")
    ]
    order = "".join("%" if each.kind == "percent" else "p" for _, each in steps)
    if not order.startswith("%") and "%%" not in order:
        for (_, last), (index, each) in pairwise(steps):
            if each.kind == "percent":
                found[index] = each._replace(within=last.readings)
    return found


def stated(value: Value, field: str) -> Statement:
    return Statement(value.kind, frozenset({value}), frozenset({field}), "", value)


def with_any_basis(count: Value) -> set[Value]:
    return {count._replace(unit=basis) for basis in ("lifetime", "year", "event")}


def _in_clause(clause: str, labels: Labels) -> Iterator[Statement]:
    values = find_values(clause)
    others = list(_OTHER_WORDS.finditer(clause))
    if not values and not others:
        return
    tight = "".join(clause.split())
    at = [0, *accumulate(not letter.isspace() for letter in clause)]
    for value, start, end in values:
        before, after = (
            tight[max(at[start] - _REACH, 0) : at[start]],
            tight[at[end] : at[end] + _REACH],
        )
        after = _up_to_a_label(after, labels)
        if value.kind == "amount" and after.startswith("정"):  # 금 일억원정
            before, after = _WRITTEN_SUM.sub("", before), after[1:]
        if statement := _statement(value, clause[start:end], before, after, labels):
            yield statement
    for match in others:
        before = tight[max(at[match.start()] - _REACH, 0) : at[match.start()]]
        if match["items"]:  # Teeth, say. Only a row or a label makes it a limit.
            value = Value("count", int(match["items"]))
            fields = labelled(before, labels) & FIELDS_OF_KIND["count"]
            yield Statement("count", frozenset(_readings(value, "", "")), fields, match[0], value)
        elif match["renewal"]:
            yield stated(period(1, "years"), "renewal")._replace(words=match[0])
        elif match.lastgroup != "some":
            yield from _none(frozenset({match.lastgroup or ""}), match.group(), before)
        elif (affirmed := denied_or_affirmed(before, labels)) is not None:
            yield Statement("some", frozenset({True}), affirmed, match.group())


def _up_to_a_label(after: str, labels: Labels) -> str:
    """In `120일 대기기간: 30일`, the label is the next value's."""
    found = labels.find(after) if ":" in after else ()
    return after[: next((start for _, start, end in found if after.startswith(":", end)), None)]


def _statement(
    value: Value, words: str, before: str, after: str, labels: Labels
) -> Statement | None:
    kind = value.kind
    if kind == "none":
        fields = denied_or_affirmed(before, labels)
        return None if fields is None else next(_none(fields, words, before), None)
    if kind == "count" and (
        words.endswith("입원당") or (not value.unit and _NO_LIMIT.match(after))
    ):
        return None  # 1회 보험료, or the 1회 입원당 before a number of days.
    if value == RENEWS and _NO_RENEWAL.match(after):
        return None
    if value.unit == "days" and (value.number == 1 or (value.number < 8 and _A_STAY.match(after))):
        return None  # 입원 1일당, or 4일째 입원일부터.
    readings = frozenset(_readings(value, before, after))
    fields, footing = fields_between(value, before, after, labels)
    return Statement(kind, readings, fields, words, value, footing=footing)


def _none(fields: Fields, words: str, before: str) -> Iterator[Statement]:
    if "세미만" not in before[-25:]:  # What holds for children is no "none".
        yield Statement("none", frozenset({NONE}), fields, words, NONE)


def _readings(value: Value, before: str, after: str) -> Iterator[Value]:
    kind, number, unit = value
    is_taken_off = kind == "percent" and _TAKEN_OFF.match(after)
    if not is_taken_off or "지급" in after[:6]:
        yield value
    if (
        kind == "percent" and not _PAID.match(after) and not before.endswith(_OF_WHAT_IS_PAID)
    ) or is_taken_off:
        yield Value("percent", 100 - number)
    elif kind == "count" and not unit:  # 수술 1회에 대하여 is for each.
        yield from [value._replace(unit="event")] if after[:2] == "에대" else with_any_basis(value)
    elif unit == "lifetime":  # The basis of 1회한 may stand apart from it.
        bases = {"event": _FOR_AN_EVENT, "year": _FOR_A_YEAR}
        beside = (before, after[:4]) if after.startswith(("(", "/")) else (before,)
        for basis, words in bases.items():
            if any(map(words.search, beside)):
                yield Value(kind, number, basis)
    elif unit == "days" and number % 10 == 1 and after.startswith(("째", "차", "부터")):
        yield period(number - 1, unit)  # From the 91st day is after 90.
    elif unit in ("months", "years") and after.startswith(("째", "차")):
        yield period(number - 1, unit)
    elif unit == "days" and number % 365 == 0:
        yield period(number // 365, "years")
