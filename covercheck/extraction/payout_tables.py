"""A description may have a little table of what is paid when, with each cell on a line."""

import re

from covercheck.extraction.roster import is_figures, is_furniture
from covercheck.extraction.text import squeeze, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.memory import remembered

# Over a letter for each line: Heading, Period, Value, Illnesses, or a Label of another kind.
# The periods or illnesses run down, or across.
_ACROSS = "|".join(f"(?:P{{{n}}}|I{{{n}}})H?[IL]?V{{{n}}}(?:[IL]V{{{n}}})*" for n in (4, 3, 2))
_TABLE = re.compile(f"H{{0,3}}(?:(?:PV){{2,}}|(?:IV){{2,}}|{_ACROSS})")
_A_PERIOD = "(?:최초계약)?(?:<early>|<later>)(?:(?:및|,|/)갱신계약)?"
_LONGEST_LABEL = 20  # characters


def with_tables_joined(lines: list[str]) -> list[str]:
    """Each table as one line, so that its cells are not taken for the row's own figures."""
    cells: list[str] = []
    for line in lines:
        if cells and _is_one_period(cells[-1], line):
            cells[-1] += f" {line}"
        else:
            cells.append(line)
    for table in reversed(list(_TABLE.finditer("".join(map(_letter, cells))))):
        cells[table.start() : table.end()] = ["\n".join(cells[table.start() : table.end()])]
    return cells


def _is_one_period(above: str, line: str) -> bool:
    """A narrow cell wraps `180일 이상 1년 미만`."""
    if _letter(above) != "P" or _letter(line) != "P":
        return False
    return bool(WORDS.later.fullmatch(squeeze(above)) and WORDS.early.fullmatch(squeeze(line)))


def is_a_table(line: str) -> bool:
    return "\n" in line


@remembered
def _letter(line: str) -> str:
    cell, plain = squeeze(line), without_brackets(squeeze(line))
    if pattern(_A_PERIOD).fullmatch(cell):
        return "P"
    if pattern("(?:<share>|<money>|<insured>)(?:지급)?").fullmatch(cell) and not is_furniture(cell):
        return "V"
    if is_furniture(cell) or pattern("<per_day>|<per_event>").fullmatch(cell):
        return "H"
    is_a_label = len(cell) <= _LONGEST_LABEL and cell[0].isalpha() and not is_figures(cell)
    is_a_case = pattern("<illnesses>|<kind_of_surgery>").fullmatch(plain)
    return "I" if is_a_case else "L" if is_a_label else "-"
