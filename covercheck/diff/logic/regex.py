"""Parses an ECMA-262 pattern, as far as it describes a regular language.

Whatever else it holds (a lookaround, a back reference, a Unicode property) is replaced by
something that matches more, and the result is marked as not exact.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

Ranges = tuple[tuple[int, int], ...]
LAST_CODE_POINT = 0x10FFFF


@dataclass(frozen=True)
class Characters:
    ranges: Ranges


@dataclass(frozen=True)
class Anchor:
    symbol: str


@dataclass(frozen=True)
class Sequence:
    parts: tuple["Regex", ...]


@dataclass(frozen=True)
class Choice:
    options: tuple["Regex", ...]


@dataclass(frozen=True)
class Repeat:
    part: "Regex"
    least: int
    most: int | None


Regex = Characters | Anchor | Sequence | Choice | Repeat


class Parsed(NamedTuple):
    regex: Regex
    is_exact: bool


def _ranges(*spans: str) -> Ranges:
    return tuple((ord(span[0]), ord(span[-1])) for span in spans)


def _complement(ranges: Ranges) -> Ranges:
    gaps, start = [], 0
    for low, high in sorted(ranges):
        if low > start:
            gaps.append((start, low - 1))
        start = max(start, high + 1)
    return (*gaps, (start, LAST_CODE_POINT)) if start <= LAST_CODE_POINT else tuple(gaps)


_EVERY: Ranges = ((0, LAST_CODE_POINT),)
_ANYTHING = Repeat(Characters(_EVERY), 0, None)
_DOT = _complement(_ranges("\n", "\r", "\u2028-\u2029"))
_CLASSES = {
    "d": _ranges("0-9"),
    "w": _ranges("0-9", "A-Z", "_", "a-z"),
    "s": _ranges("\t-\r", "\u2000-\u200a", *" \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"),
}
_CONTROLS = {"t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r"}
_REPEATS = {"*": (0, None), "+": (1, None), "?": (0, 1)}


class _UnsupportedError(Exception):
    """Syntax that engines read in different ways."""


def parse(pattern: str) -> Parsed:
    """The whole strings in which the pattern finds a match."""
    parser = _Parser(pattern)
    try:
        regex = parser.whole()
    except (_UnsupportedError, RecursionError):
        return Parsed(_ANYTHING, is_exact=False)
    return Parsed(Sequence((_ANYTHING, regex, _ANYTHING)), parser.is_exact)


def literals(texts: tuple[str, ...]) -> Regex:
    return Choice(tuple(Sequence(tuple(Characters(_ranges(c)) for c in text)) for text in texts))


class _Parser:
    def __init__(self, pattern: str) -> None:
        self.is_exact = True
        self._rest = pattern

    def whole(self) -> Regex:
        regex = self._choice()
        if self._rest:
            raise _UnsupportedError
        return regex

    def _take(self, syntax: str) -> re.Match[str] | None:
        match = re.match(syntax, self._rest, re.DOTALL)
        if match:
            self._rest = self._rest[match.end() :]
        return match

    def _expect(self, syntax: str) -> str:
        if match := self._take(syntax):
            return match[0]
        raise _UnsupportedError

    def _loosely(self, regex: Regex) -> Regex:
        self.is_exact = False
        return regex

    def _choice(self) -> Regex:
        options = [self._sequence()]
        while self._take(r"\|"):
            options.append(self._sequence())
        return Choice(tuple(options))

    def _sequence(self) -> Regex:
        parts = []
        while self._rest and self._rest[0] not in "|)":
            parts.append(self._repeated(self._atom()))
        return Sequence(tuple(parts))

    def _repeated(self, part: Regex) -> Regex:
        if match := self._take(r"([*+?])\??"):
            return Repeat(part, *_REPEATS[match[1]])
        if match := self._take(r"\{([0-9]+)(,([0-9]*))?\}\??"):
            most = match[3] if match[2] else match[1]
            return Repeat(part, int(match[1]), int(most) if most else None)
        return part

    def _atom(self) -> Regex:
        if match := self._take(r"[$^]"):
            return Anchor(match[0])
        if self._take(r"\(\?<?[=!]"):
            self._group()
            return self._loosely(Sequence(()))
        if self._take(r"\((\?:|\?<\w+>|(?!\?))"):
            return self._group()
        if self._take(r"\\[bB]"):
            return self._loosely(Sequence(()))
        if self._take(r"\\([1-9][0-9]*|k<\w+>)"):
            return self._loosely(_ANYTHING)
        if self._take(r"\\[pP]\{[^}]*\}|\[(\\.|[^]\\[])*\\[pP]\{(\\.|[^]\\[])*\]"):
            return self._loosely(Characters(_EVERY))
        if self._take(r"\["):
            return Characters(self._class())
        if self._take(r"\."):
            return Characters(_DOT)
        return Characters(self._character(r"[^(*+?{]"))

    def _group(self) -> Regex:
        regex = self._choice()
        self._expect(r"\)")
        return regex

    def _class(self) -> Ranges:
        is_negated = self._take(r"\^")
        ranges = self._class_member()
        while not self._take(r"\]"):
            ranges += self._class_member()
        return _complement(ranges) if is_negated else ranges

    def _class_member(self) -> Ranges:
        plain = r"(?!--|&&|~~|\[:)[^]]"
        low = self._character(plain)
        if not self._take(r"-(?!\])"):
            return low
        high = self._character(plain)
        if any(len(end) != 1 or end[0][0] != end[0][1] for end in (low, high)):
            raise _UnsupportedError
        return ((low[0][0], high[0][0]),)

    def _character(self, plain: str) -> Ranges:
        if not self._take(r"\\"):
            return _ranges(self._expect(plain))
        if match := self._take("[dws]"):
            return _CLASSES[match[0]]
        if match := self._take("[DWS]"):
            return _complement(_CLASSES[match[0].lower()])
        if match := self._take("[tnvfr]"):
            return _ranges(_CONTROLS[match[0]])
        if match := self._take("x[0-9a-fA-F]{2}|u(?![dD][89a-fA-F])[0-9a-fA-F]{4}"):
            return _ranges(chr(int(match[0][1:], 16)))
        return _ranges(self._expect("[^0-9A-Za-z<>]"))
