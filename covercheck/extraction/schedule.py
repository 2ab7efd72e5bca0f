"""A table, apart from the descriptions, that gives waits and reductions by coverage name."""

import re
from collections.abc import Iterator
from itertools import takewhile

from covercheck.extraction.descriptions import Description, describe
from covercheck.extraction.pages import CUT, lines_of
from covercheck.extraction.passages import Passage
from covercheck.extraction.roster import Roster
from covercheck.extraction.subjects import title_of
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS

_MOST_CELLS = 8
# Each name of a list becomes a line, and so does each cell of a row with borders.
_BETWEEN_CELLS = re.compile(r"(?<=\D,)|[|\t]")


def scheduled(pages: list[Passage], roster: Roster) -> Iterator[tuple[str, Passage, Description]]:
    """Each row as notes on a coverage, with that coverage's key."""
    for page in pages:
        if not WORDS.names_column.search(page.text) or WORDS.example.search(page.text):
            continue
        cells = (cell for line in lines_of(page.text) for cell in _BETWEEN_CELLS.split(line))
        for key, text, notes in _rows([each.strip() for each in cells if squeeze(each)], roster):
            for each in roster.children.get(key, [key]):
                clause = f"{title_of(roster.names[each])} 지급"
                yield each, page._replace(text=text), describe([clause, *notes])


def _rows(cells: list[str], roster: Roster) -> Iterator[tuple[str, str, list[str]]]:
    """Names share a row only if commas join them: a merged cell may be read at any of its rows."""
    keys: list[str] = []
    header: list[str] = []
    top = at = 0
    while at < len(cells):
        if WORDS.names_column.fullmatch(squeeze(cells[at])):
            columns = list(takewhile(_is_a_column, cells[at + 1 : at + _MOST_CELLS]))
            header, keys = [cells[at], *columns] if columns else [], []
        heading = roster.heading_at(cells, at) if header else None
        top = top if keys else at
        if heading and roster.is_whole_name(cells, at, heading):
            keys.append(heading.name)
        at, rest = (heading.end, heading.rest) if heading else (at + 1, "")
        below = [*filter(None, [rest]), *cells[at : at + _MOST_CELLS]]
        row = list(takewhile(lambda x: WORDS.schedule_cell.fullmatch(squeeze(x)), below))
        after = squeeze("".join(below[len(row) : len(row) + 1]))
        is_whole = len(row) == len(header) - 1 or (after and CUT not in after)
        if keys and row and is_whole and not WORDS.continuation.match(after):
            text = "\n".join([*header, CUT, *cells[top : at + len(row) - bool(rest)]])
            yield from ((key, text, _notes(header[1:], row)) for key in keys)
        if row or (heading and not cells[at - 1].endswith(",")):
            keys = []


def _is_a_column(cell: str) -> bool:
    return WORDS.schedule_column.fullmatch(squeeze(cell)) is not None


def _notes(columns: list[str], row: list[str]) -> list[str]:
    """Cells that do not fill the columns one to one must say themselves what they are."""
    if len(columns) == 1:
        row = [" ".join(row)]
    if len(row) != len(columns):
        return [f"※ {' '.join(row)}"]
    waits: list[str] = []
    reductions: list[str] = []
    for column, cell in zip(columns, row, strict=True):
        if cell == "-":
            continue
        if WORDS.start_word.search(squeeze(column)) or "면책" in column:
            waits.append(f"※ 면책기간: {cell}")
        elif "비고" in column:
            return []  # It may qualify either.
        elif "%" in cell or WORDS.period.search(squeeze(cell)) or not reductions:
            # Under 감액비율, a bare 30% may be what is paid or what is taken off.
            is_ambiguous = WORDS.share.fullmatch(cell) and "지급" not in column
            share = WORDS.share.findall(squeeze(column)) if "없음" not in cell else []
            reductions += [f"{cell} 감액 지급" if is_ambiguous else cell, *share]
    return [*waits, f"※ 감액기간: {' '.join(reductions)}"] if reductions else waits
