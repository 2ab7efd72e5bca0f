"""ASGI middleware that checks EX3 messages as they leave, after the framework has written them."""

import inspect
import logging
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal, NamedTuple

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from covercheck.errors import UsageError
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.findings import ContractError, Finding
from covercheck.web.bodies import ENCODINGS, Body

_log = logging.getLogger("covercheck.web")

# 206 is a part of a body. 422 repeats what the client sent, which is not ours to judge.
_UNCHECKED_STATUSES = frozenset({206, 422})
# What JSON is labelled as when a handler writes it by hand.
_VAGUE_TYPES = frozenset({"", "text/plain"})


class Violation(NamedTuple):
    """A response with a message that breaks its contract."""

    method: str
    path: str
    findings: list[Finding]
    """Their pointers start at the top of the response, envelope included."""
    blocked: bool


class ContractMiddleware:
    """Checks every EX3 message in a JSON response. Add it outside whatever else rewrites bodies.

    In `report` mode the response is sent as it comes, and checked afterwards. In `block` mode it
    is held until it has been checked, and a faulty one is replaced by a 500. Either way the
    violation goes to `on_violation`, which may be async, or else to the log `covercheck.web`.
    `skip_paths` are globs, such as `/export/*`.
    """

    def __init__(
        self,
        app: ASGIApp,
        mode: Literal["report", "block"] = "report",
        *,
        validator: Validator | None = None,
        on_violation: Callable[[Violation], object] | None = None,
        skip_paths: Sequence[str] = (),
        max_body_bytes: int = 4 * 1024 * 1024,
    ) -> None:
        if mode not in ("report", "block"):
            raise UsageError(f"there is no mode {mode!r}: choose from report, block")
        if max_body_bytes < 1:
            raise UsageError("max_body_bytes must be at least 1")
        self.app = app
        self._blocks = mode == "block"
        self._validator = validator or Validator()
        self._on_violation = on_violation or _log_violation
        self._skip_paths = [skip_paths] if isinstance(skip_paths, str) else list(skip_paths)
        self._max_body_bytes = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or any(fnmatchcase(scope["path"], g) for g in self._skip_paths):
            await self.app(scope, receive, send)
            return
        method, path = scope["method"], scope["path"]
        watcher = (_Gate if self._blocks else _Tap)(send, self._validator, self._max_body_bytes)
        try:
            await self.app(scope, receive, watcher.send)
        finally:
            # Not from within `send`: a streaming response cancels that once the client has left.
            if findings := watcher.findings():
                await self._tell(Violation(method, path, findings, self._blocks))

    async def _tell(self, violation: Violation) -> None:
        try:
            if inspect.isawaitable(result := self._on_violation(violation)):
                await result
        except Exception:
            _log.exception("on_violation failed")
            _log_violation(violation)


class _Tap:
    """Sends each part of a response on at once, and keeps a copy of the body."""

    def __init__(self, send: Send, validator: Validator, max_bytes: int) -> None:
        self._send = send
        self._validator = validator
        self._max_bytes = max_bytes
        self._body: Body | None = None
        self._has_ended = False

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            message = _with_listed_headers(message)
            self._body = _body_to_check(message, self._max_bytes)
        elif self._body and message["type"] == "http.response.body":
            self._body.add(message.get("body", b""))
            self._has_ended = not message.get("more_body")
        await self._send(message)

    def findings(self) -> list[Finding]:
        """A response that was broken off, as when the client leaves, has none."""
        return self._body.failures(self._validator) if self._body and self._has_ended else []


class _Gate:
    """Holds a JSON response until it is whole, and then sends it as it came, or an error."""

    def __init__(self, send: Send, validator: Validator, max_bytes: int) -> None:
        self._send = send
        self._validator = validator
        self._max_bytes = max_bytes
        self._body: Body | None = None
        self._held: list[Message] = []
        self._findings: list[Finding] = []

    async def send(self, message: Message) -> None:
        if self._findings:
            return  # The error has been sent in this response's place.
        if message["type"] == "http.response.start":
            message = _with_listed_headers(message)
            self._body = _body_to_check(message, self._max_bytes)
        if self._body is None:
            await self._send(message)
            return
        self._held.append({**message})
        if message["type"] != "http.response.start":
            self._body.add(message.get("body", b""))
            if self._body.is_too_large or not message.get("more_body"):
                await self._release(self._body)

    def findings(self) -> list[Finding]:
        return self._findings

    async def _release(self, body: Body) -> None:
        held, self._held, self._body = self._held, [], None
        self._findings = body.failures(self._validator)
        for message in _error_in_place_of(held[0], self._findings) if self._findings else held:
            await self._send(message)


def _with_listed_headers(start: Message) -> Message:
    """Headers may come as an iterator, which reading them here would use up."""
    headers = start.get("headers", [])
    return start if isinstance(headers, list | tuple) else {**start, "headers": list(headers)}


def _body_to_check(start: Message, max_bytes: int) -> Body | None:
    """None for a response whose status and headers show that it is not ours."""
    headers = {key.lower(): value.decode("latin-1") for key, value in start.get("headers", ())}
    media_type = headers.get(b"content-type", "").partition(";")[0].strip().lower()
    may_be_json = media_type.endswith(("/json", "+json")) or (
        media_type in _VAGUE_TYPES and b"content-length" in headers
    )
    if not may_be_json or start["status"] in _UNCHECKED_STATUSES:
        return None
    encoding = headers.get(b"content-encoding", "").strip().lower() or "identity"
    if encoding not in ENCODINGS:
        _warn_once_about(encoding)
        return None
    return Body(encoding, max_bytes)


@cache
def _warn_once_about(encoding: str) -> None:
    advice = "put ContractMiddleware inside the middleware that compresses them"
    _log.warning("responses with Content-Encoding %r are not checked: %s", encoding, advice)


def _error_in_place_of(start: Message, findings: list[Finding]) -> list[Message]:
    """Only rule ids leave: a finding's message, and even its pointer, may quote the text."""
    content = {
        "error": "contract_violation",
        "detail": "the answer breaks its contract, and was withheld",
        "rules": sorted({finding.rule for finding in findings}),
    }
    error = JSONResponse(content, 500, {"cache-control": "no-store"})
    # Without its CORS headers, a browser would hide the error from the page.
    kept = [
        (key, value)
        for key, value in start["headers"]
        if key.lower().startswith((b"access-control-", b"vary"))
    ]
    return [
        {"type": "http.response.start", "status": 500, "headers": error.raw_headers + kept},
        {"type": "http.response.body", "body": error.body},
    ]


def _log_violation(violation: Violation) -> None:
    _log.log(
        logging.ERROR if violation.blocked else logging.WARNING,
        "%s %s (%s): %s",
        violation.method,
        printable(violation.path),
        "blocked" if violation.blocked else "sent",
        "\n".join(map(printable, str(ContractError(violation.findings)).split("\n"))),
    )
