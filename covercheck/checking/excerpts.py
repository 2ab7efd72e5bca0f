"""The piece of a document that text output shows above its caret.

It is rebuilt from the key and value at fault, not cut from the file: on a line of JSON Lines,
the neighbouring characters may be source text or personal data.
"""

import json
from typing import Any, NamedTuple

from covercheck.validators.findings import Fault, Path, Span
from covercheck.validators.quoting import conceal, may_be_shown
from covercheck.validators.text.hangul import compose

_CONTEXT = 24
_NEAR = 200
_LONGEST_MARKED = 60
_NEVER_SHOWN = frozenset({"raw-text", "personal-data", "syntax", "limit"})


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str


def paths_never_shown(faults: list[Fault]) -> set[Path]:
    return {fault.path for fault in faults if fault.rule in _NEVER_SHOWN}


def excerpt(fault: Fault, value: Any, never_shown: set[Path]) -> Excerpt | None:
    path = fault.path
    if fault.about == "missing key" or not path or not may_be_shown(str(path[-1])):
        return None
    if never_shown and any(path[:length] in never_shown for length in range(1, len(path))):
        return None
    key = json.dumps(path[-1], ensure_ascii=False) if isinstance(path[-1], str) else ""
    if fault.about == "key":
        return Excerpt("", key, ": …")
    if isinstance(value, (dict, list)) or path in never_shown:
        return None
    label = f"{key}: " if key else ""
    if isinstance(value, str) and fault.span:
        around = words_around(compose(value), fault.span)
        return around and Excerpt(f'{label}"{around.before}', around.marked, f'{around.after}"')
    if not may_be_shown(str(value)):
        return None
    return Excerpt(label, json.dumps(value, ensure_ascii=False), "")


def words_around(text: str, span: Span) -> Excerpt | None:
    """The span with a little of the text on each side, unless something near it is personal."""
    start, end = span
    near = text[max(0, start - _NEAR) : end + _NEAR]
    if end - start > _LONGEST_MARKED or conceal(near) != near:
        return None
    before = f"…{text[start - _CONTEXT : start]}" if start > _CONTEXT else text[:start]
    after = text[end : end + _CONTEXT] + ("…" if len(text) > end + _CONTEXT else "")
    return Excerpt(before, text[start:end], after)
