"""A schema as a graph, in which a `$ref` is an edge like any other."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import jsonschema_rs

from covercheck.validators.keywords import ONE_SCHEMA, SCHEMA_LISTS

_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas")


@dataclass(eq=False)
class Node:
    """One subschema. A `$ref` is one more member of `allOf`, and `false` allows no type."""

    location: str
    assertions: dict[str, Any] = field(default_factory=dict)
    children: dict[str, dict[str, "Node"]] = field(default_factory=dict, repr=False)
    """By keyword, and then by name or index. A keyword's only subschema has the name ""."""
    marks: dict[str, Any] = field(default_factory=dict)
    examples: list[str] = field(default_factory=list)
    has_definitions: bool = False

    @property
    def holds_only_definitions(self) -> bool:
        return self.has_definitions and not (self.assertions or self.children)

    @property
    def is_false(self) -> bool:
        return self.assertions.get("type") == []

    @property
    def is_only_ref(self) -> bool:
        is_bare = not self.assertions and list(self.children) == ["allOf"]
        return is_bare and len(self.children["allOf"]) == 1

    def child(self, keyword: str, name: str = "") -> "Node | None":
        return self.children.get(keyword, {}).get(name)

    def under(self, *keywords: str) -> list["Node"]:
        return [node for keyword in keywords for node in self.children.get(keyword, {}).values()]

    def in_place(self) -> list["Node"]:
        """The subschemas that apply to the same value."""
        return self.under(*_IN_PLACE)


def reach(roots: Iterable[Node], follow: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The roots and all that they lead to, each once, the nearest first."""
    nodes = list(dict.fromkeys(roots))
    seen = set(nodes)
    for node in nodes:
        for child in follow(node):
            if child not in seen:
                seen.add(child)
                nodes.append(child)
    return nodes


def descendants(*roots: Node) -> list[Node]:
    return reach(roots, lambda node: node.under(*node.children))


def conjuncts(*roots: Node) -> list[Node]:
    """The subschemas that always apply along with the roots."""
    return reach(roots, lambda node: node.under("allOf"))


def compile_validator(root: Node) -> Callable[[Any], bool]:
    names = {node: str(number) for number, node in enumerate(descendants(root))}
    definitions = {
        name: False if node.is_false else node.assertions | dict(_as_refs(node, names))
        for node, name in names.items()
    }
    schema = {"$ref": "#/$defs/0", "$defs": definitions}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True, offline=True).is_valid


def _as_refs(node: Node, names: dict[Node, str]) -> Iterator[tuple[str, Any]]:
    for keyword, children in node.children.items():
        refs = {key: {"$ref": f"#/$defs/{names[child]}"} for key, child in children.items()}
        if keyword in ONE_SCHEMA:
            yield keyword, refs[""]
        else:
            yield keyword, list(refs.values()) if keyword in SCHEMA_LISTS else refs


def examples_in(*roots: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for node in descendants(*roots) for text in node.examples))
