"""Finds the line on which a description ends and the next row, or something else, begins."""

import re
from itertools import dropwhile

from covercheck.extraction.descriptions import is_finished
from covercheck.extraction.pages import CUT
from covercheck.extraction.payout_tables import is_a_table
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

_LONGEST_TITLE = 16  # characters
_NAME_IN_A_LINE = (
    r"(?<=\s)\S{0,40}(?:<benefit_word>|사망|장해|담보)[Ⅰ-Ⅴ]?(?:\([^()]*\))*"
    r"\s+(?!지급|[은는을를만시])"
)
_AMOUNT = re.compile("[0-9][0-9,십백천만억]*원?")


def own_lines(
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
        has_ended = bool(is_new or is_finished(so_far) or re.search(r"%$|^※.*\)$", so_far))
        if lines and _is_anothers(name, body[index:], lines, has_ended):
            return lines, bool(name)
        if not is_a_table(printed) and (before := _before_next_name(printed, so_far)):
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
    is_a_note = WORDS.more_text.search(squeeze(rest[0])) or not is_finished(so_far)
    return bool(is_between_rows and is_a_note) and not WORDS.about_other_rows.search(words)


def _starts_a_row(lines: list[str], at: int, roster: Roster) -> bool:
    is_a_name = roster.heading_at(lines, at) or roster.lines_of_unknown_name(lines, at)
    return bool(is_a_name or is_cell(lines[at]) or lines[at] == CUT)


def _is_interrupted(so_far: str) -> bool:
    return bool(open_brackets(so_far) or WORDS.mid_sentence.search(so_far[-2:]))


def _ends_block(
    body: list[str], index: int, so_far: str, roster: Roster, figures_lead: bool
) -> bool:
    line, below = squeeze(body[index]), body[index + 1 : index + 5]
    if is_a_table(body[index]):
        return False
    if is_figures(line) or roster.heading_at(body, index) or WORDS.section_title.match(line):
        return True
    if is_furniture(line):
        return not (so_far and _ends_a_sentence(line, so_far))
    is_clause = not (so_far.startswith(("※", "-")) or open_brackets(so_far))
    could_end = is_finished(so_far) or bool(is_clause and WORDS.ends_on_event.search(so_far[-12:]))
    is_after_a_cell = could_end or so_far.endswith(("원", ")"))
    if is_after_a_cell and roster.lines_of_unknown_name(body, index) > 1:
        return True
    if _is_a_name(body[index], below, so_far, could_end):
        return True
    if WORDS.marker.match(line):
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
    own_words = (
        f"<note>|<clause>|<pays>|<exception>|^<early>|^<later>|(?::|<per_event>)<money>|{CUT}$"
    )
    return not pattern(own_words).search(line)


def _ends_a_sentence(heading: str, so_far: str) -> bool:
    """What reads as a column's heading may be the last words of a description, or a label."""
    if open_brackets(so_far) and not open_brackets(so_far + heading):
        return True
    is_awaited = not is_finished(so_far) and heading.endswith(("지급", "한도", "보장", "금액"))
    return is_awaited or heading.endswith("가입금액지급") or WORDS.marker.match(heading) is not None


def _is_a_name(printed: str, below: list[str], so_far: str, could_end: bool) -> bool:
    """Whether a line starts the row of a coverage that Step3 has no record of."""
    line, following = first_cell(printed), squeeze("".join(below[:1]))
    is_mid_note = so_far and not could_end and WORDS.ending_of_a_noun.match(following)
    if is_mid_note or printed.lstrip().startswith(("※", "*")):
        return False
    if WORDS.coverage_name.fullmatch(line):
        return is_numbered(printed) or not _is_interrupted(so_far)
    is_title = could_end and len(line) < _LONGEST_TITLE and not WORDS.continuation.match(line)
    if not is_title or pattern("<note>|<pays>|<start_word>|지급|^[②-⑳]|^[2-9]\\)|또는|으로").search(
        line
    ):
        return False
    return bool(WORDS.clause.search(following) and not WORDS.marker.match(following))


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
    if not is_new or pattern(r"※|\(?[2-9②-⑳]|<continuation>").match(line):
        return False
    if not WORDS.clause.search(line):
        return False
    clause = squeeze("".join(below[:2]))
    is_kin = "암" in name and "암" in words and pattern("<minor_cancer>|뇌종양").search(clause)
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
