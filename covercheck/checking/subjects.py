"""Whom and what a fault is about, for reports that are grouped or read in a spreadsheet.

Only well-formed ids, codes and known insurers are taken, so that no text of a document leaks.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.insurers import Insurers
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.quoting import conceal

_INSURER_KEYS = ("insurer", "insurer_key")
_CODE_KEYS = ("coverage_code", "canonical_coverage_code")
_CODE = lazy_pattern("[A-Z][A-Z0-9_]{0,19}")
_ID = lazy_pattern("[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}")
_UUID = lazy_pattern("(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_REF = lazy_pattern("(?:PD|EV):([^:]{1,40}):([A-Z][A-Z0-9_]{0,19})(?::|$)")


class Subjects:
    """Of one document. The nearest thing on a fault's path that names one decides."""

    def __init__(self, document: Any, insurers: Insurers) -> None:
        self._document = document
        self._insurers = insurers

    @cached_property
    def message_id(self) -> str | None:
        named = self._document.get("message_id") if type(self._document) is dict else None
        if type(named) is not str or not _ID.fullmatch(named):
            return None
        return named if _UUID.fullmatch(named) or conceal(named) == named else None

    def insurer(self, path: Path) -> str | None:
        found, columns = None, None
        for index, value in enumerate(self._along(path)):
            named = None
            if type(value) is dict:
                columns = value.get("columns", columns)
                named = _named(value, _INSURER_KEYS)
            elif type(value) is str and (ref := _REF.match(value)):
                named = ref[1]
            step = path[index - 1] if index else None
            if type(step) is int and path[index - 2] == "cells" and type(columns) is list:
                heading = columns[step] if step < len(columns) else None
                found = self._insurers.in_heading(heading) if type(heading) is str else None
            elif type(step) is str:  # A result stands under its insurer's code.
                found = self._insurers.spellings.get(step.lower(), found)
            found = (named and self._insurers.key(named)) or found
        return found

    def coverage_code(self, path: Path) -> str | None:
        for value in reversed(list(self._along(path))):
            if type(value) is str and (ref := _REF.match(value)):
                return ref[2]
            if type(value) is dict and (named := _named(value, _CODE_KEYS)):
                return named if _CODE.fullmatch(named) else None
        return self._cited_code

    @cached_property
    def _cited_code(self) -> str | None:
        """A message names no code, but its refs do."""
        codes, left = set(), [self._document]
        for value in left:
            if type(value) is str and (ref := _REF.match(value)):
                codes.add(ref[2])
            elif type(value) in (dict, list):
                left += value.values() if type(value) is dict else value
        return codes.pop() if len(codes) == 1 else None

    def _along(self, path: Path) -> Iterator[Any]:
        yield (value := self._document)
        for step in path:
            try:
                yield (value := value[step])
            except LookupError:  # The key is missing, or decomposed.
                return


def _named(holder: dict[str, Any], keys: tuple[str, ...]) -> str | None:
    """A row says it in its `identity`."""
    holder = identity if type(identity := holder.get("identity")) is dict else holder
    for key in keys:
        if type(named := holder.get(key)) is str:
            return named
    return None
