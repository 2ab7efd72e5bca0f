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
_NOT_THE_SUBJECT = re.compile("^(?:일반|신|계속받는|통합|기타)|직접치료|보장|담보|특약|[^가-힣]")
_KIND_OF_BENEFIT = re.compile(
    "(?:입원|통원)?(?:진단|수술|치료|입원|통원|사망|(?:후유)?장해)?(?:[비금]|일당)?$"
)
# A benefit with one of these words in its title is paid for that event.
_EVENTS = ("수술", "입원", "통원", "사망", "장해")
_MORE_THAN_A_DIAGNOSIS = re.compile("수술|입원|치료를")
# 암 as a word of its own, not the end of 재진단암 or the start of 암보장개시일.
_CANCER_ITSELF = re.compile("(?:^|[^가-힣]|이후|[중에가된그및]|또는|정한|일반|내용)암(?!보장|책임)")
# 질병 and 상해 likewise: not the end of 특정질병, 7대질병 or 교통상해.
_CAUSE_ITSELF = "(?:^|[^가-힣]|이후|[중에가된한그및의인로]|또는|일반|내용){}"
_SERIES = re.compile("[ⅠⅡⅢⅣⅤ]")
_ENOUGH_SHARED = 0.6


def speaks_of(name: str, description: str) -> bool:
    """True when the description names the coverage's illness or injury, and its insured event."""
    text = squeeze(description)
    outside_brackets = without_brackets(re.sub(r"[\[\]]", "", text))  # Square ones only quote.
    title = _NOT_THE_SUBJECT.sub("", without_brackets(squeeze(extract_coverage_title(name))))
    if any(event in title and event not in text for event in _EVENTS):
        return False
    if re.search("진단[비금]?$", title) and _MORE_THAN_A_DIAGNOSIS.search(outside_brackets):
        return False
    kinds = [each for each in _BRACKETED.findall(squeeze(name)) if not _CONDITION.search(each)]
    numerals = set(_SERIES.findall(text))  # 뇌혈관질환(Ⅰ) and (Ⅱ) are different illnesses.
    if numerals and not set(_SERIES.findall("".join(kinds))) <= numerals:
        return False
    return _mentions(outside_brackets, title) and all(
        _mentions(text, _NOT_THE_SUBJECT.sub("", kind)) for kind in kinds
    )


def _mentions(text: str, title: str) -> bool:
    subject = _KIND_OF_BENEFIT.sub("", title, count=1)
    if subject == "암":
        return _CANCER_ITSELF.search(text) is not None
    if subject in ("질병", "상해"):
        return re.search(_CAUSE_ITSELF.format(subject), text) is not None
    if subject.endswith("유사암"):
        return re.search(MINOR_CANCERS, text) is not None
    if len(subject) < 2:
        return subject in text
    pairs = [subject[index : index + 2] for index in range(len(subject) - 1)]
    # The start tells 뇌혈관질환 from 심혈관질환. Later syllables vary: 허혈성심장질환, 허혈심질환.
    shared = [pair in text for pair in pairs]
    return shared[0] and sum(shared) >= _ENOUGH_SHARED * len(pairs)
