"""Finds an array that has some items and lacks others."""

from itertools import combinations
from typing import Any

from covercheck.diff.logic.outcomes import EMPTY, UNKNOWN, Facts, Found, Outcome, Solve
from covercheck.diff.logic.terms import (
    TRUE,
    HasItems,
    Repeats,
    Term,
    equal_to,
    negate,
    one_of_values,
)

_MOST_ITEMS = 10_001
_MOST_DISTINCT_ITEMS = 257


def find_array(facts: Facts, solve: Solve) -> Outcome:
    return _ArraySearch(facts, solve).run()


class _ArraySearch:
    def __init__(self, facts: Facts, solve: Solve) -> None:
        self._facts = facts
        self._solve = solve
        self._demands = facts.asserted(HasItems)
        self._fixed = [atom for atom in self._demands if atom.stop == atom.start + 1]
        self._bans = [atom for atom in facts.denied(HasItems) if atom.least == 1]
        self._caps = [atom for atom in facts.denied(HasItems) if atom.least > 1]
        self._needs_repeat = bool(facts.asserted(Repeats))
        self._is_unique = bool(facts.denied(Repeats))
        ranges = [*self._demands, *self._bans, *self._caps]
        self._tail = max((atom.stop or atom.start for atom in ranges), default=0)
        """From this index on, every position is under the same terms."""
        self._least = max(
            facts.least_size,
            2 * self._needs_repeat,
            *(demand.start + demand.least for demand in self._demands),
        )

    def run(self) -> Outcome:
        if self._facts.allow([]):
            return Found([])
        most = self._most_items()
        if self._least > most or self._is_impossible(most):
            return EMPTY
        spare = self._tail + len(self._demands) + 2
        affordable = _MOST_DISTINCT_ITEMS if self._is_unique else _MOST_ITEMS
        for length in range(self._least, int(min(most, self._least + spare, affordable)) + 1):
            for twins in self._twin_positions(length):
                items = self._build(length, twins)
                if items is not None and self._facts.allow(items):
                    return Found(items)
        return UNKNOWN

    def _allowed(self, index: int) -> list[Term]:
        fixed = [demand.item for demand in self._fixed if demand.covers(index)]
        return [*fixed, *(negate(ban.item) for ban in self._bans if ban.covers(index))]

    def _can_be(self, index: int, *terms: Term) -> bool:
        return self._solve(*self._allowed(index), *terms) is not EMPTY

    def _most_items(self) -> float:
        closed = (index for index in range(self._tail + 1) if not self._can_be(index))
        return min(self._facts.most_size, next(closed, float("inf")))

    def _is_impossible(self, most: float) -> bool:
        positions = range(int(min(self._tail + 1, most)))
        for demand in [*self._demands, HasItems("array", TRUE, self._least)]:
            fitting = [i for i in positions if demand.covers(i) and self._can_be(i, demand.item)]
            if len(fitting) < demand.least and self._tail not in fitting:
                return True
            for cap in self._caps:
                escapes = (
                    not cap.covers(i) or self._can_be(i, demand.item, negate(cap.item))
                    for i in fitting
                )
                if cap.least <= demand.least and not any(escapes):
                    return True
        if self._needs_repeat:
            pairs = combinations(range(int(min(self._tail + 2, most))), 2)
            if not any(self._can_be(first, *self._allowed(second)) for first, second in pairs):
                return True
        return self._is_unique and self._runs_out_of_values()

    def _runs_out_of_values(self) -> bool:
        taken: list[Any] = []
        while len(taken) < min(self._least - self._tail, _MOST_DISTINCT_ITEMS):
            item = self._solve(*self._allowed(self._tail), negate(one_of_values(taken)))
            if not isinstance(item, Found):
                return item is EMPTY
            taken.append(item.value)
        return False

    def _twin_positions(self, length: int) -> list[tuple[int, ...]]:
        if not self._needs_repeat:
            return [()]
        return list(combinations(range(min(length, self._tail + len(self._demands) + 2)), 2))

    def _build(self, length: int, twins: tuple[int, ...]) -> list[Any] | None:
        """Gives each demand the first positions that can take it. The caller checks the result."""
        slots = [self._allowed(index) for index in range(length)]
        if twins:
            slots[twins[0]] = slots[twins[1]] = slots[twins[0]] + slots[twins[1]]
        for demand in self._demands:
            self._spread(demand.item, demand.least, slots[demand.start : demand.stop])
        for cap in self._caps:
            self._spread(negate(cap.item), length, slots[cap.start : cap.stop])
        items: list[Any] = []
        for slot in slots:
            fresh = [negate(one_of_values(items))] if self._is_unique else []
            twin = [equal_to(items[twins[0]])] if twins and len(items) == twins[1] else []
            item = self._solve(*slot, *fresh, *twin)
            if not isinstance(item, Found):
                return None
            items.append(item.value)
        return items

    def _spread(self, term: Term, times: int, slots: list[list[Term]]) -> None:
        for slot in slots:
            if times and isinstance(self._solve(*slot, term), Found):
                slot.append(term)
                times -= 1
