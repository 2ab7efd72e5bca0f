"""Spreadsheets: CSV that Korean Excel opens rightly, and tables however Excel saved them."""

import csv
import io
import os
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TextIO

from covercheck.errors import UsageError
from covercheck.reading.decoding import decode
from covercheck.reading.unreadable import UnreadableError

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_TEXT_MARK = "'"
_DELIMITERS = ",\t;|"
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A Korean keyboard can type letters and digits in full width.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
_MOST_BYTES = 16 * 2**20
_MOST_TITLE_ROWS = 50

Columns = Mapping[str, Sequence[str]]
"""For each column's key, the headings that it may have. The first that a sheet has is taken."""
_Lines = Iterable[tuple[int, list[str]]]


class Row(NamedTuple):
    file: str
    """With the worksheet, as `codes.xlsx[암]`, if the workbook has several."""
    line: int
    cells: dict[str, str]
    """By the column's key. A column that the sheet lacks is empty."""


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a BOM, without which Korean Excel assumes CP949. No cell can become a formula."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def write_csv(rows: Iterable[Iterable[object]], stream: TextIO) -> None:
    """Past the stream's own encoding and line endings, which on Windows would spoil the file."""
    stream.flush()
    if hasattr(stream, "buffer"):
        stream.buffer.write(csv_bytes(rows))
    else:
        stream.write(csv_bytes(rows).decode())


def read_sheet(
    path: str | os.PathLike[str], columns: Columns, required: Collection[str]
) -> list[Row]:
    """The filled rows under the header, of a CSV file or of each visible worksheet that has one.

    The header is the first row with every required column. Raises UsageError if there is none.
    """
    file = os.fspath(path)
    try:
        with open(file, "rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from error
    if len(data) > _MOST_BYTES:
        raise UsageError(f"{file}: a sheet may have at most {_MOST_BYTES // 2**20} MB")
    if data.startswith(_WORKBOOK_STARTS):
        sheets = _worksheets(data, file)
    else:
        sheets = _delimited(data, file, columns, required)
    tables = [_table(name, iter(lines), columns, required) for name, lines in sheets]
    if all(table is None for table in tables):
        wanted = "; ".join(" or ".join(columns[key][:3]) for key in required)
        raise UsageError(f"{file}: no row has all of these headings: {wanted}")
    return [row for table in tables for row in table or ()]


def _inert(cell: object) -> object:
    if cell is None or isinstance(cell, (int, float)):
        return cell
    text = str(cell)
    is_risky = text.startswith(("\t", "\r", "\n")) or _trimmed(text).startswith(_FORMULA_STARTS)
    return _TEXT_MARK + text if is_risky else text


def _trimmed(text: str) -> str:
    visible = (each for each in text if each.isprintable() or each.isspace())
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def _text(cell: object) -> str:
    text = _trimmed(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))
    text = text.translate(_FULL_WIDTH)
    return text.removeprefix(_TEXT_MARK) if text[1:].startswith(_FORMULA_STARTS) else text


def _worksheets(data: bytes, file: str) -> Iterator[tuple[str, _Lines]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    is_ods = b"opendocument" in data[:100]  # Asking for its merged cells is an error.
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
            grid = sheet.to_python(skip_empty_area=False)
            for (top, left), (bottom, _) in () if is_ods else sheet.merged_cell_ranges:
                for row in grid[top + 1 : bottom + 1]:  # A merged cell stands for all its rows.
                    row[left : left + 1] = grid[top][left : left + 1]
            lines = [(n, list(map(_text, row))) for n, row in enumerate(grid, 1) if any(row)]
            yield f"{file}[{name}]" if len(names) > 1 else file, lines
    except CalamineError as error:
        raise UsageError(f"{file}: the workbook cannot be opened: {error}") from error


def _delimited(
    data: bytes, file: str, columns: Columns, required: Collection[str]
) -> Iterator[tuple[str, _Lines]]:
    """The delimiter is the one that makes a header appear."""
    try:
        text = decode(data)
    except UnreadableError as error:
        raise UsageError(f"{file}: {error.fault.message}. Save it as xlsx or CSV UTF-8") from error
    for delimiter in _DELIMITERS:
        if _header(_lines(text, delimiter, file, strict=False), columns, required):
            yield file, _lines(text, delimiter, file, strict=True)
            return


def _lines(text: str, delimiter: str, file: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, list(map(_text, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise UsageError(f"{file}:{line}: check this row's quotation marks: {error}") from error


def _header(
    lines: _Lines, columns: Columns, required: Collection[str]
) -> tuple[list[str], dict[str, int]] | None:
    """The header's cells, and the place of each column. It takes the lines up to there."""
    wanted = [(key, _folded(heading)) for key, headings in columns.items() for heading in headings]
    known = {heading for _, heading in wanted}
    for _, cells in islice(lines, _MOST_TITLE_ROWS):
        free = _headings(cells, known)
        places: dict[str, int] = {}
        for key, heading in wanted:
            if key not in places and free.get(heading):
                places[key] = free[heading].pop(0)
        if places.keys() >= set(required):
            return cells, places
    return None


def _headings(cells: list[str], known: Collection[str]) -> dict[str, list[int]]:
    """The places of each. A note, as in `코드(필수)`, is dropped unless it tells columns apart."""
    bare = [_folded(cell.partition("(")[0]) for cell in cells]
    shared = Counter(bare)
    places: dict[str, list[int]] = {}
    for place, whole in enumerate(map(_folded, cells)):
        heading = whole if whole in known or shared[bare[place]] > 1 else bare[place]
        places.setdefault(heading, []).append(place)
    return places


def _folded(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading))).casefold()


def _table(
    file: str, lines: Iterator[tuple[int, list[str]]], columns: Columns, required: Collection[str]
) -> list[Row] | None:
    if (found := _header(lines, columns, required)) is None:
        return None
    header, places = found
    rows = []
    for line, cells in lines:
        if any(cells[len(header) :]):
            raise UsageError(f"{file}:{line}: more cells than headings: quote text with a comma")
        named = {key: cells[place] for key, place in places.items() if place < len(cells)}
        if any(named.values()) and cells != header:
            rows.append(Row(file, line, dict.fromkeys(columns, "") | named))
    return rows
