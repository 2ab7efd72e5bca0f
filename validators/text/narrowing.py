"""Cuts a generated regex down to the branches that one text could match.

Python takes tens of milliseconds to compile a phrase pattern, and a sentence has the letters for
few of its words. The rest keep their order, so the matches are the same.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from covercheck.validators.lazy_pattern import lazy_pattern

_TOKEN = lazy_pattern(
    r"""\( \? <? [:=!]                           # A group opens,
      | \|                                       # has another branch,
      | \) (?: \? | \{0,[0-9]+\}\?? )?           # and closes, perhaps as optional.
      | §[0-9]+§                                 # A shared part.
      | \[ (?: \\. | [^\]\\] )+ \]  |  \\.       # A class or an escape.
      | [^()|§\[\\]? (?: \? | \{[0-9,]+\}\?? )   # A quantifier, with its character.
      | (?: [^()|§\[\\?{] (?![?{]) )+            # Characters that the text must have.
    """,
    re.VERBOSE,
)


class Narrower:
    """Reads only what tools/generate/phrase_regex.py writes."""

    def __init__(
        self, part: Callable[[int], str], shorthands: Iterable[str], letters: set[str]
    ) -> None:
        self.letters = letters
        self._part = part
        self._possible = {*letters, *shorthands}
        self._narrowed_parts: dict[str, str | None] = {}

    def narrow(self, regex: str) -> str | None:
        """With its shared parts put in. None if it cannot match."""
        return self._group("(?:", iter([*_TOKEN.findall(regex), ")"]))

    def _group(self, opener: str, tokens: Iterator[str]) -> str | None:
        branches, end = [], "|"
        while end == "|":
            branch, end = self._branch(tokens)
            if branch is not None:
                branches.append(branch)
        if not branches:
            is_needed = end == ")" and not opener.endswith("!")
            return None if is_needed else ""
        if len(branches) == 1 and opener + end == "(?:)":
            return branches[0]
        return opener + "|".join(branches) + end

    def _branch(self, tokens: Iterator[str]) -> tuple[str | None, str]:
        """What is left of the next branch, and the token that ends it."""
        kept = ""
        while (token := next(tokens))[0] not in "|)":
            if (piece := self._piece(token, tokens)) is None:
                return None, _skip_branch(tokens)
            kept += piece
        return kept, token

    def _piece(self, token: str, tokens: Iterator[str]) -> str | None:
        if token[0] == "(":
            return self._group(token, tokens)
        if token[0] == "§":
            if token not in self._narrowed_parts:
                self._narrowed_parts[token] = self.narrow(self._part(int(token[1:-1])))
            return self._narrowed_parts[token]
        is_literal = token[0] not in "[\\" and token[-1] not in "?}"
        return None if is_literal and not self._possible.issuperset(token) else token


def _skip_branch(tokens: Iterator[str]) -> str:
    depth = 0
    for token in tokens:
        if (first := token[0]) == "(":
            depth += 1
        elif first in "|)" and not depth:
            break
        elif first == ")":
            depth -= 1
    return token
