"""What each value in a text is for: the 1년 of a reduction is no waiting period.

The words beside a value give its field. Where they give none, it has none, and as evidence it
then supports any. This is much simpler than extraction, and shares none of its patterns, so that
it can catch extraction's mistakes.
"""

from collections.abc import Hashable, Iterator
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.labels import NO_FIELDS, Fields, Labels
from covercheck.validators.text.values import NONE, RENEWS, Value, find_values, period

CONDITIONS = frozenset({"limit", "waiting_period", "reduction", "exclusions", "renewal"})
FIELDS_OF_KIND: dict[str, Fields] = {
    "amount": frozenset({"amount", "limit", "reduction", "premium"}),
    "period": frozenset({"limit", "waiting_period", "reduction", "renewal", "term"}),
    "percent": frozenset({"reduction"}),
    "count": frozenset({"limit"}),
    "renewal": frozenset({"renewal"}),
    "none": CONDITIONS,
    "some": CONDITIONS,
}
CLAUSE_END = lazy_pattern(r"[※▶■●•;]|(?<=[^\d\s])\.(?=\s|$)|(?<=\s)-(?=\s)")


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
    footing: Literal["sure", "likely", "guessed"] = "sure"
    """Of its fields. They are sure if a label or the next word gives them."""

    def agrees_with(self, other: "Statement") -> bool:
        if self.kind != other.kind or self.readings.isdisjoint(other.readings):
            return False
        if self.within and other.within and self.within.isdisjoint(other.within):
            return False
        return not (self.fields and other.fields and self.fields.isdisjoint(other.fields))


class _Cue:
    """Words that end the text before a value, or begin the text after it. Neither has spaces."""

    def __init__(self, *fields: str, before: str = "(?!)", after: str = "(?!)") -> None:
        self.fields = frozenset(fields)
        self._before, self._after = lazy_pattern(f"(?:{before})$"), lazy_pattern(after)

    def fits(self, before: str, after: str) -> bool:
        return bool(self._after.match(after) or self._before.search(before))


_REACH = 60
_NEVER_IN_DAYS = {"term", "renewal"}
_LESS = "(?:%|퍼센트|감액|삭감|절반|반[액만]|분의)"
_UNPAID = (
    "(?:(?:보장|보상|지급|보험금)(?:[하되]지(?:않|아니)|[이은]?(?:없|안|불가)|(?:에서)?제외)"
    r"|면책|무효|부담보|[미부]지급|드리지|못받|기다|(?<!\d)0%)"
)
_A_PERIOD = r"(?:\d(?:년|개월|일)|첫해|[일이]년)"
_PASSED = (
    "[이을가]?(?:지난|지나(?!기|지)|경과(?!시점|전|[하되][기지]|이전)|후|이후|뒤|째|되는|부터보장)"
)
_UP_TO_THE_NEXT = rf"(?:(?!{_UNPAID}|{_A_PERIOD}).)*"

# Every cue that touches a value counts, and so does a label just before it.
_TOUCHING = {
    "amount": [
        _Cue("premium", before=r"보험료[:은는]?|(?<!\w)월|월납"),
        _Cue("limit", before="최대|최고", after=r"[을를]?\)?(?:최고)?(?:한도|까지|이내|범위)"),
        _Cue(
            "limit",
            "amount",
            before=r"(?:[연년]간|[연년]도별?|매년|1년[에간]|(?<!에)한해|합계|누적)[^\d,()]{0,12}|(?<!\w)연",
            after="[을를]?(?:넘지|초과|상한|내에서|/[연년])",
        ),
        _Cue(
            "reduction",
            before=rf"{_A_PERIOD}(?:미만|이?내|안|이하|동안|간|경과)(?:1[일회]당|[^\d,)]){{0,25}}",
        ),
        _Cue(
            "reduction",
            before=r"%[(인]|(?:감액|삭감|첫해)(?:시|후|되면|에는)?",
            after=r"\((?:보험)?가입금액의\d+%",
        ),
    ],
    "period": [
        _Cue("renewal", before="갱신(?:형|형으로|형이며)?[_(:]*(?:주기)?"),
        _Cue("renewal", after=r"(?:만기|마다|주기|단위|으?로|의|자동|\W)*갱신"),
        _Cue("renewal", before="년/", after=r"/\d+년"),
        _Cue("term", before="[년납세]/", after=r"납|만기|/\d+[세년]"),
        _Cue("waiting_period", after="(?:간|동안|의|은|는)*(?:면책|대기)"),
        _Cue("limit", before=r"최대|최고|(?<!\d)1일?[-~]", after="[을를]?(?:최고)?한도"),
        _Cue("limit", after=r"에\d+[개회]|(?:째|부터|[을이]?(?:지난|초과|넘))\D*입원\D*지급하지"),
        _Cue("reduction", after=r"(?:간|동안|내|이내|미만)?[:(]?(?:[1-9]\d*%|감액)"),
        _Cue("stay", after="당|이상(?:계속|지속|입원)|초과입원"),
    ],
    "percent": [_Cue("disability", before=r"장해(?:지급률)?\(?|\d%?[~-]", after="이상|이하|체증")],
}
# Otherwise the first of these that fits.
_NEARBY = {
    "period": [
        _Cue("renewal", "limit", after="주기|마다|단위"),
        _Cue("reduction", before="경과시점.*", after="경과시점(?::|이?란)"),
        _Cue("limit", after=rf"까지(?!.{{0,20}}(?:{_LESS}|{_UNPAID}))"),
        _Cue("reduction", "waiting_period", after=rf"{_PASSED}{_UP_TO_THE_NEXT}(?:{_LESS}|전액)"),
        _Cue("waiting_period", after=_PASSED),
        _Cue(
            "reduction",
            after=rf"(?:(?:이상|초과|경과시점|부터|[-~])\D*\d+)?{_UP_TO_THE_NEXT}{_LESS}",
        ),
        _Cue("reduction", after=r"(?:미만|이내)\D{0,9}[\d,]+[천백만]"),
        _Cue("waiting_period", after=_UP_TO_THE_NEXT + _UNPAID),
        _Cue("reduction", before=rf"{_LESS}\D{{0,12}}"),
    ],
    "percent": [
        _Cue("reduction", before=f"(?:{_A_PERIOD}|감액).*", after=f".{{0,20}}(?:{_A_PERIOD}|감액)")
    ],
}
_ALSO_A_WAIT = lazy_pattern(rf"(?:(?!{_LESS})\D)*(?:0%|{_UNPAID})")
_BOUNDS_A_PERIOD = lazy_pattern(f"미만|이?내|안에|{_PASSED}")
_AFTER_A_LABEL = lazy_pattern(
    "(?:[되하]는|[)](?=기간))?(?:기간|조건|적용|지급|제한|사항|항목|규정|조항|의|금?액|질병|질환)*[:|=(\\]】>은는이가을를도에]*"
    "(?:별도로?|따로|모두|각각|해당(?:사항)?|관계|상관|(?:가입|계약)(?:후|일로?부터)|연간?)?"
)
_BETWEEN_LABELS = lazy_pattern("(?:기간)?(?:[과와및·ᆞ/,]|이?나)")
_TAKEN_OFF = lazy_pattern("[을를가]?(?:감액|삭감|차감)")
_PAID = lazy_pattern("[을를만]*(?:지급|보장|보상|수령|받)|에?해당")
_FOR_AN_EVENT = lazy_pattern(
    "동일|같은|하나의|(?:사고|수술|질병|상해|입원)(?:당|별|마다|에대|에?$)|/(?:사고|수술)"
)
_FOR_A_YEAR = lazy_pattern(
    "연간|매년|[년연]도|/[년연]|(?:1년|12개월|365일)(?:마다|단위|에|당|(?:동안|이?내|기준)에?$)"
)
_WRITTEN_SUM = lazy_pattern("(?<!보험)(?<!진단)일?금$")
_NO_LIMIT = lazy_pattern("보험료|이상|분|의?입원")
_A_STAY = lazy_pattern("째|이상|초과")
_NO_RENEWAL = lazy_pattern("계약(?:포함|의경우)|형?[/·]비갱신")
# `limit`, `reduction` and `waiting_period` are other ways to say that there is none.
_OTHER_WORDS = lazy_pattern(
    r"(?P<some>있(?:음|습니다|으며|어요|고)|적용(?:됨|됩니다|되며|되고))"
    r"|(?P<items>(?<![\d,.])\d{1,3}) ?개(?!\s*(?:월|사|당|보험|회사|손|곳|항목|담보|조건))"
    r"|(?P<renewal>(?:매년|해마다)(?= ?(?:자동 ?)?갱신))"
    r"|(?P<limit>무제한)"
    r"|(?P<reduction>(?:감액|삭감)\s?[하되]지\s?(?:않|아니)"
    r"|(?:처음부터|첫날부터|첫해부터|즉시|관계\s?없이)\s?(?:전액|100%))"
    r"|(?P<waiting_period>(?:즉시|바로|첫날부터|당일부터|받은 때부터"
    r"|(?:계약|가입)일(?:부터|에))\s*보장"
    r"|개\s*시\s*일\s*[은:]\s*(?:제?\s*1\s*회\s*보험료"
    r"|(?:보\s*험|최\s*초)?\s*계\s*약\s*일(?!\s*(?:로?\s*부|을|또|이\s*후|후|현|포함|\d))))"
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
        if value.kind == "amount" and after.startswith("정"):  # 금 일억원정
            before, after = _WRITTEN_SUM.sub("", before), after[1:]
        if statement := _statement(value, clause[start:end], before, after, labels):
            yield statement
    for match in others:
        before = tight[max(at[match.start()] - _REACH, 0) : at[match.start()]]
        if match["items"]:  # Teeth, say. Only a row or a label makes it a limit.
            value = Value("count", int(match["items"]))
            fields = _labelled(before, labels) & FIELDS_OF_KIND["count"]
            yield Statement("count", frozenset(_readings(value, "", "")), fields, match[0], value)
        elif match["renewal"]:
            yield stated(period(1, "years"), "renewal")._replace(words=match[0])
        elif match.lastgroup != "some":
            yield from _none(frozenset({match.lastgroup or ""}), match.group(), before)
        elif (affirmed := _denied_or_affirmed(before, labels)) is not None:
            yield Statement("some", frozenset({True}), affirmed, match.group())


def _statement(
    value: Value, words: str, before: str, after: str, labels: Labels
) -> Statement | None:
    kind = value.kind
    if kind == "none":
        fields = _denied_or_affirmed(before, labels)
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
    is_bounded = kind == "period" and _BOUNDS_A_PERIOD.match(after)
    if fields := _touching(value, before, after, labels):
        # The label may end the last value instead: `5년 한도, 90일 경과 후`.
        fields |= _nearby(kind, before, after) if is_bounded else NO_FIELDS
        return Statement(kind, readings, fields, words, value)
    near = Statement(kind, readings, _nearby(kind, before, after), words, value, footing="likely")
    is_guessed = near.fields and kind == "period" and not is_bounded
    return near._replace(footing="guessed") if is_guessed else near


def _none(fields: Fields, words: str, before: str) -> Iterator[Statement]:
    if "세미만" not in before[-25:]:  # What holds for children is no "none".
        yield Statement("none", frozenset({NONE}), fields, words, NONE)


def _readings(value: Value, before: str, after: str) -> Iterator[Value]:
    kind, number, unit = value
    is_taken_off = kind == "percent" and _TAKEN_OFF.match(after)
    if not is_taken_off or "지급" in after[:6]:
        yield value
    if (
        kind == "percent" and not _PAID.match(after) and not before.endswith("금액의")
    ) or is_taken_off:
        yield Value("percent", 100 - number)
    elif kind == "count" and not unit:
        yield from with_any_basis(value)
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


def _touching(value: Value, before: str, after: str, labels: Labels) -> Fields:
    kind = value.kind
    possible = FIELDS_OF_KIND[kind]
    if kind in ("count", "renewal"):
        return possible
    touching = {f for cue in _TOUCHING[kind] if cue.fits(before, after) for f in cue.fields}
    fields = _labelled(before, labels) & possible | touching
    return fields - _NEVER_IN_DAYS if value.unit == "days" else fields


def _nearby(kind: str, before: str, after: str) -> Fields:
    cues = (cue.fields for cue in _NEARBY.get(kind, ()) if cue.fits(before, after))
    fields = next(cues, NO_FIELDS)
    is_also_a_wait = fields and kind == "period" and _ALSO_A_WAIT.match(after)
    return fields | {"waiting_period"} if is_also_a_wait else fields


def _denied_or_affirmed(before: str, labels: Labels) -> Fields | None:
    """What 없음 or 있음 is said of. None for something else, as in 확인할 수 없음."""
    if _AFTER_A_LABEL.fullmatch(before):
        return NO_FIELDS
    return _labelled(before, labels) & CONDITIONS or None


def _labelled(before: str, labels: Labels) -> Fields:
    """The fields of the label, or list of labels, that the text ends with."""
    fields, joint, edge = NO_FIELDS, _AFTER_A_LABEL, len(before)
    for named, start, end in reversed(labels.find(before)):
        if not joint.fullmatch(before, end, edge):
            break
        fields, joint, edge = fields | named, _BETWEEN_LABELS, start
    return fields
