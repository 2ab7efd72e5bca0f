"""Finds each coverage's own block in an excerpt: from its name to whatever comes after it.

An excerpt is a window on a table whose cells were read as lines. The name may be wrapped, may
have a line number, and may have the amount, premium and period before or after its description.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from covercheck.engine.facts.statements import (
    MARKER,
    Description,
    describe,
    is_finished,
    may_follow,
)
from covercheck.engine.facts.text import squeeze

_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
_LONGEST_HEADING, _LONGEST_BLOCK = 5, 60  # lines
_NUMBERING = re.compile(r"\s*[0-9]{1,4}(?:-[0-9]{1,3})*(?:\s*[.)]\s*|\s+)(?=\S)")
_BULLET = re.compile(r"\s*[■□◆◇◎○●▣|]\s*")
_RIDER = re.compile("(?:보장|담보)?(특별약관|특약|(?<=보장)|(?<=담보))$")
# A name that shares its line with the rest of the row ends at a figure, a colon or a cell border.
_END_OF_NAME = re.compile(r"\s+(?=[0-9][0-9,]*\s*[천백만억원])|\s*[:|\t]\s*")
_NAME_GOES_ON = re.compile(r"[(\[ⅠⅡⅢⅣⅤ/,]")

_FIGURES = re.compile(
    r"(?=.*[0-9])(?:[0-9,./|~:()\-]|[십백천만억원년세월납기]|갱신|종료|최대|전기|[A-Z]{1,4}(?=[0-9]))+"
)
_AMOUNT = re.compile("[0-9][0-9,십백천만억]*원?")
_COLUMN_HEADING = re.compile(
    r"""(?: 담보별? | 가입 | 보장 | 보상 | 보험 | 납입 | 지급 | 선택 | 기본 | 의무 | 면책 | 감액
          | 계약 | 특약 | 기간 | 금액 | 내용 | 사유 | 사항 | 구분 | 비고 | 비율 | 한도 | 납기 | 만기
          | 만?원 | [명료및] | [()\[\]/|] )+""",
    re.VERBOSE,
)
_ARTICLE = re.compile(r"제[0-9]+(?:조\(.*\)|관.{0,6})")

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


class _End(Enum):
    WHOLE = "the next coverage, or a cell of the table, follows"
    OPEN = "the window ends after a line, and more may follow"
    CUT = "the last line cannot be read to its end"


class _Heading(NamedTuple):
    name: str
    end: int
    """The line after it."""
    rest: str
    """What follows the name on its last line."""


class Roster:
    """The names of a proposal's coverages. Each one starts a block, and ends the one before."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = set(filter(None, map(squeeze, names)))
        self._initials = {name[0] for name in self._names}
        endings = {name[cut:] for name in self._names for cut in range(1, min(len(name), 40))}
        self.endings_of_longer_names = endings & self._names

    def __contains__(self, squeezed: object) -> bool:
        return squeezed in self._names

    def heading_at(self, lines: list[str], start: int) -> _Heading | None:
        """The longest name that starts on this line and ends at the end of a cell."""
        first, found = lines[start], None
        prefix = _NUMBERING.match(first) or _BULLET.match(first)
        for opening in [first[prefix.end() :], first] if prefix else [first]:
            if squeeze(opening)[:1] not in self._initials:
                continue
            so_far = ""
            for end, line in enumerate([opening, *lines[start + 1 : start + _LONGEST_HEADING]], 1):
                cuts = [each.span() for each in islice(_END_OF_NAME.finditer(line), 3)]
                for stop, resume in [*cuts, (len(line), len(line))]:
                    if name := self._name_in(so_far + squeeze(line[:stop])):
                        found = _Heading(name, start + end, line[resume:])
                so_far += squeeze(line)
        return found

    def _name_in(self, heading: str) -> str | None:
        rider = _RIDER.search(heading)
        stems = (
            [heading, heading[: rider.start()], heading[: rider.start(1)]] if rider else [heading]
        )
        return next((stem for stem in stems if stem in self._names), None)


def find_blocks(excerpt: str, roster: Roster) -> Iterator[Block]:
    """The block of each coverage whose name heads one in this excerpt."""
    lines = _lines(excerpt)
    window_end = _End.CUT if _ELLIPSIS.search(excerpt) else _End.OPEN
    for start in range(len(lines)):
        heading = roster.heading_at(lines, start)
        if heading is None or not _starts_a_row(lines, start, heading.name, roster):
            continue
        printed = "\n".join(lines[start : heading.end])
        body = lines[heading.end : heading.end + _LONGEST_BLOCK]
        if heading.rest:
            printed, body = printed.removesuffix(heading.rest), [heading.rest, *body]
        elif body and not _NAME_GOES_ON.match(squeeze(body[0])):
            printed += "\n"
        else:
            continue
        cells = list(takewhile(_is_cell, body))
        own, end = _own_lines(body[len(cells) :], roster, window_end, figures_lead=bool(cells))
        if own:
            text = printed + "\n".join(cells + own) + ("…" if end is _End.CUT else "")
            yield Block(heading.name, text, _described(own, end))


def read_detail(detail: str, name: str, roster: Roster) -> Description:
    """Step3's description of a benefit, which may run into the next coverage's as well."""
    lines = _lines(detail.replace("※", "\n※"))[:_LONGEST_BLOCK]
    heading = roster.heading_at(lines, 0) if lines else None
    if heading and heading.name == squeeze(name):
        lines = list(dropwhile(_is_cell, filter(None, [heading.rest, *lines[heading.end :]])))
    own, end = _own_lines(lines, roster, _End.CUT if _ELLIPSIS.search(detail) else _End.WHOLE)
    return _described(own, end) if own else _described(lines[:1], _End.CUT)


def _lines(text: str) -> list[str]:
    return [line for line in _ELLIPSIS.sub("", text).splitlines() if line.strip()]


def _described(lines: list[str], end: _End) -> Description:
    return describe(lines, is_whole=end is _End.WHOLE, is_cut=end is _End.CUT)


def _starts_a_row(lines: list[str], start: int, name: str, roster: Roster) -> bool:
    """False if the name may be only the end of a longer one that began on the line above."""
    if _NUMBERING.match(lines[start]) or _BULLET.match(lines[start]):
        return True
    if start == 0:
        return name not in roster.endings_of_longer_names
    above = squeeze(lines[start - 1])
    if above + name in roster:
        return False
    return _is_cell(above) or is_finished(above) or above.startswith("※")


def _is_furniture(squeezed: str) -> bool:
    # `지급` alone is the end of a wrapped sentence far more often than a column's heading.
    is_heading = len(squeezed) > 2 or squeezed in ("구분", "비고", "내용")
    return bool(
        (is_heading and _COLUMN_HEADING.fullmatch(squeezed)) or _ARTICLE.fullmatch(squeezed)
    )


def _own_lines(
    body: list[str], roster: Roster, last_end: _End, figures_lead: bool = False
) -> tuple[list[str], _End]:
    """The lines before the next coverage. `last_end` is how they end if there is none."""
    lines: list[str] = []
    for index, line in enumerate(body):
        if _ends_block(body, index, squeeze("".join(lines)), roster, figures_lead):
            return lines, _End.WHOLE
        if neighbour := _BENEFIT_WORD.search(line):
            before = _before_name(line, neighbour.start())
            if not before and line.lstrip().startswith("※"):
                return [*lines, line], _End.CUT  # It may narrow what came before, so it is kept.
            return lines + before, _End.WHOLE
        lines.append(line)
    return lines, last_end


def _is_cell(line: str) -> bool:
    return bool(_FIGURES.fullmatch(squeeze(line))) or _is_furniture(squeeze(line))


def _ends_block(
    body: list[str], index: int, so_far: str, roster: Roster, figures_lead: bool
) -> bool:
    line = squeeze(body[index])
    if _FIGURES.fullmatch(line) or roster.heading_at(body, index):
        return True
    if _is_furniture(line) and (is_finished(so_far) or not line.endswith(("지급", "한도"))):
        return True
    if MARKER.match(body[index]):
        return False
    # Where a row's figures come straight after its name, the line above an amount is a name.
    is_name = (figures_lead and _is_amount(body[index + 1 : index + 3])) or _OTHER_NAME.fullmatch(
        line
    )
    return bool(is_name) or not may_follow(so_far, line)


def _is_amount(lines: list[str]) -> bool:
    """A bare number that no other figure follows may be the next row's line number."""
    first, second = [*map(squeeze, lines), "", ""][:2]
    return bool(_AMOUNT.fullmatch(first) and (not first.isdigit() or _FIGURES.fullmatch(second)))


def _before_name(line: str, position: int) -> list[str]:
    """What a line says before the coverage that it names, if that is a finished sentence."""
    for space in reversed(list(re.finditer(r"\s", line[:position]))):
        if is_finished(squeeze(line[: space.start()])):
            return [line[: space.start()]]
    return []
