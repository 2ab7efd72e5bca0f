"""Finds what a program left in text that a customer reads."""

import re
from collections.abc import Iterator

from covercheck.validators.catalogue import INTERNAL_WORDS
from covercheck.validators.findings import Span
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.lazy_pattern import lazy_pattern

_TRANSLATE = "Show the Korean wording that it stands for."
_LEFTOVERS = frozenset({"None", "undefined", "null", "NaN", "nan", "True", "False"})
# In lower case, `unknown` and `policy` are English words. They count only as the whole text.
_ENUM_VALUES = frozenset(word for word in INTERNAL_WORDS if not word.islower())
_WORD = lazy_pattern(r"[A-Za-z][A-Za-z0-9_]*")
_TOKENS = lazy_pattern(
    r"""(?P<ref> (?:PD|EV):[a-z]+:[A-Z0-9_:]+ )
      | (?P<template> \[object\ Object\]
                    | \$? \{\{? \ ? [A-Za-z_][A-Za-z0-9_.]{0,40} \ ? \}\}? )
      | https?://[!-~]+ | (?:[A-Za-z0-9_-]{1,63}[.@]){1,8} (?:com|net|org|kr)\b  # addresses
      | (?P<word> [A-Za-z][A-Za-z0-9_]* )""",
    re.VERBOSE | re.ASCII,
)


def may_hold_internal_text(text: str) -> bool:
    return any(map(_classify, _WORD.findall(text))) or "{" in text or "[object" in text


def find_internal_text(text: str) -> Iterator[tuple[Span, str, str]]:
    """The place of each leftover, what it is, and how to mend it."""
    if text in INTERNAL_WORDS and not _classify(text):
        yield (0, len(text)), "an enum value", _TRANSLATE
    for match in _TOKENS.finditer(text):
        if match["ref"]:
            yield (
                match.span(),
                "a ref",
                "Refs belong in the row's meta, where they enable a button.",
            )
        elif match["template"]:
            yield match.span(), "an unfilled value", "Show the value, or say that there is none."
        elif match["word"] and (verdict := _classify(match["word"])):
            yield match.span(), *verdict


def _classify(word: str) -> tuple[str, str] | None:
    if word in KOREAN_NAMES or (word in _ENUM_VALUES and word.lower() in KOREAN_NAMES):
        return "an insurer's slug", f"Write {KOREAN_NAMES[word.lower()]}."
    if word in _LEFTOVERS:
        return "a program's empty value", "Show the value, or say that there is none."
    # Disease codes (C44, I63) and names such as HER2 have fewer digits.
    if word[0].isupper() and word[1:5].isdigit() and len(word) >= 5:
        return "a coverage code", "Show the coverage's name."
    if word in _ENUM_VALUES or "_" in word.rstrip("_"):
        return "an enum value" if word.isupper() else "a program's identifier", _TRANSLATE
    return None
