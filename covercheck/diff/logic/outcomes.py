"""What the search for a value is given, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Protocol, TypeVar

from covercheck.diff.logic.terms import Atom, Sized, Term

A = TypeVar("A", bound=Atom)


@dataclass(frozen=True)
class Found:
    value: Any


class NoValue(Enum):
    EMPTY = "there is provably none"
    UNKNOWN = "none was found"


EMPTY, UNKNOWN = NoValue.EMPTY, NoValue.UNKNOWN
Outcome = Found | NoValue


class Solve(Protocol):
    """Finds a member, a name or an item that satisfies all the terms."""

    def __call__(self, *terms: Term) -> Outcome: ...


def first_found(outcomes: Iterable[Outcome]) -> Outcome:
    """The outcome of a choice between alternatives: EMPTY only if every one is."""
    result = EMPTY
    for outcome in outcomes:
        if isinstance(outcome, Found):
            return outcome
        if outcome is UNKNOWN:
            result = UNKNOWN
    return result


@dataclass(frozen=True)
class Facts:
    """Atoms of one kind: those that must be true of the value, and those that must be false."""

    true: tuple[Atom, ...] = ()
    false: tuple[Atom, ...] = ()

    def asserted(self, atom_type: type[A]) -> list[A]:
        return [atom for atom in self.true if isinstance(atom, atom_type)]

    def denied(self, atom_type: type[A]) -> list[A]:
        return [atom for atom in self.false if isinstance(atom, atom_type)]

    def allow(self, value: Any) -> bool:
        return all(atom.test(value) for atom in self.true) and not any(
            atom.test(value) for atom in self.false
        )

    def first_allowed(self, candidates: Iterable[Any]) -> Found | None:
        return next((Found(value) for value in candidates if self.allow(value)), None)

    @property
    def least_size(self) -> int:
        return max((atom.least for atom in self.asserted(Sized)), default=0)

    @property
    def most_size(self) -> float:
        return min((atom.least - 1 for atom in self.denied(Sized)), default=float("inf"))
