"""Writes values from a schema.

The schema decides which keys there are, which may be absent or null, and what each may hold. A
recipe sketches only what must agree. In a sketch, a dict or a list is completed from the schema,
a function is called with the Shape of its place, and anything else stands as it is.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from hypothesis import strategies as st

from covercheck.testing import scalars, vocabulary
from covercheck.testing.choices import Choices, Dice
from covercheck.testing.scene import Scene
from covercheck.testing.shapes import Shape, Shapes
from covercheck.testing.vocabulary import Coverage
from covercheck.validators.insurers import Insurers

ABSENT: Any = object()
"""Stands for a key that is left out."""
ANY: Any = object()
"""The sketch of a value that is present, and otherwise as the schema has it."""

_USUAL_ITEMS = 3
_TRIES = 60
_TRIES_AS_USUAL = 12
_MOST_RETRIES = 3000
# A recursive schema is followed this deep, and a document grows this large, before only what is
# required is written.
_FREE_LEVELS, _MOST_LEVELS, _FREE_VALUES = 3, 8, 600


class Maybe(NamedTuple):
    """The sketch of a field that is otherwise as absent or null as the schema allows."""

    sketch: Any = ANY


class Empty(NamedTuple):
    """The sketch of a field that is absent or null, if the schema allows either."""

    otherwise: Any = ANY


class StuckError(Exception):
    """No value was found. Without a `misfit`, the schema plainly allows none."""

    def __init__(self, shape: Shape, misfit: Any = ABSENT) -> None:
        self.shape, self.misfit = shape, misfit


Recipe = Callable[["Writer", Shape, dict[str, Any]], Any]
"""Writes a marked value. It is given what is already sketched of it."""


class Stage(NamedTuple):
    """What is the same for every document of a contract."""

    shapes: Shapes
    recipe_for: Callable[[Shape], Recipe | None]
    insurers: Insurers
    coverages: Sequence[Coverage]
    signature: dict[str, Any]
    """The keys by which a document is recognised, as a sketch."""


class Writer(Choices):
    scene: Scene

    def __init__(self, source: st.DrawFn | Dice, stage: Stage, with_values: bool = False) -> None:
        super().__init__(source)
        self.stage = stage
        self.with_values = with_values
        """Asks recipes for a row, a slot or a result with a value, which can then be broken."""
        self.outcomes: dict[int, StuckError | None] = {}
        """For each schema, None if a value was written. Otherwise, why not."""
        self.retries = 0
        """Past a limit each value gets one try, since tries within tries multiply."""
        self.explores = False
        """Set, it writes whatever is optional and has no outcome yet."""
        self._levels = Counter[int]()
        self._level = self._written = 0

    def document(self, given: Mapping[str, Any] = {}) -> Any:
        shapes, _, insurers, coverages, signature = self.stage
        is_comparison = not shapes.parts.isdisjoint({"table", "row", "kpi"})
        self.scene = Scene(self, insurers.names, coverages, is_comparison)
        self._written = 0
        if not shapes.root.types and shapes.root.fits(None):
            return None
        sketch = {**signature, **given} if "object" in shapes.root.types else {}
        return self.value(shapes.root, sketch or ANY)

    def value(self, shape: Shape, sketch: Any = ANY, unlike: Collection[Any] = ()) -> Any:
        """One that is not null. What cannot be met by construction is met by trying again."""
        stuck = StuckError(shape)
        with self.tries(_TRIES if self.retries < _MOST_RETRIES else 1) as tries:
            for count in tries:
                self.retries += count > 0
                try:
                    value = self._write(self._forked(shape, sketch), sketch, count)
                except StuckError as within:
                    if not shape.forks:
                        raise
                    stuck = within if stuck.misfit is ABSENT else stuck
                    continue
                if not shape.fits(value):
                    stuck = StuckError(shape, value)
                elif value not in unlike:
                    self.outcomes[shape.place] = None
                    return value
        if stuck.misfit is not ABSENT:
            self.outcomes.setdefault(shape.place, stuck)
        raise stuck

    def _forked(self, shape: Shape, sketch: Any) -> Shape:
        while forks := [fork for fork in shape.forks if _suits(fork, sketch)]:
            shape = self.pick(forks)
        if shape.forks or not shape.types or shape.choices == []:
            raise StuckError(shape)
        return shape

    def _write(self, shape: Shape, sketch: Any, earlier_tries: int) -> Any:
        self._written += 1
        is_hard = earlier_tries > _TRIES_AS_USUAL
        if is_hard and (others := _last_resorts(shape)) and self.one_in(2):
            return deepcopy(self.pick(others))
        if callable(sketch):
            return sketch(shape)
        if sketch is not ANY and not isinstance(sketch, dict | list):
            return sketch
        if shape.choices:
            return deepcopy(self.pick(shape.choices))
        if recipe := self.stage.recipe_for(shape):
            return recipe(self, shape, sketch if isinstance(sketch, dict) else {})
        if isinstance(sketch, list):
            return [self.value(shape.item(index), each) for index, each in enumerate(sketch)]
        if isinstance(sketch, dict):
            return self.object(shape, sketch)
        if shape.is_untyped and len(shape.types) > 1:
            return deepcopy(self.pick(vocabulary.PRODUCER_VALUES))
        match self.pick(shape.types):
            case "object":
                return self.object(shape, {})
            case "array":
                return self._within(shape, partial(self._array, shape))
            case "string":
                return scalars.string(self, self.scene, shape, is_hard)
            case "number":
                return scalars.number(self, shape)
        return self.one_in(2)

    def object(self, shape: Shape, given: Mapping[str, Any]) -> dict[str, Any]:
        """With the sketched fields. An object that names an insurer cites only that one."""
        scene, outer = self.scene, self.scene.speaker
        everyone = list(scene.names)
        spellings = (everyone, [key.upper() for key in everyone])
        for key in shape.listed:
            if key not in given and (choices := shape.member(key).choices) in spellings:
                scene.speaker = scene.insurer()
                given = {**given, key: Maybe(choices[everyone.index(scene.speaker)])}
        try:
            members: dict[str, Any] = self._within(shape, partial(self._members, shape, given))
        finally:
            scene.speaker = outer
        return members

    def _within(self, shape: Shape, write: Callable[[], Any]) -> Any:
        """Counts how often the same schemas stand above one another."""
        places, outer = list(map(id, shape.schemas)), self._level
        self._levels.update(places)
        self._level = max([outer, *map(self._levels.__getitem__, places)])
        try:
            if self._level > _MOST_LEVELS:
                raise StuckError(shape)
            return write()
        finally:
            self._levels.subtract(places)
            self._level = outer

    @property
    def _is_full(self) -> bool:
        return self._level > _FREE_LEVELS or self._written > _FREE_VALUES

    def _members(self, shape: Shape, given: Mapping[str, Any]) -> dict[str, Any]:
        wanted = [key for key, sketch in given.items() if not isinstance(sketch, Maybe | Empty)]
        keys = dict.fromkeys([*shape.listed, *shape.required, *wanted])
        members = {key: self._field(shape, key, given.get(key, Maybe())) for key in keys}
        members = {key: value for key, value in members.items() if value is not ABSENT}
        least, most = shape.sizes("Properties")

        def add(kind: Shape) -> None:
            key = self.value(kind, unlike=[*keys, *members])
            members[key] = self._nullable(shape.member(key), Maybe(), [])

        def add_any() -> None:
            self._unless_stuck(partial(add, self.pick(shape.further_keys)))

        is_sketched = any(key not in shape.listed for key in wanted)
        if shape.further_keys and not (self._is_full or is_sketched):
            self.several(add_any, 0, _USUAL_ITEMS)
        elif shape.is_open and self.one_in(4):
            self._unless_stuck(partial(add, shape.any_key))
        for key in shape.listed:
            if len(members) < least and key not in members and shape.member(key).types:
                members[key] = self.value(shape.member(key))
        while len(members) < least:
            add(self.pick(shape.further_keys or [shape.any_key]))
        for key in [key for key in members if key not in shape.required]:
            if most is not None and len(members) > most:
                del members[key]
        return members

    def _field(self, holder: Shape, key: str, sketch: Any) -> Any:
        shape, contract = holder.member(key), self.stage.shapes.contract
        # Each of these would earn a finding.
        if shape.keywords.get("deprecated"):
            sketch = Empty()
        elif holder.scope.is_message and contract.carries_source_text(key):
            sketch = Empty(lambda shape: [] if "array" in shape.types else "")
        elif holder.scope.is_message and key in contract.mark("x-must-be"):
            sketch = Maybe(contract.mark("x-must-be")[key])
        return self._nullable(shape, sketch, [ABSENT] * (key not in holder.required))

    def _nullable(self, shape: Shape, sketch: Any, empties: list[Any]) -> Any:
        empties = empties + [None] * shape.is_nullable
        if not isinstance(sketch, Maybe | Empty):
            is_empty = sketch is ABSENT or sketch is None or not shape.types
            if is_empty and empties:
                return None if sketch is None and shape.is_nullable else empties[0]
            return self.value(shape, ANY if is_empty else sketch)
        make = partial(self.value, shape, sketch[0])
        if not empties:
            return make()
        if isinstance(sketch, Empty) or self._is_full:
            return self.pick(empties)
        if self._is_unexplored(shape):
            return self._unless_stuck(make, empties[0])
        return self.optional(partial(self._unless_stuck, make, empties[0]), *empties)

    def _is_unexplored(self, shape: Shape) -> bool:
        return self.explores and shape.place not in self.outcomes

    def _unless_stuck(self, make: Callable[[], Any], otherwise: Any = ABSENT) -> Any:
        try:
            return make()
        except StuckError:
            return otherwise

    def _array(self, shape: Shape) -> list[Any]:
        examples = list(filter(shape.fits, shape.keywords.get("examples", ())))
        if examples and shape.item(0).scope.role != "ref":
            return list(deepcopy(self.pick(examples)))
        leading = max(map(len, shape.all("prefixItems")), default=0)
        needs = [
            schema["contains"]
            for schema in shape.schemas
            for _ in range(int(schema.get("minContains", 1)) if "contains" in schema else 0)
        ]
        first = leading if shape.item(leading).types else 0
        contained = dict(enumerate(([need] for need in needs), first))
        least, most = shape.sizes("Items")
        least = max(least, first + len(needs) if needs else 0)
        is_unique = any(shape.all("uniqueItems"))
        usual = max(least, leading) + _USUAL_ITEMS
        if is_unique and (choices := shape.item(leading).choices):
            usual = leading + len(choices)
        items: list[Any] = []

        def add() -> None:
            item = shape.item(len(items), *contained.get(len(items), ()))
            make = partial(self._nullable, item, Maybe(), [])
            if is_unique and item.types:
                make = partial(self.value, item, unlike=items)
            if len(items) < least:
                items.append(make())
            elif not self._is_full and (value := self._unless_stuck(make)) is not ABSENT:
                items.append(value)

        fewest = max(least, most != 0 and self._is_unexplored(shape.item(0)))
        self.several(add, fewest, usual if most is None else min(most, usual + _USUAL_ITEMS))
        return items


def _last_resorts(shape: Shape) -> Sequence[Any]:
    """A negation may leave only types that the other keywords do not speak of."""
    is_negated = shape.is_untyped and not {"not", "oneOf"}.isdisjoint(shape.keywords)
    return shape.keywords.get("examples") or (vocabulary.PRODUCER_VALUES if is_negated else ())


def _suits(fork: Shape, sketch: Any) -> bool:
    """Whether a branch can take a sketch, as far as types and tags tell."""
    if not isinstance(sketch, dict):
        return fork.may_hold(sketch) if isinstance(sketch, list | str) else bool(fork.types)
    tags = [(key, each) for key, each in sketch.items() if isinstance(each, str)]
    return fork.may_hold(sketch) and all(fork.member(key).fits(each) for key, each in tags)
