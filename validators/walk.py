"""One walk over a document, planned from its schema, that sorts out what the rules will read.

The schema's marks decide what a string is, so a new field is checked without new Python.
"""

from math import isinf
from typing import Any

from covercheck.validators.findings import Path

Schema = dict[str, Any]
Located = tuple[Path, Any]


class TooDeepError(Exception):
    """The document is nested past the limit, at the path that is the only argument."""


class Plan:
    """What the schema says about one place in a document."""

    __slots__ = (
        "branches",
        "deprecated",
        "items",
        "name",
        "others",
        "properties",
        "role",
        "schema",
    )

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.name: str | None = schema.get("x-name")
        self.deprecated: bool = schema.get("deprecated", False)
        is_token = "enum" in schema or "const" in schema
        self.role: str = schema.get("x-text", "id" if is_token else "text")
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


class Fields:
    """A document's parts, each with its path."""

    def __init__(self, document: Any, plan: Plan, max_depth: int) -> None:
        self.named: dict[str, list[Located]] = {}
        """Objects and arrays, by the name of their definition."""
        self.strings: dict[str, list[tuple[Path, str, Plan]]] = {
            role: [] for role in ("customer", "source", "text", "ref", "id", "timestamp")
        }
        """Strings, by their `x-text` mark. Unmarked strings are `text`."""
        self.unplanned: list[Located] = []
        """The members that the schema does not list, at any depth."""
        self.deprecated: list[tuple[Path, Plan]] = []
        self.overflows: list[Path] = []
        """Numbers such as 1e999, which parse as infinity."""
        self._max_depth = max_depth
        if type(document) in (dict, list):
            self._visit(document, plan, ())

    def _visit(self, container: Any, plan: Plan, path: Path) -> None:
        if len(path) >= self._max_depth:
            raise TooDeepError(path)
        is_object = type(container) is dict
        if plan.branches and is_object:
            tag = container.get(plan.schema["x-tag"])
            plan = plan.branches.get(tag, plan) if type(tag) is str else plan
        if plan.name and is_object != (plan.items is not None):
            self.named.setdefault(plan.name, []).append((path, container))
        strings, properties = self.strings, plan.properties
        fallback = plan.others if is_object else plan.items
        for step, value in container.items() if is_object else enumerate(container):
            child = properties.get(step, fallback)
            here = path + (step,)  # noqa: RUF005 - unpacking takes twice as long
            if child is None:
                child = UNPLANNED
                if is_object:
                    self.unplanned.append((here, value))
            elif child.deprecated and value is not None:
                self.deprecated.append((here, child))
            kind = type(value)
            if kind is str:
                strings[child.role].append((here, value, child))
            elif kind is dict or kind is list:
                self._visit(value, child, here)
            elif kind is float and isinf(value):
                self.overflows.append(here)

    def each(self, name: str) -> list[Located]:
        return self.named.get(name, [])
