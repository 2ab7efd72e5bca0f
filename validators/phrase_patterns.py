"""The generated phrase policy, compiled no further than a text needs."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import jiter
from ahocorasick_rs import BytesAhoCorasick, Implementation

from covercheck import generated

__all__ = ["Patterns", "built_in_patterns"]


class Patterns:
    """Numbered regular expressions, and the cheap tests that say which of them could match."""

    def __init__(self, policy: dict[str, Any]) -> None:
        self.kinds: list[dict[str, Any]] = policy["kinds"]
        self.table: list[dict[str, Any]] = policy["patterns"]
        self._parts: list[str] = policy["parts"]
        self._word_sets: list[str] = policy["word_sets"]
        self._triggered: list[str] = list(policy["triggers"].values())
        self._screen = BytesAhoCorasick(
            [trigger.encode() for trigger in policy["triggers"]],
            implementation=Implementation.ContiguousNFA,
        )
        self._compiled: dict[int, re.Pattern[str]] = {}

    def triggers(self, squeezed: bytes) -> list[tuple[int, int, int]]:
        """Returns the number, start and end of each trigger that occurs, ordered by end."""
        return self._screen.find_matches_as_indexes(squeezed, overlapping=True)

    def candidates(self, squeezed: str) -> list[int]:
        """Returns the forbidden patterns whose trigger and other words all occur."""
        triggers = {trigger for trigger, _, _ in self.triggers(squeezed.encode())}
        numbers = {int(n) for trigger in triggers for n in self._triggered[trigger].split()}
        return [number for number in sorted(numbers) if self.could_match(number, squeezed)]

    def could_match(self, number: int, squeezed: str) -> bool:
        for word_set in self.table[number]["needs"]:
            if not any(map(squeezed.__contains__, self._word_sets[word_set].split())):
                return False
        return True

    def spans(self, number: int, folded: str) -> Iterator[tuple[int, int]]:
        if number not in self._compiled:
            self._compiled[number] = re.compile(self._expand(self.table[number]["regex"]))
        return (found.span() for found in self._compiled[number].finditer(folded))

    def _expand(self, regex: str) -> str:
        """Puts in the shared parts, which a regex cites as §number§."""
        pieces = regex.split("§")
        pieces[1::2] = [self._expand(self._parts[int(number)]) for number in pieces[1::2]]
        return "".join(pieces)


@cache
def built_in_patterns() -> Patterns:
    with open(os.path.join(os.path.dirname(generated.__file__), "phrases.json"), "rb") as file:
        return Patterns(jiter.from_json(file.read(), cache_mode="keys"))
