"""The evidence and proposal-detail records that refs point at."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.text.passages import PassageIndex

Record = Mapping[str, Any]

_KEYS = [entry["x-store"] for entry in CONTRACTS.values() if "x-store" in entry]


def ref_and_text(record: Any) -> tuple[str, str] | None:
    """What a record of either store is named and says. None for anything else."""
    if isinstance(record, Mapping):
        for keys in _KEYS:
            ref, text = record.get(keys["ref"]), record.get(keys["text"])
            if isinstance(ref, str) and isinstance(text, str):
                return ref, text
    return None


class Store:
    """Records by ref. A ref that names different texts keeps them all, and is ambiguous."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._records: dict[str, dict[str, Record]] = {}
        for record in records:
            if (named := ref_and_text(record)) is None:
                raise ValueError("a store record needs a ref and its text")
            self._records.setdefault(named[0], {}).setdefault(named[1], record)
        self._coverages = {tuple(ref.split(":")[1:3]) for ref in self._records}
        self._passages: dict[int, PassageIndex] = {}

    def __iter__(self) -> Iterator[Record]:
        return (record for named in self._records.values() for record in named.values())

    def records(self, ref: str) -> list[Record]:
        """A record for each text that the ref names: none, one, or several if it is ambiguous."""
        return list(self._records.get(ref, {}).values())

    def texts(self, ref: str) -> list[str]:
        return list(self._records.get(ref, ()))

    def holds(self, insurer: str, code: str) -> bool:
        """Whether there is any detail or evidence for this coverage of this insurer."""
        return (insurer, code) in self._coverages

    def all_texts(self) -> Iterator[str]:
        return (text for named in self._records.values() for text in named)

    def passages(self, shortest: int) -> PassageIndex:
        """Finds copies of at least this many characters."""
        if shortest not in self._passages:
            self._passages[shortest] = PassageIndex(self.all_texts(), shortest)
        return self._passages[shortest]
