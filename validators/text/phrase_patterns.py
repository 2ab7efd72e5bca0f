"""The generated phrase policy, loaded and compiled no further than a text needs.

Most text has no trigger. Of the rest, most lacks some word that each pattern needs.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from operator import add
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, Implementation

from covercheck.validators.catalogue import load_generated, read_generated
from covercheck.validators.text.narrowing import Narrower

Trigger = tuple[int, int, int]
"""A trigger's number, start and end."""
WordsByHead = dict[str, list[str]]
"""Words by their first two characters."""

_LONGEST_REMEMBERED = 600
# Narrowing a pattern this many times costs about as much as compiling it whole.
_NARROWED_USES = 10
_NO_MATCH = "(?!)"


class Squeezed:
    """A squeezed text, which is asked about many sets of words."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.heads = {*text, *map(add, text, text[1:])}

    def has_one_of(self, words: WordsByHead) -> bool:
        for head in words.keys() & self.heads:
            if any(map(self._text.__contains__, words[head])):
                return True
        return False


class Patterns:
    """Numbered regular expressions, and the cheap tests that say which of them could match."""

    def __init__(self, policy: dict[str, Any]) -> None:
        self.kinds: list[dict[str, Any]] = policy["kinds"]
        self.table: list[dict[str, Any]] = policy["patterns"]
        self._triggered: list[str] = policy["triggered"].split(",")
        self._word_sets: list[str] = policy["word_sets"].split(",")
        self._shorthands: dict[str, str] = policy["shorthands"]
        # Threads may race to fill these. Whichever wins, the matches are the same.
        self._words: dict[str, WordsByHead] = {}
        self._allowances: dict[int, dict[str, list[int]]] = {}
        self._compiled: dict[int, re.Pattern[str]] = {}
        self._uses: Counter[int] = Counter()
        self._narrower: Narrower | None = None

    def candidates(self, squeezed: Squeezed, triggers: Iterable[Trigger]) -> list[int]:
        """Returns the forbidden patterns whose trigger and other words all occur."""
        distinct = {trigger for trigger, _, _ in triggers}
        numbers = {int(n) for trigger in distinct for n in self._triggered[trigger].split()}
        return [number for number in sorted(numbers) if self._could_match(number, squeezed)]

    def allowances(self, kind: int, squeezed: Squeezed) -> list[int]:
        """Returns the patterns that excuse this kind and whose words all occur."""
        by_head = self._allowances.get(kind) or self._index_allowances(kind)
        numbers = {number for head in by_head.keys() & squeezed.heads for number in by_head[head]}
        return [number for number in sorted(numbers) if self._could_match(number, squeezed)]

    def spans(self, number: int, folded: str) -> Iterator[tuple[int, int]]:
        """A pattern is compiled whole only once it has been needed often."""
        pattern = self._compiled.get(number)
        if pattern is None:
            self._uses[number] += 1
            if self._uses[number] <= _NARROWED_USES:
                pattern = self.narrowed(number, folded)
            else:
                pattern = self._compiled[number] = self.whole(number)
        return (found.span() for found in pattern.finditer(folded))

    def whole(self, number: int) -> re.Pattern[str]:
        return self._compile(self._expand(_line("regexes", number)))

    def narrowed(self, number: int, folded: str) -> re.Pattern[str]:
        """Matches as the whole pattern does, in this text only."""
        narrower = self._narrower
        if narrower is None or narrower.letters != set(folded):  # Patterns share their parts.
            narrower = Narrower(partial(_line, "parts"), self._shorthands, set(folded))
            self._narrower = narrower
        regex = narrower.narrow(_line("regexes", number))
        return self._compile(_NO_MATCH if regex is None else regex)

    def _compile(self, regex: str) -> re.Pattern[str]:
        for shorthand, meaning in self._shorthands.items():
            regex = regex.replace(shorthand, meaning)
        return re.compile(regex)

    def _could_match(self, number: int, squeezed: Squeezed) -> bool:
        for word_set in self.table[number]["needs"].split():
            if not squeezed.has_one_of(self._words.get(word_set) or self._index(word_set)):
                return False
        return True

    def _index_allowances(self, kind: int) -> dict[str, list[int]]:
        """By the heads of the rarest words that each needs."""
        by_head: dict[str, list[int]] = {}
        for number in map(int, self.kinds[kind]["allowances"].split()):
            for head in self._index(self.table[number]["needs"].split()[0]):
                by_head.setdefault(head, []).append(number)
        self._allowances[kind] = by_head
        return by_head

    def _index(self, word_set: str) -> WordsByHead:
        words: WordsByHead = {}
        for word in self._word_sets[int(word_set)].split():
            words.setdefault(word[:2], []).append(word)
        self._words[word_set] = words
        return words

    def _expand(self, regex: str) -> str:
        """Puts in the shared parts, which a regex cites as §number§."""
        pieces = regex.split("§")
        pieces[1::2] = [self._expand(_line("parts", int(n))) for n in pieces[1::2]]
        return "".join(pieces)


def find_triggers(squeezed: bytes) -> list[Trigger]:
    """Returns the triggers that occur, ordered by end. A text without one has no match."""
    return _screen().find_matches_as_indexes(squeezed, overlapping=True)


def find_candidates(squeezed: bytes) -> tuple[int, ...]:
    """Returns the forbidden patterns that could match."""
    return (_remembered if len(squeezed) <= _LONGEST_REMEMBERED else _candidates)(squeezed)


def _candidates(squeezed: bytes) -> tuple[int, ...]:
    if triggers := find_triggers(squeezed):
        return tuple(built_in_patterns().candidates(Squeezed(squeezed.decode()), triggers))
    return ()


_remembered = lru_cache(maxsize=1024)(_candidates)
"""Texts that differ only in their figures are alike once squeezed."""


@cache
def built_in_patterns() -> Patterns:
    return Patterns(load_generated("phrases/needs.json"))


@cache
def _screen() -> BytesAhoCorasick:
    triggers = load_generated("phrases/triggers.json")["triggers"].encode().split()
    return BytesAhoCorasick(triggers, implementation=Implementation.NoncontiguousNFA)


def _line(file: str, number: int) -> str:
    return _lines_after_the_notice(file)[number].decode()


@cache
def _lines_after_the_notice(file: str) -> list[bytes]:
    """Left undecoded, because a process reads few of them."""
    return read_generated(f"phrases/{file}.txt").splitlines()[1:]
