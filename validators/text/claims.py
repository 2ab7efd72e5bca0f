"""Which of the values in shown text are claims, and what each is claimed for."""

from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.cues import FIELDS_OF_KIND
from covercheck.validators.text.illnesses import (
    gist,
    illnesses_excluded,
    is_an_illness,
)
from covercheck.validators.text.labels import (
    COVERAGE_ENDINGS,
    NO_FIELDS,
    Fields,
    Labels,
)
from covercheck.validators.text.payment_types import shown_types
from covercheck.validators.text.statements import (
    Statement,
    find_statements,
    with_any_basis,
    with_periods,
)
from covercheck.validators.text.values import NEVER_RENEWS, NONE, RENEWS, Value, period

AMOUNT, EXCLUSIONS, RENEWAL = (frozenset({each}) for each in ("amount", "exclusions", "renewal"))
OF_TIME = frozenset({"waiting_period", "reduction", "renewal"})
_IN_FULL, _A_YEAR, _A_MONTH = Value("percent", 100), period(1, "years"), period(1, "months")
ONCE_OR_EACH_TIME = Value("count", 1), Value("count", 1, "event")
_PAYMENT_IN_PROSE = lazy_pattern(r"정액형?|일당형|건별|실손(?=형|으로|입니다| ?(?:방식|보상))")
_COVERAGE = lazy_pattern(rf"\w*(?:{COVERAGE_ENDINGS})")
_SAYS_IT_RENEWS = lazy_pattern("갱신(?:형|[되됩됨]|[이은]? ?있)|(?:년|마다|자동) ?갱신")
_MAY_NOT_RENEW = lazy_pattern(
    r"[미무] ?갱신|갱신[^\d,(/]{0,12}(?:[않없못불미Xx×?]|안 |아[니닙님]|확인|참[조고]|문의)"
)
_EVEN_THEN = lazy_pattern(r"(?:[에내]도|첫 ?해부터) ?(?:전액|100 ?%)")
# Per what, it does not say.
_ONLY_SO_MANY = lazy_pattern("(?!최초|평생|통산|처음|보험)(?:.*(?:만|까지)$|[2-9]|\\d\\d)")
_WORD = lazy_pattern(r"\b(?!보장|제외)\w+")


def claims_in_prose(text: str, fields: Fields, labels: Labels) -> list[Statement]:
    """`fields` are those of the label that the sentence last used."""
    claims = attributed(find_statements(text, labels), fields, is_decisive=False)
    if "한도" not in text and "limit" not in fields:  # 최대 3,000만원까지 may be the sum insured.
        claims = [
            each._replace(fields=each.fields | AMOUNT, footing="likely")
            if (each.kind, *each.fields) == ("amount", "limit")
            else each
            for each in claims
        ]
    claims = [each for each in claims if not is_an_aside(each, claims, NO_FIELDS, text)]
    if "limit" not in fields:  # 한 번 더 확인하세요, or 사고당 30만원.
        claims = [each for each in claims if each.value not in ONCE_OR_EACH_TIME]
    if not _SAYS_IT_RENEWS.search(text):  # 갱신 정보 only names the field.
        claims = [each for each in claims if each.value != RENEWS]
    for words in _PAYMENT_IN_PROSE.findall(text):
        claims += shown_types(words)
    return [*claims, *exclusions_in(_COVERAGE.sub("", text), is_a_list=False)]


def attributed(found: list[Statement], fields: Fields, is_decisive: bool) -> list[Statement]:
    """The values that have a field, from their own words or from the label's `fields`."""
    claims = [_placed(each, fields, is_decisive) for each in found]
    figures = (each for each in claims if each.kind != "none" and each.value != _IN_FULL)
    with_figures = NO_FIELDS.union(*(each.fields for each in figures))
    return [
        each
        for each in with_periods(claims)
        if each.fields
        and each.value != _IN_FULL
        # 없음 beside a figure is an exception to it, as in 90일 (유사암은 없음).
        and not (each.kind == "none" and each.fields & with_figures)
    ]


def _placed(claim: Statement, fields: Fields, is_decisive: bool) -> Statement:
    possible = fields & FIELDS_OF_KIND[claim.kind]
    if claim.kind in ("none", "some"):
        own = claim.fields or possible
        if own == RENEWAL:
            value = RENEWS if claim.kind == "some" else NEVER_RENEWS
            return Statement("renewal", frozenset({value}), own, claim.words, value)
        return claim._replace(fields=own)
    if claim.value and claim.kind == "period" and not claim.value.number:  # 0일
        return Statement("none", frozenset({NONE}), claim.fields or possible, claim.words, NONE)
    if claim.value and claim.value.unit == "lifetime" and _ONLY_SO_MANY.match(claim.words):
        return claim._replace(readings=claim.readings | with_any_basis(claim.value))
    if claim.kind == "amount" and not claim.fields and not is_decisive:
        return claim._replace(fields=possible | AMOUNT, footing="sure" if possible else "likely")
    if claim.kind == "amount" and "limit" in possible & claim.fields:
        return claim._replace(fields=claim.fields - AMOUNT | possible)
    if possible and (is_decisive or not claim.fields):
        return claim._replace(fields=possible, footing="sure")
    return claim if claim.fields or claim.kind != "amount" else claim._replace(fields=AMOUNT)


def is_an_aside(claim: Statement, claims: list[Statement], row: Fields, text: str) -> bool:
    """Whether a value only qualifies another, or words that we cannot read may deny it."""
    value = claim.value
    if value is None or value.kind == "none":
        return False
    others = [each for each in claims if each is not claim and each.value]
    is_out_of_place = bool(row) and row <= OF_TIME and row.isdisjoint(claim.fields)
    if value.kind == "renewal":  # 90일 (갱신 시 미적용), or 갱신 안 해요.
        is_a_label = claim.words == "갱신" and "갱신:" in text
        is_denied = (
            is_a_label
            or _MAY_NOT_RENEW.search(text)
            or any(each.value == NEVER_RENEWS for each in others)
        )
        return value == RENEWS and bool(is_out_of_place or is_denied)
    if value.kind == "count":  # 입원 한 번에 30일, or 10년에 한 번 갱신.
        # The 365일 of `365일에 한 번` is itself the aside.
        per = (e for e in others if e.kind == "amount" or (e.value and e.value.unit == "days"))
        is_per = value in ONCE_OR_EACH_TIME and any(_A_YEAR not in e.readings for e in per)
        return is_out_of_place or is_per or (value in ONCE_OR_EACH_TIME and "입원 한 번" in text)
    if value.kind != "period":
        return not value.number  # 0% and 0원 are ways to say that there is none.
    if value.unit == "months" and any(e.value == period(value.number * 30, "days") for e in others):
        return True  # 90일 (약 3개월)
    if claim.readings & {_A_YEAR, _A_MONTH} and "limit" in claim.fields:  # 1년간 1,000만원
        return not row or bool(others)
    # 첫해에도 100% is no reduction.
    is_reduced = any(each.kind in ("percent", "amount") for each in others)
    return "reduction" in claim.fields and not is_reduced and bool(_EVEN_THEN.search(text))


def exclusions_in(text: str, is_a_list: bool) -> Iterator[Statement]:
    """A long list rewords its causes, so one of them is enough. Each illness must be there."""
    names, is_long = illnesses_excluded(text, is_a_list), len(_WORD.findall(text)) > 3
    causes = [name for name in names if is_long and not is_an_illness(name)]
    for group in filter(None, [*([name] for name in names if name not in causes), causes]):
        yield Statement("illness", frozenset(map(gist, group)), EXCLUSIONS, group[0])
