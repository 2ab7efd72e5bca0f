"""The generated phrase policy, loaded and compiled no further than a text needs.

A text meets three tests, each dearer than the last: a trigger word, the other words that a
pattern needs, and the pattern's regex. Most text stops at the first.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import compress, repeat
from operator import contains
from typing import Any

from ahocorasick_rs import BytesAhoCorasick, Implementation

from covercheck.validators.catalogue import read_generated
from covercheck.validators.text.folding import fold, freely_spaced, squeeze

Span = tuple[int, int]

INSURER = "insurer"
"""The one word list that is not generated, because a team may add to it."""
ALWAYS = "!"
"""Follows the kind of a pattern that no allowance excuses."""

# pcre2 counts a match's place from the start of its subject, so a long text is read in windows.
_WINDOW = 4000
_MARGIN = 400
_KINDS, _TRIGGERS = 0, 1
"""The first columns of a pattern's line."""


class Pattern:
    """One alternative of a pattern in contracts/phrases/, as a line of generated text."""

    def __init__(self, line: bytes, policy: "Patterns") -> None:
        kinds, self.triggers, self._source, *self._needs = line.decode().split("\t")
        self.kinds = kinds.removesuffix(ALWAYS).split()
        """The kind that it forbids, or those that it excuses."""
        self.always = kinds.endswith(ALWAYS)
        self._policy = policy

    def could_match(self, squeezed: str) -> bool:
        """A match has a word of each need."""
        for words in map(self._policy.words, self._needs):
            for word in words:
                if word in squeezed:
                    break
            else:
                return False
        return True

    def matches(self, folded: str) -> Iterator[list[Span]]:
        """Yields the stretches of each match that lie between the pattern's gaps."""
        for first in range(0, len(folded), _WINDOW):
            offset = max(first - _MARGIN, 0)
            window = folded[offset : first + _WINDOW + _MARGIN]
            for found in self._regex.finditer(window, first - offset):
                start, end = found.span()
                if offset + start >= first + _WINDOW:
                    break
                gaps = map(found.span, self._gap_groups)
                inner = [edge for gap in gaps if start <= gap[0] < gap[1] <= end for edge in gap]
                edges = [offset + edge for edge in (start, *inner, end)]
                yield list(zip(edges[::2], edges[1::2], strict=True))

    @cached_property
    def _regex(self) -> Any:
        import pcre2  # type: ignore[import-untyped]

        # Its JIT takes longer to compile a pattern than a process ever spends in matching it.
        return pcre2.compile(self._policy.with_definitions(self._source), jit=False)

    @cached_property
    def _gap_groups(self) -> range:
        """They come before the named groups, which are definitions."""
        return range(1, min(self._regex.groupindex.values(), default=self._regex.groups + 1))


class Patterns:
    """The built-in patterns, for the insurers that are spelt in these ways."""

    def __init__(self, insurers: tuple[str, ...]) -> None:
        self._insurers = sorted(filter(squeeze, insurers), key=len, reverse=True)
        self._pattern = cache(partial(Pattern, policy=self))
        self._triggered_by = cache(partial(self._find, "forbidden", _TRIGGERS))
        self._of_kind = cache(partial(self._find, "allowed", _KINDS))
        self.words = cache(self._read_need)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """What to write in place of each kind of wording, in their order of precedence."""
        return {kind: advice.decode() for kind, advice in _table("kinds").items()}

    @property
    def forbidden(self) -> list[Pattern]:
        return list(map(self._pattern, _lines("forbidden")))

    @property
    def allowed(self) -> list[Pattern]:
        return list(map(self._pattern, _lines("allowed")))

    def forbidding(self, squeezed: bytes) -> list[Pattern]:
        """Returns the forbidden patterns that could match."""
        if not (found := self._screen.find_matches_as_indexes(squeezed, overlapping=True)):
            return []
        triggers = dict.fromkeys(squeezed[start:end] for _, start, end in found)
        triggered = dict.fromkeys(each for word in triggers for each in self._triggered_by(word))
        text = squeezed.decode()
        return [each for each in triggered if each.could_match(text)]

    def excusing(self, squeezed: bytes, kind: str) -> list[Pattern]:
        """Returns the allowances of a kind that could match."""
        text = squeezed.decode()
        return [each for each in self._of_kind(kind.encode()) if each.could_match(text)]

    def with_definitions(self, regex: str) -> str:
        """Appends the shared parts that a regex calls, and those that they call."""
        parts: dict[str, str] = {}
        unread = [regex]
        while unread:
            for name in re.findall(r"\(\?&(\w+)\)", unread.pop()):
                if name not in parts:
                    parts[name] = self._parts[name].decode()
                    unread.append(parts[name])
        return f"{regex}(?(DEFINE){''.join(f'(?<{n}>{part})' for n, part in parts.items())})"

    def _find(self, file: str, column: int, word: bytes) -> list[Pattern]:
        """Returns the patterns that have a word in a column. The other lines stay unread."""
        has_it = map(contains, _column(file, column), repeat(f" {word.decode()} "))
        return list(map(self._pattern, compress(_lines(file), has_it)))

    def _read_need(self, need: str) -> list[str]:
        """A need is written as words, and after an asterisk the word lists that it takes in."""
        words, _, lists = need.partition("*")
        listed = b" ".join(map(self._lists.__getitem__, lists.split()))
        return words.split() + listed.decode().split()

    @cached_property
    def _screen(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(_lines("triggers"), implementation=Implementation.NoncontiguousNFA)

    @cached_property
    def _lists(self) -> dict[str, bytes]:
        return _table("lists") | {INSURER: b" ".join(map(squeeze, self._insurers))}

    @cached_property
    def _parts(self) -> dict[str, bytes]:
        # A test of the first character dismisses most positions at once.
        first = re.escape("".join(sorted({fold(name)[0].lstrip()[0] for name in self._insurers})))
        insurer = f"(?=[{first}])(?:{'|'.join(map(freely_spaced, self._insurers))})"
        return _table("parts") | {INSURER: insurer.encode()}


@cache
def _lines(name: str) -> list[bytes]:
    """They are decoded one by one, since a process needs few of them."""
    _notice, *lines = read_generated(f"phrases/{name}.txt").splitlines()
    return lines


@cache
def _column(name: str, number: int) -> list[str]:
    """Each word stands between spaces."""
    cells = (line.split(b"\t", 2)[number] for line in _lines(name))
    return [f" {cell.decode()} " for cell in cells]


def _table(name: str) -> dict[str, bytes]:
    return {key.decode(): value for key, value in (line.split(b"\t") for line in _lines(name))}
