"""One walk over a document, planned from its schema, that sorts out what the rules will read.

The schema's marks decide what a string is, so a new field is checked without new Python.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from math import isinf
from typing import Any

from covercheck.validators.findings import Fault, Path

Schema = dict[str, Any]
Part = tuple[Path, Any, list[str]]
"""An object or array: its path, itself, and the refs at any depth inside it."""
PlacedString = tuple[Path, str, "Plan"]

ROLES = ("customer", "source", "text", "ref", "id", "timestamp", "token")
PARTS = (
    "CompareResponse",
    "CompareRow",
    "ComparisonTableSection",
    "Kpi",
    "Sections",
    "SuccessResult",
    "TableRow",
)
"""The definitions that a rule reads as a whole."""


class TooDeepError(Exception):
    """The document is nested past the limit, at the path that is the only argument."""


class Plan:
    """What the schema says about one place in a document."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.name: str | None = schema.get("x-name")
        self.part = self.name if self.name in PARTS else None
        self.deprecated: bool = schema.get("deprecated", False)
        is_token = "enum" in schema or "const" in schema
        self.role: str = schema.get("x-text", "token" if is_token else "text")
        self.properties = {key: Plan(sub) for key, sub in schema.get("properties", {}).items()}
        self.others = _plan_of(schema.get("additionalProperties"))
        self.items = _plan_of(schema.get("items"))
        self.branches = {
            branch["if"]["properties"][schema["x-tag"]]["const"]: Plan(branch["then"])
            for branch in schema.get("allOf", ())
        }


def _plan_of(schema: Any) -> "Plan | None":
    return Plan(schema) if isinstance(schema, dict) else None


UNPLANNED = Plan({})

QuickWalk = Callable[[Any, Plan, "Fields"], None]
"""Generated for one contract. It trusts the document to keep the schema, and builds few paths."""


class Fields:
    """A document's strings and parts. Paths to strings are found only for a fault."""

    def __init__(
        self, document: Any, plan: Plan, max_depth: int, quick_walk: QuickWalk | None = None
    ) -> None:
        self.texts: dict[str, list[str]] = {role: [] for role in ROLES}
        """Strings, by their `x-text` mark. An unmarked one is `text`, or in an enum `token`."""
        self.parts: dict[str, list[Part]] = {name: [] for name in PARTS}
        self.unplanned: dict[str, list[tuple[Path, Any]]] = defaultdict(list)
        """The members that the schema does not list, at any depth, by their key."""
        self.deprecated: list[tuple[Path, Plan]] = []
        self.overflows: list[Path] = []
        """Numbers such as 1e999, which parse as infinity."""
        self._strings: dict[str, list[PlacedString]] = defaultdict(list)
        self._document, self._plan, self._max_depth = document, plan, max_depth
        self._has_every_path = quick_walk is None
        if quick_walk:
            quick_walk(document, plan, self)
        else:
            self.visit(document, plan, ())

    def strings(self, *roles: str) -> Iterator[PlacedString]:
        if not self._has_every_path:
            self._strings = Fields(self._document, self._plan, self._max_depth)._strings
            self._has_every_path = True
        return chain.from_iterable(map(self._strings.__getitem__, roles))

    def placed(self, faults: Mapping[str, Iterable[Fault]], *roles: str) -> Iterator[Fault]:
        """Each text's faults, at every place where that text has one of the roles."""
        for path, text, _ in self.strings(*roles) if faults else ():
            if text in faults:
                for fault in faults[text]:
                    yield fault.at(path)

    def visit(self, value: Any, plan: Plan, path: Path) -> None:
        kind = type(value)
        if kind is str:
            self.texts[plan.role].append(value)
            self._strings[plan.role].append((path, value, plan))
        elif kind is dict or kind is list:
            self._visit_members(value, plan, path)
        elif kind is float and isinf(value):
            self.overflows.append(path)

    def _visit_members(self, container: Any, plan: Plan, path: Path) -> None:
        if len(path) >= self._max_depth:
            raise TooDeepError(path)
        is_object = type(container) is dict
        if plan.branches and is_object:
            tag = container.get(plan.schema["x-tag"])
            plan = plan.branches.get(tag, plan) if type(tag) is str else plan
        texts, strings, child_of = self.texts, self._strings, plan.properties.get
        refs_before = len(texts["ref"]) if plan.part else 0
        fallback = plan.others if is_object else plan.items
        step: Any
        for step, value in container.items() if is_object else enumerate(container):
            child = child_of(step, fallback)
            here = path + (step,)  # noqa: RUF005 - unpacking takes twice as long
            if child is None:
                child = UNPLANNED
                if is_object:
                    self.unplanned[step].append((here, value))
            elif child.deprecated and value is not None:
                self.deprecated.append((here, child))
            # As `visit` would, but without a further call for each value.
            if (kind := type(value)) is str:
                texts[child.role].append(value)
                strings[child.role].append((here, value, child))
            elif kind is dict or kind is list:
                self._visit_members(value, child, here)
            elif kind is float:
                self.visit(value, child, here)
        if plan.part and is_object != (plan.items is not None):
            self.parts[plan.part].append((path, container, texts["ref"][refs_before:]))
