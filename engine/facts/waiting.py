"""The days between the contract and the start of cover."""

import re

from covercheck.engine.facts.scope import covers_one_thing
from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.subjects import MINOR_CANCERS
from covercheck.engine.facts.text import without_brackets

_PERIOD = "(?P<period>[0-9]+(?:일|개월|년))"
_FROM_CONTRACT = (
    r"(?:최초)?(?:보험)?(?:계약|가입)일?"
    r"(?:또는부활일?(?:\(효력회복일?\))?일?)?(?:로부터|부터|이후|후)"
)
_DAY_AFTER = (
    rf"{_FROM_CONTRACT}(?:그날을포함하여)?{_PERIOD}이?(?:지난|경과한)날의?다음날"
    r"(?:임|입니다|부터|로함|로합니다)?"
    r"(?:(?:이고|이며|,)(?:계약일현재)?(?:보험나이)?(?P<age>[0-9]+)세미만(?:인|피보험자의)경우"
    r"(?:최초계약일|계약일|1회보험료를받은때))?"
)
_START = "(?:보장|책임)개시일"
_IN_CLAUSE = re.compile(
    rf"(?:피보험자가|보험기간중에?|[▶●*])*(?P<subject>암?){_START}\({_DAY_AFTER}\)이후"
)
_NOTES = [
    re.compile(rf"(?P<subject>.*?)(?:의|에대한)?{_START}[은:]{_DAY_AFTER}"),
    re.compile(
        rf"(?P<subject>.*?)의?(?:면책|대기)기간[은:]?(?:{_FROM_CONTRACT})?{_PERIOD}간?(?:임|입니다)?"
    ),
    re.compile(rf"(?P<subject>){_FROM_CONTRACT}{_PERIOD}(?:간|동안)(?:보장제외|면책)"),
]
_IN_NAME = re.compile(rf"[(,]{_PERIOD}면책[,)]")
_ABOUT_WAITING = re.compile(f"{_START}[은:(>]|면책|대기기간")
_AT_ONCE = re.compile("(?:계약일|가입일)로?부터(?:보장|지급|(?:보험)?가입금액)|즉시|바로")
_SOME_INSURED = re.compile("[0-9]세(?:미만|이[상하])|어린이|태아|갱신(?:계약|된|한|시)")
# Cover for a recurrence starts from an earlier diagnosis, not from the contract.
_RECURRENCE = re.compile("재진단|재발|번째|직전|최초암|계속받는")


def waiting_period_in_name(name: str) -> str | None:
    match = _IN_NAME.search(name)
    return match["period"] if match else None


def waiting_period_in_description(description: Description, name: str) -> str | None:
    if _RECURRENCE.search(name + description.text) or not covers_one_thing(description, name):
        return None
    if len(_ABOUT_WAITING.findall(description.text)) != 1 or _AT_ONCE.search(description.text):
        return None
    for index, statement in enumerate(description.statements):
        match = _IN_CLAUSE.match(statement) if index == 0 else _note(statement.strip("*-."))
        if match and _applies(match, index, description, name):
            age = match.groupdict().get("age")
            return f"{match['period']} ({age}세 미만은 없음)" if age else match["period"]
    return None


def disputes_waiting_period(description: Description, value: str, name: str) -> bool:
    """Whether the description speaks of waiting in a way that the value does not account for."""
    if _ABOUT_WAITING.search(description.text):
        return waiting_period_in_description(description, name) != value
    has_exception = _AT_ONCE.search(description.text) or _SOME_INSURED.search(description.text)
    return bool(has_exception) and "미만은 없음" not in value


def _note(statement: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(statement) for pattern in _NOTES)), None)


def _applies(match: re.Match[str], index: int, description: Description, name: str) -> bool:
    # A note on 보장개시일 only defines the word. The clause has to use it.
    if description.is_restricted(index) or (
        "개시일" in match.group() and "개시일" not in description.clause
    ):
        return False
    if _SOME_INSURED.search(description.text.replace(match.group(), "")):
        return False
    subject = re.sub(r"\([^()]*제외\)", "", match["subject"])
    if not subject:
        return not description.is_subordinate(index)
    # A period stated for 암 holds for 암진단비, and not for 유사암진단비 or 3대질병진단비.
    title = without_brackets(name)
    if subject == "암":
        title = re.sub(MINOR_CANCERS, "", title)
    return subject in title or f"({subject})" in name
