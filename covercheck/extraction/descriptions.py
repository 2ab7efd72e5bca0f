"""Splits a description into its statements: the clause that pays, and the notes that follow it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from covercheck.extraction.pages import CUT
from covercheck.extraction.text import open_brackets, readable, squeeze
from covercheck.extraction.wordings import WORDS, pattern

_LONGEST_NOTE = 4  # lines
# Where a line was flattened, as Step3's own descriptions are.
_NEW_STATEMENT = (
    r"(?=[※☞▷]|<보장개시일>)|(?<!※)(?<!※\s)(?=\[<field_label>\])|(?<=지급\s)(?=-\s|[2-9]\)|[①-⑳<])|(?<=[)%]\s)(?=-\s|[2-9]\)\s)"
    r"|(?:(?<=니다\.)|(?<=니\s다\.))(?!\s*\))|(?<=지급\.)|(?<=..[가-힣)%]\.)(?<!\s[가나다라마바사]\.)(?!\s*(?:[).]|단,|다만))"
)


class Statement(NamedTuple):
    text: str
    """As wordings read it, without its marker."""
    is_clause: bool
    """It says when a benefit is paid. The first statement does, and so does a further benefit's."""
    is_cut: bool


class Description(NamedTuple):
    statements: list[Statement]
    is_whole: bool
    """Whether the next row is in sight, so that nothing more can follow."""
    stray: str = ""
    """Words between the row's figures and the next name. They may be the row's or the whole
    table's, so they can cast doubt on a value, and never give one."""
    is_tail: bool = False
    """Whether its beginning is out of sight."""

    @property
    def clause(self) -> str:
        return self.statements[0].text if self.statements else ""

    @property
    def clauses(self) -> list[Statement]:
        return [each for each in self.statements if each.is_clause]

    @property
    def covered(self) -> str:
        """The clauses, without the brackets that name what they do not pay for."""
        return WORDS.excluding_bracket.sub("", "".join(each.text for each in self.clauses))

    @property
    def words(self) -> str:
        return "".join(each.text for each in self.statements)

    def is_qualified(self, index: int) -> bool:
        """Whether a note above or below confines a statement, as `※ 소액암에 한함` does."""
        texts = [*(each.text for each in self.statements), self.stray]
        below = [WORDS.renewed_contract.sub("", each) for each in texts[index + 1 :]]
        above = texts[max(1, index - 2) : index]
        is_below_a_gap = above[-1:] == [""] and not WORDS.defines_start.match(texts[index])
        is_headed = is_below_a_gap or any(map(WORDS.heading_note.search, above))
        return bool(
            is_headed
            or (WORDS.exception.search(below[0]) and not WORDS.defines_start.search(below[0]))
            or any(
                each.startswith(("위", "상기")) and WORDS.narrowing.search(each) for each in below
            )
        )


def is_finished(squeezed: str) -> bool:
    return WORDS.finished.search(squeezed[-12:]) is not None and not open_brackets(squeezed)


def describe(lines: list[str], is_whole: bool = True, stray: str = "") -> Description:
    texts: list[str] = []
    for line in lines:
        above = squeeze(texts[-1]) if texts else ""
        is_a_table_below_a_note = "\n" in line and above.startswith("※") and "지급" not in above
        if above and not (is_a_table_below_a_note or _starts_a_statement(above, squeeze(line))):
            texts[-1] += line
        else:
            texts.append(line)
    parts = [part for text in texts for part in _parts(text)]
    statements = []
    for index, part in enumerate(parts):
        is_open = index == len(parts) - 1 and not is_whole and not is_finished(part)
        is_clause = not index or (part[0] != "※" and WORDS.clause.search(part) is not None)
        text = part if part[0] == "<" else WORDS.marker.sub("", part)
        statements.append(Statement(text.removesuffix(CUT), is_clause, is_open or CUT in part))
    return Description(statements, is_whole, WORDS.marker.sub("", readable(stray)))


def _parts(text: str) -> Iterator[str]:
    """The further sentences of a note are notes too."""
    sentences = filter(None, map(readable, pattern(_NEW_STATEMENT).split(text)))
    is_a_note = False
    for sentence in sentences:
        if is_a_note and not pattern("<marker>|<clause_opening>").match(sentence):
            sentence = f"※{sentence}"
        is_a_note = sentence[0] == "※"
        yield from _benefits(sentence)


def _benefits(sentence: str) -> list[str]:
    """One sentence may go on to another benefit: `… 지급, 유사암으로 치료받은 경우 20% 지급`."""
    found = WORDS.next_benefit.finditer(sentence)
    cuts = [each.end() for each in found if not open_brackets(sentence[: each.end()])]
    return [sentence[start:end] for start, end in pairwise([0, *cuts, len(sentence)])]


def first_statement(lines: list[str]) -> list[str]:
    """The lines that it takes up."""
    for end in range(1, min(len(lines), _LONGEST_NOTE)):
        if _starts_a_statement(squeeze("".join(lines[:end])), squeeze(lines[end]) or "※"):
            return lines[:end]
    return lines[:_LONGEST_NOTE]


def _starts_a_statement(above: str, line: str) -> bool:
    if line.startswith(("※", CUT)) or above.endswith(CUT):
        return True
    if open_brackets(above):
        return False
    if WORDS.tier.fullmatch(line) and WORDS.marker.match(above):
        return not pattern("<early>|<later>|감액").search(above)  # Else it goes on from a note.
    if WORDS.marker.match(line):
        # The items of a list go on from a note such as `※ 보장개시일:`.
        is_item = "①" <= line[0] <= "⑳" or above.endswith((":", ">"))
        return not (is_item and above[0] in "※<[")
    return is_finished(above) and not (WORDS.continuation.match(line) or WORDS.share.match(line))
