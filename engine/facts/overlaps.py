"""Carries a window on with the lines that an overlapping window shows after it.

A qualifier just past the end of one window is often in the next, which lacks the coverage's name.
Neighbours repeat whole lines, so a join may be false: it can cast doubt on a value, never give one.
"""

from collections.abc import Iterator

from covercheck.engine.facts.lines import is_cut, lines_of

_SHARED_LINES = 2


def carried_on(windows: list[tuple[int, str]]) -> Iterator[str]:
    """Each way to extend a window, given as page and text, with another of the same page."""
    sequels: dict[tuple[int, str], set[str]] = {}
    for page, text in windows:
        lines = _whole_lines(text)
        for end in range(_SHARED_LINES, len(lines)):
            shared = "".join(lines[end - _SHARED_LINES : end])
            sequels.setdefault((page, shared), set()).add("\n".join(lines[end:]))
    for page, text in windows:
        lines = _whole_lines(text)
        for sequel in sequels.get((page, "".join(lines[-_SHARED_LINES:])), ()):
            yield "\n".join([*lines, sequel])


def _whole_lines(text: str) -> list[str]:
    lines = [line.strip() for line in lines_of(text)]
    return lines[:-1] if is_cut(text) else lines
