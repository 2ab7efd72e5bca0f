"""Remembers what a rule said of each string. A service sends the same labels again and again."""

from collections.abc import Callable, Iterable
from itertools import filterfalse

from covercheck.validators.findings import Fault

Remark = tuple[str, Fault]
"""A string, and a fault that it has wherever it stands."""

_CHARACTERS_KEPT = 1_000_000
_WEIGHT_OF_AN_ENTRY = 50


class StringMemory:
    """Threads may share it: each step that changes it is atomic, and none is needed for truth."""

    def __init__(self, rule: Callable[[set[str]], Iterable[Remark]]) -> None:
        self._rule = rule
        self.forget()

    def forget(self) -> None:
        self._clean: set[str] = set()
        self._faulty: dict[str, list[Fault]] = {}
        self._size = 0

    def faults(self, texts: list[str]) -> dict[str, list[Fault]]:
        """The faults of those texts that have any."""
        if self._clean.issuperset(texts):
            return {}
        faulty, unread = self._faulty, set(filterfalse(self._clean.__contains__, texts))
        known = {text: faulty[text] for text in unread if text in faulty}
        if len(known) == len(unread):
            return known
        unread.difference_update(known)
        found = by_text(self._rule(unread))
        self._clean.update(unread.difference(found))
        faulty.update(found)
        entries = len(unread) + sum(map(len, found.values()))
        self._size += sum(map(len, unread)) + _WEIGHT_OF_AN_ENTRY * entries
        if self._size > _CHARACTERS_KEPT:
            self.forget()
        return known | found


def by_text(remarks: Iterable[Remark]) -> dict[str, list[Fault]]:
    faults: dict[str, list[Fault]] = {}
    for text, fault in remarks:
        faults.setdefault(text, []).append(fault)
    return faults
