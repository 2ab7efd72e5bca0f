"""Writes a readable string for a `pattern`. A lookaround or a back reference is met by chance."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from covercheck.diff.logic.regex import Characters, Choice, Ranges, Regex, Repeat, Sequence, parse
from covercheck.testing.choices import Choices

_HANGUL = "가나다라마바사"
_MIXED = "abcxyz012789ABCXYZ_-!"
_ALPHABETS = (ascii_lowercase + digits, _HANGUL, ascii_uppercase + digits, digits, _MIXED)
_USUAL_REPEATS = 4

_Parts = list["str | _Parts"]


def matching(choices: Choices, pattern: str, shortest: int) -> str:
    alphabet = choices.pick(_ALPHABETS)
    repeats: list[tuple[Repeat, _Parts]] = []

    def write(regex: Regex) -> str | _Parts:
        match regex:
            case Characters(ranges):
                return choices.pick(_characters(ranges, alphabet))
            case Sequence(parts):
                return list(map(write, parts))
            case Choice(options):
                return write(choices.pick(options))
            case Repeat(part, least, most):
                extra = _USUAL_REPEATS if most is None else min(most - least, _USUAL_REPEATS)
                times: _Parts = [write(part) for _ in range(least + choices.number(0, extra))]
                repeats.append((regex, times))
                return times
        return ""

    whole = _parsed(pattern)
    # Around the pattern's own part stands whatever may come before and after a match.
    parts = write(whole.parts[1] if isinstance(whole, Sequence) else whole)
    lacking = shortest - len(_joined(parts))
    for repeat, times in repeats[::-1]:
        for _ in range(lacking):
            if lacking > 0 and len(times) != repeat.most:
                times.append(write(repeat.part))
                lacking -= len(_joined(times[-1]))
    text = _joined(parts)
    return (text.rjust if pattern.endswith("$") else text.ljust)(shortest, alphabet[0])


@cache
def _parsed(pattern: str) -> Regex:
    return parse(pattern).regex


@cache
def _characters(ranges: Ranges, preferred: str) -> str:
    for alphabet in (preferred, *_ALPHABETS, f" {punctuation}"):
        if within := [c for c in alphabet if any(low <= ord(c) <= high for low, high in ranges)]:
            return "".join(within)
    return "".join(chr(low) for low, _ in ranges if not 0xD800 <= low < 0xE000) or preferred


def _joined(parts: str | _Parts) -> str:
    return parts if isinstance(parts, str) else "".join(map(_joined, parts))
