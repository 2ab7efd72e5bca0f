"""Which words of a sentence are more than a plain report of the table."""

import re
from functools import cache
from itertools import filterfalse

from covercheck.validators.catalogue import load_generated
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.illnesses import illnesses_named
from covercheck.validators.text.labels import COVERAGE_NAME, Labels
from covercheck.validators.text.values import find_values

KNOWN = "ㅇ"
"""Stands for a label, a subject or a value."""
_WORD, _NO_KOREAN = lazy_pattern(r"\w+"), lazy_pattern(r"[\da-z)]+")
_MOST_STEMS, _LONGEST_STEM = 4, 6


def unknown_words(text: str, labels: Labels) -> list[str]:
    """Each is given without its endings."""
    for _, start, end in reversed(find_values(text)):
        text = text[:start] + KNOWN + text[end:]
    text = _NO_KOREAN.sub(KNOWN, labels.spaced.sub(KNOWN, text))
    words = filterfalse(_is_plain, _WORD.findall(text))
    stems = (stem for word in words for stem in _without_endings(word).split(KNOWN))
    return [each for each in stems if not (illnesses_named(each) or COVERAGE_NAME.search(each))]


def _without_endings(word: str) -> str:
    return word[0] + _endings().sub("", word[1:], 1)


def _is_plain(word: str, stems_left: int = _MOST_STEMS) -> bool:
    rests = (word[n:] for n in range(1, _LONGEST_STEM + 1) if word[:n] in _stems())
    return bool(stems_left) and any(
        not rest or _endings().fullmatch(rest) or _is_plain(rest, stems_left - 1) for rest in rests
    )


@cache
def _stems() -> frozenset[str]:
    return frozenset([KNOWN, *load_generated("labels.json")["stems"]])


@cache
def _endings() -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(load_generated('labels.json')['endings'])}){{1,4}}$")
