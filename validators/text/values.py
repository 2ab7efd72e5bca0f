"""The one reader of values in Korean text. Equal values in other words are equal.

It says what a figure is (`12개월` is one year), and never what it is for.
"""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.amounts import parse_amount

Kind = Literal["amount", "period", "percent", "count", "renewal", "none"]


class Value(NamedTuple):
    """
    | kind    | number           | unit                                                    |
    |---------|------------------|---------------------------------------------------------|
    | amount  | whole won        |                                                         |
    | period  | how many         | `days`, `months`, or `years` for whole years            |
    | percent | 50, or 2.5       |                                                         |
    | count   | how many times   | `lifetime`, `year`, `event`, or empty if none is stated |
    | renewal | 1, or 0 if never |                                                         |
    | none    | 0                |                                                         |
    """

    kind: Kind
    number: float
    unit: str = ""


class Found(NamedTuple):
    value: Value
    start: int
    end: int


RENEWS, NEVER_RENEWS, NONE = Value("renewal", 1), Value("renewal", 0), Value("none", 0)

_NATIVE = {"한": 1, "두": 2, "세": 3, "석": 3, "네": 4, "넉": 4, "다섯": 5, "여섯": 6, "열두": 12}
_NAMED_DAYS = {"일주일": 7, "열흘": 10, "보름": 15}
_PLAIN_DIGITS = str.maketrans("，．", ",.")

_GAP = r"[\s\x01]{0,3}"  # Some PDFs have U+0001 between words.
_DIGIT = r"\d"
_FIGURE = rf"{_DIGIT}{{1,15}}(?:[,，]{_DIGIT}{{3}}){{0,5}}(?:[.．]{_DIGIT}{{1,6}})?"
_NEW_FIGURE = rf"(?<!{_DIGIT})(?<!{_DIGIT}[,，](?={_DIGIT}{{3}}))(?<!{_DIGIT}[.．])"
_NEW_WORD = r"(?<![^\W_])"
_SINO = "[일이삼사오육칠팔구]"
_SPELT = rf"(?=[일이삼사오육칠팔구십백])(?:{_SINO}?백)?(?:{_SINO}?십)?{_SINO}?"
_COUNTED = "|".join(_NATIVE)
_RENEWAL = f"갱{_GAP}신"  # A line may break inside a word.
_OCCASION = "(?:수술|사고|입원|통원|치료|질병|상해)"

# The first form that fits is taken. `_READERS` has a function for each.
_FORMS = {
    "date": rf"{_NEW_FIGURE}(?:(?:19|20){_DIGIT}{{2}}{_GAP}년"
    rf"|{_DIGIT}{{1,2}}월{_GAP}{_DIGIT}{{1,2}}일|(?<=제){_DIGIT}{{1,3}}조)",
    "count": rf"(?:(?P<lifetime>최{_GAP}초|평생|통산|처음|보험기간{_GAP}(?:중|동안|내))"
    rf"|(?P<year>[연년]{_GAP}간|매년|해마다|(?:매{_GAP})?보험[연년]도(?:마다|별|당)?|{_NEW_WORD}(?:[연년]|(?:1|일){_GAP}년에|한{_GAP}해에?)"
    rf"|{_NEW_WORD}1년(?:당|마다|간)?(?=\s?{_DIGIT}{{1,2}}회))"
    rf"|(?P<event>{_OCCASION}{_GAP}(?:(?:1|한){_GAP}건{_GAP}|하나)?당|{_NEW_WORD}수술(?=\s?1회한)))?"
    rf"{_GAP}(?:(?:최초|최대|각각?|단|딱){_GAP})?"
    rf"(?:{_NEW_FIGURE}(?P<times>{_DIGIT}{{1,3}}){_GAP}(?:회(?![사차복계])|번(?![째호지])|차례)"
    rf"|(?:{_NEW_WORD}|(?<=최초))(?:(?P<counted>{_COUNTED}){_GAP}(?:번(?!째)|차례)|일 ?회))"
    rf"(?:{_GAP}(?:(?P<each>당|마다|{_OCCASION}{_GAP}당)|(?P<a_year>/ ?[연년](?![가-힣])|\(연간?\))"
    rf"|(?P<only>(?:에|으?로)?{_GAP}한(?:도|정|함|하여|해)?|만(?!원)|까지|\(최초\))))?",
    "each_time": rf"{_NEW_WORD}(?:1{_GAP}{_OCCASION}{_GAP}당|[회건]당"
    rf"|매{_GAP}(?:회|번|{_OCCASION}(?:{_GAP}시)?(?:마다)?)"
    rf"|{_OCCASION}{_GAP}(?:(?:1|한){_GAP}건{_GAP})?(?:당|(?:시|할{_GAP}때)?마다))"
    rf"(?!{_GAP}(?:(?:최대|연간?){_GAP})?{_DIGIT}{{1,3}}회)",
    "period": rf"{_NEW_FIGURE}(?P<length>{_DIGIT}{{1,4}}(?:\.5)?)(?:"
    rf"{_GAP}(?P<years>년)(?:{_GAP}(?P<and_months>{_DIGIT}{{1,2}})개월)?"
    rf"|{_GAP}(?P<months>개{_GAP}월|달(?!러))|(?P<weeks>주)(?![기요계])"
    r"|일(?![반상시체]|부(?!터))|\s일\b)",
    "spelt_period": rf"{_NEW_WORD}(?:(?P<spelt>{_SPELT}) ?(?P<spelt_unit>년|개월)"
    rf"|(?P<spelt_days>(?=.?[십백].?.?.?.?일)(?!백일){_SPELT}) ?일"
    rf"|(?P<counted_months>{_COUNTED}) ?달|(?P<half_year>반년)|첫 ?해|초년도"
    rf"|(?P<named_days>{'|'.join(_NAMED_DAYS)}))",
    "percent": rf"(?:{_NEW_FIGURE}(?P<share>{_DIGIT}{{1,3}}(?:[.．]{_DIGIT}{{1,4}})?)"
    rf"|{_NEW_WORD}(?P<spelt_share>{_SPELT})){_GAP}(?:[%％]|퍼센트|프로(?![그필]))"
    rf"|절반|{_NEW_WORD}(?:반액|반만|반(?=으로 줄))",
    "fraction": rf"{_NEW_FIGURE}(?:(?P<whole>[1-9][0-9]{{0,2}}) ?분의 ?(?P<part>[0-9]{{1,3}})"
    r"|(?<!/)1/2(?![0-9/]))",
    "amount": rf"(?:{_NEW_FIGURE}(?={_DIGIT})"
    rf"|(?<![0-9０-９수몇십백천만억])(?={_SINO}?[십백천만억]))"
    rf"(?:(?:(?:{_FIGURE}{_GAP}|{_SINO})?[십백천만억조]{_GAP}){{0,12}}(?:{_FIGURE}{_GAP})?원"
    rf"|(?:(?:{_FIGURE}억 ?)?(?:{_FIGURE}[십백천] ?){{0,2}}(?:{_FIGURE})?(?<![억 ])만"
    rf"|{_FIGURE}억)(?![^\W을은이입으까임씩]| ?\d[\d,]*+(?![년세일회%]|[천백]?만)|\s*원))",
    "won_sign": rf"(?:[₩￦]|KRW) ?(?P<won>{_FIGURE})(?![\d,.]| ?[십백천만억원])",
    "never_renews": rf"(?:(?<![단술료])(?<![입통내]원)비|{_NEW_WORD}[비무]{_GAP}){_RENEWAL}형?"
    rf"|{_RENEWAL}(?:형?이|은|형 ?(?:담보|특약|상품)[이가])?{_GAP}"
    rf"(?:(?:되지|하지)는?{_GAP}(?:않|아니)|안{_GAP}[되됨됩돼]|아[니닙님닌]|없[음이다는고으습어]?)",
    "renews": rf"{_RENEWAL}(?!형?{_GAP}(?:여부|조건|구분|유형|방식|형태|주기))형?",
    "unsaid": rf"(?:명시|표현|정보|자료|근거|담보|기재|언급|내용|표기)[이가은는]?{_GAP}없",
    "none": rf"없(?:{_GAP}음|습니다|으며|어요|[다고이])|미적용"
    rf"|(?:적용[되하]|두|설정되어 있)지{_GAP}(?:않|아니)",
}
_FIRST_LETTERS = {
    "date": "0-9０-９",
    "count": "0-9０-９최평통처보연년매해일한수사입치질상각단딱두세네다여열",
    "each_time": "1매회건수사입통치질상",
    "period": "0-9０-９",
    "spelt_period": "일이삼사오육칠팔구십백한두세석네넉다여열반첫초보",
    "percent": "0-9０-９일이삼사오육칠팔구십백절반",
    "fraction": "0-9",
    "amount": "0-9０-９일이삼사오육칠팔구십백천",
    "won_sign": "₩￦K",
    "never_renews": "비무갱",
    "renews": "갱",
    "unsaid": "명표정자근담기언내",
    "none": "없미적두설",
}
_VALUE = lazy_pattern(
    f"(?=[{''.join(_FIRST_LETTERS.values())}])(?:"
    + "|".join(f"(?=[{_FIRST_LETTERS[name]}])(?:{_FORMS[name]})(?P<{name}>)" for name in _FORMS)
    + ")"
)
# Every form has one of these, and most text has none.
_SIGN = lazy_pattern(
    "|".join("0123456789０１２３４５６７８９없회번년달첫십백천억%％")
    + "|갱|만 ?원|일주일|열흘|보름"
    + "|차례|개월|당|마다|매 ?[수사입통치질상]|퍼센트|프로|절반|반[액만으]|적용|두지|있지"
)
_ONLY_AN_AMOUNT = lazy_pattern("([1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}|[1-9][0-9]{0,14})(만?)원")


def find_values(text: str) -> list[Found]:
    """Every value in a text, in order. Dates, and figures with no unit, are not values."""
    if plain := _ONLY_AN_AMOUNT.fullmatch(text):  # As most cells are.
        won = int(plain[1].replace(",", "")) * (10_000 if plain[2] else 1)
        return [Found(Value("amount", won), 0, len(text))]
    if not _SIGN.search(text):
        return []
    return [
        Found(value, *match.span())
        for match in _VALUE.finditer(text)
        if (value := _READERS[match.lastgroup or ""](match))
    ]


def find_amounts(text: str) -> list[int]:
    """Every amount in a text, in won."""
    return [int(value.number) for value, _, _ in find_values(text) if value.kind == "amount"]


def period(number: float, unit: str) -> Value:
    """A period in the unit that the reader gives it: twelve `months` are one of `years`."""
    months = number * 12 if unit == "years" else number
    if unit == "days" or months % 1:
        return Value("period", number, unit)
    years, rest = divmod(int(months), 12)
    return Value("period", int(months), "months") if rest else Value("period", years, "years")


def written(value: Value) -> str:
    """A value in the usual words, which read back as the same value."""
    kind, number, unit = value
    if kind == "amount":
        eok, rest = divmod(int(number), 10**8)
        if rest % 10**4 or not number:
            return f"{number:,}원"
        parts = ((eok, "억"), (rest // 10**4, "만"))
        return " ".join(f"{figure:,}{name}" for figure, name in parts if figure) + "원"
    return _USUAL_WORDS[unit or kind].format(f"{number:g}") if value != NEVER_RENEWS else "비갱신형"


_USUAL_WORDS = {
    "days": "{}일",
    "months": "{}개월",
    "years": "{}년",
    "percent": "{}%",
    "count": "{}회",
    "lifetime": "최초 {}회",
    "year": "연간 {}회",
    "event": "{}회당",
    "renewal": "갱신형",
    "none": "없음",
}


def _number(text: str) -> float:
    """The number in `90`, `２.５` or `구십`."""
    if text.isdecimal():
        return int(text)
    if not text[0].isdecimal():
        return parse_amount(text + "원") or 0
    number = float(text.translate(_PLAIN_DIGITS))
    return int(number) if number.is_integer() else number


def _amount(match: re.Match[str]) -> Value | None:
    # A table's other figures may stand just before the amount: drop them one by one.
    words = match.group().replace("\x01", " ").split()
    for skipped in range(len(words)):
        if (won := parse_amount(" ".join(words[skipped:]))) is not None:
            return Value("amount", won)
    return None


def _count(match: re.Match[str]) -> Value:
    times = int(match["times"]) if match["times"] else _NATIVE.get(match["counted"], 1)
    if match["year"] or match["a_year"]:
        return Value("count", times, "year")
    if match["event"] or match["each"]:
        return Value("count", times, "event")
    return Value("count", times, "lifetime" if match["lifetime"] or match["only"] else "")


def _period(match: re.Match[str]) -> Value:
    length = _number(match["length"])
    if match["years"]:
        return period(length * 12 + int(match["and_months"] or 0), "months")
    if match["months"]:
        return period(length, "months")
    return period(length * 7 if match["weeks"] else length, "days")


def _spelt_period(match: re.Match[str]) -> Value:
    if match["spelt"]:
        return period(_number(match["spelt"]), "years" if match["spelt_unit"] == "년" else "months")
    if match["named_days"]:
        return period(_NAMED_DAYS[match["named_days"]], "days")
    if match["spelt_days"]:
        return period(_number(match["spelt_days"]), "days")
    return period(_NATIVE.get(match["counted_months"], 6 if match["half_year"] else 12), "months")


def _percent(match: re.Match[str]) -> Value:
    return Value("percent", _number(match["share"] or match["spelt_share"] or "50"))


def _fraction(match: re.Match[str]) -> Value:
    share = 100 * int(match["part"] or 1) / int(match["whole"] or 2)
    return Value("percent", _number(f"{share:.2f}"))


_READERS: dict[str, Callable[[re.Match[str]], Value | None]] = {
    "date": lambda _: None,
    "count": _count,
    "each_time": lambda _: Value("count", 1, "event"),
    "period": _period,
    "spelt_period": _spelt_period,
    "percent": _percent,
    "fraction": _fraction,
    "amount": _amount,
    "won_sign": lambda match: Value("amount", parse_amount(f"{match['won']}원") or 0),
    "never_renews": lambda _: NEVER_RENEWS,
    "renews": lambda _: RENEWS,
    "unsaid": lambda _: None,
    "none": lambda _: NONE,
}
