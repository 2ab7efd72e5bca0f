"""Finds what is wrong with the messages in a body, or in one record of a stream."""

import re
from collections.abc import Callable

from covercheck.display.envelopes import find_messages
from covercheck.reading.documents import Document, Unread, whole_json_document
from covercheck.reading.limits import Limits
from covercheck.validator import Validator
from covercheck.validators.findings import Fault, Finding
from covercheck.web.events import LEAD, Record

_DECLARES_MESSAGE = re.compile(r'"kind\\*"\s*:\s*\\*"EX3_COMPARE\\*"')
_OVERLAP = 512


class Judge:
    """For one response. `unchecked` is told why something passes without a check."""

    def __init__(
        self, validator: Validator, max_bytes: int, unchecked: Callable[[str], None]
    ) -> None:
        self.max_bytes = max_bytes
        self.unchecked = unchecked
        self._validator = validator
        self._watched = b""

    def parse(self, text: bytes) -> Document | Unread:
        return whole_json_document(text, Limits(document_bytes=self.max_bytes))

    def document(self, read: Document | Unread, text: bytes) -> list[Finding]:
        """The findings of every message that fails. A document without messages has none."""
        if isinstance(read, Unread):
            return self.unreadable(read.error.fault, text)
        reports = (message.validate(self._validator) for message in find_messages(read.value))
        return [finding for report in reports if not report.ok for finding in report.findings]

    def record(self, record: Record) -> list[Finding]:
        if record.form == "text":
            self.watch(record.data, "a message amid other text is not checked: send it as an event")
            return []
        if record.part == "head":
            return self.too_large(record.data)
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
        return bool(_DECLARES_MESSAGE.search(text.replace(b"\0", b"").decode("utf-8", "replace")))
