"""A valid document, with what the schema says of each place in it, and the edits that break it."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from covercheck.testing.shapes import Shape
from covercheck.testing.writer import ABSENT, Writer
from covercheck.validators.findings import Path
from covercheck.validators.shapes import value_at


class Edit(NamedTuple):
    reported_at: Path
    changes: dict[Path, Any]
    """The new value at each path. ABSENT removes what is there."""

    def applied_to(self, document: Any) -> Any:
        holder = [deepcopy(document)]
        for path, value in self.changes.items():
            *above, step = 0, *path
            if value is ABSENT:
                del value_at(holder, tuple(above))[step]
            else:
                value_at(holder, tuple(above))[step] = deepcopy(value)
        return holder[0]


class Place(NamedTuple):
    path: Path
    value: Any
    shape: Shape
    """With the forks that the value takes."""
    allowed: Shape
    """With all its forks."""

    def put(self, value: Any, *steps: str | int) -> Edit:
        """A new value here, or somewhere within, that is reported where it stands."""
        return Edit((*self.path, *steps), {(*self.path, *steps): value})


def places(value: Any, allowed: Shape, path: Path = ()) -> Iterator[Place]:
    shape = allowed.taken_by(value)
    yield Place(path, value, shape, allowed)
    if isinstance(value, dict):
        for key, member in value.items():
            yield from places(member, shape.member(key), (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from places(item, shape.item(index), (*path, index))


class Draft:
    def __init__(self, document: Any, writer: Writer, max_depth: int) -> None:
        self.document, self.writer, self.max_depth = document, writer, max_depth
        self.scene = writer.scene
        self.mark = writer.stage.shapes.contract.mark
        self.places = list(places(document, writer.stage.shapes.root))

    @cached_property
    def objects(self) -> list[Place]:
        return [place for place in self.places if isinstance(place.value, dict)]

    @cached_property
    def open_objects(self) -> list[Place]:
        return [place for place in self.objects if place.shape.is_open]

    def marked(self, mark: str) -> list[Place]:
        return [each for each in self.places if mark in each.shape.keywords and each.value]

    def parts(self, *names: str) -> list[Place]:
        """The objects that are `x-checked-as` one of these."""
        return [each for each in self.objects if each.shape.keywords.get("x-checked-as") in names]

    def strings(self, *roles: str) -> list[Place]:
        """Those that no enum confines."""
        strings = (each for each in self.places if type(each.value) is str)
        return [
            each for each in strings if each.shape.scope.role in roles and not each.shape.choices
        ]
