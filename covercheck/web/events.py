"""Cuts a stream into server-sent events, lines of JSON and other text, however it is chunked.

How a line starts decides what it is, and not the response's type: services send JSON Lines, and
bare tokens, as `text/event-stream` too.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Form = Literal["event", "json", "text"]

# What may stand before a record: a BOM, indentation, or the separator of application/json-seq.
LEAD = b"\xef\xbb\xbf\x1e \t"

_FIELDS = (b"data", b"event", b"id", b"retry")
_FIELD = re.compile(rb"(?:%s)[:\r\n]" % b"|".join(_FIELDS))
_INDENTED_JSON = re.compile(rb"[{\[][\r\n]")
_LINE_END = re.compile(rb"\r\n?|\n")
_BLANK_LINE = re.compile(rb"\n\n|[\r\n]\r\n?")
_OUTERMOST_BRACKET = re.compile(rb"[\r\n][}\]](?:\r\n?|\n)?")
_LOOKED_AT = 64


class Record(NamedTuple):
    form: Form
    """An event or JSON comes whole. Text, which is never held, comes as it arrives."""
    data: bytes
    part: Literal["whole", "head", "rest"] = "whole"
    """One that is too large comes as its head, and then as the rest arrives."""

    def values(self, field: bytes) -> list[bytes]:
        """An event's values of a field, in order."""
        lines = (line.lstrip(LEAD).partition(b":") for line in self.data.splitlines())
        return [value.removeprefix(b" ") for name, _, value in lines if name == field]

    def replaced_by(self, error: bytes) -> bytes:
        """An event keeps its id, or a client that reconnects would ask for it again."""
        if self.form == "event":
            ids = self.values(b"id")[-1:] if self.part == "whole" else []
            return b"event: error\n%sdata: %s\n\n" % (b"id: %s\n" % ids[0] if ids else b"", error)
        lead = self.data[: -len(self.data.lstrip(LEAD))]
        return lead + error + (self.data[len(self.data.rstrip(b"\r\n")) :] or b"\n")


class Splitter:
    """The records that it gives add up to the bytes that it was given."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._buffer = bytearray()
        self._open: tuple[Form, re.Pattern[bytes]] | None = None
        """The record that has begun, and what will end it."""
        self._searched = 0
        self._is_too_large = False

    def records(self, data: bytes, is_last: bool = False) -> Iterator[Record]:
        buffer = self._buffer
        buffer += data
        while buffer:
            self._open = self._open or _opening(bytes(buffer[:_LOOKED_AT]), is_last)
            if self._open is None:
                return
            form, ending = self._open
            # One byte is searched twice, since an ending may span two chunks.
            if (end := ending.search(buffer, self._searched)) or is_last:
                record = self._take(form, end.end() if end else len(buffer))
                self._open, self._is_too_large = None, False
                yield record
                continue
            if form == "text":
                yield self._take(form, len(buffer))
            elif self._is_too_large or len(buffer) - 1 > self._max_bytes:
                yield self._take(form, len(buffer) - 1)
                self._is_too_large = True
            self._searched = max(0, len(buffer) - 1)
            return

    def _take(self, form: Form, size: int) -> Record:
        data, self._searched = bytes(self._buffer[:size]), 0
        del self._buffer[:size]
        if self._is_too_large:
            return Record(form, data, "rest")
        return Record(form, data, "head" if size > self._max_bytes else "whole")


def _opening(head: bytes, is_last: bool) -> tuple[Form, re.Pattern[bytes]] | None:
    """None while the next bytes could still change the answer."""
    start = head.lstrip(LEAD)
    is_unsure = start in (b"{", b"[") or any(field.startswith(start) for field in _FIELDS)
    if is_unsure and not is_last and len(head) < _LOOKED_AT:
        return None
    if _FIELD.match(start):
        return "event", _BLANK_LINE
    if _INDENTED_JSON.match(start):
        return "json", _OUTERMOST_BRACKET
    return "json" if is_unsure or start.startswith((b"{", b"[", b'"')) else "text", _LINE_END
