"""What the engine asks of a store, and stores that live in memory."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Protocol

from covercheck.engine.types import Basis, CompareValue, Evidence, Insurer, InsurerResult


class CanonicalStore(Protocol):
    """Says which canonical codes exist."""

    def exists(self, coverage_code: str, /) -> bool: ...

    def get_name(self, coverage_code: str, /) -> str | None: ...


class EvidenceStore(Protocol):
    """Says what an insurer's documents state about a coverage."""

    def get_evidence(
        self, canonical_code: str, insurer: Insurer, /
    ) -> tuple[CompareValue, Evidence] | None: ...

    def coverage_exists_for_insurer(self, canonical_code: str, insurer: Insurer, /) -> bool: ...


class ResolvingStore(ABC):
    """An evidence store that knows bases and variants, and can say why it has no value.

    The engine calls `resolve` in place of the two methods of EvidenceStore.
    """

    @abstractmethod
    def resolve(
        self, canonical_code: str, insurer: Insurer, *, basis: Basis, variant: str | None = None
    ) -> InsurerResult: ...


class InMemoryCanonicalStore:
    """Over a mapping from canonical code to name."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = dict(names)

    def exists(self, coverage_code: str) -> bool:
        return coverage_code in self._names

    def get_name(self, coverage_code: str) -> str | None:
        return self._names.get(coverage_code)


class InMemoryEvidenceStore:
    """Both arguments are keyed by (code, insurer). `covered` lists coverages without evidence."""

    def __init__(
        self,
        evidence: Mapping[tuple[str, Insurer], tuple[CompareValue, Evidence]] | None = None,
        covered: Iterable[tuple[str, Insurer]] = (),
    ) -> None:
        self._evidence = dict(evidence or {})
        self._covered = {*covered, *self._evidence}

    def get_evidence(
        self, canonical_code: str, insurer: Insurer
    ) -> tuple[CompareValue, Evidence] | None:
        return self._evidence.get((canonical_code, insurer))

    def coverage_exists_for_insurer(self, canonical_code: str, insurer: Insurer) -> bool:
        return (canonical_code, insurer) in self._covered
