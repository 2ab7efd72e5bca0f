"""Derives the words that a text must contain before a pattern is worth compiling."""

from collections.abc import Iterable
from functools import cache

from covercheck.validators.folding import SEPARATOR, squeeze
from tools.generate.phrase_notation import Choice, Context, Node, Series, Words, spellings

WordSet = frozenset[str]

_LONGEST_RUN = 4
_MOST_WORDS_IN_A_RUN = 400
# In UTF-8 bytes: two syllables, or six letters.
_SHORTEST_TRIGGER = 6


class Triggers:
    """Prefers words that neutral text lacks. The choice affects speed, never a result."""

    def __init__(self, everyday: Iterable[str], allowed: Iterable[str]) -> None:
        self._everyday = squeeze(SEPARATOR.join(everyday))
        self._allowed = squeeze(SEPARATOR.join(allowed))
        self.needs = cache(self._needs)
        self._shorten = cache(self._shortest_start)
        self._word_cost = cache(self._cost_of_word)

    def _needs(self, node: Node) -> list[WordSet]:
        """Returns sets of words, rarest first: every match has a word of each, once squeezed."""
        found: list[WordSet] = []
        match node:
            case Words():
                found = [self._reduce(node.spellings)]
            case Context("before", item):
                found = self.needs(item)
            case Choice():
                options = [self.needs(option) for option in node.options]
                if all(options):
                    found = [self._reduce(word for needs in options for word in needs[0])]
            case Series():
                found = [words for item in node.items for words in self.needs(item)]
                found += self._runs(node.items)
        usable = {words for words in found if "" not in words}
        return sorted(usable, key=lambda words: (sum(map(self._word_cost, words)), sorted(words)))

    def _runs(self, items: tuple[Node, ...]) -> Iterable[WordSet]:
        """Neighbouring words are rarer together than apart."""
        for start in range(len(items)):
            for end in range(start + 2, min(start + _LONGEST_RUN, len(items)) + 1):
                words = spellings(Series(items[start:end]))
                if words and len(words) <= _MOST_WORDS_IN_A_RUN:
                    yield self._reduce(words)

    def _reduce(self, words: Iterable[str]) -> WordSet:
        short = {self._shorten(word) for word in words}
        return frozenset(word for word in short if short.isdisjoint(inner_strings(word)))

    def _shortest_start(self, word: str) -> str:
        word = squeeze(word)
        for length in range(1, len(word)):
            start = word[:length]
            if len(start.encode()) >= _SHORTEST_TRIGGER and self._word_cost(start) <= 1:
                return start
        return word

    def _cost_of_word(self, word: str) -> int:
        missing_bytes = max(0, _SHORTEST_TRIGGER - len(word.encode()))
        return (
            1
            + 3**missing_bytes // 2
            + 2 * min(self._allowed.count(word), 30)
            + 500 * self._everyday.count(word)
        )


def inner_strings(word: str) -> set[str]:
    """Returns the shorter strings that a word contains."""
    ends = range(len(word) + 1)
    return {word[start:end] for end in ends for start in range(end)} - {word}
