"""Moves each footnote, such as `주1) …`, to just below the sentence that carries its mark."""

import re
from collections.abc import Iterator
from itertools import takewhile

from covercheck.extraction.descriptions import first_statement
from covercheck.extraction.pages import CUT
from covercheck.extraction.passages import Passage
from covercheck.extraction.roster import is_cell
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS

_MARK = re.compile(r"주\s?[0-9]{1,2}\)")


class Footnotes:
    def __init__(self, pages: list[Passage]) -> None:
        self._used: set[str] = set()
        # By mark, and then by page, since the numbers may start again on each.
        self._notes: dict[str, dict[int, str]] = {}
        local = set()  # Marks whose numbers start again in each row. Their notes stay there.
        for page in pages:
            for mark, text in _parts(page):
                if not mark:
                    self._used.update(_MARK.findall(text))
                elif not WORDS.pointer.search(squeeze(text)):
                    notes, number = self._notes.setdefault(mark, {}), page.pages[0]
                    shorter, notes[number] = sorted([text, notes.get(number, "")], key=len)
                    if not squeeze(notes[number]).startswith(squeeze(shorter).rstrip(CUT)):
                        local.add(mark)
        self._used -= local

    def moved(self, page: Passage) -> str:
        own = [text for mark, text in _parts(page) if mark not in self._used]
        below: dict[int, list[str]] = {}
        for at, text in enumerate(own):
            for _, note in self._marked_in(text, page):
                below.setdefault(_end_of_sentence(own, at), []).append(f"※ {note}")
        return "\n".join(line for at, text in enumerate(own) for line in [text, *below.get(at, ())])

    def pages_of(self, text: str, page: Passage) -> tuple[int, ...]:
        return tuple(sorted({*page.pages, *(number for number, _ in self._marked_in(text, page))}))

    def _marked_in(self, text: str, page: Passage) -> Iterator[tuple[int, str]]:
        for mark in filter(self._used.__contains__, _MARK.findall(text)):
            notes, here = self._notes.get(mark, {}), page.pages[0]
            if here in notes:
                yield here, notes[here]
            elif len(notes) == 1:
                yield from notes.items()


def _end_of_sentence(lines: list[str], at: int) -> int:
    """The last line of what goes on from this one."""
    words = takewhile(lambda line: not is_cell(line), lines[at + 1 : at + 5])
    return at + len(first_statement([_MARK.sub("", lines[at]), *words])) - 1


def _parts(page: Passage) -> Iterator[tuple[str | None, str]]:
    """Each footnote with its mark, and each other line."""
    lines, position = page.text.split("\n"), 0
    while position < len(lines):
        line = lines[position]
        mark = _MARK.match(line.lstrip()) if _MARK.sub("", line).strip(" ,") else None
        own = first_statement(lines[position : position + 5]) if mark else [line]
        yield mark and mark[0], "\n".join(own)
        position += len(own)
