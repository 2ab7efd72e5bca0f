"""Side-by-side columns for the terminal, measured in cells so that Korean text lines up."""

import shutil
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from covercheck.terminal import Painter, printable, width

_GAP = "   "
_NARROWEST_COLUMN = 6
_WIDEST_PAGE = 120


class Styled(NamedTuple):
    """Text with one of Painter's styles. A line break in it starts a new line in its cell."""

    text: str
    style: str | None = None


def page_width() -> int:
    return min(shutil.get_terminal_size((100, 24)).columns, _WIDEST_PAGE)


def wrap(text: str, limit: int) -> list[str]:
    """Printable lines of at most `limit` cells, broken at spaces where there are any."""
    paragraphs = text.replace("\r\n", "\n").split("\n")
    return [line for each in paragraphs for line in _wrap_paragraph(printable(each), limit)]


def table_lines(
    rows: Sequence[Sequence[str | Styled]], paint: Painter, max_width: int | None = None
) -> list[str]:
    """The first row is the heading. Cells wrap to fit, and nothing is cut off or reordered."""
    cells = [[Styled(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = _column_widths(cells, max_width or page_width())
    if not widths:
        return []
    heading, *body = cells
    lines = list(_row_lines([Styled(c.text, c.style or "bold") for c in heading], widths, paint))
    lines.append(paint(_GAP.join("-" * each for each in widths), "dim"))
    return lines + [line for row in body for line in _row_lines(row, widths, paint)]


def _wrap_paragraph(text: str, limit: int) -> Iterator[str]:
    line = ""
    for word in text.split(" "):
        if line and width(f"{line} {word}") <= limit:
            line += f" {word}"
            continue
        if line:
            yield line
        *whole_lines, line = _break_word(word, limit)
        yield from whole_lines
    yield line


def _break_word(word: str, limit: int) -> list[str]:
    pieces, used = [""], 0
    for character in word:
        cells = width(character)
        if used and used + cells > limit:
            pieces.append("")
            used = 0
        pieces[-1] += character
        used += cells
    return pieces


def _column_widths(rows: list[list[Styled]], max_width: int) -> list[int]:
    """Each column as wide as its text. If that is too wide, the widest columns give way."""
    wanted = [
        max(width(line) for cell in column for line in wrap(cell.text, max_width))
        for column in zip_longest(*rows, fillvalue=Styled(""))
    ]
    room = max_width - len(_GAP) * (len(wanted) - 1)
    ceiling = max_width
    while ceiling > _NARROWEST_COLUMN and sum(min(each, ceiling) for each in wanted) > room:
        ceiling -= 1
    return [min(each, ceiling) for each in wanted]


def _row_lines(row: list[Styled], widths: list[int], paint: Painter) -> Iterator[str]:
    wrapped = [wrap(cell.text, limit) for cell, limit in zip(row, widths, strict=False)]
    for texts in zip_longest(*wrapped, fillvalue=""):
        padded = (
            (paint(text, cell.style) if cell.style and text else text) + " " * (limit - width(text))
            for text, cell, limit in zip(texts, row, widths, strict=False)
        )
        yield _GAP.join(padded).rstrip()
