"""Turning a request down with its reason, and reading a request's body within a limit."""

from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response


class Refusal(Exception):
    """Sent as `{"error": ..., "detail": ...}`: a fixed word for programs, a sentence for people."""

    def __init__(self, status: int, error: str, detail: str, **more: Any) -> None:
        super().__init__(detail)
        self.response = JSONResponse({"error": error, "detail": detail, **more}, status)


async def send_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return refusal.response


async def read_body(request: Request, max_bytes: int) -> bytes:
    """Counts what arrives, because a chunked request declares no length."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise Refusal(413, "body_too_large", f"the body is larger than {max_bytes:,} bytes")
    except ClientDisconnect:
        raise Refusal(400, "bad_json", "the body ended early") from None
    return bytes(body)
