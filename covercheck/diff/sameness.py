"""Numbers subschemas so that those which say the same thing share a number.

The solver then sees at a glance that an untouched part, however large or recursive, is no break.
"""

import json
from collections.abc import Hashable

from covercheck.diff.nodes import Node

_UNORDERED_VALUES = ("type", "enum", "required")
_UNORDERED_CHILDREN = ("allOf", "anyOf", "oneOf")


def number_alike(nodes: list[Node]) -> dict[Node, int]:
    """Groups by what each asserts, then splits the groups until their children agree too."""
    meant = {node: _behind_refs(node) for node in nodes}
    numbers = _numbered({node: _own_words(meant[node]) for node in nodes})
    while True:
        finer = _numbered({node: (numbers[node], _edges(meant[node], numbers)) for node in nodes})
        if finer == numbers:
            return numbers
        numbers = finer


def _behind_refs(node: Node) -> Node:
    while node.is_only_ref:
        node = node.in_place()[0]
    return node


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
