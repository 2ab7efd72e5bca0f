"""Turns a sentence into its pattern: `{보험사}의 {담보} 보장금액은 {금액}입니다`.

A placeholder stands for one member of a closed class. Patterns are compared for equality, so none
can match more than it shows.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from covercheck.validators.findings import Span
from covercheck.validators.insurers import Insurers
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.personal_data import mask_personal_data
from covercheck.validators.text.values import find_values

_INSURER, _COVERAGE, _NUMBER = "{보험사}", "{담보}", "{숫자}"
_ILLNESS, _GROUP = "{질병}", "{대상}"
_VALUES = {"amount": "{금액}", "period": "{기간}", "percent": "{비율}", "count": "{횟수}"}
PLACEHOLDERS = (_INSURER, _COVERAGE, _ILLNESS, _GROUP, *_VALUES.values(), _NUMBER)

# The classes of illness that policies pay for or exclude. No other word is taken for one.
_ILLNESSES = (
    "질병|상해|암|일반암|유사암|소액암|고액암|재진단암|전이암|피부암|갑상선암|대장점막내암|"
    "제자리암|상피내암|전립선암|유방암|방광암|자궁암|생식기암|경계성종양|양성뇌종양|백혈병|"
    "뇌혈관질환|뇌졸중|뇌출혈|뇌경색|뇌경색증|심장질환|허혈성심장질환|심혈관질환|급성심근경색|"
    "급성심근경색증|협심증|부정맥|심장부정맥|심부전|치매|골절|치아파절|화상|정신질환|치핵|"
    "요실금"
)
_ENDS_A_NOUN = r"(?=(?:[은는이가을를과와의에도만로]|으로|입니다)?(?![가-힣A-Za-z]))"
_AN_ILLNESS = lazy_pattern(
    rf"(?<![가-힣A-Za-z{{])(?:기타|특정|중증)?(?:{_ILLNESSES}){_ENDS_A_NOUN}"
)
_A_GROUP = lazy_pattern(
    rf"(?<![가-힣A-Za-z])(?:[남여][성자]|\{{숫자\}}세 (?:이[하상]|미만|초과)){_ENDS_A_NOUN}"
)

# A line, a cell of a Markdown table, or what a full stop ends.
_BOUNDARY = lazy_pattern(r"[\n\r|]|(?<=[^0-9A-Za-z.\s])\.(?!\S)|(?<=[!?])\s")
_CONTENT = lazy_pattern(r"\s*(?:(?:#+|[-*•])\s+)*+(?![-:#\s]*$)(.*\S)")
_FIGURE = lazy_pattern(r"(?<![A-Za-z0-9])[0-9]+(?:[.,][0-9]+)*")
# These follow the sound of the word before them, which a placeholder does not have.
_PARTICLES = {
    particle: f"{pair[0]}({pair[1]})"
    for pair in [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로")]
    for particle in pair
}
_PARTICLE = lazy_pattern(rf"(?<=[가-힣]\}})({'|'.join(_PARTICLES)})(?:\([가-힣]+\))?(?![가-힣])")
_AFTER_A_NAME = r"(?![A-Za-z])(?:(?![가-힣])|(?=[은는이가을를과와의에도만로으입]|보다))"
_LIST = lazy_pattern(r"(\{(?:보험사|담보|질병|대상)\})(?:(?:, ?| ?[·/] ?)\1)+")
_VERSUS = lazy_pattern(r"(\{보험사\}( vs\.? \{보험사\}))\2+")


def sentences(text: str) -> Iterator[tuple[str, Span]]:
    """Each with single spaces and without its list marker, and its place in the text."""
    start = 0
    for boundary in [*_BOUNDARY.finditer(text), None]:
        if content := _CONTENT.match(text, start, boundary.start() if boundary else len(text)):
            yield tidy(content[1]), content.span(1)
        start = boundary.end() if boundary else start


def tidy(text: str) -> str:
    """What cannot be seen is spelt out, so that whoever approves a line sees all of it."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else f"\\u{ord(each):04x}" for each in text)


def unknown_placeholder(line: str) -> str | None:
    """What is wrong with a line that a person typed, which could then never match."""
    for each in re.findall(r"\{[^{}]*\}", line):
        if each not in PLACEHOLDERS:
            return f"{each} is no placeholder: use {' '.join(PLACEHOLDERS)}"
    return None


class Patterns:
    def __init__(self, insurers: Insurers, coverage_names: Iterable[str]) -> None:
        names = (name for each in insurers.entries for name in (each["name"], *each["aliases"]))
        self._insurer = _any_of(names)
        self._coverage = _any_of(name for name in coverage_names if re.search("[가-힣]", name))

    def of(self, sentence: str, with_coverages: bool = True, with_classes: bool = True) -> str:
        """The classes are illnesses and groups of people."""
        text = literal(mask_personal_data(sentence))
        if with_coverages:
            text = self._coverage.sub(_COVERAGE, text)
        text = self._insurer.sub(_INSURER, text)
        for value, start, end in reversed(find_values(text)):
            if placeholder := _VALUES.get(value.kind):
                words = text[start:end]
                text = text[:start] + words.replace(words.strip(), placeholder) + text[end:]
        text = _FIGURE.sub(_NUMBER, text)
        if with_classes:
            text = _A_GROUP.sub(_GROUP, _AN_ILLNESS.sub(_ILLNESS, text))
        text = _VERSUS.sub(r"\1", _LIST.sub(r"\1", text))
        return _PARTICLE.sub(lambda particle: _PARTICLES[particle[1]], text)


def literal(text: str) -> str:
    """A message's own braces must not pass for a placeholder."""
    return text.replace("{", "｛").replace("}", "｝")


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted({literal(tidy(name)) for name in names} - {""}, key=len, reverse=True)
    choices = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(f"(?<![가-힣A-Za-z{{])(?:{choices}){_AFTER_A_NAME}")
