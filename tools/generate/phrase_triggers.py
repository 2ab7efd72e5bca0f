"""Derives the words that a text must contain before a pattern is worth compiling."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from covercheck.validators.text.folding import SEPARATOR, squeeze
from tools.generate.phrase_notation import Choice, Context, Mark, Node, Series, Words, spellings

WordSet = frozenset[str]

_LONGEST_RUN = 4
# In UTF-8 bytes: two syllables, or six letters.
_SHORTEST_TRIGGER = 6
# A trigger costs 1 at start-up, and more the likelier it is to fire on neutral text.
_COST_OF_MISSING_BYTES = (0, 0, 2, 25, 150, 400, 400)
_COST_OF_AN_EVERYDAY_USE = 5000


class Triggers:
    """Prefers words that neutral text lacks. The choice affects speed, never a result."""

    def __init__(self, everyday: Iterable[str], allowed: Iterable[str]) -> None:
        self._everyday = squeeze(SEPARATOR.join(everyday)).decode()
        self._allowed = squeeze(SEPARATOR.join(allowed)).decode()
        self.needs = cache(self._needs)
        self._shorten = cache(self._shortest_start)
        self._word_cost = cache(self._cost_of_word)

    def choose(self, needs: dict[int, list[WordSet]]) -> dict[str, set[int]]:
        """Returns the patterns of each trigger. Start-up pays for each, so they are shared."""
        triggered: dict[str, set[int]] = defaultdict(set)

        def added_cost(words: WordSet) -> int:
            return sum(self._word_cost(word) - (word in triggered) for word in words)

        for pattern in sorted(needs, key=lambda pattern: len(needs[pattern])):
            for word in min(needs[pattern], key=added_cost):
                triggered[word].add(pattern)

        # A trigger that contains another hands its patterns over to it.
        merged: dict[str, set[int]] = defaultdict(set)
        for word, patterns in triggered.items():
            inner = inner_strings(word) & triggered.keys()
            merged[min(inner, key=lambda w: (len(w), w), default=word)] |= patterns
        return dict(sorted(merged.items()))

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
                found += self._runs(tuple(filter(_takes_up_text, node.items)))
        usable = {words for words in found if "" not in words}
        return sorted(usable, key=lambda words: (sum(map(self._word_cost, words)), sorted(words)))

    def _runs(self, items: tuple[Node, ...]) -> Iterable[WordSet]:
        """Neighbouring words are rarer together than apart."""
        for start in range(len(items)):
            for end in range(start + 2, min(start + _LONGEST_RUN, len(items)) + 1):
                first, *middle, last = items[start:end]
                words = spellings(Series((_as_edge(first, -1), *middle, _as_edge(last, 0))))
                if words:
                    yield self._reduce(words)

    def _reduce(self, words: Iterable[str]) -> WordSet:
        short = {self._shorten(word) for word in words}
        return frozenset(word for word in short if short.isdisjoint(inner_strings(word)))

    def _shortest_start(self, word: str) -> str:
        # A first word of one syllable is mostly a particle, which says little.
        skipped = len(word[0].encode()) if word[1:2] == " " else 0
        word = squeeze(word).decode()
        for length in range(1, len(word)):
            start = word[:length]
            if len(start.encode()) - skipped >= _SHORTEST_TRIGGER and start not in self._everyday:
                return start
        return word

    def _cost_of_word(self, word: str) -> int:
        missing_bytes = max(0, _SHORTEST_TRIGGER - len(word.encode()))
        return (
            1
            + _COST_OF_MISSING_BYTES[missing_bytes]
            + min(self._allowed.count(word), 20) // 2
            + _COST_OF_AN_EVERYDAY_USE * self._everyday.count(word)
        )


def _takes_up_text(node: Node) -> bool:
    return node == Mark("<number>") or not isinstance(node, Context | Mark)


def _as_edge(node: Node, side: int) -> Node:
    """Returns what stands at one side of the node. A number has a digit at both."""
    match node:
        case Mark("<number>"):
            return Words(frozenset("0"))
        case Choice():
            return Choice(tuple(_as_edge(option, side) for option in node.options))
        case Series() if spellings(node) is None:
            items = list(filter(_takes_up_text, node.items)) or [Series(())]
            edge = _as_edge(items[side], side)
            # An optional part at the edge would let its neighbour stand there instead.
            if "" not in (spellings(edge) or {""}):
                return edge
    return node


def inner_strings(word: str) -> set[str]:
    """Returns the shorter strings that a word contains."""
    ends = range(len(word) + 1)
    return {word[start:end] for end in ends for start in range(end)} - {word}
