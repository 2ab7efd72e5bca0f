"""Documents, each able to say on which line and column a fault stands."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any, NamedTuple

from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.decoding import decode
from covercheck.reading.json_places import Place, find_places, item_offsets, start_of_value
from covercheck.reading.json_text import parse_json
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.findings import Fault, Path

Position = tuple[int, int]

# What one character of a string may be written as: an escape, or decomposed Hangul.
_WRITTEN_CHARACTER = re.compile(
    r"\\u[dD][89abAB]..\\u....|\\u....|\\.|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|.",
    re.DOTALL,
)
_NOT_AS_WRITTEN = re.compile(r"[\\\u1100-\u11ff]")


class Source:
    """The text of a file, or of one line of it. It is decoded only when a position is wanted."""

    def __init__(self, content: bytes | str, first_line: int) -> None:
        self._content = content
        self._first_line = first_line

    @cached_property
    def text(self) -> str:
        return self._content if isinstance(self._content, str) else decode(self._content)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    @cached_property
    def _item_offsets(self) -> list[int]:
        return list(item_offsets(self.text, start_of_value(self.text)))

    def position(self, offset: int) -> Position:
        index = bisect_right(self._line_starts, offset) - 1
        return self._first_line + index, offset - self._line_starts[index] + 1

    def json_places(self, item: int | None, paths: Iterable[Path]) -> dict[Path, Place]:
        start = start_of_value(self.text) if item is None else self._item_offsets[item]
        return find_places(self.text, start, paths)


class Document(NamedTuple):
    value: Any
    source: Source
    places: Callable[[Iterable[Path]], dict[Path, Place]]

    @property
    def line(self) -> int:
        return self.source.position(self.places([])[()].value)[0]

    def positions(self, faults: list[Fault]) -> list[Position]:
        places = self.places([fault.present_path for fault in faults])
        return [self.source.position(self._offset(fault, places)) for fault in faults]

    def _offset(self, fault: Fault, places: dict[Path, Place]) -> int:
        path = fault.present_path
        while path not in places:  # What a YAML alias stands for is reported at the alias.
            path = path[:-1]
        if fault.about == "key":
            return places[path].key
        if fault.span and path == fault.path:
            return _character_offset(self.source.text, places[path].value, fault.span[0])
        return places[path].value


class Unread(NamedTuple):
    """Input that gave no document."""

    error: UnreadableError
    first_line: int

    def positions(self, faults: list[Fault]) -> list[Position]:
        return [Source(self.error.text, self.first_line).position(self.error.offset)] * len(faults)


def _character_offset(text: str, string_start: int, index: int) -> int:
    """Where the string that starts at `string_start` has its character number `index`."""
    start = string_start + (text[string_start] in "\"'")
    if text[string_start] in "|>*&!" or "\n" in text[start : start + index]:
        return string_start  # YAML folds such a string, so its characters have no one place.
    if not _NOT_AS_WRITTEN.search(text, start, start + index):
        return start + index
    for number, character in enumerate(_WRITTEN_CHARACTER.finditer(text, start)):
        if number == index:
            return character.start()
    return string_start


def json_document(data: bytes, limits: Limits, first_line: int = 1) -> Document | Unread:
    try:
        value = parse_json(data, limits)
    except UnreadableError as error:
        return Unread(error, first_line)
    source = Source(data, first_line)
    return Document(value, source, partial(source.json_places, None))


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
        for index, item in enumerate(whole.value):
            yield Document(item, whole.source, partial(whole.source.json_places, index))


def _yaml_documents(data: bytes, limits: Limits) -> Iterator[Document | Unread]:
    from covercheck.reading.yaml_text import parse_yaml

    is_empty = True
    try:
        source = Source(decode(data), 1)
        for value, places in parse_yaml(source.text, limits):
            for index, item in enumerate(value) if type(value) is list else [(None, value)]:
                is_empty = False
                yield Document(item, source, partial(_yaml_places, places, index))
        if is_empty:
            raise unreadable.empty()
    except UnreadableError as error:
        yield Unread(error, 1)


def _yaml_places(
    known: dict[Path, Place], item: int | None, paths: Iterable[Path]
) -> dict[Path, Place]:
    if item is None:
        return known
    above = {path[:length] for path in paths for length in range(len(path) + 1)}
    return {(): known[()]} | {path: known[item, *path] for path in above if (item, *path) in known}
