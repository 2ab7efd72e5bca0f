"""Finds each place where a strict schema refuses what a lenient one accepts, and says why.

The solver alone decides whether there is such a document. This walk only asks it narrower
questions, one for each keyword of the strict schema, so that each answer has a place.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from covercheck.diff import reasons, shapes
from covercheck.diff.logic.outcomes import EMPTY, Found, Outcome
from covercheck.diff.logic.solver import Solver
from covercheck.diff.logic.terms import (
    INTEGER,
    TRUE,
    Atom,
    HasItems,
    HasMember,
    Term,
    all_of,
    any_of,
    equal_to,
    has_key,
    implies,
    named,
    negate,
)
from covercheck.diff.nodes import Node, examples_in, reach
from covercheck.diff.reasons import Reason, show
from covercheck.diff.translation import Part, Translator, type_term
from covercheck.validators.findings import json_pointer

_TYPES = {
    "null": Atom("null"),
    "a boolean": Atom("boolean"),
    "an integer": INTEGER,
    "a fraction": all_of(Atom("number"), negate(INTEGER)),
    "a string": Atom("string"),
    "an array": Atom("array"),
    "an object": Atom("object"),
}
_GROUPS = 8
_CONDITIONS = {"then": ", when `if` holds", "else": ", when `if` does not hold"}


class Refusal(NamedTuple):
    place: str
    reason: Reason
    schema: str
    outcome: Outcome


@dataclass(frozen=True)
class _Spot:
    """A place in documents, and what is assumed on the way to it."""

    place: str
    counterparts: list[Node]
    """The lenient schema's subschemas for this place. They are used only to word reasons."""
    in_document: Callable[[Term], Term]
    """Turns a term about the value here into one about the whole document."""
    condition: str = ""

    def given(self, *facts: Term) -> "_Spot":
        return replace(self, in_document=lambda term: self.in_document(all_of(*facts, term)))

    def inside(self, step: str, counterparts: list[Node], wrap: Callable[[Term], Term]) -> "_Spot":
        place = self.place + json_pointer((step,))
        return _Spot(place, counterparts, lambda term: self.in_document(wrap(term)), self.condition)


def find_refusals(lenient: Node, strict: Node, translator: Translator) -> list[Refusal]:
    """Empty only if every document that `lenient` accepts is proved valid under `strict`."""
    return _Walk(lenient, strict, translator).run()


class _Walk:
    def __init__(self, lenient: Node, strict: Node, translator: Translator) -> None:
        self._lenient, self._strict = lenient, strict
        self._translator = translator
        self._term = translator.term
        self._solver = Solver(examples_in(lenient, strict))
        self._visited: set[tuple[Node, frozenset[Node], str]] = set()

    def run(self) -> list[Refusal]:
        root = _Spot("", [self._lenient], lambda term: term)
        verdict = self._find(root, negate(self._term(self._strict)))
        if verdict is EMPTY:
            return []
        refusals: list[Refusal] = []
        with suppress(RecursionError):  # The verdict stands, though its place is too deep to name.
            refusals.extend(self._visit(self._strict, root))
        has_example = any(isinstance(each.outcome, Found) for each in refusals)
        if self._solver.questions_abandoned:
            refusals.append(Refusal("", reasons.INCOMPLETE, self._strict.location, verdict))
        elif not refusals or (isinstance(verdict, Found) and not has_example):
            refusals.append(Refusal("", reasons.UNEXPLAINED, self._strict.location, verdict))
        return refusals

    def _find(self, spot: _Spot, term: Term) -> Outcome:
        return self._solver.find(self._term(self._lenient), spot.in_document(term))

    def _is_possible(self, spot: _Spot, term: Term) -> bool:
        return self._find(spot, term) is not EMPTY

    def _refusal(self, spot: _Spot, term: Term, reason: Reason, schema: str) -> Iterator[Refusal]:
        abandoned = self._solver.questions_abandoned
        outcome = self._find(spot, term)
        if outcome is not EMPTY and self._solver.questions_abandoned == abandoned:
            yield Refusal(spot.place, reason.when(spot.condition), schema, outcome)

    def _counterparts(self, spot: _Spot) -> list[Node]:
        def applying(node: Node) -> list[Node]:
            branches = node.under("anyOf", "oneOf")
            possible = [each for each in branches if self._is_possible(spot, self._term(each))]
            for _, _, condition, child in self._translator.conditionals(node):
                possible += [child] if self._is_possible(spot, condition) else []
            return [*node.under("allOf"), *possible]

        return reach(spot.counterparts, applying)

    def _visit(self, node: Node, spot: _Spot) -> Iterator[Refusal]:
        if self._solver.is_spent or not self._is_possible(spot, negate(self._term(node))):
            return
        # A definition that is used in many places, or in itself, is explained at the first.
        telling = frozenset(each for each in self._counterparts(spot) if not each.is_only_ref)
        if (node, telling, spot.condition) in self._visited:
            return
        self._visited.add((node, telling, spot.condition))
        for part in self._suspects(list(self._translator.parts(node)), spot):
            here = spot if part.keyword == "type" else spot.given(type_term(node))
            if self._is_possible(here, negate(part.term)) and not self._solver.is_spent:
                yield from self._explain(node, part, here)

    def _suspects(self, parts: list[Part], spot: _Spot) -> Iterator[Part]:
        """A question is as large as the whole object, so parts are cleared in groups."""
        if len(parts) <= _GROUPS:
            yield from parts
            return
        size = max(_GROUPS, -(-len(parts) // _GROUPS))
        for group in (parts[start : start + size] for start in range(0, len(parts), size)):
            failing = negate(all_of(*(part.term for part in group)))
            if not self._solver.is_spent and self._is_possible(spot, failing):
                yield from self._suspects(group, spot)

    def _explain(self, node: Node, part: Part, spot: _Spot) -> Iterator[Refusal]:
        keyword, name, failing = part.keyword, part.name, negate(part.term)
        schema = node.location if node.is_false else f"{node.location}/{keyword}"
        if keyword in ("anyOf", "oneOf"):
            yield from self._union(node.under(keyword), spot.given(failing), schema)
        elif keyword in ("allOf", "then", "else", "dependentSchemas"):
            when = _beside(name) if keyword == "dependentSchemas" else _CONDITIONS.get(keyword)
            spot = replace(spot.given(failing), condition=when or spot.condition)
            yield from self._visit(node.children[keyword][name], spot)
        elif part.keys:
            yield from self._members(node.children[keyword][name], part, part.keys, spot)
        elif part.positions:
            yield from self._items(node.children[keyword][name], part, *part.positions, spot)
        elif keyword == "type":
            yield from self._lost(spot, failing, _TYPES, reasons.UNEXPLAINED, schema)
        elif keyword in ("enum", "const"):
            values = [show(value) for value in shapes.listed_values([node])] or ["nothing"]
            reason = reasons.demand(f"be {reasons.listing(values, 'or')}")
            yield from self._lost(spot, failing, self._listed(spot), reason, schema)
        elif keyword == "required":
            yield from self._refusal(spot, failing, reasons.required(name), schema)
        elif keyword == "dependentRequired":
            for key in node.assertions[keyword][name]:
                lacking = all_of(has_key(name), negate(has_key(key)))
                reason = reasons.required(key).when(_beside(name))
                yield from self._refusal(spot, lacking, reason, schema)
        elif keyword == "propertyNames":
            names = [each for node in self._counterparts(spot) for each in node.under(keyword)]
            keys = shapes.listed_values(reach(names, Node.in_place))
            options = {f"the key {show(key)}": has_key(key) for key in keys if isinstance(key, str)}
            reason = reasons.keyword_demand(keyword, None, [])
            yield from self._lost(spot, failing, options, reason, schema)
        else:
            limit = "minContains" if keyword == "contains" else keyword
            others = [each.assertions.get(limit) for each in self._counterparts(spot)]
            known = [value for value in others if value is not None]
            reason = reasons.keyword_demand(keyword, node.assertions.get(limit, 1), known)
            yield from self._refusal(spot, failing, reason, schema)

    def _listed(self, spot: _Spot) -> dict[str, Term]:
        values = shapes.listed_values(self._counterparts(spot))
        return {"null": Atom("null")} | {show(value): equal_to(value) for value in values}

    def _lost(
        self, spot: _Spot, failing: Term, options: dict[str, Term], otherwise: Reason, schema: str
    ) -> Iterator[Refusal]:
        """Names the options that are refused. `otherwise` is the reason for any other value."""
        lost = {}
        for label, term in options.items():
            never_passes = not self._is_possible(spot, all_of(term, negate(failing)))
            if never_passes and self._is_possible(spot, all_of(term, failing)):
                lost[label] = term
        any_lost = any_of(*lost.values())
        if lost:
            reason = reasons.refused(reasons.merge_numbers(list(lost)))
            yield from self._refusal(spot, all_of(failing, any_lost), reason, schema)
        yield from self._refusal(spot, all_of(failing, negate(any_lost)), otherwise, schema)

    def _members(self, child: Node, part: Part, keys: Term, spot: _Spot) -> Iterator[Refusal]:
        spot = spot.given(negate(part.term))
        others = self._counterparts(spot)
        declared = shapes.declared_keys(others)
        known = [part.name] if part.keyword == "properties" else list(filter(keys.holds, declared))
        for key in known:
            counterparts = shapes.at_key(others, key)
            inner = spot.inside(key, counterparts, partial(has_key, key))
            if child.is_false:
                reason = reasons.refused([f"the key {show(key)}"])
                yield from self._refusal(spot, has_key(key), reason, child.location)
            elif not counterparts:
                failing = negate(self._term(child))
                yield from self._refusal(inner, failing, reasons.NOW_DESCRIBED, child.location)
            else:
                yield from self._visit(child, inner)
        if part.keyword == "properties":
            return
        rest = all_of(keys, negate(named(*known)))
        pattern = part.name if part.keyword == "patternProperties" else None
        if child.is_false:
            label = "an unlisted key" if pattern is None else f"a key that matches {pattern}"
            member = HasMember("object", rest, TRUE)
            yield from self._refusal(spot, member, reasons.refused([label]), child.location)
        else:
            counterparts = shapes.at_other_keys(others, pattern)
            inner = spot.inside("*", counterparts, partial(HasMember, "object", rest))
            yield from self._visit(child, inner)

    def _items(
        self, child: Node, part: Part, start: int, stop: int | None, spot: _Spot
    ) -> Iterator[Refusal]:
        spot = spot.given(negate(part.term))
        counterparts = shapes.at_index(self._counterparts(spot), start)
        inner = spot.inside(
            part.name or "*", counterparts, lambda term: HasItems("array", term, 1, start, stop)
        )
        if child.is_false:
            reason = reasons.keyword_demand("maxItems", start, [])
            yield from self._refusal(spot, TRUE, reason, child.location)
        else:
            yield from self._visit(child, inner)

    def _union(self, branches: list[Node], spot: _Spot, schema: str) -> Iterator[Refusal]:
        """A value is explained by the one branch that its type or its tag points to."""
        matching = any_of(*map(self._term, branches))
        yield from self._refusal(spot, matching, reasons.OVERLAP, schema)
        spot = spot.given(negate(matching))
        tags = shapes.tags(branches)
        guards = [_guard(branch, tag) for branch, tag in zip(branches, tags, strict=True)]
        claimed = []
        for index, branch in enumerate(branches):
            rivals = guards[:index] + guards[index + 1 :]
            claimed.append(all_of(guards[index], negate(any_of(*rivals))))
            yield from self._visit(branch, spot.given(claimed[-1]))
        unclaimed = spot.given(negate(any_of(*claimed)))
        if not self._is_possible(unclaimed, TRUE):
            return
        options = self._listed(spot)
        if key := next((tag.key for tag in tags if tag), None):
            tagged = reach(shapes.at_key(self._counterparts(spot), key), Node.in_place)
            for value in shapes.listed_values(tagged):
                options[f"the branch whose {show(key)} is {show(value)}"] = has_key(
                    key, equal_to(value)
                )
        for label, term in _TYPES.items():
            if not any(self._solver.find(term, guard) is not EMPTY for guard in guards):
                options[label] = term
        reason = reasons.demand("match one of the union's branches")
        yield from self._lost(unclaimed, TRUE, options, reason, schema)


def _guard(branch: Node, tag: shapes.Tag | None) -> Term:
    has_tag = implies(Atom("object"), has_key(tag.key, equal_to(tag.value))) if tag else TRUE
    return all_of(any_of(*map(Atom, shapes.kinds(branch))), has_tag)


def _beside(key: str) -> str:
    return f", when {show(key)} is present"
