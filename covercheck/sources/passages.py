"""Text as a customer would read it, and where each character of it stands in its file."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from covercheck.validators.findings import Span

_HANGUL = "가-힣\u1100-\u11ff"
IGNORE = re.compile(r"covercheck:\s*ignore\b")

# Tags that can stand inside a sentence. Any other ends one.
INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "big", "br", "cite", "code", "del", "em", "font", "i", "ins", "mark", "q"}
    | {"s", "small", "span", "strong", "sub", "sup", "time", "u", "wbr"}
)

_ENTITY_OR_BREAK = re.compile(r"&#?[A-Za-z0-9]{1,32};|\n\s*")
_MOST_CHOICES = 8
_NAME, _AMOUNT, _NUMBER = "삼성화재", "500만원", "3"
_OF_MONEY = re.compile("(?i)amount|amt|price|premium|won|krw|cost|fee|limit|금액|보험료|한도")
_OF_AN_INSURER = re.compile("(?i)insurer|company|name|보험사")
_BEFORE_A_UNIT = re.compile(
    r"\s?(?:%|[천백]?[만억]?\s?원|개월)"
    r"|[배위등점년일회세개곳명건번](?:[이가은는을를의에로도간째입인]|(?![가-힣]))|순위"
)
# What format(), %, string.Template and template engines fill in, and tags within a string.
# One that holds a Korean string is read as text, so that no words are lost in it.
_TEMPLATE_SYNTAX = re.compile(
    r"""(?P<comment> \{\# [^{}]*? \#\} | <!-- [^<>]*? --> )
      | (?P<statement> \{% [^{}HANGUL]*? %\} )
      | (?P<value> \{\{ (?: [^{}HANGUL]* | [\w .|]* ) \}\} | <%= [^<>HANGUL]*? %>
          | \$?\{ [\w.\[\]]* (?:![rsa])? (?::[^{}HANGUL]{0,12})? \} | \$[a-z_][a-z_0-9]*
          | % (?:\(\w+\)|[0-9]\$)? [-+0-9.,]{0,6} [sdifr] (?![a-z]) )
      | </? (?P<tag> [A-Za-z][A-Za-z0-9]* | [0-9] ) (?: \s [^<>HANGUL]* )? /?>""".replace(
        "HANGUL", _HANGUL
    ),
    re.VERBOSE,
)


class Piece(NamedTuple):
    """Characters that stand in the file as they are or, if the lengths differ, for the span."""

    text: str
    start: int
    end: int


class Hole(NamedTuple):
    """What is filled in when the program runs: one of `choices`, or else anything."""

    start: int
    end: int
    code: str = ""
    choices: tuple[list["Piece | Hole"], ...] = ()


Passage = list[Piece | Hole]


@dataclass
class Source:
    """A file's text, and what its readers have found. Places are offsets in `text`."""

    text: str
    passages: list[Passage] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)
    literals: list[Span] = field(default_factory=list)
    """Strings, which cannot hold a comment: one on their last line speaks for every line."""
    errors: list[tuple[int, str]] = field(default_factory=list)

    def verbatim(self, start: int, end: int) -> Piece:
        return Piece(self.text[start:end], start, end)

    def decoded(
        self, start: int, end: int, escapes: re.Pattern[str], decode: Callable[[str], str]
    ) -> Iterator[Piece]:
        for escape in escapes.finditer(self.text, start, end):
            yield self.verbatim(start, escape.start())
            yield Piece(decode(escape[0]), *escape.span())
            start = escape.end()
        yield self.verbatim(start, end)

    def markup_text(self, start: int, end: int) -> Iterator[Piece]:
        """As a browser shows it: with its entities decoded, and a line break as a space."""
        return self.decoded(
            start, end, _ENTITY_OR_BREAK, lambda found: " " if found[0] == "\n" else unescape(found)
        )


class Reading:
    """A passage with its holes filled in one way."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = [piece for piece in pieces if piece.text]
        self._offsets = [0, *accumulate(len(piece.text) for piece in self._pieces)]
        self.text = "".join(piece.text for piece in self._pieces)

    def place(self, span: Span) -> Span:
        return self._character(span[0])[0], self._character(span[1] - 1)[1]

    def as_written(self, span: Span) -> tuple[str, Span]:
        """The text with `{…}` for each stand-in, and the span within that."""
        pieces = self._pieces
        first = max(0, bisect_right(self._offsets, span[0] - 300) - 1)
        last = bisect_right(self._offsets, span[1] + 300)
        text, (start, end) = "", span
        for piece, offset in zip(pieces[first:last], self._offsets[first:last], strict=False):
            is_stand_in = isinstance(piece, _StandIn)
            shown = "{…}" if is_stand_in else piece.text
            if offset <= span[0] < offset + len(piece.text):
                start = len(text) + (0 if is_stand_in else span[0] - offset)
            if offset < span[1] <= offset + len(piece.text):
                end = len(text) + (len(shown) if is_stand_in else span[1] - offset)
            text += shown
        return text, (start, end)

    def _character(self, offset: int) -> Span:
        index = bisect_right(self._offsets, offset) - 1
        piece = self._pieces[index]
        if isinstance(piece, _StandIn) or len(piece.text) != piece.end - piece.start:
            return piece.start, piece.end
        start = piece.start + offset - self._offsets[index]
        return start, start + 1


class _StandIn(Piece):
    __slots__ = ()


def optional_space(at: int) -> Hole:
    """Between two elements, a style sheet decides whether words touch."""
    return Hole(at, at, "", ([], [Piece(" ", at, at)]))


def has_hangul(passage: Passage) -> bool:
    return any(
        re.search(f"[{_HANGUL}]", part.text)
        if isinstance(part, Piece)
        else any(map(has_hangul, part.choices))
        for part in passage
    )


def readings(passage: Passage) -> Iterator[Reading]:
    """A hole is read as an insurer and as an amount, unless its name or a unit tells.

    Each choice is read once. Reading every combination would take exponential time.
    """
    passage = [each for part in passage for each in _with_template_holes(part)]
    seen = set()
    for turn in range(_turns(passage)):
        reading = Reading(_filled(list(_chosen(passage, turn)), turn))
        if reading.text not in seen:
            seen.add(reading.text)
            yield reading


def _turns(passage: Passage) -> int:
    holes = (part for part in passage if isinstance(part, Hole))
    return min(_MOST_CHOICES, max((len(hole.choices) or 2 for hole in holes), default=1))


def _chosen(passage: Passage, turn: int) -> Iterator[Piece | Hole]:
    for part in passage:
        if isinstance(part, Hole) and part.choices:
            yield from _chosen(part.choices[turn % len(part.choices)], turn)
        else:
            yield part


def _filled(passage: Passage, turn: int) -> list[Piece]:
    pieces: list[Piece] = []
    following = ""
    for part in reversed(passage):
        if isinstance(part, Hole):
            part = _StandIn(_word_for(part, following, turn), part.start, part.end)
        pieces.append(part)
        following = (part.text[:8] + following)[:8]
    return pieces[::-1]


def _word_for(hole: Hole, following: str, turn: int) -> str:
    if _BEFORE_A_UNIT.match(following):
        return _NUMBER
    is_amount = _OF_MONEY.search(hole.code) and not _OF_AN_INSURER.search(hole.code)
    return _AMOUNT if is_amount or turn % 2 else _NAME


def _with_template_holes(piece: Piece | Hole) -> Iterator[Piece | Hole]:
    if isinstance(piece, Hole) or len(piece.text) != piece.end - piece.start:
        yield piece
        return
    text, offset, position = piece.text, piece.start, 0
    for match in _TEMPLATE_SYNTAX.finditer(text):
        start, end = match.span()
        yield Piece(text[position:start], offset + position, offset + start)
        if match["value"]:
            yield Hole(offset + start, offset + end, match["value"])
        elif tag := match["tag"]:
            is_inline = tag.lower() in INLINE_TAGS or tag.isdigit()
            gap = " " if tag.lower() == "br" else "" if is_inline else "\n\n"
            yield Piece(gap, offset + start, offset + end)
        elif match["statement"]:
            yield optional_space(offset + start)
        position = end
    yield Piece(text[position:], offset + position, piece.end)
