"""The places in a valid document, each with what the schema says of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.testing.shapes import Shape
from covercheck.validators.findings import Path


class Place(NamedTuple):
    path: Path
    value: Any
    shape: Shape
    holder: Any
    """The object or array that has the value. None for the document itself."""

    def put(self, value: Any) -> Path:
        self.holder[self.path[-1]] = value
        return self.path


def places(value: Any, shape: Shape, path: Path = (), holder: Any = None) -> Iterator[Place]:
    """The value, and all within it that the schema describes."""
    if value is not None:
        shape = shape.branch_of(value)
    yield Place(path, value, shape, holder)
    if isinstance(value, dict):
        for key, member in value.items():
            if inner := shape.properties.get(key, shape.others):
                yield from places(member, inner, (*path, key), value)
    elif isinstance(value, list) and shape.items:
        for index, item in enumerate(value):
            yield from places(item, shape.items, (*path, index), value)
