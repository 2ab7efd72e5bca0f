"""Cuts a run of lines into names and descriptions. owners.py says which belongs to which.

The lines are a table's cells. A name may be wrapped, may have a line number, and may have the
amount, premium and period before, after or in the middle of its description.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from covercheck.extraction.block_ends import own_lines
from covercheck.extraction.descriptions import Description, describe
from covercheck.extraction.pages import CUT, lines_of
from covercheck.extraction.payout_tables import with_tables_joined
from covercheck.extraction.roster import (
    Roster,
    is_cell,
    is_figures,
)
from covercheck.extraction.text import squeeze, without_brackets
from covercheck.extraction.wordings import WORDS, pattern

UNKNOWN = "?"
"""The key of a name that Step3 has no record of."""

_LONGEST_BLOCK = 60  # lines
_LONGEST_LINE = 1000  # characters. A longer one is no cell of a table.
_MOST_NAMES, _MOST_ASIDES = 8, 6
# The digits above it would look like a cell.
_BREAK_BEFORE_A_UNIT = re.compile(
    r"(?<=[0-9]) ?\n(?=%|회 ?[한당]|(?:년|일|개월) ?(?:미만|이[내상]))"
)


class Name(NamedTuple):
    key: str
    printed: str
    """From the name to the description."""
    is_adjacent: bool
    """Whether only the row's figures stand between the two."""


class Block(NamedTuple):
    text: str
    description: Description
    above: list[Name]
    """The names since the last description."""
    below: str | None
    """The key of the name that follows."""
    figures: set[str]
    """The cells on either side."""


def find_blocks(text: str, roster: Roster) -> Iterator[Block]:
    lines = _lines(text)
    names: list[tuple[str, int]] = []  # Each with its first line.
    position = asides = 0
    while position < len(lines):
        line = squeeze(lines[position])
        if heading := roster.heading_at(lines, position):
            is_own = roster.is_whole_name(lines, position, heading)
            names = [*names[-_MOST_NAMES:], (heading.name if is_own else UNKNOWN, position)]
            if heading.rest:
                last = lines[heading.end - 1].removesuffix(heading.rest).rstrip()
                lines[heading.end - 1 : heading.end] = [last, heading.rest]
            position, asides = heading.end, 0
        elif is_cell(line) or WORDS.group_title.fullmatch(line):
            position += 1
        elif count := roster.lines_of_unknown_name(lines, position):
            names, position = [*names[-_MOST_NAMES:], (UNKNOWN, position)], position + count
        else:
            block, end = _block_at(lines, position, names, roster, is_adjacent=not asides)
            is_top = all(map(is_cell, lines[:position])) if position < _MOST_ASIDES else False
            if block and (is_top or not block.description.is_tail):
                yield block
            asides += 1
            if not block or not block.description.is_tail or asides > _MOST_ASIDES:
                names = []
            position = end


def read_detail(detail: str, key: str, roster: Roster) -> Description:
    """Step3's description of a benefit, which may run into the next coverage's as well."""
    lines = _lines(detail.replace("※", "\n※"))[:_LONGEST_BLOCK]
    heading = roster.heading_at(lines, 0) if lines else None
    if heading and heading.name == key:
        lines = list(dropwhile(is_cell, filter(None, [heading.rest, *lines[heading.end :]])))
    own, _ = own_lines(lines, roster, roster.names.get(key, ""))
    return _described(own, True, lines[len(own) :], roster)


def _lines(text: str) -> list[str]:
    lines = lines_of(_BREAK_BEFORE_A_UNIT.sub("", text))
    kept = with_tables_joined([line for line in lines if squeeze(line)])
    return [line[:_LONGEST_LINE] + CUT if len(line) > _LONGEST_LINE else line for line in kept]


def _block_at(
    lines: list[str], start: int, names: list[tuple[str, int]], roster: Roster, is_adjacent: bool
) -> tuple[Block | None, int]:
    before = list(takewhile(is_figures, reversed(lines[max(0, start - _MOST_ASIDES) : start])))
    name = roster.names.get(names[-1][0], "") if names else ""
    body = lines[start : start + _LONGEST_BLOCK]
    figures_lead = len(before) > 1 and not all(map(WORDS.term_cell.search, before))
    own, is_whole = own_lines(body, roster, name, figures_lead)
    if not own:
        return None, start + 1
    if own[-1] != body[len(own) - 1]:  # The next row starts in the middle of this line.
        lines[start + len(own) - 1 : start + len(own)] = own[-1], body[len(own) - 1][len(own[-1]) :]
    end = start + len(own)
    after = lines[end : end + _LONGEST_BLOCK]
    description = _described(own, is_whole, after, roster)
    opening = squeeze(own[0])
    is_opening = names and not WORDS.continuation.match(opening) and opening[0] != "※"
    if not (WORDS.clause_opening.match(opening) or (is_opening and _is_a_clause(description))):
        is_fragment = start == 0 or not _is_a_clause(description) or opening[0] in "※-("
        description = description._replace(
            is_whole=is_whole and not is_fragment, is_tail=is_fragment
        )
    rest = list(dropwhile(lambda x: is_cell(x) or WORDS.group_title.fullmatch(squeeze(x)), after))
    following = roster.heading_at(rest, 0) if rest else None
    above = [
        Name(key, "\n".join(lines[top:start]), is_adjacent and top == names[-1][1])
        for key, top in names
    ]
    figures = {
        squeeze(each).removesuffix("원") for each in [*before, *takewhile(is_figures, after)]
    }
    return Block("\n".join(own), description, above, following and following.name, figures), end


def _is_a_clause(description: Description) -> bool:
    is_terse = WORDS.bare_event.search(without_brackets(description.clause))
    signs = pattern("<event>|<pays>|<per_event>|<per_day>|<clause_opening>|<about_sub_coverages>")
    return bool(is_terse or signs.search(description.clause))


def _described(own: list[str], is_whole: bool, after: list[str], roster: Roster) -> Description:
    rest = list(dropwhile(lambda x: is_cell(x) and not WORDS.article.match(squeeze(x)), after))
    if any(WORDS.page_furniture.search(squeeze(x)) for x in after[: len(after) - len(rest)]):
        rest = _past_the_header(rest, roster)
    stray = ""
    if rest and WORDS.more_text.search(squeeze(rest[0])):
        stray = "".join(own_lines(rest, roster, "")[0])
    if not stray.lstrip().startswith("※") and WORDS.clause.search(squeeze(stray)):
        stray = ""
    words = [line for line in own if not is_figures(line)]
    return describe(words, is_whole and not any(line.endswith(CUT) for line in own), stray)


def _past_the_header(lines: list[str], roster: Roster) -> list[str]:
    """A page's footer and the next one's header may say anything but a name or a note."""
    for index, line in enumerate(map(squeeze, lines)):
        is_text = pattern("<more_text>|<clause>|^<coverage_name>$").search(line)
        if roster.heading_at(lines, index) or (is_text and not is_cell(line)):
            return lines[index:]
    return []
