"""How often, or for how many days, a benefit is paid."""

import re

from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.text import open_brackets

_COUNT = r"회(?:에한(?:함|하여|하며|해|합니다)|[을를]?한도로?|한)"
_WORDINGS = {
    rf"(각각)?최초의?([0-9]+){_COUNT}": "{} 최초 {}회",
    rf"(각각)?(?:연간|매년|연)([0-9]+){_COUNT}": "{} 연간 {}회",
    rf"1일([0-9]+){_COUNT}": "1일 {}회",
    "동일사고당([0-9]+)회(?:지급|한)": "동일 사고당 {}회",
    rf"(?:동일한?|하나의|같은)질병당연간([0-9]+){_COUNT}": "동일 질병당 연간 {}회",
    rf"([0-9]+)년주기,([0-9]+){_COUNT}": "{}년 주기 {}회까지",
    "1회입원당([0-9]+)일을?한도로?": "1회 입원당 {}일 한도",
    "연간([0-9]+)일을?한도로?": "연간 {}일 한도",
    "([2-9]|[0-9]{2,3})일이상([0-9]+)일을?한도로?": "{}일 이상 {}일 한도",
    "([0-9]+)일을?한도로?": "{}일 한도",
    rf"(각각)?([0-9]+){_COUNT}": "{} {}회까지",
}
_LIMIT = re.compile("|".join(_WORDINGS))
# Anything else around a limit may narrow it (`유사암은 최초 1회한`) or deny it.
_BEFORE = re.compile(r"(?:^|[,*-]|(?<!의)경우(?:에는)?|시|때(?:에는)?|별로|에게|수술|1일당|지급)$")
_BEFORE_IN_BRACKET = re.compile(r"(?:[(,](?:수술|입원1일당)?|(?<![0-9])1일이상)$")
_AFTER = re.compile(
    r"$|[,).]|(?:이특별약관의)?(?:보험)?가입금액|지급(?!하지|되지)|입원1일당|1일째|아래"
)
_NARROWED = re.compile(
    r"(?:(?:의경우|[은는]|에한하여|에한해),|(?:암|질[병환]),(?!.*로진단)|단,|다만,?)[^()]*$"
)
_DAYS_IN_NAME = re.compile(r"[(,]1일?[-~]([0-9]+)일[,)]")
# Any count or number of days may be a limit, unless it is a unit of payment or a date.
_ANY_LIMIT = re.compile(
    "[0-9]+(?:회(?!당|입원|보험료|이상)|일(?!당|째|초과|이[상내후지]|미만|지난|이?경과|면책|[~-]|이?$))"
)
_WAITING_DAYS = re.compile("(?:(?:면책|대기)기간[은:]?|가입후)[0-9]+일")


def limit_in_name(name: str) -> str | None:
    days = _DAYS_IN_NAME.search(name)
    return _limits_in(name) or (f"{days[1]}일 한도" if days else None)


def disputes_limit(description: Description, value: str, name: str) -> bool:
    """Whether the description has a count, or a number of days, that the value leaves out."""
    stated = _ANY_LIMIT.findall(_WAITING_DAYS.sub("", description.text))
    return not set(stated) <= set(re.findall("[0-9]+[회일]", value))


def limit_in_description(description: Description, name: str) -> str | None:
    texts = [description.clause]
    for index, note in enumerate(description.statements[1:], 1):
        if _LIMIT.fullmatch(note.strip("*-().")) and not description.is_subordinate(index):
            if description.is_restricted(index):
                return None
            texts.append(note)
        elif re.search("일을?한도", note):
            return None  # It may hold for some stays only.
    return _limits_in(",".join(texts))


def _limits_in(text: str) -> str | None:
    limits = []
    for match in _LIMIT.finditer(text):
        before = text[: match.start()]
        if _NARROWED.search(before):
            continue
        opening = _BEFORE_IN_BRACKET if open_brackets(before) else _BEFORE
        if not (opening.search(before) and _AFTER.match(text, match.end())):
            return None
        limits.append(_worded(match.group()))
    distinct = list(dict.fromkeys(limits))
    # Two counts, or two numbers of days, belong to two different things.
    kinds = {(limit.startswith("1일 "), limit.endswith("일 한도")) for limit in distinct}
    return ", ".join(distinct) if distinct and len(kinds) == len(distinct) else None


def _worded(limit: str) -> str:
    return next(
        wording.format(*match.groups("")).strip()
        for pattern, wording in _WORDINGS.items()
        if (match := re.fullmatch(pattern, limit))
    )
