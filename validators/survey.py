"""One walk over a document, which sorts out its strings and its marked nodes for the rules."""

from collections import defaultdict
from collections.abc import Iterator
from math import isinf
from operator import itemgetter
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.plan import Place, Plan

DOCUMENT = "document"
"""Stands in for a mark on the root of every document."""

_String = tuple[str, Path, str | int | None, Plan, bool]
"""A string, the path to its holder, its step there, its plan, and whether it is a key."""
_TEXT = itemgetter(0)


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
    def __init__(self, document: Any, root: Place, max_depth: int) -> None:
        self.root = Node((), document, root.plan(document))
        self.nodes: dict[str, list[Node]] = defaultdict(list, {DOCUMENT: [self.root]})
        """By mark."""
        self.keys: dict[str, list[tuple[Path, Any]]] = defaultdict(list)
        """In a message, the members that its schema does not list or that a rule watches."""
        self.overflows: list[Path] = []
        """Numbers such as 1e999, which parse as infinity."""
        self._strings: dict[str, list[_String]] = defaultdict(list)
        self._max_depth = max_depth
        self._siblings = self.root.children
        self._visit(document, self.root.plan, (), None)
        self.texts: dict[str, list[str]] = defaultdict(list)
        """By role."""
        for role, strings in self._strings.items():
            self.texts[role] = list(map(_TEXT, strings))

    def strings(self, role: str, among: Any = None) -> Iterator[Node]:
        """The strings that have a role, with their places; if asked, only those `among` some."""
        for text, holder, step, plan, is_key in self._strings.get(role, ()):
            if among is None or text in among:
                yield Node(holder if step is None else (*holder, step), text, plan, is_key)

    def _visit(self, value: Any, plan: Plan, holder: Path, step: str | int | None) -> None:
        plan, path = plan.settled(value), holder if step is None else (*holder, step)
        if plan.marks:
            node, refs, siblings = Node(path, value, plan), self._strings["ref"], self._siblings
            refs_before, self._siblings = len(refs), node.children
        if (kind := type(value)) is dict or kind is list:
            self._visit_members(value, plan, path)
        elif kind is str:
            self._strings[plan.role].append((value, holder, step, plan, False))
        elif kind is float and isinf(value):
            self.overflows.append(path)
        if plan.marks:
            node.refs, self._siblings = list(map(_TEXT, refs[refs_before:])), siblings
            siblings.append(node)
            for mark in plan.marks:
                self.nodes[mark].append(node)

    def _visit_members(self, container: Any, plan: Plan, path: Path) -> None:
        """Most of a check's time is spent here, so the commonest values are handled in place."""
        if len(path) >= self._max_depth:
            raise TooDeepError(path)
        strings, listed, rest = self._strings, plan.members.get, plan.rest
        step: Any
        for step, value in container.items() if rest is None else enumerate(container):
            if (place := listed(step, rest)) is None:
                place = self._unlisted(plan, path, step, value)
            child = place[kind := type(value)]
            if not child.is_ordinary or kind is float:
                self._visit(value, child, path, step)
            elif kind is str:
                strings[child.role].append((value, path, step, child, False))
            elif kind is dict or kind is list:
                self._visit_members(value, child, (*path, step))

    def _unlisted(self, plan: Plan, path: Path, key: str, value: Any) -> Place:
        of_key = plan.keys.plan(key)
        self._strings[of_key.role].append((key, path, key, of_key, True))
        if plan.scope.is_message:
            self.keys[key].append(((*path, key), value))
        return plan.member(key)
