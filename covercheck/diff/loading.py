"""Loads a schema and the files that it refers to. Nothing is fetched."""

from collections import deque
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from covercheck.diff.logic.strings import FORMAT_SAMPLES
from covercheck.diff.nodes import Node, descendants
from covercheck.errors import UsageError
from covercheck.schemas.resources import Resolver, Resources
from covercheck.validators import keywords
from covercheck.validators.findings import json_pointer

# These say which documents a contract claims, so they mean nothing where it is nested in another.
_MARKS_OF_A_CONTRACT = ("x-detect", "x-file-name")
_NOT_MARKS = keywords.ANNOTATIONS | keywords.DEFINITIONS | keywords.REFERENCES
_MOST_SUBSCHEMAS = 20_000
_TOO_MANY = f"too large to compare: more than {_MOST_SUBSCHEMAS:,} subschemas"


def load_schema(path: Path) -> Node:
    """Raises UsageError for a file that is not a usable schema."""
    return _Loader(path).load()


class _Loader:
    def __init__(self, path: Path) -> None:
        self._resources = Resources(path)
        self._nodes: dict[tuple[int, tuple[str, ...]], Node] = {}
        self._pending: deque[tuple[Node, dict[str, Any], Resolver]] = deque()

    def load(self) -> Node:
        schema, resolver = self._resources.root()
        root = self._node(schema, resolver, self._resources.root_location)
        while self._pending:
            self._fill(*self._pending.popleft())
            if len(self._nodes) > _MOST_SUBSCHEMAS:
                raise UsageError(f"{self._resources.full(root.location)}: {_TOO_MANY} are in it")
        nodes = descendants(root)
        for node in nodes[1:]:
            for mark in _MARKS_OF_A_CONTRACT:
                node.marks.pop(mark, None)
        self._move_part_mark(root, resolver)
        try:
            graph = {node: node.in_place() for node in nodes}
            self._refuse_explosions(list(TopologicalSorter(graph).static_order()))
        except CycleError as error:
            where = self._resources.full(error.args[1][0].location)
            raise UsageError(f"{where}: its $refs go round in a circle") from None
        return root

    def _refuse_explosions(self, innermost_first: list[Node]) -> None:
        """A definition that is used twice by each of forty others is applied 2⁴⁰ times."""
        applied: dict[Node, int] = {}
        for node in innermost_first:
            applied[node] = 1 + sum(map(applied.__getitem__, node.in_place()))
            if applied[node] > _MOST_SUBSCHEMAS:
                where = self._resources.full(node.location)
                raise UsageError(f"{where}: {_TOO_MANY} apply to one value here")

    def _node(self, schema: Any, resolver: Resolver, location: str) -> Node:
        if isinstance(schema, bool):
            return Node(location, {} if schema else {"type": []})
        key = self._resources.identity(schema, resolver)
        if key not in self._nodes:
            self._nodes[key] = Node(self._resources.location(schema))
            self._pending.append((self._nodes[key], schema, resolver))
        return self._nodes[key]

    def _fill(self, node: Node, schema: dict[str, Any], resolver: Resolver) -> None:
        for keyword, value in self._resources.expanded(schema).items():
            if keyword in keywords.ONE_SCHEMA:
                node.children[keyword] = {"": self._child(node, value, resolver, keyword)}
            elif keyword in keywords.SCHEMA_LISTS | keywords.SCHEMAS_BY_NAME:
                pairs = enumerate(value) if isinstance(value, list) else value.items()
                node.children[keyword] = {
                    str(key): self._child(node, sub, resolver, keyword, key) for key, sub in pairs
                }
            elif keyword in keywords.DEFINITIONS:
                node.has_definitions = True
                for key, sub in value.items():  # Unused, they may still hold a dangling $ref.
                    self._child(node, sub, resolver, keyword, key)
            elif keyword == "format" and value not in FORMAT_SAMPLES:
                node.marks[keyword] = value
            elif keyword in keywords.ASSERTIONS:
                node.assertions[keyword] = value
            elif keyword not in _NOT_MARKS:
                node.marks[keyword] = value
        for keyword in sorted(keywords.REFERENCES & schema.keys()):
            target = self._target(node, schema[keyword], resolver)
            node.children.setdefault("allOf", {})[keyword] = target
        samples = [*schema.get("examples", ()), schema.get("default")]
        node.examples = [sample for sample in samples if isinstance(sample, str)]

    def _child(self, parent: Node, schema: Any, resolver: Resolver, *steps: str | int) -> Node:
        inner = self._resources.within(schema, resolver)
        return self._node(schema, inner, parent.location + json_pointer(steps))

    def _target(self, node: Node, ref: str, resolver: Resolver) -> Node:
        found = self._resources.lookup(ref, resolver, self._resources.full(node.location))
        return self._node(*found, f"{node.location}/$ref")

    def _move_part_mark(self, root: Node, resolver: Resolver) -> None:
        """`x-part` names a definition. On that definition, it survives a change of the name."""
        part = root.marks.get("x-part")
        if isinstance(part, dict) and isinstance(part.get("definition"), str):
            definition = self._target(root, f"#/$defs/{part['definition']}", resolver)
            if definition in descendants(root):
                del root.marks["x-part"]
                definition.marks["x-part"] = {k: v for k, v in part.items() if k != "definition"}
