"""What a value is for: the 1년 of a reduction is no waiting period.

The words beside a value give its field. Where they give none, it has none, and as evidence it
then supports any. This is much simpler than extraction, and shares none of its patterns, so that
it can catch extraction's mistakes.
"""

from typing import Literal

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.labels import NO_FIELDS, Fields, Labels
from covercheck.validators.text.values import Value

Footing = Literal["sure", "likely", "guessed"]
"""Fields are sure from a label or the next word, and guessed from words further off."""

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


class _Cue:
    """Words that end the text before a value, or begin the text after it. Neither has spaces."""

    def __init__(self, *fields: str, before: str = "(?!)", after: str = "(?!)") -> None:
        self.fields = frozenset(fields)
        self._before, self._after = lazy_pattern(f"(?:{before})$"), lazy_pattern(after)

    def fits(self, before: str, after: str) -> bool:
        return bool(self._after.match(after) or self._before.search(before))


_NEVER_IN_DAYS = {"term", "renewal"}
_LESS = "(?:%|퍼센트|감액|삭감|절반|반[액만]|분의)"
_UNPAID = (
    "(?:(?:보장|보상|지급|보험금)(?:[하되]지(?:않|아니)|[이은]?(?:없|안|불가)|(?:에서)?제외)"
    r"|면책|무효|부담보|[미부]지급|드리지|못받|기다|(?<!\d)0%)"
)
_A_PERIOD = r"(?:\d(?:년|개월|일)|첫해|[일이]년)"
_PASSED = (
    "[이을가]?(?:지난|끝난|지나(?!기|지)|경과(?!시점|전|[하되][기지]|이전)"
    "|후|이후|뒤|째|되는|부터보장)"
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
        _Cue("renewal", before="갱신(?:형|형으로|형이며)?[_(:/]*(?:주기)?"),
        _Cue("renewal", after=r"(?:만기|마다|에한번씩?|주기|단위|으?로|의|자동|\W)*갱신"),
        _Cue("renewal", before="년/", after=r"/\d+년"),
        _Cue("term", before="[년납세]/", after=r"납|만기|/\d+[세년]"),
        _Cue("waiting_period", after="(?:간|동안|의|은|는)*(?:면책|대기)"),
        _Cue(
            "limit",
            before=r"최대|최고|입원(?:1회)?당|1회입원시?|(?<!\d)1일?[-~]",
            after="[을를]?(?:최고)?한도",
        ),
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
        _Cue(
            "waiting_period",
            before=r"(?:개시일|면책기간|대기기간)[은:](?:(?!없|감액|이며)\D){0,20}",
        ),
        _Cue("reduction", before="경과시점.*", after="경과시점(?::|이?란)"),
        _Cue("limit", after=rf"째?까지(?!.{{0,20}}(?:{_LESS}|{_UNPAID}))"),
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
_BOUNDS_A_PERIOD = lazy_pattern(f"미만|이?내|안에|이?(?:되기|지나기|경과하기|경과|이)전|{_PASSED}")
_AFTER_A_LABEL = lazy_pattern(
    "(?:[되하]는|[)](?=기간))?(?:기간|조건|적용|지급|제한|사항|항목|규정|조항|의|금?액|질병|질환)*[:|=(\\]】>은는이가을를도에]*"
    "(?:별도로?|따로|모두|각각|해당(?:사항)?|관계|상관|(?:가입|계약)일?(?:이?후|로?부터|기준|[+])|연간?)?"
)
_BETWEEN_LABELS = lazy_pattern("(?:기간)?(?:[과와및·ᆞ/,]|이?나)")


def fields_between(value: Value, before: str, after: str, labels: Labels) -> tuple[Fields, Footing]:
    """`before` and `after` have no spaces."""
    is_bounded = value.kind == "period" and _BOUNDS_A_PERIOD.match(after)
    if fields := _touching(value, before, after, labels):
        # The label may end the last value instead: `5년 한도, 90일 경과 후`.
        return fields | _nearby(value.kind, before, after) if is_bounded else fields, "sure"
    fields = _nearby(value.kind, before, after)
    return fields, "guessed" if fields and value.kind == "period" and not is_bounded else "likely"


def _touching(value: Value, before: str, after: str, labels: Labels) -> Fields:
    kind = value.kind
    possible = FIELDS_OF_KIND[kind]
    if kind in ("count", "renewal"):
        return possible
    touching = {f for cue in _TOUCHING[kind] if cue.fits(before, after) for f in cue.fields}
    fields = labelled(before, labels) & possible | touching
    return fields - _NEVER_IN_DAYS if value.unit == "days" else fields


def _nearby(kind: str, before: str, after: str) -> Fields:
    cues = (cue.fields for cue in _NEARBY.get(kind, ()) if cue.fits(before, after))
    fields = next(cues, NO_FIELDS)
    is_also_a_wait = fields and kind == "period" and _ALSO_A_WAIT.match(after)
    return fields | {"waiting_period"} if is_also_a_wait else fields


def denied_or_affirmed(before: str, labels: Labels) -> Fields | None:
    """What 없음 or 있음 is said of. None for something else, as in 확인할 수 없음."""
    if _AFTER_A_LABEL.fullmatch(before):
        return NO_FIELDS
    return labelled(before, labels) & CONDITIONS or None


def labelled(before: str, labels: Labels) -> Fields:
    """The fields of the label, or list of labels, that the text ends with."""
    fields, joint, edge = NO_FIELDS, _AFTER_A_LABEL, len(before)
    for named, start, end in reversed(labels.find(before)):
        if not joint.fullmatch(before, end, edge):
            break
        fields, joint, edge = fields | named, _BETWEEN_LABELS, start
    return fields
