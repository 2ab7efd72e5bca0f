"""Decides what a report may repeat of a document: no source text, and no personal data."""

import json
from typing import Any

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered
from covercheck.validators.text.personal_data import MASK, mask_personal_data

_LONGEST_IDENTIFIER = 60
_LONGEST_TEXT = 24
# It could be a phone or registration number that lacks its label. A UUID's last group is neither.
_LONG_NUMBER = lazy_pattern(
    r"(?<!\d)(?<!\d\.)(?:(?<!-\w{4}-)\d{11,}|\d{13,}|\d{6}[- ]\d{7,}|\d{1,3}(?:,\d{3}){4,})"
)


@remembered
def conceal(text: str) -> str:
    """The text without personal data, or numbers long enough to be some."""
    return _LONG_NUMBER.sub(MASK, mask_personal_data(text))


def may_be_shown(text: str) -> bool:
    """The one test for messages, pointers and excerpts, so that none tells what another hides."""
    return _is_short(text) and conceal(text) == text


def quote(value: Any) -> str:
    if type(value) is dict:
        return "an object"
    if type(value) is list:
        return "an array"
    if type(value) is not str:
        return quote_number(value)
    if not _is_short(value):
        return f"a string of {len(value)} characters"
    return _quote_short(value)


def _is_short(text: str) -> bool:
    is_identifier = text.isascii() and " " not in text
    return len(text) <= (_LONGEST_IDENTIFIER if is_identifier else _LONGEST_TEXT)


@remembered
def _quote_short(text: str) -> str:
    return json.dumps(conceal(text), ensure_ascii=False)


def quote_number(value: float | None) -> str:
    """Eleven digits or more could be a phone or registration number."""
    return json.dumps(value) if value is None or abs(value) < 10**10 else "a long number"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
