"""Documents, each able to say on which line and column a fault stands."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.decoding import decode, narrowed
from covercheck.reading.json_places import Place, find_places, item_offsets, start_of_value
from covercheck.reading.json_text import parse_json
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.findings import Fault, Path
from covercheck.validators.lazy_pattern import lazy_pattern

Position = tuple[int, int]

# What one character of a string may be written as: an escape, or decomposed Hangul.
_WRITTEN_CHARACTER = lazy_pattern(
    r"\\u[dD][89abAB]..\\u....|\\u....|\\.|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|.",
    re.DOTALL,
)
_NOT_AS_WRITTEN = lazy_pattern(r"[\\\u1100-\u11ff]")


class Source:
    """The text of a file, or of one line of it. It is decoded only when a position is wanted."""

    __slots__ = ("_content", "_counted", "_first_line", "_has_lines", "_item_offsets")

    def __init__(self, content: bytes | str, first_line: int) -> None:
        self._content = content
        self._first_line = first_line
        self._has_lines = "\n" in content if isinstance(content, str) else ord("\n") in content
        self._item_offsets: list[int] = []
        self._counted = 0, first_line, 0
        """The last offset that was asked for, its line, and where that line starts."""

    @property
    def text(self) -> str:
        if isinstance(self._content, bytes):
            self._content = decode(self._content)
        return self._content

    def position(self, offset: int) -> Position:
        return self.positions([offset])[0]

    def positions(self, offsets: list[int]) -> list[Position]:
        """Counting goes on from the last call, so the documents of an array take linear time."""
        if not self._has_lines:
            return [(self._first_line, offset + 1) for offset in offsets]
        text, found = self.text, {}
        counted, line, line_start = self._counted
        for offset in sorted(offsets):
            if offset < counted:
                counted, line, line_start = 0, self._first_line, 0
            if breaks := text.count("\n", counted, offset):
                line, line_start = line + breaks, text.rfind("\n", counted, offset) + 1
            counted, found[offset] = offset, (line, offset - line_start + 1)
        self._counted = counted, line, line_start
        return [found[offset] for offset in offsets]

    def json_places(self, item: int | None, paths: Iterable[Path]) -> dict[Path, Place]:
        if item is None:
            return find_places(self.text, start_of_value(self.text), paths)
        if not self._item_offsets:
            self._item_offsets = list(item_offsets(self.text, start_of_value(self.text)))
        return find_places(self.text, self._item_offsets[item], paths)


class Document:
    __slots__ = ("_item", "_source", "value")

    def __init__(self, value: Any, source: Source, item: int | None = None) -> None:
        self.value = value
        self._source = source
        self._item = item
        """Its index, if it is an item of an array at the top."""

    @property
    def line(self) -> int:
        _, start = self._places([])[()]
        return self._source.position(start)[0]

    def positions(self, faults: list[Fault]) -> list[Position]:
        paths = [fault.present_path for fault in faults]
        places = self._places(paths)
        offsets = []
        for fault, path in zip(faults, paths, strict=True):
            while path not in places:  # What a YAML alias stands for is reported at the alias.
                path = path[:-1]
            key_offset, offset = places[path]
            if fault.about == "key":
                offset = key_offset
            elif fault.span and path == fault.path:
                offset = _character_offset(self._source.text, offset, fault.span[0])
            offsets.append(offset)
        return self._source.positions(offsets)

    def items(self) -> Iterator["Document"]:
        """Each item of a JSON array, as a document of its own."""
        for index, item in enumerate(self.value):
            yield Document(item, self._source, index)

    def _places(self, paths: Iterable[Path]) -> dict[Path, Place]:
        return self._source.json_places(self._item, paths)


class _YamlDocument(Document):
    """Its parser has already found every place."""

    __slots__ = ("_known",)

    def __init__(
        self, value: Any, source: Source, item: int | None, known: dict[Path, Place]
    ) -> None:
        super().__init__(value, source, item)
        self._known = known

    def _places(self, paths: Iterable[Path]) -> dict[Path, Place]:
        known, item = self._known, self._item
        if item is None:
            return known
        above = {path[:length] for path in paths for length in range(len(path) + 1)}
        return {(): known[()]} | {p: known[item, *p] for p in above if (item, *p) in known}


class Unread(NamedTuple):
    """Input that gave no document."""

    error: UnreadableError
    first_line: int

    def positions(self, faults: list[Fault]) -> list[Position]:
        return Source(self.error.text, self.first_line).positions([self.error.offset] * len(faults))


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
    return Document(value, Source(data, first_line))


def whole_json_document(
    text: str | bytes | bytearray | memoryview, limits: Limits
) -> Document | Unread:
    """One document, from a string or from bytes in any encoding that a file may have."""
    data = text.encode("utf-8", "surrogatepass") if isinstance(text, str) else bytes(text)
    if not data.startswith((b'{"', b"{\n ")):
        try:
            data = b"".join(narrowed(iter([data])))
        except UnreadableError as error:
            return Unread(error, 1)
    return json_document(data, limits)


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
        yield from whole.items()


def _yaml_documents(data: bytes, limits: Limits) -> Iterator[Document | Unread]:
    from covercheck.reading.yaml_text import parse_yaml

    is_empty = True
    try:
        source = Source(decode(data), 1)
        for value, places in parse_yaml(source.text, limits):
            for index, item in enumerate(value) if type(value) is list else [(None, value)]:
                is_empty = False
                yield _YamlDocument(item, source, index, places)
        if is_empty:
            raise unreadable.empty()
    except UnreadableError as error:
        yield Unread(error, 1)
