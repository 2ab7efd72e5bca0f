"""What one cited text states, read generously: a value that is missed blocks a true answer."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered
from covercheck.validators.text.grids import statements_in_cells
from covercheck.validators.text.labels import Fields, built_in_labels, plain
from covercheck.validators.text.payment_types import stated_types
from covercheck.validators.text.statements import CLAUSE_END, Statement, find_statements, stated
from covercheck.validators.text.values import NEVER_RENEWS, RENEWS, Value, find_values, period

_SUM, _REDUCTION = frozenset({"amount"}), frozenset({"reduction"})
# A line may break inside a figure, and an article may give it twice: 구십(90)일.
_BROKEN_FIGURE = lazy_pattern(
    r"\n(?:(?<=[\d,]\n)(?=[\d,%일년회차천백만억])|(?<=[갱차]\n))"
    r"|[일이삼사오육칠팔구십백]{1,5}\((?=\d+\))|\)(?<=\d\))(?=[일년회%]|개월)"
)
_SPACES = lazy_pattern(r"[^\S\n\t]+")
_LIMIT_OF_ANOTHER_FIGURE = lazy_pattern(
    r"(?:[일회년개원|][을를]?|최고)\s*한\s*도|한도(?:[^\d\n]{0,10}\d+ ?[일회개]| ?\|)"
)
_A_CEILING = lazy_pattern("한도|가입 ?금액 ?(?:범위|이내)|최고 ?가입|누계|소진")
_A_LESSER_PAYOUT = lazy_pattern(r"(?<!\d)[1-9]\d?%|반|분의|감액|원.{0,60}원")
_CALLED_A_WAIT = lazy_pattern(
    r"(?:면책|대기|개시일)\D{0,40}\d{1,4}..|\d{1,4}(?:년|개월)(?=[^\d.]{0,10}(?:면책|대기|다음날|익일))"
)
_NEGATED = (
    r"\|?[^\d.※|○●▷☞]{0,14}?(?:없(?!으면|는경우|는한)|않|아[니닙님]|불가|불필요|미[설적]"
    "|면제|배제|삭제|폐지|적용제외|:?(?:무|X|N)(?![가-힣A-Z]))"
)
# There are too many ways to deny a condition to read each. Where the text gives it no figure,
# these are enough.
_MAY_DENY = {
    "waiting_period": lazy_pattern(
        rf"(?:(?:면책|대기)기간|기다|유예)(?:{_NEGATED}|:?0일)|(?:면책|대기):?없|동시에보장"
        r"|(?:즉시|당일부터|첫날부터|계약일(?:부터|에))(?:효력|시작|개시|보험금을받)"
    ),
    "reduction": lazy_pattern(
        rf"(?:감액|삭감|줄[여이지]|깎|낮춰)(?:{_NEGATED}|기간:?0)|무감액"
        r"|(?:에도|첫날부터|처음부터|[관상][계관]없이)\D{0,8}(?:100%|전액|같은금액)"
    ),
    "limit": lazy_pattern(
        rf"(?:횟수|개수|일수|한도)\D{{0,4}}(?:(?:제한|상한|정[하함]|두){_NEGATED}|미설정)"
    ),
    "exclusions": lazy_pattern(
        f"(?:제외|면책사|부담보|보[장상](?:하지않는|제한)|빠지는){_NEGATED}"
    ),
    "renewal": lazy_pattern(f"갱신{_NEGATED}"),
}
_ONCE_AN_EVENT = Value("count", 1, "event")
_IN_OTHER_WORDS = {
    ("limit", _ONCE_AN_EVENT): lazy_pattern(
        "(?:같은|동일|하나의).{0,80}(?:하나의|한종류|1종|한가지|(?:두번|2회)이상지급하지)"
        "|[때시]마다|(?:수술|사고|치료)\\D{0,6}건별|각각?의?(?:수술|사고)|횟수만큼|1사고"
    ),
    ("limit", Value("count", 1, "lifetime")): lazy_pattern(
        r"(?:첫|최초|처음)\D{0,10}에(?:한[하해함]|만)"
    ),
    ("reduction", period(1, "years")): lazy_pattern(r"(?<!\d)1(?:차|보험)[년연]도\D{0,12}\d\d%"),
    ("renewal", RENEWS): lazy_pattern(
        r"갱신주기.{0,30}\d년|갱신여부\W?[예OY]|자동(?:으로)?갱신(?![되하]지|없|여부)|연장[되됩](?!지)"
    ),
}


class Cited(NamedTuple):
    statements: list[Statement]
    clauses: list[str]
    payment_types: frozenset[str]
    perhaps_denied: Fields
    caps_at_the_sum: bool
    """The sum insured is then a limit too."""


@remembered
def read_cited(text: str) -> Cited:
    text = _SPACES.sub(" ", plain(text).replace("\r\n", "\n"))
    tight = "".join(text.split())
    paid_as = stated_types(tight)
    statements = [
        each._replace(fields=_SUM) if _is_the_sum(each) else each
        for each in _in_prose_and_cells(text, tight)
        if each.fields or each.kind not in ("none", "some")
    ]
    statements += [stated(v, field) for (field, v), p in _IN_OTHER_WORDS.items() if p.search(tight)]
    statements += list(_renewals(statements))
    if any(e.value and e.value.unit and _ONCE_AN_EVENT in e.readings for e in statements):
        paid_as.add("건별")
    denied = frozenset(field for field, words in _MAY_DENY.items() if words.search(tight))
    caps = "실손" in paid_as or bool(_A_CEILING.search(_LIMIT_OF_ANOTHER_FIGURE.sub("", text)))
    return Cited(statements, CLAUSE_END.split(text), frozenset(paid_as), denied, caps)


def _in_prose_and_cells(text: str, tight: str) -> list[Statement]:
    labels = built_in_labels()
    found = find_statements(text, labels)
    if _BROKEN_FIGURE.search(text):
        whole, mended = {each.value for each in found}, _BROKEN_FIGURE.sub("", text)
        found += [
            e._replace(words="") for e in find_statements(mended, labels) if e.value not in whole
        ]
    found = list(_with_ends_of_reductions(found, tight))
    lacks_a_sum = not any(_is_the_sum(each) and each.words for each in found)
    in_cells = list(statements_in_cells(text, labels, lacks_a_sum))
    # A heading's field is better than none.
    times = Counter(each.words for each in found)
    headed = {
        each.words for each in in_cells if each.fields and each.words and times[each.words] == 1
    }
    return [each for each in found if each.fields or each.words not in headed] + in_cells


def _is_the_sum(statement: Statement) -> bool:
    return statement.kind == "amount" and statement.fields <= _SUM


def _renewals(statements: list[Statement]) -> Iterator[Statement]:
    """`갱신: 없음` is 비갱신형, and `갱신주기 10년` is 갱신형."""
    for each in statements:
        is_a_cycle = each.kind == "period" and each.fields == {"renewal"}
        if is_a_cycle or (each.kind in ("none", "some") and "renewal" in each.fields):
            yield stated(NEVER_RENEWS if each.kind == "none" else RENEWS, "renewal")


def _with_ends_of_reductions(found: list[Statement], tight: str) -> Iterator[Statement]:
    """After `1년 미만 50%`, the 1년 of `1년 이후 전액` is no wait, unless the text calls it one."""
    reduced = {each.value for each in found if each.kind == "period" and each.fields == _REDUCTION}
    if not _A_LESSER_PAYOUT.search(tight):
        reduced.clear()
    reduced -= {
        each.value for words in _CALLED_A_WAIT.findall(tight) for each in find_values(words)
    }
    for each in found:
        is_an_end = each.value and each.value.unit != "days" and each.value in reduced
        is_unsure = not each.fields or "waiting_period" in each.fields
        yield each._replace(fields=_REDUCTION) if is_an_end and is_unsure else each
