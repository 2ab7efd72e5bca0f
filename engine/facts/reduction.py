"""The share of the benefit that is paid early in the contract.

Every word of the statement has to be accounted for. One that is not may be a qualifier or a
negation, so then nothing is read.
"""

import re

from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.text import open_brackets

_PERIOD = "[0-9]+(?:일|개월|년)"
_FROM_CONTRACT = "(?:최초)?(?:보험)?(?:계약|가입)일?(?:로부터|부터|이후|후)"
_ILLNESS = "[가-힣0-9]{0,10}?(?:암|질병|질환|종양)"
_TIER = re.compile(
    rf"""(?:{_FROM_CONTRACT})? (?:경과기간)?
         (?: (?P<start>{_PERIOD}) (?: ~ | 이상 | 경과시점이후{_FROM_CONTRACT} ) )?
         (?P<end>{_PERIOD}) (?P<bound> 미만 | 이내 | 경과시점전일이전 | 간 ) 에?
         (?P<illness>{_ILLNESS})??
         (?: 으?로 | 보험금 | 지급사유가? | 발생한? | 진단 | 확정된?
           | 수술 | 치료 | 받은 | 인?경우에?는? | [시:,] )*
         (?: [0-9][0-9,천백십만억]*원\( )? (?:특약)? (?P<of_amount> (?:보험)?가입금액의? )?
         (?P<share>[0-9]+) % \)? [을를만]? (?P<cut>감액)? (?P<paid> 지급 (?:합니다|함)? )? [,.]?""",
    re.VERBOSE,
)
_OPENING = re.compile(
    rf"""[*●·-]? (?: 단,? | 다만,? )?
         (?: (?P<illness>{_ILLNESS}) (?P<members> \(.*\) )? (?: 의경우에?는? | [은는] ) ,? )?""",
    re.VERBOSE,
)
_THEN_IN_FULL = re.compile(
    rf"(?:{_FROM_CONTRACT})?{_PERIOD}(?:이상|이후)시?(?:가입금액의?)?100%(?:지급)?"
)
_LIMIT = "(?:각각)?(?:최초|연간|수술)?[0-9]+회(?:한|당|에한함|에한하며)"
_BRACKET = re.compile(rf"\((?:{_LIMIT},)?(?P<tiers>.*?)(?:,{_LIMIT})?\)(?:\({_LIMIT}\))?\.?")
_IN_NAME = re.compile(rf"[(,]({_PERIOD})(?:미만)?(50%|감액)(?:감액)?(?:지급)?[,)]")
_NONE_IN_NAME = re.compile(r"[(,]감액(?:기간)?(?:없음|미적용)[,)]")
_ABOUT_REDUCTION = re.compile(
    "%|감액|삭감|전액지급|절반|반액|[0-9](?:일|개월|년)(?:미만|이내).*지급"
)
_MAY_OPEN_A_TIER = re.compile("미만|이내|이전|이후")


def reduction_in_name(name: str) -> str | None:
    if _NONE_IN_NAME.search(name):
        return "없음"
    match = _IN_NAME.search(name)
    if match is None:
        return None
    return f"{match[1]} 미만 50% 지급" if match[2] == "50%" else f"{match[1]} 미만 감액 지급"


def reduction_in_description(description: Description, name: str) -> str | None:
    tiers: list[str] = []
    for index, statement in enumerate(description.statements):
        if not _ABOUT_REDUCTION.search(statement):
            continue
        read = _tiers(_within_clause(statement) if index == 0 else statement)
        if not read or _is_qualified(description, index):
            return None
        tiers += read
    # A note on an illness that the coverage excludes is about some other coverage.
    if any(f"{tier.partition('에 한해')[0]}제외" in name for tier in tiers):
        return None
    if not tiers or _may_have_more_tiers(description, tiers[-1]):
        return None
    return ", ".join(tiers)


def disputes_reduction(description: Description, value: str, name: str) -> bool:
    """Whether the description says anything about a reduction that the value does not."""
    for index, statement in enumerate([*description.statements, description.unfinished]):
        if not _ABOUT_REDUCTION.search(statement):
            continue
        read = _tiers(_within_clause(statement) if index == 0 else statement)
        if not read or not set(read) <= set(value.split(", ")):
            return True
        if index < len(description.statements) and _is_qualified(description, index):
            return True
    return False


def _is_qualified(description: Description, index: int) -> bool:
    return description.is_restricted(index) or description.is_subordinate(index)


def _within_clause(clause: str) -> str:
    """The bracket, or the proviso, in which a payment clause states its reduction."""
    first = _TIER.search(clause)
    if first and (opened := open_brackets(clause[: first.start()])):
        bracket = _BRACKET.fullmatch(clause, opened[0])
        return bracket["tiers"] if bracket else ""
    proviso = re.search("(?:단,|다만).*", clause)
    return proviso.group() if proviso else ""


def _tiers(statement: str) -> list[str]:
    first = _TIER.search(statement)
    opening = first and _OPENING.fullmatch(statement, 0, first.start())
    if not first or not opening or "제외" in statement:
        return []
    if opening["members"] and opening["illness"] in ("암", "질병", "질환"):
        return []  # In `암(갑상선암)의 경우`, the bracket is the qualifier.
    tiers, position = [], first.start()
    while position < len(statement) and not _THEN_IN_FULL.fullmatch(statement, position):
        tier = _TIER.match(statement, position)
        if tier is None or (worded := _worded(tier, opening["illness"])) is None:
            return []
        tiers.append(worded)
        position = tier.end()
    return tiers


def _worded(tier: re.Match[str], illness: str | None) -> str | None:
    share = int(tier["share"])
    # `25%` and `25% 감액 지급` are used both for a quarter off and for a quarter paid.
    is_paid = tier["paid"] or (tier["of_amount"] and not tier["cut"])
    if not 0 < share < 100 or (share != 50 and bool(is_paid) == bool(tier["cut"])):
        return None
    illness = tier["illness"] or illness
    words = [
        f"{illness}에 한해" if illness else "",
        f"{tier['start']} 이상" if tier["start"] else "",
        f"{tier['end']} {'이내' if tier['bound'] == '이내' else '미만'} {share}%",
        "감액" if tier["cut"] and share != 50 else "지급",
    ]
    return " ".join(filter(None, words))


def _may_have_more_tiers(description: Description, last_tier: str) -> bool:
    """Tiers run up to a year or more, and the window may have ended between two of them."""
    rest = description.unfinished
    if _ABOUT_REDUCTION.search(rest) or (_MAY_OPEN_A_TIER.search(rest) and ":" not in rest):
        return True
    return not description.is_whole and not re.search("년 (?:미만|이내)", last_tier)
