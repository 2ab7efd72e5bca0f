"""What a schema allows at each place, in the form that writing a value needs."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from covercheck.validators.backends import compile_backend, matches
from covercheck.validators.contract import Contract
from covercheck.validators.findings import Path, json_pointer
from covercheck.validators.keywords import (
    TYPE_NAMES,
    Schema,
    admits,
    choices_of,
    conjuncts,
    descendants,
    merged,
    target,
    types_of,
    with_subschemas,
)
from covercheck.validators.plan import Planner, Scope

A_KEY = "(key)"
"""Stands for the key of a place that is itself a key."""

_ROOT = "$root"
_NEVER: Schema = {"not": {}}
_STRING: Schema = {"type": "string"}
# Without `type`, a schema allows any. Its other keywords tell which one its author had in mind.
_HINTS = {
    "object": {"properties", "required", "additionalProperties", "patternProperties"}
    | {"propertyNames", "minProperties", "unevaluatedProperties"},
    "array": {"items", "prefixItems", "contains", "minItems", "maxItems", "uniqueItems"},
    "number": {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"},
    "string": {"pattern", "minLength", "maxLength", "format", "x-text", "x-code"},
}
_TYPES = ("string", "number", "boolean", "array", "object")
_CLOSING = {"additionalProperties", "unevaluatedProperties", "propertyNames", "maxProperties"}


class Shapes:
    """A whole contract. Equal places are one Shape, so a recursive schema has only so many."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        root = _plain(contract.schema)
        root.pop("$schema", None)
        self.definitions: dict[str, Schema] = {**root.pop("$defs", {}), _ROOT: root}
        self.test = Planner(self.definitions, lambda key: False).test
        self.parts = {each.get("x-checked-as") for each in descendants(contract.schema)}
        self._known: dict[tuple[object, ...], Shape] = {}
        self.root = self.shape([root], "", Scope())

    def shape(self, schemas: Sequence[Schema], key: str, scope: Scope) -> "Shape":
        identity = (key, scope, *map(id, schemas))
        if identity not in self._known:
            self._known[identity] = Shape(self, list(schemas), key, scope)
        return self._known[identity]

    def leads_back(self, schemas: list[Schema]) -> bool:
        """Whether these stand within themselves. The simplest value takes another way."""
        pending, refs = list(schemas), set[str]()
        for schema in pending:
            for ref in {each["$ref"] for each in descendants(schema) if "$ref" in each} - refs:
                refs.add(ref)
                pending.append(target(ref, self.definitions))
        reached = {id(each) for schema in pending[len(schemas) :] for each in descendants(schema)}
        return not reached.isdisjoint(map(id, schemas))

    def where(self, schema: Schema) -> str:
        """The schema's place in the bundled contract, as a URI fragment."""
        name, *steps = next(_paths_to(schema, self.definitions), (_ROOT,))
        return "#" + json_pointer((*steps,) if name == _ROOT else ("$defs", name, *steps))


class Shape:
    """All the schemas that apply at one place. `keywords` holds their marks."""

    def __init__(
        self,
        shapes: Shapes,
        written: list[Schema],
        key: str,
        above: Scope,
        decided: frozenset[tuple[int, str]] = frozenset(),
    ) -> None:
        self.shapes, self.written, self._above, self._decided = shapes, written, above, decided
        self.key = key
        """The nearest key above the place."""
        self.place = id(written[0]) if written else 0
        """The same for all the shapes that begin with one schema."""
        self.schemas = conjuncts(written, shapes.definitions)
        self.keywords = merged(self.schemas)
        if self.keywords.get("x-message"):
            above = Scope(True, "unshown")
        elif self.keywords.get("x-quotes-sources") and not above.is_message:
            above = Scope(False, "source")
        self.scope = above._replace(role=self.keywords.get("x-text", above.role))
        self.listed = list(dict.fromkeys(k for each in self.all("properties") for k in each))
        self.required = list(dict.fromkeys(k for each in self.all("required") for k in each))
        self._members: dict[str, Shape] = {}

    def all(self, keyword: str) -> list[Any]:
        return [schema[keyword] for schema in self.schemas if keyword in schema]

    def sizes(self, of: str) -> tuple[int, int | None]:
        """The bounds on `Items`, `Length` or `Properties`."""
        most = min(map(int, self.all(f"max{of}")), default=None)
        return max(map(int, self.all(f"min{of}")), default=0), most

    def fits(self, value: Any) -> bool:
        return all(self.shapes.test(schema)(value) for schema in self.written)

    def broken_keyword(self, value: Any) -> tuple[str, Schema]:
        """A keyword that refuses the value, and the schema that has it."""
        whole = {"allOf": self.written, "$defs": self.shapes.definitions}
        return compile_backend("fast", whole)(value)[0][1:]

    @cached_property
    def is_nullable(self) -> bool:
        return self.fits(None) and not (self.is_untyped and self.types != list(_TYPES))

    @cached_property
    def is_untyped(self) -> bool:
        return not (self.forks or {"type", "enum", "const"} & self.keywords.keys())

    @cached_property
    def types(self) -> list[str]:
        """Those that a value other than null may have."""
        if {} in self.all("not"):
            return []
        types = [name for name in _TYPES if all(admits(each, name) for each in self.schemas)]
        if self.is_untyped:
            return [name for name in _HINTS if _HINTS[name] & self.keywords.keys()][:1] or types
        return types

    @cached_property
    def is_whole_number(self) -> bool:
        return any("integer" in t and "number" not in t for t in map(types_of, self.schemas))

    @cached_property
    def choices(self) -> list[Any] | None:
        choices = [False, True] if self.types == ["boolean"] else None
        choices = choices_of(self.keywords) or choices
        return choices and [each for each in choices if each is not None and self.fits(each)]

    @cached_property
    def is_open(self) -> bool:
        """Whether an object here may have any further key, with any value."""
        return not any(
            schema.get(keyword, {}) != {} for schema in self.schemas for keyword in _CLOSING
        )

    @cached_property
    def forks(self) -> list["Shape"]:
        """One shape for each way through a union or a condition, if any is still undecided."""
        for schema in self.schemas:
            for name, ways in _ways(schema):
                if (id(schema), name) not in self._decided:
                    decided = self._decided | {(id(schema), name)}
                    return [
                        Shape(self.shapes, self.written + way, self.key, self._above, decided)
                        for way in sorted(ways, key=self.shapes.leads_back)
                    ]
        return []

    def taken_by(self, value: Any) -> "Shape":
        """With the forks that a valid value takes."""
        forks = [fork for fork in self.forks if fork.fits(value)]
        return max(forks, key=lambda f: len(f.written)).taken_by(value) if forks else self

    def may_hold(self, value: Any) -> bool:
        return TYPE_NAMES[type(value)] in self.types

    def member(self, key: str) -> "Shape":
        if key not in self._members:
            schemas: list[Schema] = []
            for schema in self.schemas:
                own = [schema["properties"][key]] if key in schema.get("properties", ()) else []
                own += [
                    s for p, s in schema.get("patternProperties", {}).items() if matches(p, key)
                ]
                schemas += own or _under(schema, "additionalProperties")
            schemas = schemas or self.all("unevaluatedProperties")
            if not all(self.shapes.test(names)(key) for names in self.all("propertyNames")):
                schemas = [_NEVER]
            self._members[key] = self.shapes.shape(schemas, key, self.scope)
        return self._members[key]

    def item(self, index: int, *also: Schema) -> "Shape":
        schemas: list[Schema] = []
        for schema in self.schemas:
            schemas += schema.get("prefixItems", [])[index : index + 1] or _under(schema, "items")
        schemas = [*schemas, *also] or self.all("unevaluatedItems")
        return self.shapes.shape(schemas, self.key, self.scope)

    @cached_property
    def further_keys(self) -> list["Shape"]:
        """A shape for each kind of key that the schema describes without listing it."""
        names = [_STRING, *self.all("propertyNames")]
        kinds = [[*names, {"pattern": p}] for each in self.all("patternProperties") for p in each]
        others = self.all("additionalProperties") or self.all("unevaluatedProperties")
        if _NEVER not in others and (any(others) or names[1:]):
            kinds.append(names)
        return [self.shapes.shape(kind, A_KEY, Scope()) for kind in kinds]

    @cached_property
    def any_key(self) -> "Shape":
        return self.shapes.shape([_STRING], A_KEY, Scope())


def _ways(schema: Schema) -> Iterator[tuple[str, list[list[Schema]]]]:
    """A way that leaves something to chance, such as that `if` fails, is tested afterwards."""
    for keyword in ("anyOf", "oneOf"):
        if keyword in schema:
            yield keyword, [[branch] for branch in schema[keyword]]
    if "if" in schema:
        yield "if", [_under(schema, "else"), [schema["if"], *_under(schema, "then")]]
    for keyword in ("dependentRequired", "dependentSchemas"):
        for key, need in schema.get(keyword, {}).items():
            present = [{"required": [key]}, need if type(need) is dict else {"required": need}]
            yield f"{keyword}/{key}", [[{"properties": {key: _NEVER}}], present]


def _under(schema: Schema, keyword: str) -> list[Schema]:
    return [schema[keyword]] if keyword in schema else []


def _plain(schema: Any, _: str = "") -> Schema:
    """A copy with no boolean schema, in which the root is a definition like any other."""
    if type(schema) is bool:
        return {} if schema else dict(_NEVER)
    copy = with_subschemas(schema, _plain)
    return copy | {"$ref": f"#/$defs/{_ROOT}"} if copy.get("$ref") == "#" else copy


def _paths_to(wanted: Schema, node: Any) -> Iterator[Path]:
    if node is wanted:
        yield ()
    elif isinstance(node, dict | list):
        for step, inner in node.items() if isinstance(node, dict) else enumerate(node):
            yield from ((step, *path) for path in _paths_to(wanted, inner))
