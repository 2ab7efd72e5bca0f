"""What a schema says about each place in a document. It is worked out when first needed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from covercheck.validators.backends import compile_test, matches
from covercheck.validators.keywords import (
    TYPE_NAMES,
    Schema,
    admits,
    conjuncts,
    merged,
    types_of,
)
from covercheck.validators.memory import Memory

_NODE_MARKS = {
    "object": ("x-checked-as", "x-cites", "x-store"),
    "array": ("x-sequence",),
    "string": ("x-code", "x-shown-field"),
}


class Scope(NamedTuple):
    """What a place inherits from the marks above it."""

    is_message: bool = False
    role: str = "plain"


class _Choice(NamedTuple):
    """Subschemas that apply only to some values."""

    origin: tuple[int, str]
    cases: list[tuple[Schema, list[Schema]]]
    """Each test, and what applies to a value that passes it."""
    otherwise: list[Schema]


class Planner:
    def __init__(self, definitions: dict[str, Any], is_watched: Callable[[str], bool]) -> None:
        self.definitions = definitions
        self.is_watched = is_watched
        """Whether a rule reads this key of a message even where the schema lists it."""
        self._places: dict[tuple[Scope | int, ...], Place] = {}
        self._tests: dict[int, tuple[Schema, Callable[[Any], bool]]] = {}

    def place(self, schemas: Iterable[Any], scope: Scope) -> "Place":
        """Equal places are one, so a recursive schema has a finite plan."""
        applying = [schema for schema in schemas if type(schema) is dict]
        return self._places.setdefault((scope, *map(id, applying)), Place(self, applying, scope))

    def test(self, schema: Schema) -> Callable[[Any], bool]:
        if id(schema) not in self._tests:
            self._tests[id(schema)] = schema, compile_test(schema, self.definitions)
        return self._tests[id(schema)][1]


class Place(dict[type, "Plan"]):
    """`place[type(value)]` is the plan for a value that stands there."""

    def __init__(self, planner: Planner, schemas: list[Schema], scope: Scope) -> None:
        self._arguments = planner, schemas, scope

    def __missing__(self, kind: type) -> "Plan":
        return self.setdefault(kind, Plan(*self._arguments, TYPE_NAMES[kind], frozenset()))

    def kinds(self) -> list[type]:
        """The types that a value here may have, with `float` for any number."""
        planner, schemas, _ = self._arguments
        always = conjuncts(schemas, planner.definitions)
        kinds = (kind for kind in TYPE_NAMES if kind is not int)
        return [kind for kind in kinds if all(admits(each, TYPE_NAMES[kind]) for each in always)]

    def plan(self, value: Any) -> "Plan":
        return self[type(value)].settled(value)


class Plan:
    """The subschemas that apply to a value, and what follows from their marks."""

    def __init__(
        self,
        planner: Planner,
        schemas: list[Schema],
        scope: Scope,
        type_name: str,
        decided: frozenset[tuple[int, str]],
    ) -> None:
        self._planner, self._above, self.type_name = planner, scope, type_name
        self._decided = decided
        self.schemas = _applying(schemas, type_name, planner.definitions)
        self.keywords = merged(self.schemas)
        self._choices = [c for s in self.schemas for c in _choices(s) if c.origin not in decided]
        self._tests = [planner.test(test) for each in self._choices for test, _ in each.cases]
        self._outcomes: dict[tuple[bool, ...] | str, Plan] = {}
        self._tag = _only_key_tested(self._choices)
        self.walk: Any = None
        """Where the survey keeps its unrolled form."""

        has_its_type = all(admits(schema, type_name) for schema in self.schemas)
        self.scope = _scope_below(scope, self.keywords, has_its_type)
        self.role = _role(self.keywords, self.scope)
        """What a string is: a value of `x-text`, or `plain` where it has none."""
        self.is_token = self.role == "id" and _is_listed(self.keywords)
        """It is not shown, and the schema lists what it may be."""
        self.marks = tuple(_node_marks(self.keywords, type_name, has_its_type))
        """The marks that make the value a node, as a rule names them."""
        self.is_settled = not self._choices
        self.is_ordinary = self.is_settled and not self.marks

        self.members: dict[str | int, Place] = {}
        """The listed keys or positions."""
        self.rest: Place | None = None
        """Any other item. For any other key, ask `unlisted`."""
        if type_name == "array":
            length = max((len(each.get("prefixItems", ())) for each in self.schemas), default=0)
            self.members = {index: self._item(index) for index in range(length)}
            self.rest = self._item(length)
        elif type_name == "object":
            listed = [key for schema in self.schemas for key in schema.get("properties", ())]
            self.members = {k: self.member(k) for k in listed if not planner.is_watched(k)}
            self.unlisted = Memory(self._unlisted).__getitem__
            names = [each["propertyNames"] for each in self.schemas if "propertyNames" in each]
            self._keys = planner.place(names, _scope_of_keys(self.scope))

    def settled(self, value: Any) -> "Plan":
        """With the subschemas that this very value brings in."""
        if self.is_settled:
            return self
        tag = value.get(self._tag) if self._tag and type(value) is dict else None
        if type(tag) is not str or (plan := self._outcomes.get(tag)) is None:
            passed = tuple([test(value) for test in self._tests])
            plan = self._outcomes.get(passed) or self._after(iter(passed))
            self._outcomes[tag if type(tag) is str and any(passed) else passed] = plan
        return plan.settled(value)

    def schemas_of(self, key: str) -> list[Any]:
        """Those that the key's value must keep, apart from `unevaluatedProperties`."""
        found = []
        for schema in self.schemas:
            own = [schema["properties"][key]] if key in schema.get("properties", ()) else []
            patterns = schema.get("patternProperties", {})
            own += [patterns[pattern] for pattern in patterns if matches(pattern, key)]
            found += own or _under([schema], "additionalProperties")
        return found

    def _unlisted(self, key: str) -> tuple[Place, "Plan"]:
        """The place of a key's value, and the plan of the key itself."""
        return self.member(key), self._keys.plan(key)

    def member(self, key: str) -> Place:
        schemas = self.schemas_of(key) or _under(self.schemas, "unevaluatedProperties")
        handed_down = _under([self.keywords.get("x-shown-members", {})], key)
        return self._planner.place([*handed_down, *schemas], self.scope)

    def _item(self, index: int) -> Place:
        schemas: list[Any] = []
        for schema in self.schemas:
            schemas += schema.get("prefixItems", [])[index : index + 1] or _under([schema], "items")
        if not schemas:
            contained = _under(self.schemas, "contains")  # Such an item counts as evaluated.
            rest = _under(self.schemas, "unevaluatedItems")
            schemas = [
                {"anyOf": [*contained, each]} if contained and each else each for each in rest
            ]
        return self._planner.place([*schemas, *_under(self.schemas, "x-if-contained")], self.scope)

    def _after(self, passed: Iterator[bool]) -> "Plan":
        schemas = list(self.schemas)
        for choice in self._choices:
            chosen = [applying for _, applying in choice.cases if next(passed)]
            schemas += [each for applying in chosen or [choice.otherwise] for each in applying]
        decided = self._decided | {choice.origin for choice in self._choices}
        return Plan(self._planner, schemas, self._above, self.type_name, decided)


def _applying(schemas: list[Schema], type_name: str, definitions: dict[str, Any]) -> list[Schema]:
    """With the conjuncts, and the if/then that the value's type alone decides."""
    while True:
        schemas = conjuncts(schemas, definitions)
        branches = [
            schema.get("then" if admits(schema["if"], type_name) else "else")
            for schema in filter(_is_guarded_by_type, schemas)
        ]
        if len(more := conjuncts([*schemas, *branches], definitions)) == len(schemas):
            return schemas
        schemas = more


def _is_guarded_by_type(schema: Schema) -> bool:
    test = schema.get("if", {})
    return test.keys() == {"type"} and "integer" not in types_of(test)


def _choices(schema: Schema) -> Iterator[_Choice]:
    if "if" in schema and not _is_guarded_by_type(schema):
        case = schema["if"], _under([schema], "then", "if")
        yield _Choice((id(schema), "if"), [case], _under([schema], "else"))
    for keyword in ("anyOf", "oneOf"):
        if branches := schema.get(keyword):
            # A value that fits no branch is still read by the rules of them all.
            yield _Choice((id(schema), keyword), [(each, [each]) for each in branches], branches)
    if dependent := schema.get("dependentSchemas"):
        cases = [({"type": "object", "required": [k]}, [each]) for k, each in dependent.items()]
        yield _Choice((id(schema), "dependentSchemas"), cases, [])


def _only_key_tested(choices: list[_Choice]) -> str | None:
    """The tag, if every test asks only whether it holds some constant. Then it alone decides."""
    tests = [test for choice in choices for test, _ in choice.cases]
    tag: str | None = next(iter(tests[0].get("required", ())), None) if tests else None
    for test in tests:
        constant = test.get("properties", {}).get(tag, {}).get("const")
        if test != {"required": [tag], "properties": {tag: {"const": constant}}}:
            return None
    return tag


def _under(schemas: list[Schema], *keywords: str) -> list[Any]:
    return [schema[keyword] for schema in schemas for keyword in keywords if keyword in schema]


def _scope_below(scope: Scope, keywords: Schema, has_its_type: bool) -> Scope:
    if keywords.get("x-message"):
        scope = Scope(True, "unshown")
    elif keywords.get("x-quotes-sources") and not scope.is_message:
        scope = Scope(False, "source")
    return scope._replace(role=keywords.get("x-text", scope.role)) if has_its_type else scope


def _scope_of_keys(scope: Scope) -> Scope:
    return Scope(True, "unshown") if scope.is_message else Scope()


def _is_listed(keywords: Schema) -> bool:
    return "enum" in keywords or "const" in keywords


def _role(keywords: Schema, scope: Scope) -> str:
    is_token = _is_listed(keywords) and scope.role != "customer"
    role: str = keywords.get("x-text") or ("id" if is_token else scope.role)
    if scope.is_message:
        return "unshown" if role == "source" else role
    return "plain" if role == "id" else role


def _node_marks(keywords: Schema, type_name: str, has_its_type: bool) -> Iterator[str]:
    if keywords.get("deprecated") and type_name != "null":
        yield "deprecated"
    for mark in _NODE_MARKS.get(type_name, ()) if has_its_type else ():
        if mark in keywords:
            yield f"{mark}: {keywords[mark]}" if mark == "x-checked-as" else mark
