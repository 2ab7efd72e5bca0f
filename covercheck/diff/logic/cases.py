"""What is assumed of a value of one kind: atoms, and choices that are still to be made."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from covercheck.diff.logic.outcomes import Facts
from covercheck.diff.logic.terms import All, Atom, Deferred, Not, Term, negate

_COPIED_IN_A_STEP = 100


@dataclass(frozen=True)
class Case:
    kind: str
    spend: Callable[[int], None]
    """Is told of every step taken, and raises when there are none left."""
    facts: Facts = field(default_factory=Facts)
    choices: tuple[Term, ...] = ()
    assumed: frozenset[Term] = frozenset()

    def assuming(self, *terms: Term) -> "Case | None":
        """None if the terms plainly contradict the case."""
        true, false = list(self.facts.true), list(self.facts.false)
        choices, assumed = list(self.choices), set(self.assumed)
        pending = list(reversed(terms))
        self.spend(len(assumed) // _COPIED_IN_A_STEP)
        while pending:
            self.spend(1)
            term = pending.pop()
            verdict = self._verdict(term, assumed)
            if verdict is False:
                return None
            if verdict is True:
                continue
            assumed.add(term)
            match term:
                case Atom():
                    true.append(term)
                case Not(Atom() as atom):
                    false.append(atom)
                case Deferred():
                    pending.append(term.body)
                case Not(Deferred() as deferred):
                    pending.append(negate(deferred.body))
                case All(parts):
                    pending.extend(reversed(parts))
                case Not(All(parts)):
                    self.spend(len(parts) // 2)
                    open_parts = [part for part in parts if not self._verdict(part, assumed)]
                    if not open_parts:
                        return None
                    if len(open_parts) == 1:
                        pending.append(negate(open_parts[0]))
                    elif all(self._verdict(part, assumed) is None for part in open_parts):
                        choices.append(term)
        facts = Facts(tuple(true), tuple(false))
        return Case(self.kind, self.spend, facts, tuple(choices), frozenset(assumed))

    def ways_to_settle(self, choice: Term) -> Iterator["Case"]:
        """A case for each option of the choice."""
        others = tuple(each for each in self.choices if each is not choice)
        settled = Case(self.kind, self.spend, self.facts, others, self.assumed)
        for option in dict.fromkeys(self._options(choice)):
            if case := settled.assuming(option):
                yield case

    def _options(self, term: Term) -> Iterator[Term]:
        if self._verdict(term, self.assumed) is False:
            return
        match term:
            case Deferred():
                yield from self._options(term.body)
            case Not(Deferred() as deferred):
                yield from self._options(negate(deferred.body))
            case Not(All(parts)):
                for part in parts:
                    yield from self._options(negate(part))
            case _:
                yield term

    def _verdict(self, term: Term, assumed: set[Term] | frozenset[Term]) -> bool | None:
        """Whether the term holds, if that is plain without a search."""
        plain, is_positive = (term.term, False) if isinstance(term, Not) else (term, True)
        if isinstance(plain, Atom) and (plain.kind != self.kind or type(plain) is Atom):
            return (plain.kind == self.kind) == is_positive
        if term in assumed:
            return True
        return False if negate(term) in assumed else None
