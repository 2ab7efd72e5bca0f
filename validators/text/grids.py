"""The values in a cited table, whose fields and units stand apart from them, in its headings."""

from collections.abc import Iterator
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.cues import FIELDS_OF_KIND
from covercheck.validators.text.labels import COVERAGE_NAME, NO_FIELDS, UNIT, Fields, Labels
from covercheck.validators.text.statements import Statement, find_statements, stated
from covercheck.validators.text.values import Value, find_values

_BETWEEN_CELLS = lazy_pattern(r"[|│┃\t]")
_BARE_FIGURE = lazy_pattern(r"(?<![^\s:₩])[1-9][0-9]{0,2}(?:,?[0-9]{3}){0,3}(?!\S)")
_SUM_UNITS = frozenset({"원", "만원"})
_YES_OR_NO = {"-": "", "O": "있음", "Y": "있음", "예": "있음", "X": "없음", "N": "없음"}
_YES_OR_NO |= dict.fromkeys(("무", "아니오", "아니요", "해당없음", "해당 없음"), "없음")
_LONGEST_CELL = 20


class _Heading(NamedTuple):
    fields: Fields
    units: frozenset[str]


def statements_in_cells(text: str, labels: Labels, lacks_a_sum: bool) -> Iterator[Statement]:
    """A value that fills a cell has the heading before or above it, or else any of the text's."""
    rows = list(_rows(text, labels))
    headings = {cell: _heading(cell, labels) for row in rows for cell in row}
    units = frozenset(UNIT.findall(text))
    if (lacks_a_sum or "원" in units) and not any(
        unit.endswith(("만원", "천원")) for unit in units
    ):
        units |= _SUM_UNITS  # The excerpt may lack the heading.
    anywhere = _Heading(NO_FIELDS.union(*(each.fields for each in headings.values())), units)
    # Proposals print the premium with no unit, and its heading is often out of sight.
    figures = (each for row in rows for cell in row for each in _BARE_FIGURE.findall(cell))
    yield from (stated(Value("amount", int(e.replace(",", ""))), "premium") for e in figures)
    above: dict[int, list[str]] = {}
    last = before_last = _Heading(NO_FIELDS, frozenset())
    for row in rows:
        for index, cell in enumerate(row):
            own = headings[above[len(row)][index]] if len(row) in above else last
            is_sure = own.fields and (len(row) in above or not before_last.fields)
            heading = _Heading(own.fields, own.units or units) if is_sure else anywhere
            yield from _under(heading, _YES_OR_NO.get(cell, cell), labels)
            before_last, last = last, headings[cell]
        if row[1:] and headings[row[-1] or row[-2]].fields:
            above[len(row)] = row


def _rows(text: str, labels: Labels) -> Iterator[list[str]]:
    """Below a line of nothing but labels, a space is enough to part two cells."""
    is_spaced = False
    for line in text.splitlines():
        words = line.split()
        is_spaced = is_spaced or (
            len(words) > 2 and all(labels.of_row(w).is_bare for w in words[1:])
        )
        cells = [cell.strip() for cell in _BETWEEN_CELLS.split(line)]
        yield words if is_spaced and len(cells) == 1 else cells


def _heading(cell: str, labels: Labels) -> _Heading:
    is_short = len(cell) <= _LONGEST_CELL
    words = UNIT.sub("", cell) if is_short else ""
    values = [each.value for each in find_values(words)]
    has_a_value = any(v.kind in ("amount", "period", "none") and v.number != 1 for v in values)
    is_a_name = COVERAGE_NAME.search(words) and labels.of_row(words).fields == {"amount"}
    fields = NO_FIELDS if has_a_value or is_a_name else labels.of_row(words).fields
    return _Heading(fields, frozenset(UNIT.findall(cell) if is_short else ()))


def _under(heading: _Heading, cell: str, labels: Labels) -> Iterator[Statement]:
    spelt = [figure + unit for figure in _BARE_FIGURE.findall(cell) for unit in heading.units]
    # A share needs no heading, and is better read with the period beside it.
    for words in [*spelt, cell] if len(cell) <= _LONGEST_CELL and "%" not in cell else spelt:
        for each in find_statements(words, labels):
            if each.words == words:
                yield each._replace(
                    fields=_fields(each, heading), words=cell if words == cell else ""
                )


def _fields(statement: Statement, heading: _Heading) -> Fields:
    fields = heading.fields & FIELDS_OF_KIND[statement.kind]
    if statement.kind == "amount":  # A limit needs its word, and the sum insured does not.
        is_only_a_fee = fields == {"premium"} and heading.units <= {"원"}
        return fields - {"reduction"} if is_only_a_fee else fields - {"reduction"} | {"amount"}
    return fields or statement.fields
