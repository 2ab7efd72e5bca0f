"""Follows one response, and says what block mode sends of it. It does no input or output."""

import json
import re
from collections.abc import Callable, Iterable

from starlette.types import Message

from covercheck.reading.documents import Unread
from covercheck.validators.findings import Fault, Finding
from covercheck.web.compression import ENCODINGS, Coding
from covercheck.web.events import LEAD, Record, Splitter
from covercheck.web.judge import Judge

_START, _BODY = "http.response.start", "http.response.body"
_FILES = ("http.response.pathsend", "http.response.zerocopysend")
# 206 is a part of a body. 422 repeats what the client sent, which is not ours to judge.
_UNCHECKED_STATUSES = frozenset({206, 422})
_STREAM_TYPE = re.compile(
    r"event-stream|ndjson|ldjson|jsonl|json-(lines|seq|stream)|stream\+json|\+json-seq"
)
# What JSON and events are labelled as when a handler writes them by hand.
_VAGUE_TYPES = frozenset({"", "text/plain"})
_MEDIA_TYPES = ("image/", "audio/", "video/", "font/")
_OPENS_JSON = re.compile(rb'[{\[]\s*(["{\[]|$)')
# UTF-16 and UTF-32, as far as they have arrived. Bytes cannot tell where their lines end.
_WIDE_JSON = re.compile(rb"[\0\xfe\xff]+([{\[]|$)|[{\[]\0")
_CUT_SHORT = Fault("syntax", (), "the compressed data is damaged", "Compress the body again.")


class Guard:
    """`take` is given each ASGI message of the response, and gives those to send in its place.

    `violations` gains the findings of each faulty body or event.
    """

    def __init__(self, judge: Judge, blocks: bool) -> None:
        self.take: Callable[[Message], list[Message]] = self._begin
        self.violations: list[list[Finding]] = []
        self._judge = judge
        self._blocks = blocks
        self._held: list[Message] = []
        self._text = bytearray()
        self._size = 0
        self._is_dropping_record = False

    def _begin(self, start: Message) -> list[Message]:
        if start["type"] != _START:
            return [start]
        headers = {key.lower(): value.decode("latin-1") for key, value in start.get("headers", ())}
        self._type = headers.get(b"content-type", "").partition(";")[0].strip().lower()
        self._has_length = b"content-length" in headers
        self._is_stream = bool(_STREAM_TYPE.search(self._type))
        self._is_json = self._type.endswith(("/json", "+json", "/x-json"))
        self._coding = Coding(headers.get(b"content-encoding", "").strip().lower() or "identity")
        self._splitter = Splitter(self._judge.max_bytes)
        self._may_be_stream = True

        if self._type.startswith(_MEDIA_TYPES):
            self.take = _pass
        elif self._coding.name not in ENCODINGS:
            self.take = _pass
            self._judge.unchecked(
                f"responses with Content-Encoding {self._coding.name!r} are not checked:"
                " put ContractMiddleware inside the middleware that compresses them"
            )
        elif start["status"] in _UNCHECKED_STATUSES:
            self.take, self._label = self._watch, f"status {start['status']}"
        elif not (self._is_stream or self._is_json or self._type in _VAGUE_TYPES):
            self.take, self._label = self._watch, f"Content-Type {self._type!r}"
        elif self._is_stream and not self._has_length:
            self.take = self._stream
        else:
            self.take, self._held = self._hold, [start]
            return []
        return [start]

    def _watch(self, message: Message) -> list[Message]:
        for piece in self._coding.expand(_body(message)):
            self._judge.watch(piece, f"messages in responses with {self._label} are not checked")
            self._size += len(piece)
            if self._size > self._judge.max_bytes:
                self.take = _pass
                break
        return [message]

    def _hold(self, message: Message) -> list[Message]:
        """Until the body is whole, or is too large, or turns out to be a stream."""
        self._held.append(message)
        if self._is_file(message):
            return self._release([])
        self._size += len(_body(message))
        for piece in self._coding.expand(_body(message)):
            self._text += piece
            if len(self._text) > self._judge.max_bytes:
                break
            if not (self._has_length or _is_last(message)) and self._opens_stream(piece):
                return self._replay_as_stream()
        is_too_large = max(self._size, len(self._text)) > self._judge.max_bytes
        if not (is_too_large or _is_last(message)):
            return []
        if self._is_stream:
            return self._replay_as_stream()
        return self._too_large() if is_too_large else self._whole()

    def _opens_stream(self, piece: bytes, is_last: bool = False) -> bool:
        """The first record tells: anything but the first lines of one long JSON document."""
        for record in self._splitter.records(piece, is_last) if self._may_be_stream else ():
            if start := record.data.lstrip(LEAD).strip():
                self._may_be_stream = False
                if record.form == "json" and (self._is_json or _OPENS_JSON.match(start)):
                    return not isinstance(self._judge.parse(start), Unread)
                return not _WIDE_JSON.match(self._text)
        return False

    def _too_large(self) -> list[Message]:
        text = bytes(self._text)
        if self._is_json or _OPENS_JSON.match(text.lstrip(LEAD + b"\r\n")):
            return self._release(self._judge.too_large(text))
        self._judge.unchecked("text that is larger than max_body_bytes is not checked")
        return self._release([])

    def _whole(self) -> list[Message]:
        text = bytes(self._text)
        if self._coding.is_cut_short and (findings := self._judge.unreadable(_CUT_SHORT, text)):
            return self._release(findings)
        self._note_damage()
        if not self._judge.may_hold_message(text):
            return self._release([])
        may_be_records = not self._is_json or text.rstrip().endswith((b"}", b"]"))
        if isinstance(read := self._judge.parse(text), Unread) and may_be_records:
            self._splitter, self._may_be_stream = Splitter(self._judge.max_bytes), True
            if self._opens_stream(text, is_last=True):
                return self._replay_as_stream()
        return self._release(self._judge.document(read, text))

    def _release(self, findings: list[Finding]) -> list[Message]:
        held, self._held, self._text = self._held, [], bytearray()
        self.take = _drop if findings else _pass
        if not findings:
            return held
        self.violations.append(findings)
        return _error_in_place_of(held[0], findings)

    def _replay_as_stream(self) -> list[Message]:
        (start, *held), self._held, self._text = self._held, [], bytearray()
        self._coding, self._splitter = Coding(self._coding.name), Splitter(self._judge.max_bytes)
        self.take = self._stream
        replayed = [sent for message in held for sent in self._stream(message)]
        if self.violations and self._blocks and not self._is_stream:
            self.take = _drop  # Nothing has been sent, and the client was promised no events.
            return _error_in_place_of(start, [each for found in self.violations for each in found])
        if _is_last(held[-1]) and not self.violations:
            return [start, *held]
        stale = (b"content-length", b"etag", b"content-digest", b"repr-digest")
        headers = [each for each in start.get("headers", ()) if each[0].lower() not in stale]
        return [{**start, "headers": headers}, *replayed]

    def _stream(self, message: Message) -> list[Message]:
        if self._is_file(message) or message["type"] != _BODY:
            return [message]
        is_last = _is_last(message)
        parts = [
            self._passed(self._splitter.records(piece))
            for piece in self._coding.expand(_body(message))
        ]
        if is_last:
            parts.append(self._passed(self._splitter.records(b"", is_last), is_last))
        self._note_damage()
        return [{**message, "body": body}] if (body := b"".join(parts)) or is_last else []

    def _passed(self, records: Iterable[Record], is_last: bool = False) -> bytes:
        text = b"".join(map(self._in_place_of, records))
        return self._coding.compress(text, is_last) if self._blocks else b""

    def _in_place_of(self, record: Record) -> bytes:
        if record.part == "rest":
            return b"" if self._is_dropping_record else record.data
        findings = self._judge.record(record)
        self._is_dropping_record = bool(findings)
        if not findings:
            return record.data
        self.violations.append(findings)
        return record.replaced_by(_error(findings))

    def _is_file(self, message: Message) -> bool:
        if is_file := message["type"] in _FILES:
            self._judge.unchecked("files that the server sends by itself are not checked")
        return is_file

    def _note_damage(self) -> None:
        if self._coding.is_damaged:
            self._judge.unchecked(f"damaged {self._coding.name} data is not checked")


def _pass(message: Message) -> list[Message]:
    return [message]


def _drop(message: Message) -> list[Message]:
    return []


def _body(message: Message) -> bytes:
    return bytes(message.get("body", b"")) if message["type"] == _BODY else b""


def _is_last(message: Message) -> bool:
    return message["type"] == _BODY and not message.get("more_body")


def _error(findings: list[Finding]) -> bytes:
    """Only rule ids leave: a finding's message, and even its pointer, may quote the text."""
    content = {
        "error": "contract_violation",
        "detail": "the answer breaks its contract, and was withheld",
        "rules": sorted({finding.rule for finding in findings}),
    }
    return json.dumps(content, separators=(",", ":")).encode()


def _error_in_place_of(start: Message, findings: list[Finding]) -> list[Message]:
    body = _error(findings)
    headers = [
        (b"cache-control", b"no-store"),
        (b"content-length", b"%d" % len(body)),
        (b"content-type", b"application/json"),
    ]
    # Without its CORS headers, a browser would hide the error from the page.
    kept = (b"access-control-", b"vary")
    headers += [each for each in start.get("headers", ()) if each[0].lower().startswith(kept)]
    return [{"type": _START, "status": 500, "headers": headers}, {"type": _BODY, "body": body}]
