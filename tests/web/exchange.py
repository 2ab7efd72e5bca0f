"""One response through the middleware, without a framework."""

import asyncio
import json
import zlib

import pytest

from covercheck.web import ContractMiddleware
from tests.examples import NOTE, as_json, message

PHRASE = "삼성화재를 추천합니다"
GOOD, BAD = as_json(message()).encode(), as_json(message({NOTE: PHRASE})).encode()
JSON = {"content-type": "application/json"}
both_modes = pytest.mark.parametrize("mode", ["report", "block"])


class Exchange:
    """Runs one response through the middleware, and records both sides of it."""

    def __init__(self, mode, chunks, headers=JSON, status=200, scope=(), between=(), **options):
        listed = [(key.encode(), value.encode()) for key, value in headers.items()]
        self.given = [
            {"type": "http.response.start", "status": status, "headers": listed},
            *between,
        ] + [
            {"type": "http.response.body", "body": chunk, "more_body": number < len(chunks)}
            for number, chunk in enumerate(chunks, 1)
        ]
        self.sent, self.violations, self.was_held = [], [], False
        self.progress = []
        """After each message of the app: the bytes that have left, and the violations told."""
        options.setdefault("on_violation", self.violations.append)
        middleware = ContractMiddleware(self._app, mode, **options)
        scope = {"type": "http", "method": "POST", "path": "/chat", **dict(scope)}
        asyncio.run(middleware(scope, None, self._send))

    async def _app(self, scope, receive, send):
        for number, each in enumerate(self.given, 1):
            await send(each)
            self.was_held |= len(self.sent) < number
            self.progress.append((self.body, len(self.violations)))

    async def _send(self, each):
        self.sent.append(each)

    @property
    def body(self):
        return b"".join(each.get("body", b"") for each in self.sent)

    @property
    def found(self):
        return [(f.rule, f.pointer) for violation in self.violations for f in violation.findings]

    @property
    def is_untouched(self):
        return self.sent == self.given

    @property
    def is_blocked(self):
        start, body = self.sent
        return start["status"] == 500 and json.loads(body["body"])["error"] == "contract_violation"


def pieces(body, size=50):
    return [body[start : start + size] for start in range(0, len(body), size)]


def raw_deflate(body):
    return zlib.compress(body, wbits=-zlib.MAX_WBITS)
