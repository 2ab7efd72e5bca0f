"""One walk over a document, which sorts out its strings and its marked nodes for the rules."""

from collections import defaultdict
from collections.abc import Container, Iterator
from math import isinf
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.plan import Place, Plan
from covercheck.validators.unrolling import LEVELS, unrolled

DOCUMENT = "document"
"""Stands in for a mark on the root of every document."""


class TooDeepError(Exception):
    """The document is nested past the limit, at the path that is the only argument."""


class Node:
    """A value that a rule reads."""

    __slots__ = ("children", "is_key", "path", "plan", "refs", "value")

    def __init__(self, path: Path, value: Any, plan: Plan, is_key: bool = False) -> None:
        self.path = path
        self.value = value
        self.plan = plan
        """`plan.keywords` holds its marks."""
        self.is_key = is_key
        self.refs: list[str] = []
        """The refs at any depth within a marked node."""
        self.children: list[Node] = []
        """The nearest marked nodes within it."""


class Survey:
    def __init__(self, document: Any, root: Place, max_depth: int, keeps_schema: bool) -> None:
        self.root = Node((), document, root.plan(document))
        self.nodes: dict[str, list[Node]] = defaultdict(list)
        """By mark."""
        self.texts: dict[str, list[str]] = defaultdict(list)
        """By role."""
        self.keys: dict[str, list[tuple[Path, Any]]] = defaultdict(list)
        """In a message, the members that its schema does not list or that a rule watches."""
        self.overflows: list[Path] = []
        """Numbers such as 1e999, which parse as infinity."""
        self._arguments = document, root, max_depth
        self._max_depth = max_depth
        self._keeps_schema = keeps_schema
        self._strings: dict[str, list[tuple[Path, str, Plan, bool]]] = defaultdict(list)
        self._open = [(self.root, 0)]
        """The nodes that are being walked, each with the number of refs before it."""
        self.nodes[DOCUMENT].append(self.root)
        self.visit(document, self.root.plan, ())

    def strings(self, role: str, among: Container[str] | None = None) -> Iterator[Node]:
        """A role's strings with their places. That may cost a walk, so ask `texts` first."""
        if self._keeps_schema:
            self._strings, self._keeps_schema = Survey(*self._arguments, False)._strings, False
        for path, text, plan, is_key in self._strings[role]:
            if among is None or text in among:
                yield Node(path, text, plan, is_key)

    def visit(self, value: Any, plan: Plan, path: Path) -> None:
        if not plan.is_settled:
            plan = plan.settled(value)
        node = self.enter(path, value, plan) if plan.marks else None
        if (kind := type(value)) is str:
            self.texts[plan.role].append(value)
            self._strings[plan.role].append((path, value, plan, False))
        elif kind is dict or kind is list:
            if self._keeps_schema and len(path) + LEVELS < self._max_depth:
                plan.walk = plan.walk or unrolled(plan) or Survey._visit_members
                plan.walk(self, value, plan, path)
            else:
                self._visit_members(value, plan, path)
        elif kind is float and isinf(value):
            self.overflows.append(path)
        if node:
            self.leave(node)

    def enter(self, path: Path, value: Any, plan: Plan) -> Node:
        node = Node(path, value, plan)
        self._open[-1][0].children.append(node)
        self._open.append((node, len(self.texts["ref"])))
        for mark in plan.marks:
            self.nodes[mark].append(node)
        return node

    def leave(self, node: Node) -> None:
        node.refs = self.texts["ref"][self._open.pop()[1] :]

    def _visit_members(self, container: Any, plan: Plan, path: Path) -> None:
        if len(path) >= self._max_depth:
            raise TooDeepError(path)
        listed, rest, texts, strings = plan.members.get, plan.rest, self.texts, self._strings
        step: Any
        for step, value in container.items() if rest is None else enumerate(container):
            here = (*path, step)
            if (place := listed(step, rest)) is None:
                place = plan.member(step)
                self._note_key(step, value, plan, here)
            child = place[kind := type(value)]
            if kind is str and child.is_ordinary:  # As `visit` would, without a call for each.
                texts[child.role].append(value)
                strings[child.role].append((here, value, child, False))
            elif value is not None or not child.is_ordinary:
                self.visit(value, child, here)

    def _note_key(self, key: str, value: Any, plan: Plan, path: Path) -> None:
        of_key = plan.keys.plan(key)
        self.texts[of_key.role].append(key)
        self._strings[of_key.role].append((path, key, of_key, True))
        if plan.scope.is_message:
            self.keys[key].append((path, value))
