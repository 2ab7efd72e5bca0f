"""Finds evaluative wording. The policy is data: see contracts/phrases/."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.folding import SEPARATOR, fold, squeeze
from covercheck.validators.text.phrase_patterns import (
    Patterns,
    Squeezed,
    built_in_patterns,
    find_candidates,
    find_triggers,
)

__all__ = ["PhraseMatch", "PhrasePolicy", "find_phrases"]

_CUSTOM_KIND = {
    "name": "custom",
    "alternative": "Your configuration forbids this phrase, so state what the document says "
    "instead, as in '가입설계서 기준 3천만원입니다'.",
}
# No phrase runs on into a Markdown heading or list item, so each is screened by itself.
_BEFORE_A_BLOCK = lazy_pattern("\n(?=#+ |- )")
_LONGEST_REMEMBERED = 200
_BLANK = "□"
_EDGES = " \n,;"
_LONGEST_ENDING = 6

_Span = tuple[int, int]


class PhraseMatch(NamedTuple):
    """Forbidden words: their kind, their place in the text, and what to write instead."""

    category: str
    span: tuple[int, int]
    text: str
    alternative: str


class _Claim(NamedTuple):
    """A match in folded text. `kind` is a place in the policy's order of precedence."""

    kind: int
    start: int
    end: int


class PhrasePolicy:
    """The built-in policy, with further literal phrases to forbid or to allow.

    An allowed phrase excuses only the words that it covers.
    """

    def __init__(
        self,
        forbidden: Sequence[str] = (),
        allowed: Sequence[str] = (),
        insurers: Insurers = BUILT_IN_INSURERS,
    ) -> None:
        self._insurers = insurers
        self._forbidden = _literal_patterns(forbidden, "forbidden")
        self._allowed = _literal_patterns(allowed, "allowed")

    def find(self, text: str, allow: frozenset[str] = frozenset()) -> list[PhraseMatch]:
        """Returns the forbidden phrases of a text, but for the kinds in `allow`, in order."""
        if allow:
            return [match for match in self.find(text) if match.category not in allow]
        if "\n" not in text:
            return self._find_in_block(text)
        matches, offset = [], 0
        for end in [*map(re.Match.end, _BEFORE_A_BLOCK.finditer(text)), len(text)]:
            find = (
                _remembered if end - offset <= _LONGEST_REMEMBERED else PhrasePolicy._find_in_block
            )
            for match in find(self, text[offset:end]):
                matches.append(
                    match._replace(span=(offset + match.span[0], offset + match.span[1]))
                )
            offset = end
        return matches

    def find_all(self, texts: Collection[str]) -> dict[str, list[PhraseMatch]]:
        """Returns the texts that have forbidden phrases, each with its matches.

        Much quicker than `find` on each, because the one-line texts are screened in one pass.
        """
        found = {}
        for text in self._suspects([*texts]):
            if matches := self.find(text):
                found[text] = matches
        return found

    def _find_in_block(self, text: str) -> list[PhraseMatch]:
        # Three tests, each dearer than the last: triggers, a pattern's other words, its regex.
        encoded = squeeze(text.replace(SEPARATOR, ""))
        candidates = find_candidates(encoded)
        custom = [regex for words, regex in self._forbidden if words in encoded]
        if not candidates and not custom:
            return []

        patterns, squeezed = built_in_patterns(), Squeezed(encoded.decode())
        folded, starts, ends = fold(text)
        allowed = [regex for words, regex in self._allowed if words in encoded]
        remaining = _blank_out(folded, _spans(allowed, folded))
        claims = list(_claims(patterns, candidates, remaining, squeezed))
        claims += [_Claim(len(patterns.kinds), *span) for span in _spans(custom, remaining)]

        kinds = [*patterns.kinds, _CUSTOM_KIND]
        matches: list[PhraseMatch] = []
        for claim in _main_claims(claims, len(folded)):
            kind, start, end = kinds[claim.kind], starts[claim.start], ends[claim.end - 1]
            # One character can fold to several, and so belong to two claims.
            if not matches or start >= matches[-1].span[1]:
                matches.append(
                    PhraseMatch(kind["name"], (start, end), text[start:end], kind["alternative"])
                )
        return matches

    def _suspects(self, texts: list[str]) -> Iterable[str]:
        joined = SEPARATOR.join(texts)
        if "\n" in joined:  # `find` screens a text of several lines, block by block.
            lines = [text for text in texts if "\n" not in text]
            return [*self._suspects(lines), *(text for text in texts if "\n" in text)]
        squeezed = squeeze(joined)
        if self._forbidden and any(words in squeezed for words, _ in self._forbidden):
            return texts
        if not (triggers := find_triggers(squeezed)):
            return ()
        separator = SEPARATOR.encode()
        if squeezed.count(separator) >= len(texts):
            return texts  # A text holds the separator, so counting them would go astray.

        suspects = {}
        index = position = 0
        for _, _, end in triggers:
            index += squeezed.count(separator, position, end)
            position = end
            suspects[index] = texts[index]
        return suspects.values()


_remembered = lru_cache(maxsize=1024)(PhrasePolicy._find_in_block)
"""Markdown is filled in from a template, so most of a new text's blocks are not new."""


def find_phrases(text: str) -> list[PhraseMatch]:
    """Returns the phrases of a text that the built-in policy forbids, in order."""
    return _BUILT_IN.find(text)


def _claims(
    patterns: Patterns, candidates: Iterable[int], folded: str, squeezed: Squeezed
) -> Iterator[_Claim]:
    """Yields what the patterns still match once their kind's allowances are blanked out."""
    allowed: dict[int, list[_Span]] = {}
    unexcused: dict[int, str] = {}
    for number in candidates:
        if not (spans := list(patterns.spans(number, folded))):
            continue
        kind, always = patterns.table[number]["kind"], "always" in patterns.table[number]
        if not always and kind not in unexcused:
            allowances = patterns.allowances(kind, squeezed)
            allowed |= {n: list(patterns.spans(n, folded)) for n in allowances if n not in allowed}
            unexcused[kind] = _blank_out(folded, (span for n in allowances for span in allowed[n]))
        text = folded if always else unexcused[kind]
        for start, end in spans if text == folded else patterns.spans(number, text):
            yield _Claim(kind, *_whole_words(text, start, end))


def _whole_words(folded: str, start: int, end: int) -> _Span:
    """Patterns stop where an ending becomes certain; a reader wants the rest of the word."""
    matched = folded[start:end]
    start += len(matched) - len(matched.lstrip(_EDGES))
    end -= len(matched) - len(matched.rstrip(_EDGES))
    limit = min(end + _LONGEST_ENDING, len(folded))
    while end < limit and "가" <= folded[end] <= "힣":
        end += 1
    return start, end


def _main_claims(claims: list[_Claim], length: int) -> list[_Claim]:
    """Of claims that overlap, keeps the one whose kind takes precedence, then the longest."""
    taken = bytearray(length)
    kept = []
    for claim in sorted(claims, key=lambda claim: (claim.kind, claim.start - claim.end)):
        if taken.find(1, claim.start, claim.end) < 0:
            taken[claim.start : claim.end] = b"\1" * (claim.end - claim.start)
            kept.append(claim)
    return sorted(kept, key=lambda claim: claim.start)


def _blank_out(folded: str, spans: Iterable[_Span]) -> str:
    pieces = []
    position = 0
    for start, end in sorted(spans):
        if end > position:
            pieces += [folded[position:start], _BLANK * (end - max(start, position))]
            position = end
    return "".join(pieces) + folded[position:]


def _spans(regexes: Iterable[str], folded: str) -> Iterator[_Span]:
    return (found.span() for regex in regexes for found in re.finditer(regex, folded))


def _literal_patterns(phrases: Sequence[str], name: str) -> tuple[tuple[bytes, str], ...]:
    """Returns each phrase squeezed, and as a regex with free spacing."""
    if isinstance(phrases, str):
        raise TypeError(f"{name} must be a list of phrases, not one string")
    patterns = []
    for phrase in phrases:
        words = fold(phrase)[0].split()
        if not words:
            raise ValueError(f"the {name} phrase {phrase!r} is empty without its spaces and markup")
        patterns.append((squeeze("".join(words)), _freely_spaced(words)))
    return tuple(patterns)


def _freely_spaced(words: list[str]) -> str:
    """Returns a regex for the words. English words and numbers are not found inside longer ones."""
    characters = "".join(words)
    regex = r"\s*".join(map(re.escape, characters))
    if "a" <= characters[-1] <= "z":
        regex += "(?![a-z])"
    if "a" <= characters[0] <= "z":
        return "(?<![a-z])" + regex
    if characters[0].isdigit():
        return "(?<![0-9])" + regex
    if len(words[0]) > 1:
        # Not the last syllable of one word and the first of the next.
        return r"(?!\B\w\s)" + regex
    return regex


_BUILT_IN = PhrasePolicy()
