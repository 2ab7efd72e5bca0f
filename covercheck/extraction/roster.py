"""What a line of a proposal is, apart from description: a coverage's name, or a table's cell."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from covercheck.extraction.pages import CUT
from covercheck.extraction.subjects import kinds_of, title_of
from covercheck.extraction.text import open_brackets, squeeze
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.memory import remembered

_LONGEST_HEADING, _LONGEST_STRETCH = 5, 30  # lines
_BRANCHES = "└┗├┣ㄴ"  # After one, a sub-coverage goes by its kind alone.
_BRANCH = re.compile(f"[{_BRANCHES}]")
# A line number, a bullet, or a tag that says nothing of the cover.
_PREFIX = re.compile(
    r"\s*(?:[0-9]{1,4}(?:-[0-9]{1,3})*(?:\s*[.)]\s*|\s+)|[(\[][0-9-]{1,6}[)\]]\s*"
    r"|(?:[^\w\s(\[<※*\"'‘“…]|[ㄴ①-⑳])\s*"
    r"|[(\[]?(?:기본|선택|의무|무)(?:계약|담보|특약)?[)\]\s]\s*){1,2}(?=\S)"
)
# A name that shares its line with the rest of the row ends at a figure, a colon or a cell border.
_END_OF_NAME = re.compile(
    r"\s+(?=[0-9][0-9,]*\s*[십천백만억원]|[0-9]+(?:,[0-9]{3}|\s*$)|[0-9]+[년세]\s*[납만갱/]|전기납"
    r"|보험기간\s*중|피보험자가)|\s*[:|\t]\s*"
)


class Heading(NamedTuple):
    name: str
    """Its key."""
    end: int
    """The line after it."""
    rest: str
    """What follows the name on its last line."""


@remembered
def name_key(name: str) -> str:
    """One spelling for the ways in which a proposal's tables print the same name."""
    return pattern(r"<rider>[\]>]?$|[()\[\]<>,·]").sub("", squeeze(name))


class Roster:
    """The names of a proposal's coverages. Each one starts a block, and ends the one before."""

    def __init__(self, names: list[str]) -> None:
        self.order = [name_key(name) for name in names]
        """A key for each record."""
        self.names = {name_key(name): name for name in sorted(names) if not _is_debris(name)}
        families: dict[str, list[str]] = {}
        for key, name in self.names.items():
            for kind in kinds_of(name)[-1:]:
                parent = name_key(squeeze(name).replace(f"({kind})", ""))
                families.setdefault(parent, []).append(key)
        self.children = {key: its for key, its in families.items() if key and len(its) > 1}
        """The sub-coverages under a name, which need not have a record of its own."""
        self.sub_coverages = {key for its in self.children.values() for key in its}
        plain = {
            (name_key(short), key)
            for key, name in self.names.items()
            for short in (WORDS.plan_in_name.sub("", squeeze(name)), _without_conditions(name))
        }
        plain |= {
            (branch + name_key(kinds_of(self.names[key])[-1]), key)
            for key, branch in product(self.sub_coverages, _BRANCHES)
        }
        uses = Counter(short for short, _ in plain)
        self._keys = {short: key for short, key in plain if short and uses[short] == 1}
        """By each way of printing it. Other pages may leave out `(갱신형)` or `(1-180일)`."""
        self._keys |= {key: key for key in [*self.names, *self.children]}
        self._shorter = {
            key for key, then in pairwise(sorted({*self._keys.values()})) if then.startswith(key)
        }
        """The names that another one starts with."""
        self._cut = tuple(
            key for key in self.names.keys() - self._shorter if open_brackets(self.names[key])
        )
        """The names of which Step3 kept only the first line, unless it has the whole as well."""
        self._beginnings = {key[:length] for key in self._keys for length in (1, 2)}
        self._endings = {key[cut:] for key in self._keys for cut in range(1, min(len(key), 40))}

    def heading_at(self, lines: list[str], start: int) -> Heading | None:
        """The longest name that starts on this line and ends at the end of a cell."""
        first, found = lines[start], None
        prefix = _PREFIX.match(first)
        branch = _BRANCH.search(prefix[0]) if prefix else None
        for skipped in dict.fromkeys([prefix and prefix.end(), branch and branch.start(), None]):
            opening = first[skipped:]
            if name_key(opening)[:2] not in self._beginnings:
                continue
            so_far = ""
            for end, line in enumerate([opening, *lines[start + 1 : start + _LONGEST_HEADING]], 1):
                cuts = [each.span() for each in islice(_END_OF_NAME.finditer(line), 3)]
                for stop, resume in [*cuts, (len(line), len(line))]:
                    printed = so_far + squeeze(line[:stop])
                    # A window may end just short of a long name's last bracket.
                    is_cut = printed.endswith(CUT) and open_brackets(printed)
                    key = name_key(printed.removesuffix(CUT) if is_cut else printed)
                    if key.startswith(self._cut) and WORDS.coverage_name.fullmatch(printed):
                        key = next(filter(key.startswith, self._cut))
                    is_all = key not in self._shorter if is_cut else not open_brackets(printed)
                    if key in self._keys and is_all:
                        found = Heading(self._keys[key], start + end, line[resume:])
                so_far += squeeze(line)
        return found

    def stretches(self, lines: list[str]) -> Iterator[tuple[str, str]]:
        """The lines between two names, with the key of the upper one. At the top, that is the name
        before the first in the summary."""
        previous = {then: key for key, then in pairwise(self.order)}
        key: str | None = None
        top = 0
        for at, line in enumerate(lines):
            heading = self.heading_at(lines, at) if at >= top else None
            if heading or (at >= top and WORDS.coverage_name.fullmatch(squeeze(line))):
                if key is None and heading:
                    key = previous.get(heading.name)
                yield key or "", "\n".join(lines[top:at][:_LONGEST_STRETCH])
                key, top = (heading.name, heading.end) if heading else ("", at + 1)
        yield key or "", "\n".join(lines[top:][:_LONGEST_STRETCH])

    def lines_of_unknown_name(self, lines: list[str], start: int) -> int:
        """0 if no name starts here, or if the lines only lead up to a known one."""
        count = _lines_of_a_name(lines, start)
        below = (self.heading_at(lines, at) for at in range(start + 1, start + count))
        return 0 if any(below) else count

    def is_whole_name(self, lines: list[str], start: int, heading: Heading) -> bool:
        """False if it may be part of a longer name, which goes on above or below."""
        below = heading.rest or "".join(lines[heading.end : heading.end + 1])
        if WORDS.name_goes_on.match(squeeze(below)) and not is_cell(below):
            return False
        if _PREFIX.match(lines[start]):
            return True
        if start == 0 or lines[start - 1].endswith(CUT):
            return heading.name not in self._endings
        above = squeeze(lines[start - 1])
        return not (name_key(above + heading.name) in self._keys or WORDS.name_begins.search(above))


def _without_conditions(name: str) -> str:
    return pattern(r"[(\[][^()\[\]]*<condition_in_name>[^()\[\]]*[)\]]").sub("", squeeze(name))


def _is_debris(name: str) -> bool:
    """Step3 makes records of other cells too, and of the last line of a wrapped name."""
    is_a_count = pattern("<total_count>|<yearly_count>").fullmatch(name_key(name))
    has_a_subject = title_of(name) or kinds_of(name) or WORDS.insured_event.search(name)
    return bool(is_cell(name) or is_a_count or not has_a_subject)


def first_cell(line: str) -> str:
    """Squeezed, and without its line number or bullet."""
    prefix = _PREFIX.match(line)
    return squeeze(_END_OF_NAME.split(line[prefix.end() if prefix else 0 :], maxsplit=1)[0])


def _lines_of_a_name(lines: list[str], start: int) -> int:
    so_far = first_cell(lines[start])
    is_one_line = WORDS.coverage_name.fullmatch(so_far) is not None
    if is_one_line and not open_brackets(so_far):
        return 1
    is_a_note = pattern("^<marker>|<continuation>|<note>|<money>").search(so_far.partition("(")[0])
    if is_a_note or so_far.startswith("(") or is_cell(so_far):
        return is_one_line
    for count, line in enumerate(lines[start + 1 : start + _LONGEST_HEADING], 2):
        so_far += squeeze(line)
        if pattern("<event>|<pays>|지급|보험금|니다").search(so_far) or is_figures(line):
            break
        if WORDS.coverage_name.fullmatch(so_far) and not open_brackets(so_far):
            return count
        if not open_brackets(so_far) and count > 2:
            break
    return is_one_line


def is_numbered(line: str) -> bool:
    return line.lstrip().lstrip("[(")[:1].isdigit() and _PREFIX.match(line) is not None


@remembered
def is_figures(line: str) -> bool:
    return WORDS.figures.fullmatch(squeeze(line)) is not None


@remembered
def is_furniture(line: str) -> bool:
    """A column's heading, an article's title, or a line of the page's header or footer."""
    line = squeeze(line)
    # `지급` alone is the end of a wrapped sentence far more often than a column's heading.
    is_heading = len(line) > 2 or line in ("구분", "비고", "내용", "순번", "번호")
    return bool(
        (is_heading and WORDS.column_heading.fullmatch(line) and not open_brackets(line))
        or WORDS.article.fullmatch(line)
        or WORDS.page_furniture.search(line)
    )


def is_cell(line: str) -> bool:
    return is_figures(line) or is_furniture(line)
