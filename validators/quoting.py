"""Names a value in a message without repeating source text or personal data."""

import json
from functools import lru_cache
from typing import Any

from covercheck.validators.text.personal_data import mask_personal_data

_LONGEST_IDENTIFIER = 60
_LONGEST_TEXT = 24


def quote(value: Any) -> str:
    if type(value) is dict:
        return "an object"
    if type(value) is list:
        return "an array"
    if type(value) is not str:
        return quote_number(value)
    is_identifier = value.isascii() and " " not in value
    if len(value) > (_LONGEST_IDENTIFIER if is_identifier else _LONGEST_TEXT):
        return f"a string of {len(value)} characters"
    return _quote_short(value)


@lru_cache(maxsize=1024)
def _quote_short(text: str) -> str:
    return json.dumps(mask_personal_data(text), ensure_ascii=False)


def quote_number(value: float | None) -> str:
    """Eleven digits or more could be a phone or registration number."""
    return json.dumps(value) if value is None or abs(value) < 10**10 else "a long number"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
