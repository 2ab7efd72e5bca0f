"""Wrapped text and side-by-side columns for the terminal, laid out by rich."""

import io
import shutil
from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from covercheck.terminal import Painter, printable, width

_GAP = 3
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
    return _lines(Text("\n".join(_paragraphs(text))), max(limit, 2))


def table_lines(
    rows: Sequence[Sequence[str | Styled]], paint: Painter, max_width: int | None = None
) -> list[str]:
    """The first row is the heading. Cells wrap to fit, and nothing is cut off or reordered."""
    if not (size := max(map(len, rows), default=0)):
        return []
    table = Table.grid(*(Column(overflow="fold") for _ in range(size)), padding=(0, _GAP, 0, 0))
    table.add_row(*(_cell(cell, paint, "bold") for cell in rows[0]))
    table.add_row(*[Rule(characters="-", style="dim" if paint.is_on else "none")] * size)
    for row in rows[1:]:
        table.add_row(*(_cell(cell, paint) for cell in row))
    # Given less, rich would drop whole columns.
    return _lines(table, max(max_width or page_width(), size * (_NARROWEST_COLUMN + _GAP) - _GAP))


def full_width(rows: Sequence[Sequence[Styled]]) -> int:
    """The cells that a table takes if nothing wraps. Its rows are of one length."""
    columns = zip(*rows, strict=True)
    lines = ([line for cell in column for line in _paragraphs(cell.text)] for column in columns)
    return sum(max(map(width, each)) + _GAP for each in lines) - _GAP


def _paragraphs(text: str) -> list[str]:
    return [printable(line) for line in text.replace("\r\n", "\n").split("\n")]


def _cell(cell: str | Styled, paint: Painter, usual_style: str | None = None) -> Text:
    """As `Text`, since rich reads markup and emoji codes in a plain string."""
    text, style = Styled(cell) if isinstance(cell, str) else cell
    style = style or usual_style
    painted = (paint(line, style) if style else line for line in _paragraphs(text))
    return Text("\n").join(map(Text.from_ansi, painted))


def _lines(content: RenderableType, limit: int) -> list[str]:
    console = Console(file=io.StringIO(), width=limit, height=1, legacy_windows=False)
    return [
        "".join(style.render(text) if style else text for text, style, _ in line).rstrip(" ")
        for line in console.render_lines(content, pad=False)
    ]
