"""Finds a coverage's own block in an excerpt: from its name to whatever comes after it.

An excerpt is a window on a table whose cells were read as lines. The name may be wrapped, may
have a line number, and may have the amount, premium and period before or after its description.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from covercheck.engine.facts.statements import MARKER, is_finished, may_follow
from covercheck.engine.facts.text import squeeze

_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
_LONGEST_HEADING = 5  # lines
_NUMBERING = re.compile(r"\s*[0-9]{1,4}(?:-[0-9]{1,3})*(?:\s*[.)]\s*|\s+)(?=\S)")
_BULLET = re.compile(r"\s*[■□◆◇◎○●▣|]\s*")
_RIDER = re.compile("(?:보장|담보)?(?:특별약관|특약)?")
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
    r"(?!.*(?:경우|하여|으로|에서))[^※]{0,40}(?:사망|장해|특약|특별약관|비용|자금|책임)[ⅠⅡⅢⅣ]?"
    r"(?:[(\[].*)?"
)


class Block(NamedTuple):
    text: str
    """As printed, from the name on."""
    lines: list[str]
    """The description alone."""
    is_whole: bool
    """False when the window ends inside the block, so that more may follow."""
    is_cut: bool
    """True when the window ends inside a line of the block."""


def own_blocks(name: str, excerpt: str, roster: Container[str]) -> Iterator[Block]:
    """`roster` holds the squeezed names of all the insurer's coverages."""
    wanted = squeeze(name)
    if not wanted or wanted not in squeeze(excerpt):
        return
    is_truncated = _ELLIPSIS.search(excerpt) is not None
    lines = [line for line in _ELLIPSIS.sub("", excerpt).splitlines() if line.strip()]
    for start in range(len(lines)):
        heading = _heading_at(lines, start, {wanted})
        if heading and _starts_a_row(lines, start, wanted, roster):
            end, rest = heading
            body = [rest, *lines[end:]] if rest else lines[end:]
            if rest or (body and not _NAME_GOES_ON.match(squeeze(body[0]))):
                heading_text = "\n".join(lines[start:end]).removesuffix(rest)
                block = _block(heading_text + ("" if rest else "\n"), body, roster, is_truncated)
                if block.lines:
                    yield block


def _heading_at(lines: list[str], start: int, names: Container[str]) -> tuple[int, str] | None:
    """If one of the names starts on this line: the line after it, and the rest of its last."""
    first = lines[start]
    prefix = _NUMBERING.match(first) or _BULLET.match(first)
    for opening in {first[prefix.end() :] if prefix else first, first}:
        so_far = ""
        for end, line in enumerate([opening, *lines[start + 1 : start + _LONGEST_HEADING]], 1):
            cuts = [each.span() for each in _END_OF_NAME.finditer(line)]
            for stop, resume in [(len(line), len(line)), *cuts[:3]]:
                if _is_among(so_far + squeeze(line[:stop]), names):
                    return start + end, line[resume:]
            so_far += squeeze(line)
    return None


def _is_among(heading: str, names: Container[str]) -> bool:
    tails = range(max(1, len(heading) - 6), len(heading) + 1)
    return any(heading[:cut] in names and _RIDER.fullmatch(heading, cut) for cut in tails)


def _starts_a_row(lines: list[str], start: int, name: str, roster: Container[str]) -> bool:
    """False if the name may be only the end of a longer one that began on the line above."""
    if start == 0 or _NUMBERING.match(lines[start]) or _BULLET.match(lines[start]):
        return True
    above = squeeze(lines[start - 1])
    if above + name in roster:
        return False
    return bool(_FIGURES.fullmatch(above) or _is_furniture(above) or is_finished(above))


def _is_furniture(squeezed: str) -> bool:
    # `지급` alone is the end of a wrapped sentence far more often than a column's heading.
    is_heading = len(squeezed) > 2 or squeezed in ("구분", "비고", "내용")
    return bool(
        (is_heading and _COLUMN_HEADING.fullmatch(squeezed)) or _ARTICLE.fullmatch(squeezed)
    )


def _block(heading: str, body: list[str], roster: Container[str], is_truncated: bool) -> Block:
    first = 0
    while first < len(body) and _is_cell(body, first):
        first += 1
    lines: list[str] = []
    for index in range(first, len(body)):
        line, so_far = body[index], squeeze("".join(lines))
        if _ends_block(body, index, so_far, roster, figures_lead=first > 0):
            break
        if neighbour := _BENEFIT_WORD.search(line):
            lines += _before_name(line, neighbour.start())
            break
        lines.append(line)
    else:
        return Block(heading + "\n".join(body), lines, is_whole=False, is_cut=is_truncated)
    return Block(heading + "\n".join(body[:first] + lines), lines, is_whole=True, is_cut=False)


def _is_cell(body: list[str], index: int) -> bool:
    squeezed = squeeze(body[index])
    return bool(_FIGURES.fullmatch(squeezed)) or _is_furniture(squeezed)


def _ends_block(
    body: list[str], index: int, so_far: str, roster: Container[str], figures_lead: bool
) -> bool:
    line = squeeze(body[index])
    is_after_sentence = is_finished(so_far)
    if _FIGURES.fullmatch(line) or _heading_at(body, index, roster):
        return True
    if _is_furniture(line) and (is_after_sentence or not line.endswith(("지급", "한도"))):
        return True
    if MARKER.match(body[index]):
        return False
    # Where a row's figures come straight after its name, the line above an amount is a name.
    below = squeeze(body[index + 1]) if index + 1 < len(body) else ""
    if (figures_lead and _AMOUNT.fullmatch(below)) or _OTHER_NAME.fullmatch(line):
        return True
    return is_after_sentence and not may_follow(line)


def _before_name(line: str, position: int) -> list[str]:
    """What a line says before the coverage that it names, if that is a finished sentence."""
    for space in reversed(list(re.finditer(r"\s", line[:position]))):
        if is_finished(squeeze(line[: space.start()])):
            return [line[: space.start()]]
    return []
