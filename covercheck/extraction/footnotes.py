"""Moves each footnote, such as `주1) …`, to just below the lines that carry its mark."""

import re

from covercheck.extraction.descriptions import first_statement
from covercheck.extraction.passages import Passage
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS

_MARK = re.compile(r"주\s?[0-9]{1,2}\)")


class Footnotes:
    def __init__(self, pages: list[Passage]) -> None:
        self._notes: dict[str, dict[str, int]] = {}
        """By mark, each text with its page."""
        self._used: set[str] = set()
        for page in pages:
            lines = page.text.split("\n")
            for index, line in enumerate(lines):
                if not (mark := _mark_defined(line)):
                    self._used.update(_MARK.findall(line))
                elif not WORDS.pointer.search(squeeze(line)):
                    text = "\n".join(first_statement(lines[index : index + 5]))
                    self._notes.setdefault(mark, {}).setdefault(text, page.pages[0])

    def moved(self, page: Passage) -> str:
        text = page.text
        for mark in self._used & self._notes.keys():
            for note in self._notes[mark]:
                text = text.replace(f"\n{note}", "")
        lines = []
        for line in text.split("\n"):
            if _mark_defined(line) not in self._used:
                lines += [line, *(note for m in _MARK.findall(line) for note in self._of(m, page))]
        return "\n".join(lines)

    def pages_of(self, text: str, page: Passage) -> tuple[int, ...]:
        notes = (each for mark in _MARK.findall(text) for each in self._notes.get(mark, {}).items())
        return tuple(sorted({*page.pages, *(number for note, number in notes if note in text)}))

    def _of(self, mark: str, page: Passage) -> list[str]:
        """Numbering may start again on each page, so a note from another must be the only one."""
        notes = self._notes.get(mark, {}) if mark in self._used else {}
        near = [text for text, number in notes.items() if number in page.pages] or list(notes)
        return [f"※ {near[0]}"] if len(near) == 1 else []


def _mark_defined(line: str) -> str | None:
    mark = _MARK.match(line.lstrip())
    return mark[0] if mark and _MARK.sub("", line).strip(" ,") else None
