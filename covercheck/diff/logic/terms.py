"""Statements about a JSON value. An atom is false of any value that is not of its kind."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

import jsonschema_rs

KINDS = ("null", "boolean", "number", "string", "array", "object")
_KIND_BY_TYPE = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def kind_of(value: Any) -> str:
    return _KIND_BY_TYPE[type(value)]


def exact(number: float) -> Fraction:
    """The number as it was written: 0.1 is a tenth."""
    return Fraction(str(number))


@dataclass(frozen=True, eq=False)
class Term:
    """Equal to a term of the same type and fields. Its hash is kept, since terms nest deeply."""

    _key: tuple[Any, ...] = field(init=False, repr=False)
    _hash: int = field(init=False, repr=False)

    def holds(self, value: Any) -> bool:
        raise NotImplementedError

    def __post_init__(self) -> None:
        key = type(self), *self._compared()
        vars(self).update(_key=key, _hash=hash(key))

    def _compared(self) -> Iterable[Any]:
        return vars(self).values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self._hash == other._hash and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _negation(self) -> "Term":
        return Not(self)


@dataclass(frozen=True, eq=False)
class All(Term):
    terms: tuple[Term, ...]

    def holds(self, value: Any) -> bool:
        return all(term.holds(value) for term in self.terms)


@dataclass(frozen=True, eq=False)
class Not(Term):
    term: Term

    def holds(self, value: Any) -> bool:
        return not self.term.holds(value)


@dataclass(frozen=True, eq=False)
class Deferred(Term):
    """A term that is built when it is first needed, so that it can contain itself."""

    build: Callable[[], Term]

    @cached_property
    def body(self) -> Term:
        return self.build()

    def holds(self, value: Any) -> bool:
        return self.body.holds(value)


@dataclass(frozen=True, eq=False)
class Atom(Term):
    """On its own, it says only that the value is of this kind."""

    kind: str

    def holds(self, value: Any) -> bool:
        return kind_of(value) == self.kind and self.test(value)

    def test(self, value: Any) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Among(Atom):
    """One of these scalars."""

    values: tuple[Any, ...]

    @cached_property
    def _members(self) -> frozenset[Any]:
        return frozenset(self.values)

    def test(self, value: Any) -> bool:
        return value in self._members


@dataclass(frozen=True, eq=False)
class Above(Atom):
    limit: Fraction
    or_equal: bool

    def test(self, value: Any) -> bool:
        return exact(value) >= self.limit if self.or_equal else exact(value) > self.limit


@dataclass(frozen=True, eq=False)
class MultipleOf(Atom):
    step: Fraction

    def test(self, value: Any) -> bool:
        return exact(value) % self.step == 0


@dataclass(frozen=True, eq=False)
class Sized(Atom):
    """At least so many characters, items or members."""

    least: int

    def test(self, value: Any) -> bool:
        return len(value) >= self.least


@dataclass(frozen=True, eq=False)
class Matches(Atom):
    """A string that passes a `pattern` or a `format`."""

    keyword: str
    source: str

    def test(self, value: Any) -> bool:
        return _string_test(self.keyword, self.source)(value)


@cache
def _string_test(keyword: str, source: str) -> Callable[[Any], bool]:
    return jsonschema_rs.Draft202012Validator({keyword: source}, validate_formats=True).is_valid


@dataclass(frozen=True, eq=False)
class _OfContents(Atom):
    """Remembers its verdicts. Examples share their parts, and each level tests all below it."""

    @cached_property
    def _verdicts(self) -> dict[int, tuple[Any, bool]]:
        return {}

    def holds_of_part(self, term: Term, part: Any) -> bool:
        if not isinstance(part, dict | list):
            return term.holds(part)
        if id(part) not in self._verdicts:  # The part is kept, so that its id stays its own.
            self._verdicts[id(part)] = part, term.holds(part)
        return self._verdicts[id(part)][1]


@dataclass(frozen=True, eq=False)
class HasItems(_OfContents):
    """At least `least` of the items from `start` to before `stop` satisfy `item`."""

    item: Term
    least: int = 1
    start: int = 0
    stop: int | None = None

    def covers(self, index: int) -> bool:
        return self.start <= index and (self.stop is None or index < self.stop)

    def test(self, value: Any) -> bool:
        return (
            sum(self.holds_of_part(self.item, e) for e in value[self.start : self.stop])
            >= self.least
        )


@dataclass(frozen=True, eq=False)
class Repeats(Atom):
    """Two items are equal."""

    def test(self, value: Any) -> bool:
        return len(set(map(equal_to, value))) < len(value)


@dataclass(frozen=True, eq=False)
class HasMember(_OfContents):
    name: Term
    value: Term

    @cached_property
    def only_name(self) -> str | None:
        is_single = isinstance(self.name, Among) and len(self.name.values) == 1
        return self.name.values[0] if isinstance(self.name, Among) and is_single else None

    def test(self, value: Any) -> bool:
        if self.only_name is not None:
            return self.only_name in value and self.holds_of_part(self.value, value[self.only_name])
        return any(
            self.name.holds(key) and self.holds_of_part(self.value, sub)
            for key, sub in value.items()
        )


@dataclass(frozen=True, eq=False)
class Opaque(Atom):
    """A test that can be run but not reasoned about. Two with one identity are the same test."""

    identity: int
    run: Callable[[Any], bool]

    def _compared(self) -> Iterable[Any]:
        return self.kind, self.identity

    def test(self, value: Any) -> bool:
        return self.run(value)


TRUE: Term = All(())
INTEGER = MultipleOf("number", Fraction(1))


def negate(term: Term) -> Term:
    return term.term if isinstance(term, Not) else term._negation


def all_of(*terms: Term) -> Term:
    kept = tuple(term for term in terms if term != TRUE)
    return kept[0] if len(kept) == 1 else All(kept)


def any_of(*terms: Term) -> Term:
    return negate(all_of(*map(negate, terms)))


def implies(condition: Term, consequence: Term) -> Term:
    return any_of(negate(condition), consequence)


def named(*names: str) -> Term:
    return Among("string", names)


def matching(pattern: str) -> Term:
    return Matches("string", "pattern", pattern)


def has_key(name: str, value: Term = TRUE) -> Term:
    return HasMember("object", named(name), value)


def has_item(index: int, item: Term) -> Term:
    return HasItems("array", item, start=index, stop=index + 1)


def equal_to(value: Any) -> Term:
    """Values that JSON calls equal give equal terms: 1 and 1.0 do, 1 and true do not."""
    kind = kind_of(value)
    if kind == "array":
        parts = [has_item(index, equal_to(item)) for index, item in enumerate(value)]
    elif kind == "object":
        parts = [has_key(name, equal_to(value[name])) for name in sorted(value)]
    else:
        return Among(kind, (value,))
    return all_of(Atom(kind), Not(Sized(kind, len(value) + 1)), *parts)


def one_of_values(values: Iterable[Any]) -> Term:
    scalars: dict[str, list[Any]] = {}
    containers = []
    for value in values:
        if isinstance(value, list | dict):
            containers.append(equal_to(value))
        else:
            scalars.setdefault(kind_of(value), []).append(value)
    return any_of(*(Among(kind, tuple(each)) for kind, each in scalars.items()), *containers)
