"""Finds where paths stand in JSON text. It runs only when there is something to report."""

import json
import re
from collections.abc import Callable, Iterable, Iterator

from covercheck.validators.findings import Path
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.hangul import compose

Place = tuple[int, int]
"""The offsets of a key and of its value. An item of an array has no key: there they are equal."""

_Wanted = dict[str | int, "_Wanted"]

_QUICK_TO_RESCAN = 200
_SPACE = re.compile(r"[ \t\r\n]*")
# A member's key, and its value too if that is a string without escapes.
_MEMBER = lazy_pattern(r'\s*+[{,]\s*+"([^"\\]*+(?:\\.[^"\\]*+)*+)"\s*+:\s*+("[^"\\]*+"|)')
_ITEM = lazy_pattern(r"\s*+[\[,]\s*+(?!\])")
# The standard library's C scanner passes over a whole value in one call.
_scan: Callable[[str, int], tuple[object, int]] = vars(json.JSONDecoder())["scan_once"]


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
    if wanted:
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
            if below := wanted.pop(step):
                position = _descend(text, offset, here, below, places, is_last and not wanted)
            if not wanted and (is_last or position - start < _QUICK_TO_RESCAN):
                return start
        if position == offset:
            position = _scan(text, offset)[1]
    return start if position == start else text.index("}" if is_object else "]", position) + 1
