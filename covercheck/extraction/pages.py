"""Joins Step3's excerpts, which are overlapping windows on a page, into longer runs of lines."""

import re
from collections import Counter
from typing import Any, NamedTuple

from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS

CUT = "…"
"""Stands for a line, or the rest of one, that no window shows."""

_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
# How many lines Step3 may show above the line of a slot's keyword. The first is the likeliest.
_LINES_ABOVE = {"exclusions": (10, 7, 5), "reduction": (7, 5, 10)}
_USUAL_LINES_ABOVE = (5, 7, 10)
_RUNS_TRIED = 8
_WIDEST_GAP = 2  # lines


class Run(NamedTuple):
    page: int
    start: int | None
    """Its first line's number on the page, if that is known."""
    lines: tuple[str, ...]


def runs_of(evidence: list[dict[str, Any]]) -> list[Run]:
    """For the evidence of one document. The order of the evidence makes no difference."""
    above = _lines_above(evidence)
    windows = {_window(each, above[each["slot_key"]]) for each in evidence}
    runs: list[Run] = []
    for window in sorted(windows, key=lambda w: (w.page, w.start is None, w.start or 0, w.lines)):
        for index in reversed(range(max(0, len(runs) - _RUNS_TRIED), len(runs))):
            if joined := _joined(runs[index], window) or _joined(window, runs[index]):
                runs[index] = joined
                break
        else:
            runs.append(window)
    return runs


def lines_of(text: str) -> list[str]:
    """Step3 ends a long excerpt in the middle of a line."""
    return _ELLIPSIS.sub(CUT, text).replace("\r\n", "\n").split("\n")


def _lines_above(evidence: list[dict[str, Any]]) -> dict[str, int]:
    """For each slot, the line on which most of its windows have their keyword."""
    seen: dict[str, Counter[int]] = {each["slot_key"]: Counter() for each in evidence}
    for each in evidence:
        keyword, lines = (
            str((each.get("locator") or {}).get("keyword")),
            each["excerpt"].split("\n"),
        )
        seen[each["slot_key"]].update(at for at, line in enumerate(lines) if keyword in line)
    return {
        slot: max(_LINES_ABOVE.get(slot, _USUAL_LINES_ABOVE), key=its.__getitem__)
        for slot, its in seen.items()
    }


def _window(evidence: dict[str, Any], lines_above: int) -> Run:
    lines, locator = lines_of(evidence["excerpt"]), evidence.get("locator") or {}
    number, keyword, start = locator.get("line_num"), locator.get("keyword"), None
    if isinstance(number, int) and isinstance(keyword, str) and not locator.get("is_table"):
        above = min(lines_above, number - 1)
        is_cut_before = len(lines) <= above + 1 and lines[-1].endswith(CUT)
        if is_cut_before or keyword in "".join(lines[above : above + 1]):
            start = number - above
    return Run(int(evidence["page_start"]), start, tuple(lines))


def _joined(first: Run, second: Run) -> Run | None:
    if first.page != second.page:
        return None
    if first.start is not None and second.start is not None:
        offsets = [second.start - first.start]
        if 0 < (gap := offsets[0] - len(first.lines)) <= _WIDEST_GAP:
            first = first._replace(lines=first.lines + (CUT,) * gap)
    else:
        offsets = [at for at in range(len(first.lines)) if _is_telling(first, second, at)]
    agreeing = [at for at in offsets if 0 <= at <= len(first.lines) and _agree(first, second, at)]
    if len(agreeing) != 1:
        return None
    lines = list(first.lines)
    for index, line in enumerate(second.lines, agreeing[0]):
        if index == len(lines):
            lines.append(line)
        elif lines[index].endswith(CUT) and len(line) + (not line.endswith(CUT)) >= len(
            lines[index]
        ):
            lines[index] = line
    return first._replace(lines=tuple(lines))


def _agree(first: Run, second: Run, offset: int) -> bool:
    return all(map(_is_same_line, first.lines[offset:], second.lines))


def _is_same_line(one: str, other: str) -> bool:
    one, other = squeeze(one), squeeze(other)
    return (
        one == other
        or (one.endswith(CUT) and other.startswith(one[:-1]))
        or (other.endswith(CUT) and one.startswith(other[:-1]))
    )


def _is_telling(first: Run, second: Run, offset: int) -> bool:
    """Neighbours repeat their notes and figures. What they are paid for is their own."""
    if not _is_same_line(first.lines[offset], second.lines[0]):
        return False
    shared = map(squeeze, first.lines[offset : offset + len(second.lines)])
    return any(
        not line.endswith(CUT)
        and (WORDS.clause.search(line) or WORDS.coverage_name.fullmatch(line))
        for line in shared
    )
