"""What a cell claims, given its row's label."""

from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.claims import (
    AMOUNT,
    EXCLUSIONS,
    OF_TIME,
    ONCE_OR_EACH_TIME,
    RENEWAL,
    attributed,
    exclusions_in,
    is_an_aside,
)
from covercheck.validators.text.cues import CONDITIONS, FIELDS_OF_KIND
from covercheck.validators.text.illnesses import (
    ANY_ILLNESS,
    LEFT_OUT,
    illnesses_named,
)
from covercheck.validators.text.labels import (
    Fields,
    Labels,
    RowLabel,
    plain,
)
from covercheck.validators.text.payment_types import shown_types
from covercheck.validators.text.statements import (
    Statement,
    find_statements,
)
from covercheck.validators.text.values import NONE, RENEWS, Value, find_values

_BENEFIT = frozenset({"amount", "limit"})
_MAY_BE_NONE = CONDITIONS - RENEWAL
_CAN_BE_CONFINED = frozenset({"waiting_period", "reduction", "limit"})
_AN_EXCLUSION = lazy_pattern(rf"\D+ {LEFT_OUT}\w*")
_A_PAYMENT_TYPE = lazy_pattern(
    r"\b(?:(?:정액|실손|(?:입원)?일당|건별)형?|실비|일시금|실제 \w+ 보상)\b"
)
_BETWEEN_FIELDS = lazy_pattern(r" [·ᆞ/|] |(?<=[요다])\. |\s*[\n※][-\s※]*|, | #")
_BETWEEN_PARTS = lazy_pattern(r"; |[()\[\]]")
_AS_A_SENTENCE = lazy_pattern(
    r"(?s)(?:(?P<topic>\D{1,14}?)[은는] )?(?P<rest>.+?)(?:입니다|이에요|예요)?\.?"
)
_BARE_FIGURE = lazy_pattern(r"^[\d,]+(?=$| [·ᆞ/|(\[])")
_YES_OR_NO_AND_MORE = lazy_pattern(r"(?:[○×OXYN예]|있음|적용|아니[오요]) ?(?:\(([^()]+)\)|: (.+))")
_SAYS_YES = lazy_pattern("[예네O○Y유]|적용")
# With no figure beside them, these deny the row's field, unless the cell says that nobody knows.
_SAYS_NO = lazy_pattern("아니[오요]|[X×N무]|.*(?:않|안 [깎줄해돼되됨함받])(?!.*(?:니라|지만)).*")
_NOTHING = lazy_pattern(r"\D{1,20} 없(?:음|어요|습니다)")
_AT_ONCE = {
    "waiting_period": lazy_pattern("바로|즉시|기다리지|(?:계약|가입) ?당?일부터$"),
    "reduction": lazy_pattern("전액"),
}
_UNSURE = lazy_pattern(
    "확인|모[르름]|알 수|명시|자료|정보|약관|참[조고]|문의|근거|기재|보[이여]|나[와오]|적[혀히]"
    "|언급|찾|해당|보장[하되]"
)
_NOT_KNOWN = lazy_pattern("확인|조회|몰라|모[르름릅]|문의|입력|등록|준비|검토|찾")
_NOT_COVERED = lazy_pattern("미보장|미가입|(?:보장 ?)?(?:없음|안 ?[됨함])|보장[하되]지 ?않음")
_CONFINES = lazy_pattern("한정|에 ?한[해하함]|만 보장")


def claims_in_cell(text: str, label: RowLabel, labels: Labels) -> list[Statement]:
    if "name" in label.fields:
        return []
    text = _without_its_label(plain(text).strip(), label, labels)
    if label.fields & CONDITIONS and (answer := _YES_OR_NO_AND_MORE.fullmatch(text)):
        text = answer[1] or answer[2]
    text = _BARE_FIGURE.sub(rf"\g<0>{label.unit}", text)
    if not label.fields <= AMOUNT:
        return _claims(text, label, labels)
    text = _BETWEEN_FIELDS.sub("; ", text)  # In a coverage's row: 50만원 · 정액 · 치핵 제외
    claims = _claims(text, label, labels)
    for part in _BETWEEN_PARTS.split(text):
        if _AN_EXCLUSION.fullmatch(part.strip()) and not _NOT_KNOWN.search(part):
            claims += [each for each in exclusions_in(part, is_a_list=True) if each not in claims]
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
    if fields == AMOUNT and _NOT_COVERED.fullmatch(text):
        # The row of one illness may rightly say so of what the text excludes.
        meant = fields if label.is_bare else AMOUNT | EXCLUSIONS
        return [Statement("none", frozenset({NONE}), meant, text)]
    found = find_statements(text, labels)
    if fields & CONDITIONS and (answer := _yes_or_no(text, fields, found)):
        found = find_statements(answer, labels)
    # A row's label has the last word, unless the cell has something else for that field.
    is_decisive = not any(
        fields & (each.fields or (AMOUNT if each.kind == "amount" else FIELDS_OF_KIND[each.kind]))
        for each in found
    )
    claims = attributed(found, fields, is_decisive)
    claims = [_in_its_row(each, label) for each in claims]
    claims = [each for each in claims if not is_an_aside(each, claims, fields, text)]
    claims = [_beside_the_others(each, claims, fields) for each in claims]
    if "limit" not in fields:  # 약정 금액을 한 번에
        claims = [each for each in claims if each.value != Value("count", 1)]
    if "payment_type" in fields:  # Its 회당 is no limit.
        claims = [c for c in claims if c.kind != "count" or _is_a_ceiling(c, fields)]
        claims += shown_types(text)
    elif fields <= _BENEFIT:
        claims += shown_types(" ".join(_A_PAYMENT_TYPE.findall(text)))
    return [*claims, *_illnesses(text, fields, claims)]


def _beside_the_others(claim: Statement, claims: list[Statement], row: Fields) -> Statement:
    figures = [each for each in claims if each.kind != "renewal"]
    if claim.kind == "period" and figures[1:] and row & CONDITIONS and "reduction" not in row:
        return claim._replace(footing="likely")  # It may only qualify another figure.
    # Beside the sum itself, a ceiling is no other name for it.
    has_the_sum = any(each.kind == "amount" and "limit" not in each.fields for each in claims)
    if has_the_sum and claim.kind == "amount" and "limit" in claim.fields:
        return claim._replace(fields=claim.fields - AMOUNT, footing="sure")
    return claim


def _is_a_ceiling(count: Statement, row: Fields) -> bool:
    return "limit" in row and count.value not in ONCE_OR_EACH_TIME


def _in_its_row(claim: Statement, label: RowLabel) -> Statement:
    # Whatever the words beside a period suggest, it may be for the row's field.
    if claim.kind == "period" and (possible := label.fields & FIELDS_OF_KIND["period"]):
        is_own = claim.footing == "sure" and claim.fields and claim.fields < possible  # 면책/감액
        return claim if is_own else claim._replace(fields=claim.fields | possible, footing="sure")
    if claim.kind == "amount":  # In a coverage's row, the sum and its ceiling go by either name.
        named = label.fields & {"amount", "limit", "reduction"}
        is_sure = named and (label.is_bare or "amount" not in named)
        fields = claim.fields if label.fields else claim.fields | {"reduction", "premium"}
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
    is_denied = _SAYS_NO.fullmatch(text) and (fields <= OF_TIME or len(text) < 4)
    return "없음" if is_at_once or is_denied or _NOTHING.fullmatch(text) else ""


def _illnesses(text: str, fields: Fields, claims: list[Statement]) -> Iterator[Statement]:
    if any(each.kind == "none" for each in claims):
        return
    is_confined = _CONFINES.search(text) and "제외" not in text
    is_a_list = "exclusions" in fields and not (
        is_confined or find_values(text) or _NOT_KNOWN.search(text)
    )
    if is_a_list or not fields & _CAN_BE_CONFINED:
        yield from exclusions_in(text, is_a_list)
    if (claims and fields & _CAN_BE_CONFINED) or is_confined:
        for name in illnesses_named(text):
            if name not in ANY_ILLNESS or f"{name}에 한" in text:  # Not 동일 질병당 1회.
                yield Statement("illness", frozenset({name}), fields - EXCLUSIONS or AMOUNT, name)
