"""Draws a view for the terminal."""

import io
from collections.abc import Iterator
from typing import Any

from covercheck.display.rules import view_message
from covercheck.display.view import Button, Cell, KpiView, MessageView, NotesView, Row, TableView
from covercheck.terminal import Painter
from covercheck.terminal_table import Styled, full_width, table_lines, wrap
from covercheck.validator import Validator

_STYLES = {"grey": "dim", "red": "red"}
_INDENT = "  "


def render_text(message: Any, width: int = 100, *, validator: Validator | None = None) -> str:
    """A message as plain text, without colour, for a terminal that is `width` cells wide."""
    return draw_text(view_message(message, validator=validator), Painter(io.StringIO()), width)


def draw_text(view: MessageView, paint: Painter, width: int) -> str:
    lines = [*_heading(view.title, paint, width), *_bullets(view.bullets, width)]
    for section in view.sections:
        if isinstance(section, KpiView):
            body = _kpi(section, paint, width - len(_INDENT))
        elif isinstance(section, TableView):
            body = _table(section, paint, width - len(_INDENT))
        else:
            body = _notes(section, width - len(_INDENT))
        lines += ["", *_heading(section.title, paint, width), *(_INDENT + line for line in body)]
    return "".join(line.rstrip() + "\n" for line in lines)


def _heading(title: str, paint: Painter, width: int) -> list[str]:
    return [paint(line, "bold") for line in wrap(title, width) if line]


def _hanging(lead: str, text: str, width: int) -> Iterator[str]:
    for number, line in enumerate(wrap(text, width - len(lead))):
        yield (" " * len(lead) if number else lead) + line


def _bullets(bullets: tuple[str, ...], width: int) -> Iterator[str]:
    for bullet in bullets:
        yield from _hanging("- ", bullet, width)


def _kpi(kpi: KpiView, paint: Painter, width: int) -> Iterator[str]:
    for fact in kpi.facts:
        yield from wrap(f"{fact.label}: {fact.value}", width)
    yield paint(_button(kpi.button), "cyan" if kpi.button.is_enabled else "dim")


def _table(table: TableView, paint: Painter, width: int) -> Iterator[str]:
    """A row's buttons stand side by side if no cell has to wrap for that, and else stacked."""
    side_by_side = _table_rows(table, " ")
    fits = full_width(side_by_side) <= width
    yield from table_lines(side_by_side if fits else _table_rows(table, "\n"), paint, width)


def _table_rows(table: TableView, separator: str) -> list[list[Styled]]:
    rows = [
        [*(_cell(cell, row) for cell in row.cells), _buttons(row, separator)] for row in table.rows
    ]
    return [[Styled(column) for column in (*table.columns, "출처")], *rows]


def _cell(cell: Cell, row: Row) -> Styled:
    text = f"{cell.text} ({cell.status})".lstrip() if cell.status else cell.text
    return Styled(text, _STYLES[cell.shade] if cell.shade else "bold" if row.is_bold else None)


def _buttons(row: Row, separator: str) -> Styled:
    is_enabled = any(button.is_enabled for button in row.buttons)
    return Styled(separator.join(map(_button, row.buttons)), "cyan" if is_enabled else "dim")


def _button(button: Button) -> str:
    """The brackets tell the two states apart where there is no colour."""
    return f"[{button.label}]" if button.is_enabled else f"({button.label} 불가)"


def _notes(notes: NotesView, width: int) -> Iterator[str]:
    for group in notes.groups:
        if group.title:
            yield from wrap(group.title, width)
        yield from _bullets(group.bullets, width)
