"""Finds a number within bounds that is, and is not, a multiple of given steps."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice

from covercheck.diff.logic.outcomes import EMPTY, UNKNOWN, Facts, Outcome
from covercheck.diff.logic.terms import Above, Among, MultipleOf, exact

_TRIES = 200
# Where any number would do, a round one reads best.
_ROUND_STEPS = (Fraction(1), Fraction(1, 2), *(Fraction(1, 10**digits) for digits in range(1, 16)))


def find_number(facts: Facts) -> Outcome:
    low = max((atom.limit for atom in facts.asserted(Above)), default=None)
    high = min((atom.limit for atom in facts.denied(Above)), default=None)
    steps = [atom.step for atom in facts.asserted(MultipleOf)]
    tries = _TRIES + sum(len(atom.values) for atom in facts.denied(Among))
    if low is not None and high is not None and low >= high:
        return _choose(facts, [low] if low == high else [], is_complete=True)
    if steps:
        step = _least_common_multiple(steps)
        if any(step % atom.step == 0 for atom in facts.denied(MultipleOf)):
            return EMPTY
        candidates = list(islice(_multiples(step, low, high), tries))
        return _choose(facts, candidates, is_complete=len(candidates) < tries)
    for step in _ROUND_STEPS:
        if found := facts.first_allowed(map(_as_json, islice(_multiples(step, low, high), tries))):
            return found
    return UNKNOWN


def _choose(facts: Facts, candidates: list[Fraction], is_complete: bool) -> Outcome:
    if found := facts.first_allowed(map(_as_json, candidates)):
        return found
    survive_as_json = all(exact(_as_json(number)) == number for number in candidates)
    return EMPTY if is_complete and survive_as_json else UNKNOWN


def _least_common_multiple(steps: list[Fraction]) -> Fraction:
    numerator = math.lcm(*(step.numerator for step in steps))
    return Fraction(numerator, math.gcd(*(step.denominator for step in steps)))


def _multiples(step: Fraction, low: Fraction | None, high: Fraction | None) -> Iterator[Fraction]:
    """The multiples from `low` to `high`, those nearest to zero first."""
    first = -math.inf if low is None else math.ceil(low / step)
    last = math.inf if high is None else math.floor(high / step)
    nearest = int(min(max(0, first), last))
    for distance in count():
        factors = dict.fromkeys((nearest + distance, nearest - distance))
        within = [factor * step for factor in factors if first <= factor <= last]
        if not within:
            return
        yield from within


def _as_json(number: Fraction) -> float:
    # Past 2**53 a float has no fraction to keep, and it may overflow.
    return int(number) if number.denominator == 1 or abs(number) > 2**53 else float(number)
