"""Finds forbidden wording in one file's text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from covercheck.checking.excerpts import Excerpt, words_around
from covercheck.sources.html import read_html
from covercheck.sources.javascript import read_script
from covercheck.sources.passages import IGNORE, Source, readings
from covercheck.sources.prose import read_markdown, read_plain
from covercheck.sources.python import read_python
from covercheck.validators.findings import Fault, Span
from covercheck.validators.quoting import quote
from covercheck.validators.text.hangul import compose, find_garbled
from covercheck.validators.text.phrases import PhrasePolicy

Reader = Callable[[Source, int, int], None]
Position = tuple[int, int]

READERS: dict[str, Reader] = {
    **dict.fromkeys((".py", ".pyi"), read_python),
    **dict.fromkeys((".js", ".mjs", ".cjs", ".jsx"), partial(read_script, dialect="js")),
    **dict.fromkeys((".ts", ".mts", ".cts"), partial(read_script, dialect="ts")),
    ".tsx": partial(read_script, dialect="tsx"),
    **dict.fromkeys((".html", ".htm", ".vue", ".svelte", ".jinja", ".jinja2", ".j2"), read_html),
    **dict.fromkeys((".md", ".markdown", ".mdx"), read_markdown),
    ".txt": read_plain,
}
"""By suffix. A folder walk and the hook take only these files."""

_WHEN_NAMED: dict[str, Reader] = {".json": READERS[".js"]}
_UNREAD = "Its wording may not all have been checked. Mend it, or exclude the file."


class Placed(NamedTuple):
    fault: Fault
    start: Position
    end: Position | None = None
    words: str = ""
    """What a baseline knows it by."""
    excerpt: Excerpt | None = None


def check_text(text: str, suffix: str, policy: PhrasePolicy) -> list[Placed]:
    """In the order of the text. A file of no known type is read as plain text."""
    source = Source(re.sub("\r\n?", "\n", text))
    lines = _Lines(source.text)
    try:
        (READERS | _WHEN_NAMED).get(suffix, read_plain)(source, 0, len(source.text))
    except RecursionError:
        return [Placed(Fault("limit", (), "the text is nested too deeply", _UNREAD), (1, 1))]
    if garbled := find_garbled(source.text):
        source.errors.append((garbled[0], "Korean text was decoded with the wrong code page"))
    found = [
        Placed(
            Fault("syntax", (), problem, _UNREAD), lines.position(offset), words=lines.at(offset)
        )
        for offset, problem in source.errors
    ]
    found += _phrases(source, policy, lines)
    excused = _excused_lines(source, lines)
    return sorted(
        (each for each in found if not _is_excused(each, excused)), key=lambda each: each.start
    )


class _Lines:
    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *map(re.Match.end, re.finditer("\n", text))]

    def at(self, offset: int) -> str:
        """The rest of the line, or as much of it as tells it from another."""
        return self._text[offset : offset + 200].partition("\n")[0].strip()

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1


def _phrases(source: Source, policy: PhrasePolicy, lines: _Lines) -> Iterator[Placed]:
    """Words that several readings share are reported once."""
    reported = bytearray(len(source.text))
    for passage in source.passages:
        for reading in readings(passage):
            for kind, span, _, alternative in policy.find(reading.text):
                start, end = reading.place(span)
                if reported.find(1, start, end) >= 0:
                    continue
                reported[start:end] = b"\1" * (end - start)
                written, within = reading.as_written(span)
                words = compose(written[slice(*within)])
                message = f"{kind} wording: {quote(words)}"
                fault = Fault("forbidden-phrase", (), message, alternative)
                place = lines.position(start), lines.position(end)
                yield Placed(fault, *place, words, _excerpt(written, within))


def _excerpt(text: str, span: Span) -> Excerpt | None:
    if (around := words_around(text, span)) is None:
        return None
    before, marked, after = map(compose, around)
    return Excerpt(before.split("\n")[-1].lstrip(), marked, after.split("\n")[0].rstrip())


def _excused_lines(source: Source, lines: _Lines) -> set[int]:
    marks = (mark for span in source.comments for mark in IGNORE.finditer(source.text, *span))
    marked = {lines.position(mark.start())[0] for mark in marks}
    excused = set(marked)
    for start, end in source.literals if marked else ():
        if (last := lines.position(end)[0]) in marked:
            excused.update(range(lines.position(start)[0], last))
    return excused


def _is_excused(found: Placed, excused: set[int]) -> bool:
    return not excused.isdisjoint(range(found.start[0], (found.end or found.start)[0] + 1))
