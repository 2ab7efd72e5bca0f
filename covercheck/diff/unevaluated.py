"""Works out what is left for `unevaluatedProperties` and `unevaluatedItems`, and when."""

from itertools import product
from typing import NamedTuple

from covercheck.diff.logic.terms import TRUE, Term, all_of, any_of, matching, named, negate
from covercheck.diff.nodes import Node
from covercheck.diff.shapes import declared_keys

# Each condition doubles the number of situations.
_MOST_CONDITIONS = 5


class Evaluator(NamedTuple):
    """A subschema that applies to the same value, and the condition under which it counts."""

    when: Term
    node: Node


def declared(node: Node) -> Term:
    """The keys that the node's `properties` and `patternProperties` take."""
    patterns = map(matching, node.children.get("patternProperties", ()))
    return any_of(named(*sorted(node.children.get("properties", ()))), *patterns)


def unevaluated_keys(owner: Node, evaluators: list[Evaluator]) -> list[tuple[Term, Term]] | None:
    """Conditions, each with keys that it leaves unevaluated. None if there are too many."""

    def takes_all(node: Node) -> bool:
        return _takes_rest(node, owner, "additionalProperties", "unevaluatedProperties")

    unnamed = [
        each for each in evaluators if takes_all(each.node) or each.node.under("patternProperties")
    ]
    if (situations := _situations(unnamed)) is None:
        return None
    names = declared_keys(node for _, node in evaluators)
    leftovers = [
        (when, negate(any_of(named(*names), *map(declared, nodes))))
        for when, nodes in situations
        if not any(map(takes_all, nodes))
    ]
    for name in names:
        takers = [
            when for when, node in evaluators if takes_all(node) or declared(node).holds(name)
        ]
        if TRUE not in takers:
            leftovers.append((negate(any_of(*takers)), named(name)))
    return leftovers


def unevaluated_starts(owner: Node, evaluators: list[Evaluator]) -> list[tuple[Term, int]] | None:
    """Conditions, each with the first index that it leaves unevaluated. None if unknown."""

    def takes_all(node: Node) -> bool:
        return _takes_rest(node, owner, "items", "unevaluatedItems")

    telling = [
        each for each in evaluators if takes_all(each.node) or each.node.under("prefixItems")
    ]
    situations = _situations(telling)
    if situations is None or any(node.child("contains") for _, node in evaluators):
        return None
    return [
        (when, max((len(node.under("prefixItems")) for node in nodes), default=0))
        for when, nodes in situations
        if not any(map(takes_all, nodes))
    ]


def _situations(evaluators: list[Evaluator]) -> list[tuple[Term, list[Node]]] | None:
    """Each way in which the conditions can fall, with the subschemas that then count."""
    conditions = list(dict.fromkeys(when for when, _ in evaluators if when != TRUE))
    if len(conditions) > _MOST_CONDITIONS:
        return None
    situations = []
    for signs in product((True, False), repeat=len(conditions)):
        met = [each for each, sign in zip(conditions, signs, strict=True) if sign]
        unmet = [negate(each) for each in conditions if each not in met]
        nodes = [node for when, node in evaluators if when == TRUE or when in met]
        situations.append((all_of(*met, *unmet), nodes))
    return situations


def _takes_rest(node: Node, owner: Node, plain: str, unevaluated: str) -> bool:
    """Whether the node evaluates every member or item, and so leaves the owner none."""
    return plain in node.children or (node is not owner and unevaluated in node.children)
