"""Splits a term into cases, and hands each to the search for its kind of value."""

from collections.abc import Iterable

from covercheck.diff.logic.arrays import find_array
from covercheck.diff.logic.cases import Case
from covercheck.diff.logic.numbers import find_number
from covercheck.diff.logic.objects import find_object
from covercheck.diff.logic.outcomes import EMPTY, UNKNOWN, Found, Outcome, first_found
from covercheck.diff.logic.strings import find_string
from covercheck.diff.logic.terms import KINDS, TRUE, Among, Deferred, Term

# Steps are counted, not seconds, so that every machine gives the same answer. A step is about
# the work of reading one term.
_STEPS_FOR_ONE_QUESTION = 400_000
_STEPS_FOR_ALL_QUESTIONS = 1_000_000
_STEPS_TO_MEET = 5
_EVERY_VALUE = {"null": (None,), "boolean": (False, True)}

_NOTHING_ASKED = frozenset({TRUE})

Goal = frozenset[Term]


class _OutOfStepsError(Exception):
    pass


class Solver:
    def __init__(self, examples: tuple[str, ...] = ()) -> None:
        self._examples = examples
        self._known: dict[Goal, Outcome] = {}
        self._in_progress: dict[Goal, bool] = {}
        """Each goal that is being solved, and whether it has come up inside itself."""
        self._openings: dict[tuple[str, Term], Case | None] = {}
        self.steps = self._last_step = 0
        self.questions_abandoned = 0

    @property
    def is_spent(self) -> bool:
        """From now on, every question that needs any work is answered with UNKNOWN."""
        return self.steps >= _STEPS_FOR_ALL_QUESTIONS

    def find(self, *terms: Term) -> Outcome:
        """A value of which all the terms hold."""
        self._last_step = min(self.steps + _STEPS_FOR_ONE_QUESTION, _STEPS_FOR_ALL_QUESTIONS)
        try:
            return self._solve(*terms)
        except _OutOfStepsError:
            self.questions_abandoned += 1
        except RecursionError:
            self.questions_abandoned += 1
            self.steps = _STEPS_FOR_ALL_QUESTIONS
        return UNKNOWN

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._last_step:
            raise _OutOfStepsError

    def _solve(self, *terms: Term) -> Outcome:
        self._spend(1)
        goal = frozenset(terms) - _NOTHING_ASKED
        if goal in self._known:
            return self._known[goal]
        if goal in self._in_progress:
            # If a goal has any value, its smallest holds no other value of the same goal.
            self._in_progress[goal] = True
            return EMPTY
        self._in_progress[goal] = False
        known_before = len(self._known)
        outcome: Outcome = UNKNOWN
        try:
            cases = (self._case(kind, *terms) for kind in KINDS)
            outcome = first_found(self._search(case, self._meet(case)) for case in cases if case)
        finally:
            if self._in_progress.pop(goal) and outcome is not EMPTY:
                self._forget_proofs_since(known_before)
        self._known[goal] = outcome
        return outcome

    def _case(self, kind: str, first: Term = TRUE, *others: Term) -> Case | None:
        """Most questions begin with the same subschema, which is taken apart only once."""
        if not isinstance(first, Deferred):
            return Case(kind, self._spend).assuming(first, *others)
        if (kind, first) not in self._openings:
            self._openings[kind, first] = Case(kind, self._spend).assuming(first)
        opening = self._openings[kind, first]
        return opening and opening.assuming(*others)

    def _forget_proofs_since(self, position: int) -> None:
        """They may have relied on an outer goal being empty, and it is not."""
        for goal in list(self._known)[position:]:
            if not isinstance(self._known[goal], Found):
                del self._known[goal]

    def _search(self, case: Case, candidate: Outcome) -> Outcome:
        """`candidate` meets the case's facts. Only the choices that it fails need to be made."""
        if candidate is EMPTY:
            return EMPTY
        unmet = list(case.choices)
        if isinstance(candidate, Found):
            unmet = [choice for choice in unmet if not choice.holds(candidate.value)]
        if not unmet:
            return candidate
        result = EMPTY
        for narrower, its_candidate in self._fewest_ways(case, unmet):
            outcome = self._search(narrower, its_candidate)
            if isinstance(outcome, Found) or (outcome is UNKNOWN and candidate is UNKNOWN):
                return outcome
            if outcome is UNKNOWN:
                result = UNKNOWN
        return result

    def _fewest_ways(self, case: Case, choices: list[Term]) -> Iterable[tuple[Case, Outcome]]:
        """The options of the tightest choice, which keeps the search narrow."""
        if len(choices) == 1:  # With nothing to compare, the first option that works will do.
            return ((way, self._meet(way)) for way in case.ways_to_settle(choices[0]))
        each_choice = []
        for choice in choices:
            ways = [(way, self._meet(way)) for way in case.ways_to_settle(choice)]
            each_choice.append([(way, outcome) for way, outcome in ways if outcome is not EMPTY])
            if len(each_choice[-1]) <= 1:
                break
        return min(each_choice, key=len)

    def _meet(self, case: Case) -> Outcome:
        """A value that meets the case's facts, whatever its choices say."""
        facts = case.facts
        self._spend(_STEPS_TO_MEET + 2 * len(facts.true) + len(facts.false) // 3)
        listed = [atom.values for atom in facts.asserted(Among)]
        if listed or case.kind in _EVERY_VALUE:
            values = min(listed, key=len) if listed else _EVERY_VALUE[case.kind]
            return facts.first_allowed(values) or EMPTY
        if case.kind == "number":
            return find_number(facts)
        if case.kind == "string":
            return find_string(facts, self._examples)
        outcome = (find_array if case.kind == "array" else find_object)(facts, self._solve)
        return UNKNOWN if isinstance(outcome, Found) and not facts.allow(outcome.value) else outcome
