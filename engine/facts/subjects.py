"""Whether a description is about the coverage that it stands beside.

Layouts differ in whether a description follows its name or precedes it, and Step3 sometimes
gives one sub-coverage's description to its siblings.
"""

import re

from covercheck.engine.facts.text import squeeze, without_brackets
from covercheck.engine.names import extract_coverage_title

MINOR_CANCERS = "유사암|기타피부암|갑상선암|제자리암|경계성종양|대장점막내암"

_BRACKETED = re.compile(r"\(([^()]*)\)")
_CONDITION = re.compile("[0-9]|제외|포함|갱신|감액|지급|기본|급여|간편|외래")
_NOT_THE_SUBJECT = re.compile(
    "^(?:일반|신|계속받는|통합)|직접치료|(?:진단|수술|치료|입원|통원)(?:비|금|일당)|일당"
    "|보장|담보|특약|[^가-힣]"
)
# What has to happen for a benefit with this word in its title to be paid.
_EVENTS = {
    "진단[비금]": "진단",
    "수술": "수술",
    "입원": "입원",
    "통원": "통원",
    "사망": "사망",
    "장해": "장해",
}
_ENOUGH_SHARED = 0.6


def speaks_of(name: str, description: str) -> bool:
    """True when the description names the coverage's illness or injury, and its insured event."""
    text, title = squeeze(description), without_brackets(squeeze(extract_coverage_title(name)))
    if any(re.search(word, title) and event not in text for word, event in _EVENTS.items()):
        return False
    if re.search("진단[비금]", title) and re.search("수술|입원|치료를", without_brackets(text)):
        return False
    subjects = [title] + [
        each for each in _BRACKETED.findall(squeeze(name)) if not _CONDITION.search(each)
    ]
    return all(_mentions(text, _NOT_THE_SUBJECT.sub("", subject)) for subject in subjects)


def _mentions(text: str, subject: str) -> bool:
    subject = re.sub("|".join(_EVENTS), "", subject)
    if subject == "암":
        return "암" in re.sub(MINOR_CANCERS, "", text)
    if subject == "유사암":
        return re.search(MINOR_CANCERS, without_brackets(text)) is not None
    if len(subject) < 2:
        return subject in text
    pairs = [subject[index : index + 2] for index in range(len(subject) - 1)]
    return sum(pair in text for pair in pairs) >= _ENOUGH_SHARED * len(pairs)
