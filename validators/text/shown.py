"""What a cell, or a part of a sentence, claims."""

from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.cues import CONDITIONS, FIELDS_OF_KIND
from covercheck.validators.text.illnesses import (
    ANY_ILLNESS,
    LEFT_OUT,
    gist,
    illnesses_excluded,
    illnesses_named,
    is_an_illness,
)
from covercheck.validators.text.labels import (
    COVERAGE_ENDINGS,
    NO_FIELDS,
    Fields,
    Labels,
    RowLabel,
    plain,
)
from covercheck.validators.text.payment_types import PAYMENT_TYPE, shown_types
from covercheck.validators.text.statements import (
    Statement,
    find_statements,
    with_any_basis,
    with_periods,
)
from covercheck.validators.text.values import NEVER_RENEWS, NONE, RENEWS, Value, find_values, period

AMOUNT, EXCLUSIONS, RENEWAL = (frozenset({each}) for each in ("amount", "exclusions", "renewal"))
_MAY_BE_NONE = CONDITIONS - RENEWAL
_CAN_BE_CONFINED = frozenset({"waiting_period", "reduction", "limit"})
_PAYMENT_IN_PROSE = lazy_pattern(r"정액형?|일당형|건별|실손(?=형|으로|입니다| ?(?:방식|보상))")
_OWN_FIELD = {
    PAYMENT_TYPE: lazy_pattern(
        r"(?:^|[(\[])(?:\w\w )?(?:정액|실손|실비|일당|건별|일시금|실제 \w+ 보상)\D{0,6}$"
    ),
    EXCLUSIONS: lazy_pattern(rf"^\D+ {LEFT_OUT}\w*$"),
}
_BETWEEN_FIELDS = lazy_pattern(r" [·ᆞ/|] |(?<=[요다])\. |\s*[\n※][-\s※]*|(?<=[도음지]), ")
_BETWEEN_PARTS = lazy_pattern(r"[;,] |[()\[\]]")
_COVERAGE = lazy_pattern(rf"\w*(?:{COVERAGE_ENDINGS})")
_AS_A_SENTENCE = lazy_pattern(
    r"(?s)(?:(?P<topic>\D{1,14}?)[은는] )?(?P<rest>.+?)(?:입니다|이에요|예요)?\.?"
)
_SAYS_YES = lazy_pattern("[예네O○Y유]|적용")
# With no figure beside them, these deny the row's field, unless the cell says that nobody knows.
_SAYS_NO = lazy_pattern("아니[오요]|[X×N무]|.*(?:않|안 [깎줄해돼되됨함받])(?!.*(?:니라|지만)).*")
_NOTHING = lazy_pattern(r"\D{1,20} 없(?:음|어요|습니다)")
_AT_ONCE = {"waiting_period": lazy_pattern("바로|즉시"), "reduction": lazy_pattern("전액")}
_UNSURE = lazy_pattern(
    "확인|모[르름]|알 수|명시|자료|정보|약관|참[조고]|문의|근거|기재|보[이여]|나[와오]|적[혀히]"
    "|언급|찾|해당|보장[하되]"
)
_NOT_KNOWN = lazy_pattern("확인|조회|몰라|모[르름릅]|문의|입력|등록|준비|검토|찾")
_NOT_COVERED = lazy_pattern("미보장|미가입|(?:보장 ?)?(?:없음|안 ?[됨함])|보장[하되]지 ?않음")
_SAYS_IT_RENEWS = lazy_pattern("갱신(?:형|[되됩됨]|[이은]? ?있)|(?:년|마다|자동) ?갱신")
_MAY_NOT_RENEW = lazy_pattern(
    r"[미무] ?갱신|갱신[^\d,(/]{0,12}(?:[않없못불미Xx×?]|안 |아[니닙님]|확인|참[조고]|문의)"
)
_EVEN_THEN = lazy_pattern(r"(?:[에내]도|첫 ?해부터) ?(?:전액|100 ?%)")
_OF_TIME = frozenset({"waiting_period", "reduction", "renewal"})
_IN_FULL, _A_YEAR, _A_MONTH = Value("percent", 100), period(1, "years"), period(1, "months")
_ONCE_OR_EACH_TIME = Value("count", 1), Value("count", 1, "event")
_ONLY_SO_MANY = lazy_pattern(
    "(?!최초|평생|통산|처음|보험)(?:.*(?:만|까지)$|[2-9]|\\d\\d)"
)  # Per what, it does not say.
_WORD = lazy_pattern(r"\b(?!보장|제외)\w+")
_CONFINES = lazy_pattern("한정|에 ?한[해하함]|만 보장")


def claims_in_cell(text: str, label: RowLabel, labels: Labels) -> list[Statement]:
    if "name" in label.fields:
        return []
    text = _without_its_label(plain(text).strip(), label, labels)
    if not label.fields <= AMOUNT:
        return _claims(text, label, labels)
    text = _BETWEEN_FIELDS.sub("; ", text)  # In a coverage's row: 50만원 · 정액 · 치핵 제외
    claims = _claims(text, label, labels)
    for part in _BETWEEN_PARTS.split(text)[1:]:
        own = _claims(part.strip(), RowLabel(NO_FIELDS, False), labels)
        claims += [e for e in own if e.kind in ("payment", "illness") and e not in claims]
    return claims


def claims_of_no_value(text: str, label: RowLabel) -> list[Statement]:
    """In the row of a condition, 해당 없음 may mean that there is none."""
    if not (text.replace(" ", "") == "해당없음" and label.fields and label.fields <= _MAY_BE_NONE):
        return []
    return [Statement("none", frozenset({NONE}), label.fields, text, NONE, footing="guessed")]


def _without_its_label(text: str, label: RowLabel, labels: Labels) -> str:
    """`제외 대상은 치핵입니다.` says what `치핵` does."""
    if not (match := _AS_A_SENTENCE.fullmatch(text)):
        return text
    topic = labels.of_row(match["topic"] or "")
    is_repeated = topic.is_bare and topic.fields <= label.fields
    return text[match.start("rest") if is_repeated else 0 : match.end("rest")]


def _claims(text: str, label: RowLabel, labels: Labels) -> list[Statement]:
    fields = label.fields
    if text.replace(",", "").isdecimal():
        text += label.unit
    if not fields:  # The cell may name its own field.
        fields = NO_FIELDS.union(*(own for own, words in _OWN_FIELD.items() if words.search(text)))
    if fields == AMOUNT and _NOT_COVERED.fullmatch(text):
        # The row of one illness may rightly say so of what the text excludes.
        return [
            Statement(
                "none", frozenset({NONE}), fields if label.is_bare else AMOUNT | EXCLUSIONS, text
            )
        ]
    found = find_statements(text, labels)
    if fields & CONDITIONS and (answer := _yes_or_no(text, fields, found)):
        found = find_statements(answer, labels)
    # A row's label has the last word, unless the cell has something else for that field.
    is_decisive = not any(
        fields & (each.fields or (AMOUNT if each.kind == "amount" else FIELDS_OF_KIND[each.kind]))
        for each in found
    )
    claims = _attributed([_placed(each, fields, is_decisive) for each in found])
    claims = [_in_its_row(each, label) for each in claims]
    claims = [each for each in claims if not _is_an_aside(each, claims, fields, text)]
    figures = [each for each in claims if each.kind != "renewal"]
    # Any of several figures may only qualify another.
    if figures[1:] and "reduction" not in fields:
        claims = [c._replace(footing="likely") if c.kind == "period" else c for c in claims]
    if any(e.kind == "amount" and "limit" not in e.fields for e in claims):
        # Beside the sum itself, a ceiling is no other name for it.
        claims = [
            c._replace(footing="sure") if c.fields - {"reduction"} == {"limit"} else c
            for c in claims
        ]
    if "payment_type" in fields:  # Its 회당 is no limit.
        claims = [c for c in claims if c.kind != "count" or _is_a_ceiling(c, fields)]
        claims += shown_types(text)
    return [*claims, *_illnesses(text, fields, claims)]


def claims_in_prose(text: str, fields: Fields, labels: Labels) -> list[Statement]:
    """`fields` are those of the label that the sentence last used."""
    claims = _attributed([_placed(each, fields, False) for each in find_statements(text, labels)])
    if "한도" not in text and "limit" not in fields:  # 최대 3,000만원까지 may be the sum insured.
        claims = [
            each._replace(fields=each.fields | AMOUNT, footing="likely")
            if (each.kind, *each.fields) == ("amount", "limit")
            else each
            for each in claims
        ]
    claims = [each for each in claims if not _is_an_aside(each, claims, NO_FIELDS, text)]
    if "limit" not in fields:  # 한 번 더 확인하세요, or 사고당 30만원.
        claims = [each for each in claims if each.value not in _ONCE_OR_EACH_TIME]
    if not _SAYS_IT_RENEWS.search(text):  # 갱신 정보 only names the field.
        claims = [each for each in claims if each.value != RENEWS]
    for words in _PAYMENT_IN_PROSE.findall(text):
        claims += shown_types(words)
    return [*claims, *_exclusions(_COVERAGE.sub("", text), is_a_list=False)]


def _is_a_ceiling(count: Statement, row: Fields) -> bool:
    return "limit" in row and count.value not in _ONCE_OR_EACH_TIME


def _in_its_row(claim: Statement, label: RowLabel) -> Statement:
    # Whatever the words beside a period suggest, it may be for the row's field.
    if claim.kind == "period" and (possible := label.fields & FIELDS_OF_KIND["period"]):
        return claim._replace(fields=claim.fields | possible, footing="sure")
    if claim.kind == "amount":  # In a coverage's row, the sum and its ceiling go by either name.
        named = label.fields & {"amount", "limit", "reduction"}
        is_sure = named and (label.is_bare or "amount" not in named)
        fields = claim.fields if label.fields else claim.fields | {"reduction"}
        return claim._replace(fields=fields, footing="sure" if is_sure else "likely")
    return claim


def _yes_or_no(text: str, fields: Fields, found: list[Statement]) -> str:
    """있음 or 없음, for a cell that says so in its own words."""
    if _SAYS_YES.fullmatch(text):
        return "있음"
    names_an_illness = any(name not in ANY_ILLNESS for name in illnesses_named(text))
    if any(each.value != RENEWS for each in found) or _UNSURE.search(text) or names_an_illness:
        return ""
    is_at_once = any(_AT_ONCE[field].search(text) for field in fields & _AT_ONCE.keys())
    is_denied = _SAYS_NO.fullmatch(text) and (fields <= _OF_TIME or len(text) < 4)
    return "없음" if is_at_once or is_denied or _NOTHING.fullmatch(text) else ""


def _is_an_aside(claim: Statement, claims: list[Statement], row: Fields, text: str) -> bool:
    """Whether a value only qualifies another, or words that we cannot read may deny it."""
    value = claim.value
    if value is None or value.kind == "none":
        return False
    others = [each for each in claims if each is not claim and each.value]
    is_out_of_place = bool(row) and row <= _OF_TIME and row.isdisjoint(claim.fields)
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
        is_per = value in _ONCE_OR_EACH_TIME and any(_A_YEAR not in e.readings for e in per)
        return is_out_of_place or is_per
    if value.kind != "period":
        return not value.number  # 0% and 0원 are ways to say that there is none.
    if value.unit == "months" and any(e.value == period(value.number * 30, "days") for e in others):
        return True  # 90일 (약 3개월)
    if claim.readings & {_A_YEAR, _A_MONTH} and "limit" in claim.fields:  # 1년간 1,000만원
        return not row or bool(others)
    # 첫해에도 100% is no reduction.
    is_reduced = any(each.kind in ("percent", "amount") for each in others)
    return "reduction" in claim.fields and not is_reduced and bool(_EVEN_THEN.search(text))


def _attributed(claims: list[Statement]) -> list[Statement]:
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


def _illnesses(text: str, fields: Fields, claims: list[Statement]) -> Iterator[Statement]:
    if any(each.kind == "none" for each in claims):
        return
    is_confined = _CONFINES.search(text) and "제외" not in text
    is_a_list = "exclusions" in fields and not (
        is_confined or find_values(text) or _NOT_KNOWN.search(text)
    )
    if is_a_list or not fields & _CAN_BE_CONFINED:
        yield from _exclusions(text, is_a_list)
    if (claims and fields & _CAN_BE_CONFINED) or is_confined:
        for name in illnesses_named(text):
            if name not in ANY_ILLNESS or f"{name}에 한" in text:  # Not 동일 질병당 1회.
                yield Statement("illness", frozenset({name}), fields - EXCLUSIONS or AMOUNT, name)


def _exclusions(text: str, is_a_list: bool) -> Iterator[Statement]:
    """A long list rewords its causes, so one of them is enough. Each illness must be there."""
    names, is_long = illnesses_excluded(text, is_a_list), len(_WORD.findall(text)) > 3
    causes = [name for name in names if is_long and not is_an_illness(name)]
    for group in filter(None, [*([name] for name in names if name not in causes), causes]):
        yield Statement("illness", frozenset(map(gist, group)), EXCLUSIONS, group[0])
