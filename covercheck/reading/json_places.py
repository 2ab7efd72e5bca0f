"""Finds where paths stand in JSON text. It runs only when there is something to report."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from covercheck.validators.findings import Path
from covercheck.validators.hangul import compose

_Wanted = dict[str | int, "_Wanted"]

_SPACE = re.compile(r"[ \t\r\n]*")
_MEMBER = re.compile(r'\s*[{,]\s*("(?:[^"\\]++|\\.)*+")\s*:\s*')
_ITEM = re.compile(r"\s*[\[,]\s*(?![\s\]])")
# The standard library's C scanner passes over a whole value in one call.
_scan: Callable[[str, int], tuple[Any, int]] = json.JSONDecoder().raw_decode


class Place(NamedTuple):
    """Offsets in the text. An item of an array has no key, so there the two are the same."""

    key: int
    value: int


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
    places: dict[Path, Place] = {(): Place(start, start)}
    if wanted:
        _descend(text, start, (), wanted, places)
    return places


def _descend(text: str, start: int, path: Path, wanted: _Wanted, places: dict[Path, Place]) -> None:
    for step, key_offset, value_offset in _children(text, start):
        if step in wanted:
            places[*path, step] = Place(key_offset, value_offset)
            if below := wanted.pop(step):
                _descend(text, value_offset, (*path, step), below, places)
            if not wanted:
                return


def _children(text: str, start: int) -> Iterator[tuple[str | int, int, int]]:
    if text[start] == "[":
        for index, offset in enumerate(item_offsets(text, start)):
            yield index, offset, offset
    elif text[start] == "{":
        position = start
        while member := _MEMBER.match(text, position):
            quoted = member[1]
            is_plain = quoted.isascii() and "\\" not in quoted
            key = quoted[1:-1] if is_plain else compose(json.loads(quoted))
            yield key, member.start(1), member.end()
            position = _scan(text, member.end())[1]
