"""One walk over a document, which sorts out its strings and its marked nodes for the rules."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from math import isinf
from typing import Any, NamedTuple

from covercheck.validators.findings import Path
from covercheck.validators.plan import Place, Plan
from covercheck.validators.unrolling import LEVELS, unrolled

DOCUMENT = "document"
"""Stands in for a mark on the root of every document."""
_WORTH_A_VISIT = frozenset({dict, list, float})


class TooDeepError(Exception):
    """The document is nested past the limit, at the path that is the only argument."""


class Node:
    """A marked value."""

    __slots__ = ("children", "path", "plan", "refs", "value")

    def __init__(self, path: Path, value: Any, plan: Plan) -> None:
        self.path = path
        self.value = value
        self.plan = plan
        """`plan.keywords` holds its marks."""
        self.refs: list[str]
        """The refs at any depth within it."""
        self.children: list[Node] = []
        """The nearest marked nodes within it."""


class String(NamedTuple):
    path: Path
    value: str
    plan: Plan
    is_key: bool


class Survey:
    def __init__(self, document: Any, root: Place, max_depth: int, keeps_schema: bool) -> None:
        self.root = Node((), document, root.plan(document))
        self.nodes: dict[str, list[Node]] = defaultdict(list, {DOCUMENT: [self.root]})
        """By mark."""
        self.texts: dict[str, list[str]] = defaultdict(list)
        """By role."""
        self.keys: dict[str, list[tuple[Path, Any]]] = {}
        """In a message, the members that its schema does not list or that a rule watches."""
        self.overflows: list[Path] = []
        """Numbers such as 1e999, which parse as infinity."""
        self._arguments = document, root, max_depth
        self._max_depth = max_depth
        self._keeps_schema = keeps_schema
        self._strings: dict[str, list[tuple[Path, str, Plan, bool]]] = defaultdict(list)
        self.root.refs = self.texts["ref"]
        self.visit(document, self.root.plan, (), self.root)

    def strings(self, role: str, among: Collection[str] | None = None) -> Iterator[String]:
        """A role's strings with their places. That may cost a walk, so ask `texts` first."""
        if among is not None and not among:
            return iter(())
        if self._keeps_schema:
            self._strings, self._keeps_schema = Survey(*self._arguments, False)._strings, False
        found = self._strings[role]
        return map(String._make, found if among is None else [s for s in found if s[1] in among])

    def visit(self, value: Any, plan: Plan, path: Path, holder: Node) -> None:
        """`holder` is the nearest node above the value."""
        if not plan.is_settled:
            plan = plan.settled(value)
        if plan.marks:
            holder.children.append(holder := Node(path, value, plan))
            refs_before = len(self.root.refs)
            for mark in plan.marks:
                self.nodes[mark].append(holder)
        if (kind := type(value)) is str:
            self.texts[plan.role].append(value)
            self._strings[plan.role].append((path, value, plan, False))
        elif kind is dict or kind is list:
            if self._keeps_schema and len(path) + LEVELS < self._max_depth:
                plan.walk = plan.walk or unrolled(plan, Node) or Survey._visit_members
                plan.walk(self, value, plan, path, holder)
            else:
                self._visit_members(value, plan, path, holder)
        elif kind is float and isinf(value):
            self.overflows.append(path)
        if plan.marks:
            holder.refs = self.root.refs[refs_before:]

    def _visit_members(self, container: Any, plan: Plan, path: Path, holder: Node) -> None:
        if len(path) >= self._max_depth:
            raise TooDeepError(path)
        listed, rest, texts, strings = plan.members.get, plan.rest, self.texts, self._strings
        step: Any
        for step, value in container.items() if rest is None else enumerate(container):
            here = path + (step,)  # noqa: RUF005 - unpacking takes twice as long
            if (place := listed(step, rest)) is None:
                place, of_key = plan.unlisted(step)
                texts[of_key.role].append(step)
                strings[of_key.role].append((here, step, of_key, True))
                if plan.scope.is_message:
                    self.keys.setdefault(step, []).append((here, value))
            child = place[kind := type(value)]
            if not child.is_ordinary or kind in _WORTH_A_VISIT:
                self.visit(value, child, here, holder)
            elif kind is str:  # As `visit` would, without a call for each.
                texts[child.role].append(value)
                strings[child.role].append((here, value, child, False))
