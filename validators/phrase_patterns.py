"""The generated phrase policy, compiled no further than a text needs."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import jiter
from ahocorasick_rs import BytesAhoCorasick, Implementation

from covercheck import generated

__all__ = ["Patterns", "built_in_patterns", "find_triggers"]

# The triggers come first in the file and fit in this many bytes. Clean text needs no more of it.
_HEAD_SIZE = 1 << 15

Trigger = tuple[int, int, int]
"""A trigger's number, start and end."""


class Patterns:
    """Numbered regular expressions, and the cheap tests that say which of them could match."""

    def __init__(self, policy: dict[str, Any]) -> None:
        self.kinds: list[dict[str, Any]] = policy["kinds"]
        self.table: list[dict[str, Any]] = policy["patterns"]
        self._parts: list[str] = policy["parts"]
        self._shorthands: dict[str, str] = policy["shorthands"]
        self._triggered: list[str] = policy["triggered"].split(",")
        self._word_sets: list[str] = policy["word_sets"].split(",")
        # Threads may race to fill these, and then store equal values.
        self._needs: dict[int, list[list[str]]] = {}
        self._compiled: dict[int, re.Pattern[str]] = {}

    def candidates(self, squeezed: str, triggers: Iterable[Trigger]) -> list[int]:
        """Returns the forbidden patterns whose trigger and other words all occur."""
        distinct = {trigger for trigger, _, _ in triggers}
        numbers = {int(n) for trigger in distinct for n in self._triggered[trigger].split()}
        return [number for number in sorted(numbers) if self._could_match(number, squeezed)]

    def allowances(self, kind: int, squeezed: str) -> list[int]:
        """Returns the patterns that excuse this kind and whose words all occur."""
        numbers = map(int, self.kinds[kind]["allowances"].split())
        return [number for number in numbers if self._could_match(number, squeezed)]

    def spans(self, number: int, folded: str) -> Iterator[tuple[int, int]]:
        if number not in self._compiled:
            regex = self._expand(self.table[number]["regex"])
            for shorthand, meaning in self._shorthands.items():
                regex = regex.replace(shorthand, meaning)
            self._compiled[number] = re.compile(regex)
        return (found.span() for found in self._compiled[number].finditer(folded))

    def _could_match(self, number: int, squeezed: str) -> bool:
        if number not in self._needs:
            word_sets = map(int, self.table[number]["needs"].split())
            self._needs[number] = [self._word_sets[n].split() for n in word_sets]
        return all(any(map(squeezed.__contains__, words)) for words in self._needs[number])

    def _expand(self, regex: str) -> str:
        """Puts in the shared parts, which a regex cites as §number§."""
        pieces = regex.split("§")
        pieces[1::2] = [self._expand(self._parts[int(n)]) for n in pieces[1::2]]
        return "".join(pieces)


def find_triggers(squeezed: bytes) -> list[Trigger]:
    """Returns the triggers that occur, ordered by end. A text without one has no match."""
    return _screen().find_matches_as_indexes(squeezed, overlapping=True)


@cache
def built_in_patterns() -> Patterns:
    return Patterns(jiter.from_json(_read(), cache_mode="keys"))


@cache
def _screen() -> BytesAhoCorasick:
    head = jiter.from_json(_read(_HEAD_SIZE), partial_mode=True)
    triggers = head.get("triggers") or jiter.from_json(_read())["triggers"]
    return BytesAhoCorasick(triggers.encode().split(), implementation=Implementation.ContiguousNFA)


def _read(size: int = -1) -> bytes:
    with open(os.path.join(os.path.dirname(generated.__file__), "phrases.json"), "rb") as file:
        return file.read(size)
