"""The bytes of a response: collecting them, expanding them and checking the messages in them."""

import re
import zlib
from collections.abc import Iterator

from covercheck.display.envelopes import find_messages
from covercheck.reading.decoding import narrowed
from covercheck.reading.documents import Unread, json_document
from covercheck.reading.gunzip import gunzip
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError
from covercheck.validator import Validator
from covercheck.validators.findings import Fault, Finding

ENCODINGS = frozenset({"identity", "gzip", "x-gzip", "deflate"})

_EXPANDED_CHUNK = 64 * 1024
# Most responses lack these words, and are spared the parsing.
_WORTH_PARSING = (b"EX3_COMPARE", b"summary_bullets")
# For a body that cannot be parsed, in which the words may just as well be prose.
_DECLARES_MESSAGE = re.compile(rb'"kind"\s*:\s*"EX3_COMPARE"')


class Body:
    """Collects chunks until there are more than `max_bytes`."""

    def __init__(self, encoding: str, max_bytes: int) -> None:
        self._encoding = encoding
        self._max_bytes = max_bytes
        self._sent = bytearray()

    @property
    def is_too_large(self) -> bool:
        return len(self._sent) > self._max_bytes

    def add(self, chunk: bytes) -> None:
        self._sent += chunk[: self._max_bytes + 1 - len(self._sent)]

    def failures(self, validator: Validator) -> list[Finding]:
        """The findings of every message that fails. A body without messages has none."""
        text, fault = self._text()
        if not text.lstrip().startswith((b"{", b"[")):
            return []
        if not any(word in text for word in _WORTH_PARSING):
            return []
        if fault is None:
            read = json_document(text, Limits())
            if not isinstance(read, Unread):
                reports = (message.validate(validator) for message in find_messages(read.value))
                return [each for report in reports if not report.ok for each in report.findings]
            fault = read.error.fault
        return [fault.as_finding("error")] if _DECLARES_MESSAGE.search(text) else []

    def _text(self) -> tuple[bytes, Fault | None]:
        """As much as a client could read, and the reason if that is not the whole."""
        text, fault = bytearray(), None
        try:
            for chunk in narrowed(self._expanded()):
                text += chunk
                if len(text) > self._max_bytes:
                    break
        except UnreadableError as error:
            fault = error.fault
        except zlib.error:
            fault = Fault("syntax", (), "the deflate data is damaged", "Compress the body again.")
        if self.is_too_large or len(text) > self._max_bytes:
            message = f"the response is larger than {self._max_bytes:,} bytes, and is not checked"
            fault = Fault("limit", (), message, "If it is meant to be, raise max_body_bytes.")
        return bytes(text), fault

    def _expanded(self) -> Iterator[bytes]:
        sent = bytes(self._sent)
        if self._encoding == "identity":
            yield sent
        elif self._encoding == "deflate":
            yield zlib.decompressobj().decompress(sent, self._max_bytes + 1)
        else:
            # The caller stops at its limit, so the ratio needs none of its own.
            yield from gunzip(iter([sent]), _EXPANDED_CHUNK, max_ratio=self._max_bytes)
