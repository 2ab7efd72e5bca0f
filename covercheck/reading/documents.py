"""Documents, each able to say on which line and column a fault stands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import jiter

from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.decoding import decode
from covercheck.reading.limits import Limits
from covercheck.reading.positions import (
    Extent,
    Lines,
    Place,
    Position,
    find_extents,
    find_places,
    item_offsets,
    start_of_value,
)
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.findings import Fault, Path

Range = tuple[Position, Position | None]
"""Where a fault starts, and the position just past it where that is known."""


class Source:
    """The text of a file, or of one line of it. It is decoded only when a position is wanted."""

    def __init__(self, content: bytes | str, first_line: int) -> None:
        self._content = content
        self._first_line = first_line

    @cached_property
    def text(self) -> str:
        return decode(self._content) if isinstance(self._content, bytes) else self._content

    @cached_property
    def item_offsets(self) -> list[int]:
        return list(item_offsets(self.text, start_of_value(self.text)))

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text, self._first_line)

    def position(self, offset: int) -> Position:
        return self._lines.position(offset)


class Document(NamedTuple):
    value: Any
    source: Source
    item: int | None = None
    """Its index, if it is an item of an array at the top."""
    yaml_places: Mapping[Path, Place] | None = None

    @property
    def line(self) -> int:
        return self.source.position(self._places([])[()][1])[0]

    def positions(self, faults: Sequence[Fault]) -> list[Position]:
        return [self.source.position(start) for start, _ in self._extents(faults)]

    def ranges(self, faults: Sequence[Fault]) -> list[Range]:
        at = self.source.position
        return [(at(start), at(end) if end else None) for start, end in self._extents(faults)]

    def _extents(self, faults: Sequence[Fault]) -> list[Extent]:
        places = self._places([fault.present_path for fault in faults])
        return find_extents(self.source.text, self.value, places, faults)

    def _places(self, paths: list[Path]) -> Mapping[Path, Place]:
        text, item, known = self.source.text, self.item, self.yaml_places
        if known is None:
            start = start_of_value(text) if item is None else self.source.item_offsets[item]
            return find_places(text, start, paths)
        if item is None:
            return known
        above = {path[:length] for path in [(), *paths] for length in range(len(path) + 1)}
        return {(): known[()]} | {p: known[item, *p] for p in above if (item, *p) in known}


class Unread(NamedTuple):
    """Input that gave no document."""

    error: UnreadableError
    first_line: int

    def positions(self, faults: Sequence[Fault]) -> list[Position]:
        return [Lines(self.error.text, self.first_line).position(self.error.offset)] * len(faults)

    def ranges(self, faults: Sequence[Fault]) -> list[Range]:
        return [(position, None) for position in self.positions(faults)]


def parse_json(data: bytes, limits: Limits) -> Any:
    """Raises UnreadableError for a duplicate key, NaN or a lone surrogate too."""
    if len(data) > limits.document_bytes:
        raise unreadable.too_large(limits.document_bytes).after(data[:65536])
    try:
        return jiter.from_json(data, allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError as error:
        complaint = str(error)
    text = decode(data)
    if (as_utf8 := text.encode()) != data:
        return parse_json(as_utf8, limits._replace(document_bytes=len(as_utf8)))
    from covercheck.reading.json_errors import explain

    raise explain(complaint, text, limits)


def json_document(data: bytes, limits: Limits, first_line: int = 1) -> Document | Unread:
    try:
        return Document(parse_json(data, limits), Source(data, first_line))
    except UnreadableError as error:
        return Unread(error, first_line)


def read_documents(batch: Batch, limits: Limits) -> Iterator[Document | Unread]:
    """The batch's documents. An array at the top is a list of documents."""
    if isinstance(batch.content, UnreadableError):
        yield Unread(batch.content, batch.first_line)
    elif batch.syntax == "yaml":
        yield from _yaml_documents(batch.content, limits)
    elif batch.syntax == "json":
        yield from _json_documents(batch.content, limits, batch.first_line)
    else:
        for number, line in enumerate(batch.content.split(b"\n"), batch.first_line):
            if line and not line.isspace():
                yield from _json_documents(line.removesuffix(b"\r"), limits, number)


def _json_documents(data: bytes, limits: Limits, first_line: int) -> Iterator[Document | Unread]:
    whole = json_document(data, limits, first_line)
    if isinstance(whole, Unread) or type(whole.value) is not list:
        yield whole
    elif not whole.value:
        yield Unread(unreadable.empty(), first_line)
    else:
        yield from (Document(item, whole.source, index) for index, item in enumerate(whole.value))


def _yaml_documents(data: bytes, limits: Limits) -> Iterator[Document | Unread]:
    from covercheck.reading.yaml_text import parse_yaml

    is_empty = True
    try:
        source = Source(decode(data), 1)
        for value, places in parse_yaml(source.text, limits):
            for index, item in enumerate(value) if type(value) is list else [(None, value)]:
                is_empty = False
                yield Document(item, source, index, places)
        if is_empty:
            raise unreadable.empty()
    except UnreadableError as error:
        yield Unread(error, 1)
