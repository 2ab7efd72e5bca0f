"""What can be read off subschemas without solving them: types, tags and declared members."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

from covercheck.diff.logic.terms import KINDS, equal_to, kind_of, matching
from covercheck.diff.nodes import Node, conjuncts


class Tag(NamedTuple):
    """The member whose constant value picks a branch of a union."""

    key: str
    value: Any


def kinds(*nodes: Node) -> list[str]:
    """The kinds of value that the nodes, taken together, do not plainly refuse."""
    allowed = set(KINDS)
    for node in conjuncts(*nodes):
        if (types := node.assertions.get("type")) is not None:
            names = [types] if isinstance(types, str) else types
            allowed &= {"number" if name == "integer" else name for name in names}
        if (values := _own_values(node)) is not None:
            allowed &= set(map(kind_of, values))
        for keyword in ("anyOf", "oneOf"):
            if branches := node.under(keyword):
                allowed &= {kind for branch in branches for kind in kinds(branch)}
    return [kind for kind in KINDS if kind in allowed]


def listed_values(nodes: Iterable[Node]) -> list[Any]:
    return [value for node in nodes for value in _own_values(node) or ()]


def _own_values(node: Node) -> list[Any] | None:
    return [node.assertions["const"]] if "const" in node.assertions else node.assertions.get("enum")


def tags(branches: list[Node]) -> list[Tag | None]:
    """Each branch's tag, under the key that tells most of them apart."""
    constants = [_constants(branch) for branch in branches]
    keys = sorted({key for each in constants for key in each})
    if not keys:
        return [None] * len(branches)
    key = max(keys, key=lambda key: len({repr(each[key]) for each in constants if key in each}))
    return [Tag(key, each[key]) if key in each else None for each in constants]


def may_overlap(branches: list[Node]) -> Iterator[tuple[Node, Node]]:
    """The pairs of branches that neither their types nor a required tag keep apart."""
    described = list(zip(branches, map(kinds, branches), tags(branches), strict=True))
    for (one, its_kinds, tag), (other, other_kinds, other_tag) in combinations(described, 2):
        shared = set(its_kinds) & set(other_kinds)
        if tag and other_tag and equal_to(tag.value) != equal_to(other_tag.value):
            demands = (node.assertions.get("required", ()) for node in conjuncts(one, other))
            if any(tag.key in required for required in demands):
                shared.discard("object")
        if shared:
            yield one, other


def _constants(branch: Node) -> dict[str, Any]:
    return {
        key: values[0]
        for node in conjuncts(branch)
        for key, child in node.children.get("properties", {}).items()
        if len(values := listed_values(conjuncts(child))) == 1
    }


def declared_keys(nodes: Iterable[Node], keyword: str = "properties") -> list[str]:
    return list(dict.fromkeys(key for node in nodes for key in node.children.get(keyword, ())))


def at_key(nodes: list[Node], key: str) -> list[Node]:
    """The subschemas that the nodes apply to the value of a key."""
    found: list[Node] = []
    for node in nodes:
        patterns = node.children.get("patternProperties", {})
        own = [sub for each, sub in patterns.items() if matching(each).holds(key)]
        own += filter(None, [node.child("properties", key)])
        found += own or node.under("additionalProperties")
    return found or under(nodes, "unevaluatedProperties")


def at_other_keys(nodes: list[Node], pattern: str | None = None) -> list[Node]:
    """Those for keys that no node names: the keys that match `pattern`, or else the rest."""
    own = [node.child("patternProperties", pattern) for node in nodes if pattern is not None]
    rest = under(nodes, "additionalProperties") or under(nodes, "unevaluatedProperties")
    return list(filter(None, own)) or rest


def at_index(nodes: list[Node], index: int | None) -> list[Node]:
    """Those for one item or, without an index, for the items after every prefix."""
    found = (node.child("prefixItems", str(index)) or node.child("items") for node in nodes)
    return list(filter(None, found)) or under(nodes, "unevaluatedItems")


def under(nodes: list[Node], keyword: str) -> list[Node]:
    return [child for node in nodes for child in node.under(keyword)]
