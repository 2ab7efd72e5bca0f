"""Finds what is wrong with the messages in a body, or in one record of a stream."""

import re
from collections.abc import Callable, Sequence

from covercheck.reading.documents import Document, Unread, json_document
from covercheck.reading.limits import Limits
from covercheck.validator import Validator
from covercheck.validators.detection import Detector
from covercheck.validators.findings import Fault, Finding
from covercheck.web.events import LEAD, Record

_OVERLAP = 512


def telltales(validator: Validator) -> list[bytes]:
    """A message that does not name a known kind has one of these in its text."""
    keys = Detector(validator.registry).message_keys
    if not validator.registry.schemas:
        keys -= {"kind"}  # Much other JSON has it, and ours has a value that tells.
    if not all(re.fullmatch(r"\w+", key, re.ASCII) for key in keys):
        return [b""]  # Such a key can be written in too many ways.
    # Or else a key's letters are escaped, or it is in UTF-16.
    return [*(key.encode() for key in keys), *(b"\\u00%d" % n for n in range(3, 8)), b"\0"]


class Judge:
    """For one response. `unchecked` is told why something passes without a check."""

    def __init__(
        self,
        validator: Validator,
        telltales: Sequence[bytes],
        max_bytes: int,
        unchecked: Callable[[str], None],
    ) -> None:
        self._telltales = telltales
        self.max_bytes = max_bytes
        self.unchecked = unchecked
        self._validator = validator
        self._watched = b""

    def may_hold_message(self, text: bytes) -> bool:
        """Spares most responses the parsing and the search."""
        has_telltale = any(each in text for each in self._telltales)
        return has_telltale or (b"kind" in text and self._declares_message(text))

    def parse(self, text: bytes) -> Document | Unread:
        return json_document(text, Limits(document_bytes=self.max_bytes))

    def document(self, read: Document | Unread, text: bytes) -> list[Finding]:
        """The findings of every message that fails. A document without messages has none."""
        if isinstance(read, Unread):
            return self.unreadable(read.error.fault, text)
        reports = (message.report for message in self._validator.messages_in(read))
        return [finding for report in reports if not report.ok for finding in report.findings]

    def record(self, record: Record) -> list[Finding]:
        if record.form == "text":
            self.watch(record.data, "a message amid other text is not checked: send it as an event")
            return []
        if record.part == "head":
            return self.too_large(record.data)
        if not self.may_hold_message(record.data):
            return []
        texts = [record.data.lstrip(LEAD)] if record.form == "json" else record.values(b"data")
        whole = self.parse(b"\n".join(texts))
        reads = list(map(self.parse, texts)) if isinstance(whole, Unread) and texts[1:] else []
        # An event's lines may each be a document. Otherwise it is one, readable or not.
        if not reads or any(isinstance(read, Unread) for read in reads):
            reads = [whole]
        found = [finding for read in reads for finding in self.document(read, record.data)]
        if record.form == "event" and not found:
            others = (line for line in record.data.splitlines() if b"data:" not in line[:8])
            self.watch(b"\n".join(others), "a message outside an event's data is not checked")
        return found

    def too_large(self, head: bytes) -> list[Finding]:
        size = f"larger than {self.max_bytes:,} bytes"
        message = f"the response or event is {size}, and is not checked"
        fault = Fault("limit", (), message, "If it is meant to be, raise max_body_bytes.")
        if not (findings := self.unreadable(fault, head)):
            self.unchecked(f"responses and events {size} are not checked: raise max_body_bytes")
        return findings

    def unreadable(self, fault: Fault, text: bytes) -> list[Finding]:
        return [fault.as_finding("error")] if self._declares_message(text) else []

    def watch(self, piece: bytes, reason: str) -> None:
        """For bytes that pass as they are: says so if a message is among them."""
        if self._declares_message(seen := self._watched + piece):
            self.unchecked(reason)
            seen = b""
        self._watched = seen[-_OVERLAP:]

    def _declares_message(self, text: bytes) -> bool:
        # Without its zeros, UTF-16 spells a signature as UTF-8 does, even where it is cut short.
        return self._validator.declares_message(text.replace(b"\0", b"").decode("utf-8", "replace"))
