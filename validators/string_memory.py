"""Remembers what a rule said of each string. A service sends the same labels again and again."""

from collections.abc import Callable, Iterable

from covercheck.validators.findings import Fault

Remark = tuple[str, Fault]
"""A string, and a fault that it has wherever it stands."""

_CHARACTERS_KEPT = 1_000_000
_WEIGHT_OF_AN_ENTRY = 50


class StringMemory:
    """Threads may share it: each step that changes it is atomic, and none is needed for truth."""

    def __init__(self, rule: Callable[[set[str]], list[Remark]]) -> None:
        self._rule = rule
        self.forget()

    def forget(self) -> None:
        self._clean: set[str] = set()
        self._faulty: dict[str, list[Fault]] = {}
        self._size = 0

    def faults(self, texts: list[str]) -> dict[str, list[Fault]]:
        """The faults of those texts that have any."""
        unread = set(texts) - self._clean
        if not unread:
            return {}
        faulty, known = self._faulty, {}
        for text in faulty.keys() & unread:
            known[text] = faulty[text]
            unread.remove(text)
        if not unread:
            return known
        self._size += len("".join(unread)) + _WEIGHT_OF_AN_ENTRY * len(unread)
        if remarks := self._rule(unread):
            found = by_text(remarks)
            self._size += _WEIGHT_OF_AN_ENTRY * len(remarks)
            unread.difference_update(found)
            faulty |= found
            known |= found
        self._clean |= unread
        if self._size > _CHARACTERS_KEPT:
            self.forget()
        return known


def by_text(remarks: Iterable[Remark]) -> dict[str, list[Fault]]:
    faults: dict[str, list[Fault]] = {}
    for text, fault in remarks:
        faults.setdefault(text, []).append(fault)
    return faults
