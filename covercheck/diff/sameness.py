"""Numbers subschemas so that those which say the same thing share a number.

The solver then sees at a glance that an untouched part, however large or recursive, is no break.
"""

import json
from collections.abc import Hashable
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from covercheck.diff.nodes import Node
from covercheck.errors import UsageError

_MOST_REFINEMENTS = 300_000
_UNORDERED_VALUES = ("type", "enum", "required")
_UNORDERED_CHILDREN = ("allOf", "anyOf", "oneOf")


def number_alike(nodes: list[Node]) -> dict[Node, int]:
    """From the leaves up. What is recursive is grouped, and split until its children agree too."""
    meant = _behind_refs(nodes)
    numbers: dict[Node, int] = {}
    known: dict[Hashable, int] = {}
    order = TopologicalSorter({node: node.under(*node.children) for node in nodes})
    with suppress(CycleError):  # It still gives every node that leads to no cycle.
        order.prepare()
    while ready := order.get_ready():
        for node in ready:
            signature = _own_words(meant[node]), _edges(meant[node], numbers)
            numbers[node] = known.setdefault(signature, len(known))
        order.done(*ready)

    recursive = [node for node in nodes if node not in numbers]
    groups = _numbered({node: _own_words(meant[node]) for node in recursive})
    for _ in range(_MOST_REFINEMENTS // (len(recursive) + 1)):
        numbers |= {node: len(known) + group for node, group in groups.items()}
        finer = _numbered(
            {node: (groups[node], _edges(meant[node], numbers)) for node in recursive}
        )
        if finer == groups:
            return numbers
        groups = finer
    raise UsageError("too large to compare: a recursion runs through hundreds of definitions")


def _behind_refs(nodes: list[Node]) -> dict[Node, Node]:
    meant: dict[Node, Node] = {}
    targets = {node: node.in_place() if node.is_only_ref else [] for node in nodes}
    for node in TopologicalSorter(targets).static_order():
        meant[node] = meant[targets[node][0]] if targets[node] else node
    return meant


def _own_words(node: Node) -> str:
    words = dict(node.assertions)
    for keyword in _UNORDERED_VALUES:
        if keyword in words:
            values = words[keyword] if isinstance(words[keyword], list) else [words[keyword]]
            words[keyword] = sorted(json.dumps(value, sort_keys=True) for value in values)
    return json.dumps(words, sort_keys=True)


def _edges(node: Node, numbers: dict[Node, int]) -> Hashable:
    edges = (
        (keyword, "" if keyword in _UNORDERED_CHILDREN else name, numbers[child])
        for keyword, children in node.children.items()
        for name, child in children.items()
    )
    return tuple(sorted(edges))


def _numbered(signatures: dict[Node, Hashable]) -> dict[Node, int]:
    numbers: dict[Hashable, int] = {}
    return {node: numbers.setdefault(each, len(numbers)) for node, each in signatures.items()}
