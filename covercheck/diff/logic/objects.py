"""Finds an object that has some members and lacks others."""

from collections.abc import Iterator
from typing import Any

from covercheck.diff.logic.outcomes import EMPTY, UNKNOWN, Facts, Found, Outcome, Solve, first_found
from covercheck.diff.logic.terms import TRUE, Atom, HasMember, Term, named, negate

_MOST_MEMBERS = 300


def find_object(facts: Facts, solve: Solve) -> Outcome:
    return _ObjectSearch(facts, solve).run()


class _ObjectSearch:
    def __init__(self, facts: Facts, solve: Solve) -> None:
        self._facts = facts
        self._solve = solve
        self._bans_by_name: dict[str, list[HasMember]] = {}
        self._general_bans: list[HasMember] = []
        for ban in facts.denied(HasMember):
            if ban.only_name is None:
                self._general_bans.append(ban)
            else:
                self._bans_by_name.setdefault(ban.only_name, []).append(ban)
        self._demands: dict[str, list[Term]] = {}
        """The members that the object has so far, and what is asked of their values."""
        self._unnamed: list[HasMember] = []
        for demand in facts.asserted(HasMember):
            if demand.only_name is None:
                self._unnamed.append(demand)
            else:
                self._demands.setdefault(demand.only_name, []).append(demand.value)

    def run(self) -> Outcome:
        if self._is_impossible():
            return EMPTY
        # From here on names are chosen, so a dead end may be the fault of a choice.
        for demand in self._unnamed:
            name = self._name_for(demand.name, demand.value)
            if not isinstance(name, Found):
                return UNKNOWN
            self._demands.setdefault(name.value, []).append(demand.value)
        while len(self._demands) < min(self._facts.least_size, _MOST_MEMBERS):
            name = self._name_for(negate(named(*self._demands)), TRUE)
            if not isinstance(name, Found):
                return name  # If EMPTY, the object already has every name that it may have.
            self._demands[name.value] = []
        members: dict[str, Any] = {}
        for key in self._demands:
            value = self._value(key)
            if not isinstance(value, Found):
                return UNKNOWN
            members[key] = value.value
        return Found(members)

    @property
    def _is_full(self) -> bool:
        return len(self._demands) >= self._facts.most_size

    def _is_impossible(self) -> bool:
        return (
            max(len(self._demands), self._facts.least_size) > self._facts.most_size
            or any(self._value(name) is EMPTY for name in self._demands)
            or any(self._name_for(each.name, each.value) is EMPTY for each in self._unnamed)
        )

    def _value(self, name: str, *more: Term) -> Outcome:
        general = [ban for ban in self._general_bans if ban.name.holds(name)]
        bans = [*self._bans_by_name.get(name, ()), *general]
        allowed = [negate(ban.value) for ban in bans]
        return self._solve(*allowed, *self._demands.get(name, ()), *more)

    def _name_for(self, name: Term, value: Term) -> Outcome:
        """The name of a member that can satisfy both terms."""
        return first_found(self._names_for(name, value))

    def _names_for(self, name: Term, value: Term) -> Iterator[Outcome]:
        known = list(
            dict.fromkeys([*self._demands, *(() if self._is_full else self._bans_by_name)])
        )
        for candidate in filter(name.holds, known):
            outcome = self._value(candidate, value)
            yield Found(candidate) if isinstance(outcome, Found) else outcome
        if not self._is_full:
            yield self._new_name([Atom("string"), name, negate(named(*known))], [value], 0)

    def _new_name(self, names: list[Term], values: list[Term], decided: int) -> Outcome:
        """Tries the name outside and inside the reach of each general ban in turn."""
        name = self._solve(*names)
        if name is EMPTY or (value := self._solve(*values)) is EMPTY:
            return EMPTY
        if decided == len(self._general_bans):
            return name if isinstance(value, Found) else UNKNOWN
        ban = self._general_bans[decided]
        sides = [(negate(ban.name), TRUE), (ban.name, negate(ban.value))]
        return first_found(
            self._new_name([*names, of_name], [*values, of_value], decided + 1)
            for of_name, of_value in sides
        )
