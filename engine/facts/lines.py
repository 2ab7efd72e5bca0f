"""What a line of an excerpt is, apart from description: a coverage's name, or a table's cell."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from covercheck.engine.facts.statements import is_finished
from covercheck.engine.facts.text import squeeze

_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
_LONGEST_HEADING = 5  # lines
_NUMBERING = re.compile(r"\s*[0-9]{1,4}(?:-[0-9]{1,3})*(?:\s*[.)]\s*|\s+)(?=\S)")
_BULLET = re.compile(r"\s*[■□◆◇◎○●▣|]\s*")
_RIDER = re.compile("(?:보장|담보)?(특별약관|특약|(?<=보장)|(?<=담보))$")
# A name that shares its line with the rest of the row ends at a figure, a colon or a cell border.
_END_OF_NAME = re.compile(
    r"\s+(?=[0-9][0-9,]*\s*[십천백만억원]|[0-9]+,[0-9]{3}|[0-9]+년\s*[납만갱/]|전기납)|\s*[:|\t]\s*"
)
_GROUP_TITLE = re.compile(r"[\[<](?!.*갱신).{1,12}(?:보장|관련|담보)[\]>]")

_FIGURES = re.compile(
    r"(?=.*[0-9]|세부)(?:[0-9,./|~:()\-]|[십백천만억원년세월납기]|갱신|종료|최대|전기|세부보장참조"
    r"|(?:가입금액|보험료|보험기간|납입기간):|[A-Z]{1,4}(?=[0-9]))+"
)
_AMOUNT = re.compile("[0-9][0-9,십백천만억]*원?")
_COLUMN_HEADING = re.compile(
    r"""(?: 담보별? | 가입 | 보장 | 보상 | 보험 | 납입 | 지급 | 선택 | 기본 | 의무 | 면책 | 감액
          | 계약 | 특약 | 기간 | 금액 | 내용 | 사유 | 사항 | 구분 | 비고 | 비율 | 한도 | 납기 | 만기
          | 만?원 | [명료및] | [()\[\]/|] )+""",
    re.VERBOSE,
)
_ARTICLE = re.compile(r"제[0-9]+(?:조\(.*\)|관.{0,6})")


class Heading(NamedTuple):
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

    def heading_at(self, lines: list[str], start: int) -> Heading | None:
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
                        found = Heading(name, start + end, line[resume:])
                so_far += squeeze(line)
        return found

    def _name_in(self, heading: str) -> str | None:
        rider = _RIDER.search(heading)
        stems = (
            [heading, heading[: rider.start()], heading[: rider.start(1)]] if rider else [heading]
        )
        return next((stem for stem in stems if stem in self._names), None)


def lines_of(text: str) -> list[str]:
    return [line for line in _ELLIPSIS.sub("", text).splitlines() if line.strip()]


def is_cut(text: str) -> bool:
    """Step3 ends a long excerpt in the middle of a line."""
    return _ELLIPSIS.search(text) is not None


def starts_a_row(lines: list[str], start: int, name: str, roster: Roster) -> bool:
    """False if the name may be only the end of a longer one that began on the line above."""
    if _NUMBERING.match(lines[start]) or _BULLET.match(lines[start]):
        return True
    if start == 0:
        return name not in roster.endings_of_longer_names
    above = squeeze(lines[start - 1])
    if above + name in roster:
        return False
    return (
        is_cell(above)
        or is_finished(above)
        or above.startswith("※")
        or _GROUP_TITLE.fullmatch(above) is not None
    )


def is_furniture(squeezed: str) -> bool:
    # `지급` alone is the end of a wrapped sentence far more often than a column's heading.
    is_heading = len(squeezed) > 2 or squeezed in ("구분", "비고", "내용")
    return bool(is_heading and _COLUMN_HEADING.fullmatch(squeezed)) or is_article(squeezed)


def is_article(line: str) -> bool:
    return _ARTICLE.fullmatch(squeeze(line)) is not None


def is_figures(line: str) -> bool:
    """An amount, a premium, a period or a code, or several of them."""
    return _FIGURES.fullmatch(squeeze(line)) is not None


def is_cell(line: str) -> bool:
    return is_figures(line) or is_furniture(squeeze(line))


def opens_with_amount(lines: list[str]) -> bool:
    """A bare number that no other figure follows may be the next row's line number."""
    first, second = [*map(squeeze, lines), "", ""][:2]
    return bool(_AMOUNT.fullmatch(first) and (not first.isdigit() or _FIGURES.fullmatch(second)))
