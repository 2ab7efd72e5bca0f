"""Finds where faults stand in a document's text, once there is something to report."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, count, islice, pairwise
from typing import Any

from covercheck.validators.findings import Fault, Path, Span
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.hangul import compose

Position = tuple[int, int]
"""A line and a column."""
Extent = tuple[int, int | None]
"""The offset of a fault, and the one just past it where that is known."""
Place = tuple[int, int]
"""The offsets of a key and of its value. An item of an array has no key: there they are equal."""

_Wanted = dict[str | int, "_Wanted"]

_QUICK_TO_RESCAN = 200
_SPACE = re.compile(r"[ \t\r\n]*")
# A member's key, and its value too if that is a string without escapes.
_MEMBER = lazy_pattern(r'\s*+[{,]\s*+"([^"\\]*+(?:\\.[^"\\]*+)*+)"\s*+:\s*+("[^"\\]*+"|)')
_ITEM = lazy_pattern(r"\s*+[\[,]\s*+(?!\])")
# The standard library's C scanner passes over a whole value in one call.
_scan: Callable[[str, int], tuple[Any, int]] = vars(json.JSONDecoder())["scan_once"]
_SCALAR = lazy_pattern(
    r""""(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+'|[-+.\w]++(?= *+(?:[,\]}\r\n]|: |$))""", re.DOTALL
)
# One character in double quotes: an escape of JSON or YAML, a folded line, or itself.
_QUOTED_CHARACTER = lazy_pattern(
    r"(?:\\\r?\n *)?(\\u[dD][89abAB]..\\u....|\\u....|\\U.{8}|\\x..|\\.|(?:\r?\n *){1,2}|.)"
)
_JSON_START = lazy_pattern(r"""^\s*(?=\[\s*[\[{"]|"\s*(?:[\[{]|\\"))|(?=\{\s*")""")
_SYLLABLE = lazy_pattern("[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|.", re.DOTALL)


class Lines:
    """Turns the offsets of a text into lines and columns."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self._first_line = first_line
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n")[:-1])]

    def position(self, offset: int) -> Position:
        index = bisect_right(self._starts, offset) - 1
        return self._first_line + index, offset - self._starts[index] + 1


def value_at(value: Any, path: Path) -> Any:
    for step in path:
        if type(value) is dict and step not in value:  # Its Hangul was decomposed.
            value = {compose(key): item for key, item in value.items()}
        value = value[step]
    return value


def find_extents(
    text: str, value: Any, places: Mapping[Path, Place], faults: Sequence[Fault]
) -> list[Extent]:
    """Where each fault of `value` stands. A path may go on into a string that holds JSON."""
    extents: list[Extent] = []
    in_strings: dict[Path, dict[int, Fault]] = {}
    for index, fault in enumerate(faults):
        path = wanted = fault.present_path
        while path not in places:  # What a YAML alias stands for is reported at the alias.
            path = path[:-1]
        is_key = fault.about == "key" and path == wanted
        start = places[path][0 if is_key else 1]
        scalar = None
        if path != wanted or (fault.span and fault.about == "value"):
            in_strings.setdefault(path, {})[index] = fault.at(fault.path[len(path) :])
        else:
            scalar = _SCALAR.match(text, start)
        extents.append((start, scalar.end() if scalar else None))
    for path, inner in in_strings.items():
        start = places[path][1]
        # Two spellings of one key can lead a path astray. The place above it then stands.
        with suppress(LookupError, TypeError):
            if type(string := value_at(value, path)) is str and text[start] not in "*&!":
                found = _in_string(text, start, string, list(inner.values()))
                for index, extent in zip(inner, found, strict=True):
                    extents[index] = extent
    return extents


def _in_string(text: str, start: int, string: str, faults: list[Fault]) -> list[Extent]:
    """Each fault is a span of the string, or a fault of the JSON that the string holds."""
    composed = compose(string)
    spans: list[Extent] = [fault.span or (0, None) for fault in faults]
    pieces = json_in_string(composed) if any(fault.path for fault in faults) else []
    by_piece: dict[Any, dict[int, Fault]] = {}
    for index, fault in enumerate(faults):
        if fault.path:
            number, *path = fault.path if len(pieces) > 1 else (0, *fault.path)
            by_piece.setdefault(number, {})[index] = fault.at(tuple(path))
    for number, deeper in by_piece.items():
        at, _, value = pieces[number]
        inner = list(deeper.values())
        places = find_places(composed, at, [fault.present_path for fault in inner if value])
        for index, extent in zip(deeper, find_extents(composed, value, places, inner), strict=True):
            spans[index] = extent
    if composed != string:
        raw = dict(enumerate(syllable.start() for syllable in _SYLLABLE.finditer(string)))
        spans = [(raw.get(first, 0), end and raw.get(end, len(string))) for first, end in spans]
    needed = max(max(first + 1, end or 0) for first, end in spans)
    written = list(islice(_written_characters(text, start, string), needed))
    written += [(start, start)] * (needed - len(written))  # Blank lines in YAML's double quotes.
    return [(written[first][0], end and written[end - 1][1]) for first, end in spans]


def _written_characters(text: str, start: int, string: str) -> Iterator[Span]:
    """Where each character stands of the string that is written at `start`."""
    style = text[start]
    position = text.find("\n", start) if style in "|>" else start + (style in "\"'")
    if "\\" not in string and "'" not in string and text.startswith(string, position):
        yield from pairwise(count(position))
    elif style == '"':
        yield from (each.span(1) for each in _QUOTED_CHARACTER.finditer(text, position))
    else:  # YAML's other styles change only white space, and double a quote.
        for character in string:
            is_written = not character.isspace()
            first = max(position, text.find(character, position)) if is_written else position
            position = first + is_written + (character == style == "'")
            yield first, position


def json_in_string(string: str) -> list[tuple[int, int, Any]]:
    """The start, end and value of each JSON text in a string, such as a log line or a stream.

    Reading stops at one that is broken. It takes the rest of the string, and its value is None.
    """
    pieces, end = [], 0
    while found := _JSON_START.search(string, end):
        value, end = None, len(string)
        with suppress(ValueError, StopIteration, RecursionError):
            value, end = _scan(string, found.end())
        pieces.append((found.end(), end, value))
    return pieces


def start_of_value(text: str) -> int:
    return next(_SPACE.finditer(text)).end()


def item_offsets(text: str, start: int) -> Iterator[int]:
    """Where each item of the array at `start` begins."""
    position = start
    while item := _ITEM.match(text, position):
        yield item.end()
        position = _scan(text, item.end())[1]


def find_places(text: str, start: int, paths: Iterable[Path]) -> dict[Path, Place]:
    """The places of `paths`, and of the paths above them, in the valid JSON value at `start`."""
    wanted: _Wanted = {}
    for path in paths:
        branch = wanted
        for step in path:
            branch = branch.setdefault(step, {})
    places: dict[Path, Place] = {(): (start, start)}
    if wanted and text[start] in "{[":
        _descend(text, start, (), wanted, places, is_last=True)
    return places


def _descend(
    text: str, start: int, path: Path, wanted: _Wanted, places: dict[Path, Place], is_last: bool
) -> int:
    """Goes through the members of the object or array at `start`, and returns where it ends.

    It returns `start` instead if nothing later is wanted, or if a fresh scan is the quicker way.
    """
    step: str | int
    is_object, position, index = text[start] == "{", start, 0
    next_member = _MEMBER.match if is_object else _ITEM.match
    while member := next_member(text, position):
        position = offset = member.end()
        if is_object:
            step, offset = member[1], member.start(2)
            if "\\" in step or not step.isascii():
                step = compose(json.loads(f'"{step}"'))
        else:
            step, index = index, index + 1
        if step in wanted:
            here = path + (step,)  # noqa: RUF005 - unpacking takes twice as long
            places[here] = member.start(1) - 1 if is_object else offset, offset
            if (below := wanted.pop(step)) and text[offset] in "{[":
                position = _descend(text, offset, here, below, places, is_last and not wanted)
            if not wanted and (is_last or position - start < _QUICK_TO_RESCAN):
                return start
        if position == offset:
            position = _scan(text, offset)[1]
    return start if position == start else text.index("}" if is_object else "]", position) + 1
