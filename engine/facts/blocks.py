"""Finds each coverage's own block in an excerpt: from its name to whatever comes after it.

An excerpt is a window on a table whose cells were read as lines. The name may be wrapped, may
have a line number, and may have the amount, premium and period before or after its description.
"""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import dropwhile, takewhile
from typing import NamedTuple

from covercheck.engine.facts.lines import (
    Roster,
    is_article,
    is_cell,
    is_cut,
    is_figures,
    is_furniture,
    lines_of,
    opens_with_amount,
    starts_a_row,
)
from covercheck.engine.facts.statements import (
    MARKER,
    Description,
    describe,
    is_finished,
    is_interrupted,
    may_follow,
    may_qualify,
)
from covercheck.engine.facts.text import squeeze

_LONGEST_BLOCK, _LINES_ABOVE = 60, 4
_NAME_GOES_ON = re.compile(r"[(\[ⅠⅡⅢⅣⅤ/,]")
_BENEFIT_WORD = re.compile(
    r"(?:(?:진\s*단|수\s*술|치\s*료|입\s*원|통\s*원)\s*[비금]|(?<![0-9])(?<![0-9]\s)일\s*당)"
    r"(?![가-힣])"
)
_OTHER_NAME = re.compile(
    r"(?!.*(?:경우|하여|으로|에서))[^※]{0,40}(?:사망|장해|담보|특약|특별약관|비용|자금|책임)[ⅠⅡⅢⅣ]?"
    r"(?:[(\[].*)?"
)


class Block(NamedTuple):
    name: str
    """Squeezed."""
    text: str
    """As printed, from the name on."""
    description: Description
    above: str
    """The text just above the name."""
    next_name: str | None


class _End(Enum):
    WHOLE = "the next coverage, or a cell of the table, follows"
    OPEN = "the window ends after a line, and more may follow"
    CUT = "the last line cannot be read to its end"


def find_blocks(excerpt: str, roster: Roster) -> Iterator[Block]:
    """The block of each coverage whose name heads one in this excerpt."""
    lines = lines_of(excerpt)
    window_end = _End.CUT if is_cut(excerpt) else _End.OPEN
    for start in range(len(lines)):
        heading = roster.heading_at(lines, start)
        if heading is None or not starts_a_row(lines, start, heading.name, roster):
            continue
        printed = "\n".join(lines[start : heading.end])
        body = lines[heading.end : heading.end + _LONGEST_BLOCK]
        if heading.rest:
            printed, body = printed.removesuffix(heading.rest), [heading.rest, *body]
        elif body and not _NAME_GOES_ON.match(squeeze(body[0])):
            printed += "\n"
        else:
            continue
        cells = list(takewhile(is_cell, body))
        own, end = _own_lines(body[len(cells) :], roster, window_end, figures_lead=bool(cells))
        if own:
            rest = _after_cells(body[len(cells) + len(own) :])
            following = roster.heading_at(rest, 0) if rest else None
            yield Block(
                heading.name,
                printed + "\n".join(cells + own) + ("…" if end is _End.CUT else ""),
                _described(own, end, rest, roster),
                _above(lines, start),
                following.name if following else None,
            )


def read_detail(detail: str, name: str, roster: Roster) -> Description:
    """Step3's description of a benefit, which may run into the next coverage's as well."""
    lines = lines_of(detail.replace("※", "\n※"))[:_LONGEST_BLOCK]
    heading = roster.heading_at(lines, 0) if lines else None
    if heading and heading.name == squeeze(name):
        lines = list(dropwhile(is_cell, filter(None, [heading.rest, *lines[heading.end :]])))
    own, end = _own_lines(lines, roster, _End.CUT if is_cut(detail) else _End.WHOLE)
    if not own:
        return describe(lines[:1], is_cut=True)
    return _described(own, end, _after_cells(lines[len(own) :]), roster)


def _after_cells(lines: list[str]) -> list[str]:
    return list(dropwhile(lambda line: is_cell(line) and not is_article(line), lines))


def _above(lines: list[str], start: int) -> str:
    upwards = reversed(lines[max(0, start - _LINES_ABOVE) : start])
    return "".join(reversed(list(takewhile(lambda line: not is_cell(line), upwards))))


def _described(own: list[str], end: _End, rest: list[str], roster: Roster) -> Description:
    words = [line for line in own if not is_figures(line)]
    description = describe(words, is_whole=end is _End.WHOLE, is_cut=end is _End.CUT)
    if end is _End.WHOLE and (stray := _stray_note(rest, roster)):
        return description._replace(unfinished=description.unfinished + stray, is_whole=False)
    return description


def _stray_note(rest: list[str], roster: Roster) -> str:
    """Words between a block's figures and the next name. They may be the row's or the whole
    table's, so they can cast doubt on a value, and never give one."""
    if not rest or not may_qualify(squeeze(rest[0])):
        return ""
    return squeeze("".join(_own_lines(rest, roster, _End.OPEN)[0]))


def _own_lines(
    body: list[str], roster: Roster, last_end: _End, figures_lead: bool = False
) -> tuple[list[str], _End]:
    """The lines before the next coverage. `last_end` is how they end if there is none."""
    lines: list[str] = []
    so_far = ""
    for index, line in enumerate(body):
        if is_figures(line) and not figures_lead and is_interrupted(so_far):
            lines.append(line)  # Another column, read in the middle of a sentence.
            continue
        if _ends_block(body, index, so_far, roster, figures_lead):
            return lines, _End.WHOLE
        if neighbour := _BENEFIT_WORD.search(line):
            before = _before_name(line, neighbour.start())
            if not before and line.lstrip().startswith("※"):
                return [*lines, line], _End.CUT  # It may narrow what came before, so it is kept.
            return lines + before, _End.WHOLE
        lines.append(line)
        so_far += squeeze(line)
    return lines, last_end


def _ends_block(
    body: list[str], index: int, so_far: str, roster: Roster, figures_lead: bool
) -> bool:
    line = squeeze(body[index])
    if is_figures(line) or roster.heading_at(body, index):
        return True
    if is_furniture(line) and (is_finished(so_far) or not line.endswith(("지급", "한도"))):
        return True
    if MARKER.match(body[index]):
        return False
    # Where a row's figures come straight after its name, the line above an amount is a name.
    if figures_lead and opens_with_amount(body[index + 1 : index + 3]):
        return True
    return bool(_OTHER_NAME.fullmatch(line)) or not may_follow(so_far, line)


def _before_name(line: str, position: int) -> list[str]:
    """What a line says before the coverage that it names, if that is a finished sentence."""
    for space in reversed(list(re.finditer(r"\s", line[:position]))):
        if is_finished(squeeze(line[: space.start()])):
            return [line[: space.start()]]
    return []
