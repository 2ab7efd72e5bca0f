"""Finite automata for regular expressions, run side by side."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from covercheck.diff.logic.regex import (
    LAST_CODE_POINT,
    Anchor,
    Characters,
    Choice,
    Ranges,
    Regex,
    Repeat,
    Sequence,
)

States = frozenset[int]

_MOST_STATES = 50_000
_SURROGATES = range(0xD800, 0xE000)
_READABLE = ascii_lowercase + digits + ascii_uppercase + "_-" + punctuation + "가 "


class TooLargeError(Exception):
    """The automaton has more states than are worth searching."""


class Automaton:
    def __init__(self, regex: Regex) -> None:
        self._reads: list[list[tuple[Ranges, int]]] = []
        self._skips: list[list[tuple[str, int]]] = []  # Free moves, some only at an anchor.
        self._steps: dict[tuple[States, str], States] = {}
        first = self._new_state()
        self._final = self._add(regex, first)
        self.start = self._closure([first], "^")
        self.classes = {ranges for reads in self._reads for ranges, _ in reads}

    def step(self, states: States, character: str) -> States:
        if (states, character) not in self._steps:
            reads = (read for state in states for read in self._reads[state])
            targets = (target for ranges, target in reads if _within(ranges, character))
            self._steps[states, character] = self._closure(targets, "")
        return self._steps[states, character]

    def accepts(self, states: States, is_at_start: bool) -> bool:
        return self._final in self._closure(states, "^$" if is_at_start else "$")

    def _closure(self, states: Iterable[int], anchors: str) -> States:
        reached = set(states)
        pending = list(reached)
        while pending:
            for anchor, target in self._skips[pending.pop()]:
                if anchor in anchors and target not in reached:
                    reached.add(target)
                    pending.append(target)
        return frozenset(reached)

    def _new_state(self, *after: int, anchor: str = "") -> int:
        state = len(self._reads)
        if state > _MOST_STATES:
            raise TooLargeError
        self._reads.append([])
        self._skips.append([])
        for earlier in after:
            self._skips[earlier].append((anchor, state))
        return state

    def _add(self, regex: Regex, state: int) -> int:
        """Adds the moves that read `regex` from `state`, and gives the state where they end."""
        match regex:
            case Characters(ranges):
                end = self._new_state()
                self._reads[state].append((ranges, end))
                return end
            case Anchor(symbol):
                return self._new_state(state, anchor=symbol)
            case Sequence(parts):
                for part in parts:
                    state = self._add(part, state)
                return state
            case Choice(options):
                return self._new_state(*[self._add(option, state) for option in options])
            case Repeat():
                return self._add_repeat(regex, state)

    def _add_repeat(self, repeat: Repeat, state: int) -> int:
        for _ in range(repeat.least):
            state = self._add(repeat.part, self._new_state(state))
        if repeat.most is None:
            loop = self._new_state(state)
            end = self._add(repeat.part, loop)
            self._skips[end].append(("", loop))
            return self._new_state(loop)
        ends = [state]
        for _ in range(repeat.most - repeat.least):
            ends.append(self._add(repeat.part, self._new_state(ends[-1])))
        return self._new_state(*ends)


@lru_cache(maxsize=256)
def automaton(regex: Regex) -> Automaton:
    return Automaton(regex)


def alphabet(automata: Iterable[Automaton]) -> list[str]:
    """One character for each group that the automata treat alike, the most readable first."""
    classes = list({ranges for each in automata for ranges in each.classes})
    edges = {edge for ranges in classes for low, high in ranges for edge in (low, high + 1)}
    edges |= {0, _SURROGATES.start, _SURROGATES.stop, LAST_CODE_POINT + 1}
    others = [chr(low) for low, _ in pairwise(sorted(edges)) if low not in _SURROGATES]
    groups: dict[tuple[bool, ...], str] = {}
    for character in (*_READABLE, *others):
        groups.setdefault(tuple(_within(ranges, character) for ranges in classes), character)
    return list(groups.values())


def _within(ranges: Ranges, character: str) -> bool:
    code_point = ord(character)
    return any(low <= code_point <= high for low, high in ranges)
