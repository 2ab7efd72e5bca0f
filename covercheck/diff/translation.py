"""Says what each keyword of a subschema means, as a term."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from covercheck.diff.logic.terms import (
    INTEGER,
    TRUE,
    Above,
    Atom,
    Deferred,
    HasItems,
    HasMember,
    Matches,
    MultipleOf,
    Opaque,
    Repeats,
    Sized,
    Term,
    all_of,
    any_of,
    exact,
    has_key,
    implies,
    matching,
    named,
    negate,
    one_of_values,
)
from covercheck.diff.nodes import Node, compile_validator, descendants
from covercheck.diff.sameness import number_alike
from covercheck.diff.shapes import may_overlap
from covercheck.diff.unevaluated import Evaluator, declared, unevaluated_keys, unevaluated_starts

_KIND_BY_SIZE = {"Length": "string", "Items": "array", "Properties": "object"}


class Part(NamedTuple):
    """One thing that a subschema asks for. It is valid when all its parts hold."""

    keyword: str
    term: Term
    name: str = ""
    """Which of the keyword's keys, patterns or positions this is."""
    keys: Term | None = None
    """The keys of an object whose values the keyword's subschema applies to."""
    positions: tuple[int, int | None] | None = None
    """The start and the stop of the items that it applies to."""

    def only(self, when: Term) -> "Part":
        return self._replace(term=implies(when, self.term))


def type_term(node: Node) -> Term:
    types = node.assertions.get("type")
    if types is None:
        return TRUE
    names = [types] if isinstance(types, str) else types
    return any_of(*(INTEGER if name == "integer" else Atom(name) for name in names))


class Translator:
    def __init__(self, *roots: Node) -> None:
        self._numbers = number_alike(descendants(*roots))
        self._terms: dict[int, Term] = {}
        # A bare `$ref` shares its target's number, and only the target can say what both mean.
        for node in sorted(self._numbers, key=lambda node: node.is_only_ref):
            self._terms.setdefault(self._numbers[node], Deferred(partial(self._whole, node)))

    def term(self, node: Node | None) -> Term:
        return TRUE if node is None else self._terms[self._numbers[node]]

    def parts(self, node: Node) -> Iterator[Part]:
        if "type" in node.assertions:
            yield Part("type", type_term(node))
        for keyword, value in node.assertions.items():
            yield from _assertion_parts(keyword, value)
        yield from self._object_parts(node)
        yield from self._array_parts(node)
        yield from self._in_place_parts(node)

    def _whole(self, node: Node) -> Term:
        return all_of(*(part.term for part in self.parts(node)))

    def _members(self, keyword: str, name: str, keys: Term, child: Node) -> Part:
        term = negate(HasMember("object", keys, negate(self.term(child))))
        return Part(keyword, term, name, keys=keys)

    def _items(self, keyword: str, name: str, start: int, stop: int | None, child: Node) -> Part:
        term = negate(HasItems("array", negate(self.term(child)), 1, start, stop))
        return Part(keyword, term, name, positions=(start, stop))

    def _object_parts(self, node: Node) -> Iterator[Part]:
        for name, child in node.children.get("properties", {}).items():
            yield self._members("properties", name, named(name), child)
        for pattern, child in node.children.get("patternProperties", {}).items():
            yield self._members("patternProperties", pattern, matching(pattern), child)
        if rest := node.child("additionalProperties"):
            yield self._members("additionalProperties", "", negate(declared(node)), rest)
        if names := node.child("propertyNames"):
            yield Part("propertyNames", negate(HasMember("object", negate(self.term(names)), TRUE)))
        if rest := node.child("unevaluatedProperties"):
            keyword = "unevaluatedProperties"
            leftovers = unevaluated_keys(node, list(self._evaluating(node)))
            if leftovers is None:
                yield self._opaque(node, keyword, "object")
            for when, keys in leftovers or ():
                yield self._members(keyword, "", keys, rest).only(when)

    def _array_parts(self, node: Node) -> Iterator[Part]:
        prefix = node.under("prefixItems")
        for index, child in enumerate(prefix):
            yield self._items("prefixItems", str(index), index, index + 1, child)
        if rest := node.child("items"):
            yield self._items("items", "", len(prefix), None, rest)
        if wanted := node.child("contains"):
            least, most = node.assertions.get("minContains", 1), node.assertions.get("maxContains")
            if least:
                enough = HasItems("array", self.term(wanted), int(least))
                yield Part("contains", implies(Atom("array"), enough))
            if most is not None:
                too_many = HasItems("array", self.term(wanted), int(most) + 1)
                yield Part("maxContains", negate(too_many))
        if rest := node.child("unevaluatedItems"):
            keyword = "unevaluatedItems"
            starts = unevaluated_starts(node, list(self._evaluating(node)))
            if starts is None:
                yield self._opaque(node, keyword, "array")
            for when, start in starts or ():
                yield self._items(keyword, "", start, None, rest).only(when)

    def _in_place_parts(self, node: Node) -> Iterator[Part]:
        for name, child in node.children.get("allOf", {}).items():
            yield Part("allOf", self.term(child), name)
        if branches := [self.term(child) for child in node.under("anyOf")]:
            yield Part("anyOf", any_of(*branches))
        if branches := [self.term(child) for child in node.under("oneOf")]:
            pairs = may_overlap(node.under("oneOf"))
            overlaps = (negate(all_of(*map(self.term, pair))) for pair in pairs)
            yield Part("oneOf", all_of(any_of(*branches), *overlaps))
        if excluded := node.child("not"):
            yield Part("not", negate(self.term(excluded)))
        for keyword, name, condition, child in self.conditionals(node):
            yield Part(keyword, implies(condition, self.term(child)), name)

    def conditionals(self, node: Node) -> Iterator[tuple[str, str, Term, Node]]:
        """Each subschema that applies only sometimes: its keyword, its name, when, and itself."""
        if test := node.child("if"):
            for keyword, when in (("then", self.term(test)), ("else", negate(self.term(test)))):
                if child := node.child(keyword):
                    yield keyword, "", when, child
        for name, child in node.children.get("dependentSchemas", {}).items():
            yield "dependentSchemas", name, has_key(name), child

    def _evaluating(self, node: Node, when: Term = TRUE) -> Iterator[Evaluator]:
        yield Evaluator(when, node)
        for child in node.under("allOf"):
            yield from self._evaluating(child, when)
        for child in node.under("anyOf", "oneOf", "if"):
            yield from self._evaluating(child, all_of(when, self.term(child)))
        for _, _, condition, child in self.conditionals(node):
            yield from self._evaluating(child, all_of(when, condition))

    def _opaque(self, node: Node, keyword: str, kind: str) -> Part:
        is_valid = compile_validator(node)
        refused = Opaque(kind, self._numbers[node], lambda value: not is_valid(value))
        return Part(keyword, negate(refused))


def _assertion_parts(keyword: str, value: Any) -> Iterator[Part]:
    if keyword in ("required", "dependentRequired"):
        for name in value:
            if keyword == "required":
                yield Part(keyword, implies(Atom("object"), has_key(name)), name)
            else:
                yield Part(
                    keyword, implies(has_key(name), all_of(*map(has_key, value[name]))), name
                )
    elif (term := _assertion_term(keyword, value)) is not None:
        yield Part(keyword, term)


def _assertion_term(keyword: str, value: Any) -> Term | None:
    match keyword:
        case "enum" | "const":
            return one_of_values(value if keyword == "enum" else [value])
        case "minimum" | "exclusiveMinimum":
            return _asks(Above("number", exact(value), or_equal=keyword == "minimum"))
        case "maximum" | "exclusiveMaximum":
            return negate(Above("number", exact(value), or_equal=keyword != "maximum"))
        case "multipleOf":
            return _asks(MultipleOf("number", exact(value)))
        case "minLength" | "minItems" | "minProperties":
            return _asks(Sized(_KIND_BY_SIZE[keyword.removeprefix("min")], int(value)))
        case "maxLength" | "maxItems" | "maxProperties":
            return negate(Sized(_KIND_BY_SIZE[keyword.removeprefix("max")], int(value) + 1))
        case "pattern" | "format":
            return _asks(Matches("string", keyword, value))
        case "uniqueItems" if value:
            return negate(Repeats("array"))
    return None


def _asks(atom: Atom) -> Term:
    """A keyword asks nothing of values of other kinds."""
    return implies(Atom(atom.kind), atom)
