"""Finds evaluative wording. The policy is data: see contracts/phrases/."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.memory import Memory, remembered
from covercheck.validators.text.folding import fold, freely_spaced, squeeze
from covercheck.validators.text.phrase_patterns import Pattern, Patterns, Span

__all__ = ["PhraseMatch", "PhrasePolicy", "find_phrases"]

_CUSTOM = "custom"
_CUSTOM_ALTERNATIVE = (
    "Your configuration forbids this phrase, so state what the document says instead, as in "
    "'가입설계서 기준 3천만원입니다'."
)
# No phrase runs on into a Markdown heading or list item, so each is read by itself.
_BEFORE_A_BLOCK = "\n(?=#+ |- )"
_BLANK = "□"
_EDGES = " \n,;"
_LONGEST_ENDING = 6

_patterns_for = remembered(Patterns)


class PhraseMatch(NamedTuple):
    """Forbidden words: their kind, their place in the text, and what to write instead."""

    category: str
    span: tuple[int, int]
    text: str
    alternative: str


class _Claim(NamedTuple):
    """What one pattern matched. `words` are the stretches that it names, without its gaps."""

    kind: str
    words: list[Span]

    @property
    def span(self) -> Span:
        return self.words[0][0], self.words[-1][1]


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
        self._forbidden = _literal_patterns(forbidden, "forbidden")
        self._allowed = _literal_patterns(allowed, "allowed")
        self._patterns = _patterns_for(tuple(insurers.spellings))
        self._arguments = tuple(forbidden), tuple(allowed), insurers
        # Markdown is filled in from a template, so most of a new text's blocks are not new.
        self._claims_in_block = Memory(self._claims)

    def __reduce__(self) -> tuple[object, ...]:
        return PhrasePolicy, self._arguments

    def find(self, text: str, allow: Collection[str] = frozenset()) -> list[PhraseMatch]:
        """Returns the forbidden phrases of a text, in order and without overlaps.

        `allow` names kinds of wording that this text may use.
        """
        if "\n" not in text:
            claims = self._claims(text)
        else:
            claims, offset = [], 0
            for block in re.split(_BEFORE_A_BLOCK, text):
                for kind, words in self._claims_in_block[block]:
                    claims.append(_Claim(kind, [(offset + a, offset + b) for a, b in words]))
                offset += len(block) + 1
        if not claims:
            return []
        kinds = self._patterns.kinds | {_CUSTOM: _CUSTOM_ALTERNATIVE}
        return [
            PhraseMatch(claim.kind, claim.span, text[slice(*claim.span)], kinds[claim.kind])
            for claim in _main_claims(claims, [*kinds], allow, len(text))
        ]

    def _claims(self, text: str) -> list[_Claim]:
        """Returns every match that nothing excuses, overlapping or not."""
        squeezed = squeeze(text)
        candidates = self._patterns.forbidding(squeezed)
        custom = _present(self._forbidden, squeezed) if self._forbidden else ()
        if not candidates and not custom:
            return []

        folded, starts, ends = fold(text)
        folded = _blank_out(folded, _spans(_present(self._allowed, squeezed), folded))
        claims = list(self._unexcused(candidates, folded, squeezed))
        claims += [_Claim(_CUSTOM, [span]) for span in _spans(custom, folded)]
        return [
            _Claim(kind, [(starts[start], ends[end - 1]) for start, end in words])
            for kind, words in claims
        ]

    def _unexcused(self, patterns: list[Pattern], folded: str, squeezed: bytes) -> Iterator[_Claim]:
        """Yields what the patterns still match once their kind's allowances are blanked out."""
        excused: dict[Pattern, list[Span]] = {}
        remaining: dict[str, str] = {}
        for pattern in patterns:
            if not (matches := list(pattern.matches(folded))):
                continue
            kind, text = pattern.kinds[0], folded
            if not pattern.always:
                if kind not in remaining:
                    allowances = self._patterns.excusing(squeezed, kind)
                    for each in allowances:
                        if each not in excused:
                            excused[each] = [(w[0][0], w[-1][1]) for w in each.matches(folded)]
                    spans = (span for each in allowances for span in excused[each])
                    remaining[kind] = _blank_out(folded, spans)
                text = remaining[kind]
            for words in matches if text == folded else pattern.matches(text):
                yield _Claim(kind, _whole_words(text, words))


def find_phrases(text: str) -> list[PhraseMatch]:
    """Returns the phrases of a text that the built-in policy forbids, in order."""
    return _BUILT_IN.find(text)


def _whole_words(folded: str, words: list[Span]) -> list[Span]:
    """Patterns stop where an ending becomes certain; a reader wants the rest of the word."""
    start, end = words[0][0], words[-1][1]
    matched = folded[start:end]
    start += len(matched) - len(matched.lstrip(_EDGES))
    end -= len(matched) - len(matched.rstrip(_EDGES))
    limit = min(end + _LONGEST_ENDING, len(folded))
    while end < limit and "가" <= folded[end] <= "힣":
        end += 1
    edges = [start, *[min(max(e, start), end) for span in words for e in span][1:-1], end]
    return [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]


def _main_claims(
    claims: list[_Claim], kinds: list[str], allow: Collection[str], length: int
) -> list[_Claim]:
    """Of claims that overlap, keeps the one whose kind takes precedence, then the longest.

    A claim ends with its judging word. Where that is one of another claim's words, the two are
    the same claim, and an allowed kind takes it from a lower one. A team's own phrase stays.
    """
    taken, allowed_words, allowed_ends = bytearray(length), bytearray(length), bytearray(length)
    kept = []
    for claim in sorted(claims, key=lambda c: (kinds.index(c.kind), c.span[0] - c.span[1], c)):
        start, end = claim.span
        if claim.kind in allow:
            allowed_ends[end - 1] = 1
            for start, end in claim.words:
                allowed_words[start:end] = b"\1" * (end - start)
            continue
        same = allowed_words[end - 1] or any(1 in allowed_ends[a:b] for a, b in claim.words)
        if 1 not in taken[start:end] and (not same or claim.kind == _CUSTOM):
            taken[start:end] = b"\1" * (end - start)
            kept.append(claim)
    return sorted(kept, key=lambda claim: claim.span)


def _blank_out(folded: str, spans: Iterable[Span]) -> str:
    characters = list(folded)
    for start, end in spans:
        characters[start:end] = _BLANK * (end - start)
    return "".join(characters)


def _literal_patterns(phrases: Sequence[str], name: str) -> list[tuple[bytes, str]]:
    """Returns each phrase squeezed, and as a regex."""
    if isinstance(phrases, str):
        raise TypeError(f"{name} must be a list of phrases, not one string")
    for phrase in phrases:
        if not fold(phrase)[0].strip():
            raise ValueError(f"the {name} phrase {phrase!r} is empty without its spaces and markup")
    return [(squeeze(phrase), freely_spaced(phrase)) for phrase in phrases]


def _present(phrases: list[tuple[bytes, str]], squeezed: bytes) -> list[str]:
    return [regex for words, regex in phrases if words in squeezed]


def _spans(regexes: Iterable[str], folded: str) -> Iterator[Span]:
    return (found.span() for regex in regexes for found in re.finditer(regex, folded))


_BUILT_IN = PhrasePolicy()
