"""Finds what a program left in text that a customer reads."""

import re
from collections.abc import Iterator

from covercheck.validators.catalogue import INTERNAL_WORDS, REF_FORMS
from covercheck.validators.findings import Span
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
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
      | <!-- [^<>]{0,200} -->  # Markdown does not show it
      | (?P<word> [A-Za-z][A-Za-z0-9_]* )""",
    re.VERBOSE | re.ASCII,
)


def find_internal_text(
    text: str, insurers: Insurers = BUILT_IN_INSURERS
) -> Iterator[tuple[Span, str, str]]:
    """The place of each leftover, what it is, and how to mend it."""
    if text in INTERNAL_WORDS and not _classify(text, insurers):
        yield (0, len(text)), "an enum value", _TRANSLATE
    is_worth_a_look = "{" in text or "[object" in text
    for word in _WORD.findall(text):
        is_worth_a_look = is_worth_a_look or word in REF_FORMS or bool(_classify(word, insurers))
    for match in _TOKENS.finditer(text) if is_worth_a_look else ():
        if match["ref"]:
            yield (
                match.span(),
                "a ref",
                "Refs belong in the row's meta, where they enable a button.",
            )
        elif match["template"]:
            yield match.span(), "an unfilled value", "Show the value, or say that there is none."
        elif match["word"] and (verdict := _classify(match["word"], insurers)):
            yield match.span(), *verdict


def _classify(word: str, insurers: Insurers) -> tuple[str, str] | None:
    name = insurers.names.get(word.lower())
    # The KB of KB손해보험 is how a customer knows the insurer.
    if name and (word.islower() or word.isupper()) and word not in insurers.latin_words:
        return "an insurer's slug", f"Write {name}."
    if word in _LEFTOVERS:
        return "a program's empty value", "Show the value, or say that there is none."
    # Disease codes (C44, I63) and names such as HER2 have fewer digits.
    if word[0].isupper() and word[1:5].isdigit() and len(word) >= 5:
        return "a coverage code", "Show the coverage's name."
    if word in _ENUM_VALUES or "_" in word.rstrip("_"):
        return "an enum value" if word.isupper() else "a program's identifier", _TRANSLATE
    return None
