"""Whether a description is about the coverage that it stands beside.

Layouts differ in whether a description follows its name or precedes it, and Step3 sometimes
gives one sub-coverage's description to its siblings.
"""

import re
from itertools import pairwise, takewhile

from covercheck.extraction.text import squeeze, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.memory import remembered
from covercheck.validators.text.coverage_names import extract_coverage_title

_BRACKETED = re.compile(r"\(([^()]*)\)")
# 질병 and 상해 as words of their own: not the end of 특정질병, 7대질병 or 교통상해.
_CAUSE_ITSELF = "(?:^|[^가-힣]|이후|[중에가된한그및의인로]|또는|일반|내용|사유){}"
_SERIES = re.compile("[ⅠⅡⅢⅣⅤ]|[0-9]+대")
_ENOUGH_SHARED = 0.6


@remembered
def title_of(name: str) -> str:
    return WORDS.not_the_subject.sub("", without_brackets(squeeze(extract_coverage_title(name))))


@remembered
def kinds_of(name: str) -> list[str]:
    """The brackets that tell a coverage from its siblings, as in 혈전용해치료비(뇌졸중)."""
    brackets = _BRACKETED.findall(squeeze(name))
    return [each for each in brackets if not WORDS.condition_in_name.search(each)]


def has_the_event(name: str, clause: str) -> bool:
    """Whether a clause pays for what the name says: a surgery, a stay, or just a diagnosis."""
    title = title_of(name) or name  # 보통약관(상해사망)
    if any(event not in clause for event in WORDS.insured_event.findall(title)):
        return False
    is_for_diagnosis = re.search("진단[비금]?$", title)
    return not (is_for_diagnosis and WORDS.more_than_diagnosis.search(_outside_brackets(clause)))


def speaks_of(name: str, clause: str) -> bool:
    """True when a squeezed clause names the coverage's illness or injury, and its insured event."""
    if not has_the_event(name, clause):
        return False
    numerals = set(_SERIES.findall(clause))  # 뇌혈관질환(Ⅰ) and (Ⅱ) are different illnesses.
    if numerals and not set(_SERIES.findall("".join(kinds_of(name)))) <= numerals:
        return False
    # Siblings may differ only in that one leaves out what the other is for.
    if any(f"({each})" in clause for each in re.findall(r"[(,]([^(),]+)제외\)", squeeze(name))):
        return False
    covered = WORDS.excluding_bracket.sub("", clause)
    # The kind is all that a clause need name of `4대특정암진단비(제자리암)`.
    is_a_kind = "암진단" in title_of(name) and any(
        map(WORDS.minor_cancer.fullmatch, kinds_of(name))
    )
    return (is_a_kind or _mentions(_outside_brackets(clause), title_of(name))) and all(
        _mentions(covered, WORDS.not_the_subject.sub("", kind)) for kind in kinds_of(name)
    )


def is_alike(name: str, printed: str) -> bool:
    """Whether `printed`, up to its figures, may be the same name, shortened or in another order."""
    other = "".join(
        takewhile(lambda x: not WORDS.figures.fullmatch(squeeze(x)), printed.split("\n"))
    )
    one, two = (
        {*pairwise(WORDS.kind_of_benefit.sub("", title_of(x), count=1))} for x in (name, other)
    )
    is_shared = len(one & two) >= _ENOUGH_SHARED * max(1, min(len(one), len(two)))
    return is_shared and ("제외" in name or "제외" not in other)


def is_no_narrower(name: str, clause: str) -> bool:
    """False for a neighbour's special case, such as a stay in intensive care."""
    cases = WORDS.special_case.findall(_outside_brackets(clause))
    is_again = {bool(WORDS.recurrence.search(each)) for each in (name, clause)}
    if "유사암제외" in squeeze(name) and WORDS.minor_cancer.search(_outside_brackets(clause)):
        return False
    return len(is_again) == 1 and all(each in name for each in cases)


def says_no_more(name: str, clause: str) -> bool:
    """Whether a clause speaks of the coverage, and of nothing that would make it another's."""
    event = WORDS.event.search(clause)
    if not (event and title_of(name) and speaks_of(name, clause)):
        return False
    if ("제외" in name) != ("제외" in clause[: event.end()]):
        return False
    words = WORDS.clause_filler.split(_outside_brackets(clause[: event.end()]))
    minor = "".join(WORDS.minor_cancer.findall(clause)) if "유사암" in title_of(name) else ""
    events = set(WORDS.insured_event.findall(_outside_brackets(clause[: event.end()])))
    return all(word in squeeze(name) + minor for word in [*words, *events])


def is_all_of(illnesses: str, name: str, clause: str) -> bool:
    """Whether a condition "for" these illnesses is for everything that the coverage pays for."""
    items = illnesses.split("·")
    if WORDS.kind_of_benefit.sub("", title_of(name), count=1) in items and illnesses != "암":
        return True
    event = WORDS.event.search(clause)
    head = _outside_brackets(clause[: event.end() if event else None])
    named = set(WORDS.minor_cancer.findall(head))
    if "유사암" in items and "유사암" in title_of(name):
        return True
    if not (named <= set(items) and all(item in head + name for item in items)):
        return False
    rest = pattern("<start_word>|그(?:질병|암관련질병|암)|항암").sub("", head)
    for item in sorted(items, key=len, reverse=True):
        rest = rest.replace(item, "")
    return not WORDS.illness.search(rest) and any(item in head for item in items)


def _outside_brackets(clause: str) -> str:
    return without_brackets(re.sub(r"[\[\]]", "", clause))  # Square ones only quote.


def _mentions(text: str, title: str) -> bool:
    if treated := WORDS.treated_cancer.match(title):
        return _mentions(text, treated[0]) and _mentions(text, title[treated.end() :])
    subject = WORDS.kind_of_benefit.sub("", title, count=1)
    if subject == "암":
        return WORDS.cancer_itself.search(text) is not None
    if subject in ("질병", "상해"):
        return re.search(_CAUSE_ITSELF.format(subject), text) is not None
    if subject.endswith("유사암"):
        return WORDS.minor_cancer.search(text) is not None
    if WORDS.minor_cancer.fullmatch(subject) and "유사암" in without_brackets(text):
        return True
    if len(subject) < 2:
        return subject in text
    text = re.sub("[^가-힣]", "", text)  # As the title has been.
    pairs = [subject[index : index + 2] for index in range(len(subject) - 1)]
    # The start tells 뇌혈관질환 from 심혈관질환. Later syllables vary: 허혈성심장질환, 허혈심질환.
    shared = [pair in text for pair in pairs]
    return shared[0] and sum(shared) >= _ENOUGH_SHARED * len(pairs)
