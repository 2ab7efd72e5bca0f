"""A description may have a little table of what is paid when, with each cell on a line."""

import re

from covercheck.extraction.roster import is_furniture
from covercheck.extraction.text import squeeze, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.memory import remembered

# Over a letter for each line: Heading, Period, Value or Illnesses. The periods run down, or across.
_ACROSS = "|".join(f"P{{{n}}}H?(?:I?V{{{n}}})(?:IV{{{n}}})*" for n in (4, 3, 2))
_TABLE = re.compile(f"H{{0,3}}(?:(?:PV){{2,}}|(?:IV){{2,}}|{_ACROSS})")


def with_tables_joined(lines: list[str]) -> list[str]:
    """Each table as one line, so that its cells are not taken for the row's own figures."""
    joined = list(lines)
    for table in reversed(list(_TABLE.finditer("".join(map(_letter, lines))))):
        joined[table.start() : table.end()] = ["\n".join(lines[table.start() : table.end()])]
    return joined


def is_a_table(line: str) -> bool:
    return "\n" in line


@remembered
def _letter(line: str) -> str:
    cell, plain = squeeze(line), without_brackets(squeeze(line))
    if pattern("<early>|<later>").fullmatch(cell):
        return "P"
    if pattern("(?:<share>|<money>|<insured>)(?:지급)?").fullmatch(cell) and not is_furniture(cell):
        return "V"
    return "H" if is_furniture(cell) else "I" if WORDS.illnesses.fullmatch(plain) else "-"
