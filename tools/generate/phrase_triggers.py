"""Derives the words that a text must contain before a pattern is worth compiling."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from covercheck.validators.text.folding import squeeze
from covercheck.validators.text.phrase_patterns import INSURER
from tools.generate.phrase_notation import (
    ANY_INSURER,
    ANY_NUMBER,
    Choice,
    Context,
    Mark,
    Named,
    Node,
    Series,
    Words,
    spellings,
)

_LONGEST_RUN = 4
_MOST_NEEDS = 4
# A later need dismisses few texts, so a long one is not worth loading.
_MOST_WORDS_IN_A_LATER_NEED = 60
# In UTF-8 bytes: two syllables, or six letters.
_SHORTEST_TRIGGER = 6
# A trigger costs 1 at start-up, and more the likelier it is to fire on neutral text.
_COST_OF_MISSING_BYTES = (0, 0, 2, 25, 150, 400, 400)
_COST_OF_AN_EVERYDAY_USE = 5000


class Need(NamedTuple):
    """Every match has one of these squeezed words, or a word of one of these lists."""

    words: frozenset[str] = frozenset()
    lists: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return "*".join(" ".join(sorted(part)) for part in self).removesuffix("*")


class Needs:
    """Prefers words that neutral text lacks. The choice affects speed, never a result."""

    def __init__(self, everyday: Iterable[str], allowed: Iterable[str]) -> None:
        self.lists: dict[str, frozenset[str]] = {}
        self._everyday = b" ".join(map(squeeze, everyday)).decode()
        self._allowed = b" ".join(map(squeeze, allowed)).decode()
        self._all = cache(self._all_needs)
        self._shorten = cache(self._shortest_start)
        self._word_cost = cache(self._cost_of_word)

    def of(self, pattern: Node) -> list[Need]:
        """Returns a few needs, rarest first. The first is the same whoever the insurers are."""
        kept: list[Need] = []
        for need in self._all(pattern):
            if not kept and INSURER in need.lists:
                break
            if not kept or (
                len(need.words) <= _MOST_WORDS_IN_A_LATER_NEED
                and not any(self._implies(earlier, need) for earlier in kept)
            ):
                kept.append(need)
        return kept[:_MOST_NEEDS]

    def words(self, need: Need) -> frozenset[str]:
        return need.words.union(*(self.lists[name] for name in need.lists - {INSURER}))

    def _all_needs(self, node: Node) -> list[Need]:
        found: list[Need] = []
        match node:
            case Words():
                found = [self._reduce(node.spellings)]
            case Named(name, item) if needs := self._all(item):
                self.lists[name] = self.words(needs[0])
                found = [Need(lists=needs[0].lists & {INSURER} | {name}), *needs[1:]]
            case Context("before", item):
                found = self._all(item)
            case Choice():
                options = [self._all(option) for option in node.options]
                if all(options):
                    words, lists = zip(*(needs[0] for needs in options), strict=True)
                    found = [Need(frozenset().union(*words), frozenset().union(*lists))]
            case Series():
                found = [need for item in node.items for need in self._all(item)]
                found += self._runs(tuple(filter(_takes_up_text, node.items)))
            case Mark() if node == ANY_INSURER:
                found = [Need(lists=frozenset({INSURER}))]
        usable = {need for need in found if "" not in need.words}
        return sorted(usable, key=self._cost)

    def _runs(self, items: tuple[Node, ...]) -> Iterable[Need]:
        """Neighbouring words are rarer together than apart."""
        for start in range(len(items)):
            for end in range(start + 2, min(start + _LONGEST_RUN, len(items)) + 1):
                first, *middle, last = items[start:end]
                words = spellings(Series((_as_edge(first, -1), *middle, _as_edge(last, 0))))
                if words:
                    yield self._reduce(words)

    def _implies(self, earlier: Need, later: Need) -> bool:
        words = self.words(later)
        return all(w in words or not words.isdisjoint(_inner(w)) for w in self.words(earlier))

    def _reduce(self, words: Iterable[str]) -> Need:
        short = {self._shorten(word) for word in words}
        return Need(frozenset(word for word in short if short.isdisjoint(_inner(word))))

    def _shortest_start(self, word: str) -> str:
        # A first word of one syllable is mostly a particle, which says little.
        skipped = len(word[0].encode()) if word[1:2] == " " else 0
        word = squeeze(word).decode()
        for length in range(1, len(word)):
            start = word[:length]
            if len(start.encode()) - skipped >= _SHORTEST_TRIGGER and start not in self._everyday:
                return start
        return word

    def _cost(self, need: Need) -> tuple[bool, int, str]:
        return INSURER in need.lists, sum(map(self._word_cost, self.words(need))), str(need)

    def _cost_of_word(self, word: str) -> int:
        missing_bytes = max(0, _SHORTEST_TRIGGER - len(word.encode()))
        return (
            1
            + _COST_OF_MISSING_BYTES[missing_bytes]
            + min(self._allowed.count(word), 20) // 2
            + _COST_OF_AN_EVERYDAY_USE * self._everyday.count(word)
        )


def shortest_triggers(triggers: set[str]) -> dict[str, str]:
    """Start-up pays for each trigger, so one that contains another is replaced by it."""
    return {
        word: min(_inner(word) & triggers, key=lambda inner: (len(inner), inner), default=word)
        for word in triggers
    }


def _takes_up_text(node: Node) -> bool:
    return node in (ANY_NUMBER, ANY_INSURER) or not isinstance(node, Context | Mark)


def _as_edge(node: Node, side: int) -> Node:
    """Returns what stands at one side of the node. A number has a digit at both."""
    match node:
        case Mark() if node == ANY_NUMBER:
            return Words(frozenset("0"))
        case Named() if spellings(node) is None:
            return _as_edge(node.item, side)
        case Choice():
            return Choice(tuple(_as_edge(option, side) for option in node.options))
        case Series() if spellings(node) is None:
            items = list(filter(_takes_up_text, node.items)) or [Series(())]
            edge = _as_edge(items[side], side)
            # An optional part at the edge would let its neighbour stand there instead.
            if "" not in (spellings(edge) or {""}):
                return edge
    return node


def _inner(word: str) -> set[str]:
    """Returns the shorter strings that a word contains."""
    ends = range(len(word) + 1)
    return {word[start:end] for end in ends for start in range(end)} - {word}
