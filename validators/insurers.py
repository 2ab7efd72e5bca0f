"""The insurers in force: ours, and those that a team adds. A key is a code in lower case."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from covercheck.validators.catalogue import INSURERS
from covercheck.validators.memory import Memory


class Insurers:
    """A frozen value. `entries` have the shape of contracts/insurers.yaml."""

    def __init__(self, entries: Iterable[Mapping[str, Any]]) -> None:
        self.entries = tuple(entries)
        self.names: dict[str, str] = {each["code"].lower(): each["name"] for each in self.entries}
        """The name that a customer reads, by key."""
        self.spellings: dict[str, str] = {}
        """The key of each code, name and alias, written in lower case and without spaces."""
        for entry in self.entries:
            key = entry["code"].lower()
            for spelling in (key, entry["name"], *entry["aliases"]):
                if (owner := self.spellings.setdefault(_folded(spelling), key)) != key:
                    raise ValueError(f"insurers {owner} and {key} are both called {spelling}")
        spoken = " ".join(name for e in self.entries for name in (e["name"], *e["aliases"]))
        self.latin_words = frozenset(re.findall("[A-Za-z]+", spoken))
        """Those within names and aliases, such as KB."""
        self._in_heading = Memory(self._find_in_heading)

    def __reduce__(self) -> tuple[Any, ...]:
        return Insurers, (self.entries,)

    def with_added(self, added: Mapping[str, Mapping[str, Any]]) -> "Insurers":
        """`added` is the `insurers` setting. A known insurer keeps its earlier spellings."""
        entries = {entry["code"]: entry for entry in self.entries}
        for key, new in added.items():
            old = entries.get(key.upper())
            aliases = [*((old["name"], *old["aliases"]) if old else ()), *new.get("aliases", ())]
            entries[key.upper()] = {"code": key.upper(), "name": new["name"], "aliases": aliases}
        return Insurers(entries.values()) if added else self

    def key(self, spelling: str) -> str | None:
        """The key for a code in either case, a Korean name or an alias."""
        return self.spellings.get(_folded(spelling))

    def in_heading(self, heading: str) -> str | None:
        """The one insurer that a column heading such as `DB손해보험 (40세 이하)` names."""
        return self._in_heading[heading[:100]]

    def _find_in_heading(self, heading: str) -> str | None:
        if key := self.key(heading):
            return key
        spellings = "|".join(sorted(map(re.escape, self.spellings), key=len, reverse=True))
        found = re.findall(f"(?<![a-z가-힣])(?:{spellings})(?![a-z])", heading.lower())
        keys = {self.spellings[spelling] for spelling in found}
        return keys.pop() if len(keys) == 1 else None


def _folded(spelling: str) -> str:
    return "".join(spelling.split()).lower()


BUILT_IN_INSURERS = Insurers(INSURERS)
