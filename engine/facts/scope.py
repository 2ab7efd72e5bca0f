"""What a coverage pays for, and what it leaves out."""

import re

from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.subjects import MINOR_CANCERS
from covercheck.engine.facts.text import without_brackets

_EVENT = re.compile("진단|수술|입원|사망")
_ALTERNATIVES = re.compile("또는|및|[,·/]")
_SECOND_EVENT = re.compile("거나|경우또는|때또는|시또는")
_PAYS_FOR_MINOR_CANCERS = re.compile(
    f"(?:{MINOR_CANCERS})(?!제외).*(?:지급|보장)(?![하되]지|제외|개시)"
)
_EXCLUDING = re.compile(r"\(((?:[^()]|\([^()]*\)){1,80}?)제외형?(?:,[^()]*)?\)")
_BEFORE_EVENT = re.compile(r"(?:으?로|을|를)(?:진단|수술)")
_ANOTHER_MODIFIER = re.compile("[0-9]+(?:회|일|년|%)|갱신|포함")
# Before a comma, anything else may be a modifier of its own, as in `(특정Ⅰ,I49제외)`.
_LISTED_ILLNESS = re.compile(".+(?:암|종양|용종|질환|[증염]|내장|파절)")
_NOT_A_BENEFIT = re.compile("감액|면책|면제|환급|[미은는]$")


def covers_one_thing(description: Description, name: str) -> bool:
    """False for `암 또는 갑상선암으로…`: what is said of one need not hold for the other."""
    clause = without_brackets(description.clause)
    cause = _EVENT.split(clause)[0]
    includes_minor_cancers = re.search(f"(?:{MINOR_CANCERS})포함", name + description.clause)
    return not (
        _ALTERNATIVES.search(cause)
        or _SECOND_EVENT.search(clause)
        or includes_minor_cancers
        or any(map(_PAYS_FOR_MINOR_CANCERS.search, description.notes))
    )


def exclusion_in_name(name: str) -> str | None:
    return worded_exclusion([item for match in _EXCLUDING.finditer(name) for item in _items(match)])


def exclusion_in_description(description: Description, name: str) -> str | None:
    """Only a bracket on the illness itself, as in `암(유사암 제외)으로 진단`, and only for a name
    that has none: the two often say one thing in different words."""
    if "제외" in name or not covers_one_thing(description, name):
        return None
    clause = description.clause
    matches = [m for m in _EXCLUDING.finditer(clause) if _BEFORE_EVENT.match(clause, m.end())]
    return worded_exclusion(_items(matches[0])) if len(matches) == 1 else None


def worded_exclusion(items: list[str]) -> str | None:
    return f"{'·'.join(dict.fromkeys(items))} 제외" if items else None


def _items(match: re.Match[str]) -> list[str]:
    listed = match[1]
    if "제외)" in listed:  # An exception to an exception cannot be put in a few words.
        return []
    items: list[str] = []
    for item, separator in re.findall("(.*?)(,|및|제외|$)", without_brackets(listed)):
        if _ANOTHER_MODIFIER.search(item):
            items = []
        elif item and separator == "," and not _LISTED_ILLNESS.fullmatch(item):
            return []
        elif item:
            items.append(item)
    return [] if any(map(_NOT_A_BENEFIT.search, items)) else items
