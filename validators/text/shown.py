"""What a cell, or a part of a sentence, claims."""

from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.illnesses import gist, illnesses_excluded, illnesses_named
from covercheck.validators.text.labels import NO_FIELDS, Fields, Labels, RowLabel, plain
from covercheck.validators.text.statements import (
    CONDITIONS,
    FIELDS_OF_KIND,
    Statement,
    find_statements,
    with_any_basis,
    with_periods,
)
from covercheck.validators.text.values import NEVER_RENEWS, NONE, RENEWS, Value, period

AMOUNT, EXCLUSIONS, PAYMENT_TYPE, RENEWAL = (
    frozenset({field}) for field in ("amount", "exclusions", "payment_type", "renewal")
)
_CAN_BE_CONFINED = frozenset({"waiting_period", "reduction", "limit"})
_PAYMENT = lazy_pattern(
    r"(?P<실손>실손(?!형?이? ?아)|실비|비례\s?보상)"
    r"|(?P<일당형>일당|일\s?단위|일별|일수)|(?P<건별>건별|[건회]당|회별)"
    r"|(?P<정액형>정액형|일시금)|(?P<정액>정액)"
)
_PAYMENT_IN_PROSE = lazy_pattern(r"정액형?|일당형|건별|실손(?=형|으로|입니다| ?(?:방식|보상))")
_OWN_FIELD = {
    PAYMENT_TYPE: lazy_pattern(r"^(?:정액|실손|일당형|건별)(?:형| ?(?:지급|보상|보장))?$"),
    EXCLUSIONS: lazy_pattern(r"^\D+ 제외$"),
}
_ANY_FIXED_SUM = frozenset({"정액형", "일당형", "건별"})
_YES_OR_NO = {
    "예": "있음",
    "O": "있음",
    "적용": "있음",
    "아니오": "없음",
    "아니요": "없음",
    "X": "없음",
}
_NOT_COVERED = lazy_pattern("미보장|(?:보장 ?)?(?:없음|안 ?[됨함])|보장[하되]지 ?않음")
_SAYS_IT_RENEWS = lazy_pattern("갱신(?:형|[되됩됨]|[이은]? ?있)|(?:년|마다|자동) ?갱신")
_NOT_RENEWED = lazy_pattern(r"[미무] ?갱신|갱신[^\d,(/]{0,8}(?:[않없못불미Xx]|안 |아[니닙님])")
_EVEN_THEN = lazy_pattern(r"(?:[에내]도|첫 ?해부터) ?(?:전액|100 ?%)")
_OF_TIME = frozenset({"waiting_period", "reduction", "renewal"})
_IN_FULL, _ONCE, _A_YEAR = Value("percent", 100), Value("count", 1), period(1, "years")
_CONFINES = lazy_pattern("한정|에 ?한[해하함]")


def claims_in_cell(text: str, label: RowLabel, labels: Labels) -> list[Statement]:
    text, fields = plain(text).strip(), label.fields
    if "name" in fields:
        return []
    if not fields:  # The cell may name its own field.
        fields = NO_FIELDS.union(*(own for own, words in _OWN_FIELD.items() if words.search(text)))
    if fields == AMOUNT and _NOT_COVERED.fullmatch(text):
        # The row of one illness may rightly say so of what the text excludes.
        return [
            Statement(
                "none", frozenset({NONE}), fields if label.is_bare else AMOUNT | EXCLUSIONS, text
            )
        ]
    found = find_statements(_YES_OR_NO.get(text, text) if fields & CONDITIONS else text, labels)
    # A row's label has the last word, unless the cell has something else for that field.
    is_decisive = not any(
        fields & (each.fields or (AMOUNT if each.kind == "amount" else FIELDS_OF_KIND[each.kind]))
        for each in found
    )
    claims = _attributed([_placed(each, fields, is_decisive) for each in found])
    # Whatever the words beside a period suggest, it may be for the row's field.
    possible = fields & FIELDS_OF_KIND["period"]
    claims = [c._replace(fields=c.fields | possible) if c.kind == "period" else c for c in claims]
    claims = [each for each in claims if not _is_an_aside(each, claims, fields, text)]
    if "payment_type" in fields:
        claims = [each for each in claims if each.kind != "count"] + list(_payment_types(text))
    return [*claims, *_illnesses(text, fields, claims)]


def claims_in_prose(text: str, fields: Fields, labels: Labels) -> list[Statement]:
    """`fields` are those of the label that the sentence last used."""
    claims = _attributed([_placed(each, fields, False) for each in find_statements(text, labels)])
    if "한도" not in text and "limit" not in fields:  # 최대 3,000만원까지 may be the sum insured.
        claims = [
            each._replace(fields=each.fields | AMOUNT)
            if (each.kind, *each.fields) == ("amount", "limit")
            else each
            for each in claims
        ]
    claims = [each for each in claims if not _is_an_aside(each, claims, NO_FIELDS, text)]
    if "limit" not in fields:  # 한 번 더 확인하세요
        claims = [each for each in claims if each.value != _ONCE]
    if not _SAYS_IT_RENEWS.search(text):  # 갱신 정보 only names the field.
        claims = [each for each in claims if each.value != RENEWS]
    # In a sentence, what 1회만 is counted by may have been said in any words.
    claims = [
        each._replace(readings=each.readings | with_any_basis(each.value))
        if each.value and each.value.unit == "lifetime" and each.words[0] not in "최평보처"
        else each
        for each in claims
    ]
    for words in _PAYMENT_IN_PROSE.findall(text):
        claims += _payment_types(words)
    return [*claims, *_exclusions(text, is_a_list=False)]


def _is_an_aside(claim: Statement, claims: list[Statement], row: Fields, text: str) -> bool:
    """Whether a value only qualifies another, or words that we cannot read may deny it."""
    value = claim.value
    if value is None or value.kind == "none":
        return False
    others = [each for each in claims if each is not claim and each.value]
    is_out_of_place = bool(row) and row <= _OF_TIME and row.isdisjoint(claim.fields)
    if value.kind == "renewal":  # 90일 (갱신 시 미적용), or 갱신 안 해요.
        is_denied = _NOT_RENEWED.search(text) or any(each.value == NEVER_RENEWS for each in others)
        return value == RENEWS and bool(is_out_of_place or is_denied)
    if value.kind == "count":  # 입원 한 번에 30일, or 10년에 한 번 갱신.
        is_per = value.number == 1 and value.unit in ("", "event")
        has_days = any(e.value and e.value.unit == "days" and "limit" in e.fields for e in others)
        return is_out_of_place or (is_per and (has_days or bool(others and not value.unit)))
    if value.kind != "period":
        return not value.number  # 0% and 0원 are ways to say that there is none.
    if value.unit == "months" and any(e.value == period(value.number * 30, "days") for e in others):
        return True  # 90일 (약 3개월)
    if value == _A_YEAR and "limit" in claim.fields:  # 1년간 1,000만원
        return not row or any(each.kind in ("count", "amount") for each in others)
    # 첫해에도 100% is no reduction.
    is_reduced = any(each.kind in ("percent", "amount") for each in others)
    return "reduction" in claim.fields and not is_reduced and bool(_EVEN_THEN.search(text))


def _attributed(claims: list[Statement]) -> list[Statement]:
    with_figures = NO_FIELDS.union(*(each.fields for each in claims if each.kind != "none"))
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
    if claim.kind == "amount" and not claim.fields and not is_decisive:
        return claim._replace(fields=possible | AMOUNT)
    if claim.kind == "amount" and "limit" in possible & claim.fields:
        return claim._replace(fields=claim.fields - AMOUNT | possible)
    if possible and (is_decisive or not claim.fields):
        return claim._replace(fields=possible)
    return claim if claim.fields or claim.kind != "amount" else claim._replace(fields=AMOUNT)


def _payment_types(text: str) -> Iterator[Statement]:
    found = {match.lastgroup: match.group() for match in _PAYMENT.finditer(text)}
    if types := frozenset(found) - {"정액"} or (found and _ANY_FIXED_SUM):
        yield Statement("payment", frozenset(types), PAYMENT_TYPE, " ".join(found.values()))


def _illnesses(text: str, fields: Fields, claims: list[Statement]) -> Iterator[Statement]:
    if any(each.kind == "none" for each in claims):
        return
    is_a_list = "exclusions" in fields and not claims
    if is_a_list or not fields & _CAN_BE_CONFINED:
        yield from _exclusions(text, is_a_list)
    if (claims and fields & _CAN_BE_CONFINED) or (_CONFINES.search(text) and not is_a_list):
        for name in illnesses_named(text):
            if name not in ("질병", "상해") or f"{name}에 한" in text:  # Not 동일 질병당 1회.
                yield Statement("illness", frozenset({name}), fields - EXCLUSIONS or AMOUNT, name)


def _exclusions(text: str, is_a_list: bool) -> Iterator[Statement]:
    for name in illnesses_excluded(text, is_a_list):
        yield Statement("illness", frozenset({gist(name)}), EXCLUSIONS, name)
