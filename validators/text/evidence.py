"""Whether an insurer's cited texts state what a message claims."""

from collections.abc import Iterable, Iterator
from itertools import chain

from covercheck.validators.text.cited import Cited, read_cited
from covercheck.validators.text.cues import CONDITIONS
from covercheck.validators.text.illnesses import (
    excludes_anything,
    has_word,
    is_excluded,
    names_an_exclusion,
)
from covercheck.validators.text.labels import NO_FIELDS, Fields
from covercheck.validators.text.payment_types import is_stated
from covercheck.validators.text.statements import (
    Statement,
    stated,
)
from covercheck.validators.text.values import NEVER_RENEWS, NONE, RENEWS, Value

_ANY_BENEFIT = frozenset({"amount", "limit"})
_BEYOND_A_GUESS = frozenset({"limit", "renewal"})
_MOST = 20
"""Of the sums and shares that are multiplied together."""


class Evidence(Cited):
    """What one or more cited texts state."""

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Evidence":
        read = list(map(read_cited, texts))
        return cls(
            [statement for each in read for statement in each.statements],
            [clause for each in read for clause in each.clauses],
            frozenset[str]().union(*(each.payment_types for each in read)),
            NO_FIELDS.union(*(each.perhaps_denied for each in read)),
            any(each.caps_at_the_sum for each in read),
        )

    def supports(self, claim: Statement) -> bool:
        if claim.kind == "payment":
            return is_stated(claim, self.payment_types)
        if claim.kind == "illness" and "exclusions" in claim.fields:
            excluded = (is_excluded(str(name), self.clauses) for name in claim.readings)
            return excludes_anything(self.clauses) and any(excluded)
        if claim.kind == "illness":
            return any(has_word(clause, claim.words) for clause in self.clauses)
        if claim.kind == "none" and "amount" in claim.fields:  # Not covered at all.
            is_left_out = "exclusions" in claim.fields and excludes_anything(self.clauses)
            return is_left_out or not self._values("amount", "amount")
        if claim.kind == "none" and claim.footing == "guessed":
            return self.supports(claim._replace(footing="sure")) or not self._belies(claim)
        if claim.kind == "some":
            return "exclusions" in claim.fields or any(
                (each.fields & claim.fields and each.kind != "none")
                or (each.kind == "period" and not each.fields)
                for each in self.statements
            )
        if claim.footing != "sure" or (claim.kind == "percent" and not claim.within):
            fields = _ANY_BENEFIT | claim.fields if claim.kind == "amount" else NO_FIELDS
            claim = claim._replace(fields=fields)
        return any(map(claim.agrees_with, chain(self.statements, self._implied())))

    def fields_of(self, value: Value) -> Fields:
        """The conditions for which it states this value."""
        stating = (each.fields for each in self.statements if each.value == value)
        return NO_FIELDS.union(*stating) & CONDITIONS

    def instead_of(self, claim: Statement) -> list[Value]:
        """The values that it states for the claim's field."""
        kinds = {"count", "period", "percent", "none"} if claim.kind == "none" else {claim.kind}
        rivals = (
            each for each in self.statements if each.kind in kinds and each.fields & claim.fields
        )
        return list(dict.fromkeys(each.value for each in rivals if each.value and each.words))

    def _belies(self, none: Statement) -> bool:
        if none.fields == {"exclusions"}:
            return any(map(names_an_exclusion, self.clauses))
        return bool(self.instead_of(none))

    def _implied(self) -> Iterator[Statement]:
        """What follows from the statements, perhaps of different texts."""
        # A guess tells a wait from a reduction, and no more.
        guesses = (each for each in self.statements if each.footing == "guessed")
        yield from (each._replace(fields=_BEYOND_A_GUESS) for each in guesses)
        yield from self._parts_of_the_sum()
        yield from self._denials()
        if self.caps_at_the_sum:
            yield from (stated(each, "limit") for each in self._values("amount", "amount"))
        if not any(each.words and "amount" in each.fields for each in self.statements):
            others = self._values("amount", "limit", "reduction", "premium")
            yield from (stated(each, "amount") for each in others if not each.number % 10_000)
        cycles = (e for e in self.statements if e.kind == "period" and e.fields == {"renewal"})
        if RENEWS in self._values("renewal", "renewal") and not any(cycles):
            yield from (stated(each, "renewal") for each in self._values("period", "term"))

    def _parts_of_the_sum(self) -> Iterator[Statement]:
        """A share gives an amount, and a lesser amount gives a share."""
        shares = [each for each in self.statements if each.kind == "percent"][:_MOST]
        is_reduced = any("reduction" in each.fields for each in shares)
        parts = self._values("amount", "reduction", *() if is_reduced else ["amount"])[:_MOST]
        for _, whole, _ in (self._values("amount", "amount") or parts)[:_MOST]:
            for share in shares:  # Some illnesses may get a share at any time.
                amount = whole * share.value.number / 100 if share.value else 0
                field = "reduction" if "reduction" in share.fields else "amount"
                yield stated(Value("amount", amount), field)
            for part in (each for each in parts if each.number < whole):
                yield stated(Value("percent", part.number * 100 / whole), "reduction")
                yield stated(part, "reduction")

    def _denials(self) -> Iterator[Statement]:
        """A figure outweighs a loose denial, but for the 100% of `첫해에도 100%`."""
        for field in self.perhaps_denied:
            kinds = {"reduction": ["percent"], "limit": []}.get(field, ["amount", "period"])
            figures = (each for kind in kinds for each in self._values(kind, field))
            if not any(each.number and each != Value("percent", 100) for each in figures):
                yield stated(NEVER_RENEWS if field == "renewal" else NONE, field)

    def _values(self, kind: str, *fields: str) -> list[Value]:
        found = (each for each in self.statements if each.kind == kind)
        return [each.value for each in found if each.value and not each.fields.isdisjoint(fields)]
