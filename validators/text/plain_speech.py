"""Which words of a sentence are more than a plain report of the table."""

from covercheck.validators.catalogue import load_generated
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.illnesses import illnesses_named
from covercheck.validators.text.labels import COVERAGE_NAME, Labels
from covercheck.validators.text.values import find_values

KNOWN = "ㅇ"
"""Stands for a subject or a value, so that its particle is still an ending."""

_WORD, _NO_KOREAN = lazy_pattern(r"\w+"), lazy_pattern(r"[\da-z)]+")
_MOST_STEMS, _LONGEST_STEM = 4, 12


class PlainSpeech:
    def __init__(self, labels: Labels) -> None:
        lists = load_generated("labels.json")
        self._stems = labels.words.union(lists["stems"], KNOWN)
        self._endings = lazy_pattern(f"(?:{'|'.join(lists['endings'])}){{1,4}}$")

    def unknown_words(self, text: str) -> list[str]:
        """Each is given without its endings."""
        for _, start, end in reversed(find_values(text)):
            text = text[:start] + KNOWN + text[end:]
        words = (w for w in _WORD.findall(_NO_KOREAN.sub(KNOWN, text)) if not self._is_plain(w))
        words = (each for each in words if not COVERAGE_NAME.search(each))
        stems = (s for w in words for s in (w[0] + self._endings.sub("", w[1:], 1)).split(KNOWN))
        return [each for each in stems if not illnesses_named(each)]

    def _is_plain(self, word: str, stems_left: int = _MOST_STEMS) -> bool:
        lengths = range(1, min(len(word), _LONGEST_STEM) + 1) if stems_left else ()
        rests = (word[length:] for length in lengths if word[:length] in self._stems)
        return any(
            not rest or self._endings.fullmatch(rest) or self._is_plain(rest, stems_left - 1)
            for rest in rests
        )
