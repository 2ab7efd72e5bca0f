"""The piece of a document that text output shows above its caret.

It is rebuilt from the key and value at fault, not cut from the file: on a line of JSON Lines,
the neighbouring characters may be source text or personal data.
"""

import json
from typing import Any, NamedTuple

from covercheck.validators.findings import Fault, Path
from covercheck.validators.text.hangul import compose
from covercheck.validators.text.personal_data import find_personal_data

_CONTEXT = 24
_LONGEST_WHOLE = 48
_NEVER_SHOWN = frozenset({"raw-text", "personal-data", "syntax", "limit"})


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str


def paths_never_shown(faults: list[Fault]) -> set[Path]:
    return {fault.path for fault in faults if fault.rule in _NEVER_SHOWN}


def excerpt(fault: Fault, value: Any, never_shown: set[Path]) -> Excerpt | None:
    step = fault.path[-1] if fault.path else None
    if fault.about == "missing key" or step is None or not _is_safe(step):
        return None
    key = json.dumps(step, ensure_ascii=False) if isinstance(step, str) else ""
    if fault.about == "key":
        return Excerpt("", key, ": …")
    if isinstance(value, (dict, list)) or fault.path in never_shown:
        return None
    label = f"{key}: " if key else ""
    if isinstance(value, str) and fault.span and not find_personal_data(value):
        text, (start, end) = compose(value), fault.span
        opening = f'"…{text[start - _CONTEXT : start]}' if start > _CONTEXT else f'"{text[:start]}'
        closing = f'{text[end : end + _CONTEXT]}{"…" if len(text) > end + _CONTEXT else ""}"'
        return Excerpt(label + opening, text[start:end], closing)
    return Excerpt(label, json.dumps(value, ensure_ascii=False), "") if _is_safe(value) else None


def _is_safe(value: Any) -> bool:
    text = str(value)
    longest = _LONGEST_WHOLE if text.isascii() else _CONTEXT
    return len(text) <= longest and not find_personal_data(text)
