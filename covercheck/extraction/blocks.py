"""Cuts a run of lines into names and descriptions. owners.py says which belongs to which.

The lines are a table's cells. A name may be wrapped, may have a line number, and may have the
amount, premium and period before, after or in the middle of its description.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from covercheck.extraction.descriptions import Description, describe, is_finished
from covercheck.extraction.pages import CUT, lines_of
from covercheck.extraction.payout_tables import is_a_table, with_tables_joined
from covercheck.extraction.roster import (
    Roster,
    first_cell,
    is_cell,
    is_figures,
    is_furniture,
    is_numbered,
)
from covercheck.extraction.subjects import speaks_of
from covercheck.extraction.text import open_brackets, squeeze
from covercheck.extraction.wordings import WORDS, pattern

UNKNOWN = "?"
"""The key of a name that Step3 has no record of."""

_LONGEST_BLOCK = 60  # lines
_LONGEST_LINE = 1000  # characters. A longer one is no cell of a table.
_LONGEST_TITLE = 16  # characters
_MOST_NAMES, _MOST_ASIDES = 8, 6
_NAME_IN_A_LINE = (
    r"(?<=\s)\S{0,40}(?:<benefit_word>|사망|장해|담보)[Ⅰ-Ⅴ]?(?:\([^()]*\))*"
    r"\s+(?!지급|[은는을를만시])"
)
_GOES_ON = "<marker>|<continuation>|<note>|<exception>"
# The digits above it would look like a cell.
_BREAK_BEFORE_A_UNIT = re.compile(
    r"(?<=[0-9]) ?\n(?=%|회 ?[한당]|(?:년|일|개월) ?(?:미만|이[내상]))"
)
_AMOUNT = re.compile("[0-9][0-9,십백천만억]*원?")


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
        elif WORDS.coverage_name.fullmatch(first_cell(lines[position])):
            names, position = [*names[-_MOST_NAMES:], (UNKNOWN, position)], position + 1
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
    own, _ = _own_lines(lines, roster, roster.names.get(key, ""))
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
    own, is_whole = _own_lines(body, roster, name, figures_lead=len(before) > 1)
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
    return bool(pattern("<event>|<pays>|<clause_opening>").search(description.clause))


def _described(own: list[str], is_whole: bool, after: list[str], roster: Roster) -> Description:
    rest = list(dropwhile(lambda x: is_cell(x) and not WORDS.article.match(squeeze(x)), after))
    if any(WORDS.page_furniture.search(squeeze(x)) for x in after[: len(after) - len(rest)]):
        rest = _past_the_header(rest, roster)
    stray = ""
    if rest and pattern(_GOES_ON).search(squeeze(rest[0])):
        stray = "".join(_own_lines(rest, roster, "")[0])
    if not stray.lstrip().startswith("※") and WORDS.clause.search(squeeze(stray)):
        stray = ""
    words = [line for line in own if not is_figures(line)]
    return describe(words, is_whole and not any(line.endswith(CUT) for line in own), stray)


def _past_the_header(lines: list[str], roster: Roster) -> list[str]:
    """A page's footer and the next one's header may say anything but a name or a note."""
    for index, line in enumerate(map(squeeze, lines)):
        is_text = pattern(f"{_GOES_ON}|<clause>|^<coverage_name>$").search(line)
        if roster.heading_at(lines, index) or (is_text and not is_cell(line)):
            return lines[index:]
    return []


def _own_lines(
    body: list[str], roster: Roster, name: str, figures_lead: bool = False
) -> tuple[list[str], bool]:
    """The lines before the next coverage, and whether that is in sight."""
    lines: list[str] = []
    so_far = ""  # The statement that the last line belongs to.
    for index, printed in enumerate(body):
        line = squeeze(printed)
        if is_figures(line) and not figures_lead and _goes_on(so_far, body[index:], roster):
            lines.append(printed)  # Another column, read in the middle of the description.
            continue
        # Lines that no window shows could hold a whole row, unless each row takes several.
        if line == CUT and not (lines and figures_lead):
            break
        if _ends_block(body, index, so_far, roster, figures_lead):
            return lines, not is_furniture(line) or bool(WORDS.article.match(line))
        is_new = line[0] == "※" or (WORDS.marker.match(line) and not open_brackets(so_far))
        if lines and _is_anothers(name, body[index:], lines, bool(is_new or is_finished(so_far))):
            return lines, bool(name)
        if before := _before_next_name(printed, so_far):
            return [*lines, before], True
        lines.append(printed)
        if line.endswith(CUT) and not (figures_lead or WORDS.marker.match(line) or len(line) > 20):
            break  # What was cut may have been a name.
        so_far = "" if line.endswith(CUT) else line if is_new else so_far + line
    return lines, False


def _goes_on(so_far: str, below: list[str], roster: Roster) -> bool:
    """Whether a description goes on below its row's figures."""
    if not so_far or _is_interrupted(so_far):
        return bool(so_far)
    rest = list(dropwhile(is_figures, below))
    end = next((at for at in range(len(rest)) if _starts_a_row(rest, at, roster)), len(rest))
    words = squeeze("".join(rest[:end]))
    if not words or WORDS.clause_opening.match(words):
        return False
    if not pattern("<marker>|<event>|<pays>|<finished>").search(so_far):
        return True
    # A note for the whole table would stand at its end, and not between two rows.
    is_between_rows = end < len(rest) and not is_cell(rest[end]) and rest[end] != CUT
    is_a_note = pattern(_GOES_ON).search(squeeze(rest[0])) or not is_finished(so_far)
    return bool(is_between_rows and is_a_note) and not WORDS.about_other_rows.search(words)


def _starts_a_row(lines: list[str], at: int, roster: Roster) -> bool:
    is_a_name = roster.heading_at(lines, at) or WORDS.coverage_name.fullmatch(first_cell(lines[at]))
    return bool(is_a_name or is_cell(lines[at]) or lines[at] == CUT)


def _is_interrupted(so_far: str) -> bool:
    return bool(open_brackets(so_far) or WORDS.mid_sentence.search(so_far[-2:]))


def _ends_block(
    body: list[str], index: int, so_far: str, roster: Roster, figures_lead: bool
) -> bool:
    line, below = squeeze(body[index]), body[index + 1 : index + 5]
    if is_figures(line) or roster.heading_at(body, index) or WORDS.section_title.match(line):
        return True
    if is_furniture(line):
        return not (so_far and _ends_a_sentence(line, so_far))
    is_clause = not (so_far.startswith(("※", "-")) or open_brackets(so_far))
    could_end = is_finished(so_far) or bool(is_clause and WORDS.ends_on_event.search(so_far[-12:]))
    if _is_a_name(body[index], below, so_far, could_end):
        return True
    if WORDS.marker.match(line) or is_a_table(body[index]):
        return False
    is_label = WORDS.group_title.fullmatch(line) and not _is_interrupted(so_far)
    if is_label and (not below or is_numbered(below[0]) or roster.heading_at(below, 0)):
        return True
    # Where a row's figures come straight after its name, the line above an amount is a name.
    if figures_lead and index and _opens_with_amount(below):
        return True
    if WORDS.continuation.match(line) or not could_end:
        return False
    if not is_finished(so_far) and WORDS.payment_words.match(line):
        return False
    following = squeeze("".join(below[:1]))
    is_apart = pattern("<marker>|<clause>").search(following) or is_cell(following)
    if below and not (is_apart or roster.heading_at(below, 0)):
        line += following  # In a narrow column, one line says too little.
    return not pattern(f"<note>|<clause>|<pays>|<exception>|^<early>|^<later>|{CUT}$").search(line)


def _ends_a_sentence(heading: str, so_far: str) -> bool:
    """What reads as a column's heading may be the last words of a description, or a label."""
    if open_brackets(so_far) and not open_brackets(so_far + heading):
        return True
    is_awaited = not is_finished(so_far) and heading.endswith(("지급", "한도", "보장", "금액"))
    return is_awaited or heading.endswith("가입금액지급") or WORDS.marker.match(heading) is not None


def _is_a_name(printed: str, below: list[str], so_far: str, could_end: bool) -> bool:
    """Whether a line starts the row of a coverage that Step3 has no record of."""
    line, following = first_cell(printed), squeeze("".join(below[:1]))
    if printed.lstrip().startswith(("※", "*")):
        return False
    if WORDS.coverage_name.fullmatch(line):
        return is_numbered(printed) or not _is_interrupted(so_far)
    is_title = could_end and len(line) < _LONGEST_TITLE and not WORDS.continuation.match(line)
    if not is_title or pattern("<note>|<pays>|<start_word>|지급|^[②-⑳]|^[2-9]\\)|또는|으로").search(
        line
    ):
        return False
    starts_a_clause = WORDS.clause.search(following) and not WORDS.marker.match(following)
    return bool(starts_a_clause or WORDS.coverage_name.fullmatch(line + following))


def _opens_with_amount(lines: list[str]) -> bool:
    """A bare number that no other figure follows may be the next row's line number."""
    first, second = [*map(squeeze, lines), "", ""][:2]
    return bool(_AMOUNT.fullmatch(first) and (not first.isdigit() or is_figures(second)))


def _is_anothers(name: str, below: list[str], above: list[str], is_new: bool) -> bool:
    """Whether a further clause belongs to a coverage whose name is not in sight."""
    line, words = squeeze(below[0]), squeeze("".join(above[:3]))
    if WORDS.clause_opening.match(line) and not pattern("<clause>|<pays>|<mid_sentence>").search(
        words
    ):
        return True  # What stands above is a title or a page's header.
    if not is_new or pattern("※|[2-9②-⑳]|<continuation>").match(line):
        return False
    if not WORDS.clause.search(line):
        return False
    clause = squeeze("".join(below[:2]))
    is_kin = "암" in name and "암" in words and WORDS.minor_cancer.search(clause)
    return not (name and (is_kin or speaks_of(name, clause)))


def _before_next_name(line: str, so_far: str) -> str:
    """In a flattened table, what a line says before the next coverage starts on it."""
    name = pattern(_NAME_IN_A_LINE).search(line)
    for space in reversed(list(re.finditer(r"\s+", line[: name.start()]))[-4:] if name else []):
        before = so_far + squeeze(line[: space.start()])
        if is_finished(before) or (WORDS.ends_on_event.search(before) and "※" not in before):
            return line[: space.start()]
    # A name with its figures starts a row, whatever stands before it.
    row = pattern(_NAME_IN_A_LINE + r"[0-9][0-9,]*\s*(?:[십백천만억]+원|년\s*[납/])").search(line)
    return line[: row.start()].rstrip() if row and "지급" in so_far + line[: row.start()] else ""
