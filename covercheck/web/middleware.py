"""ASGI middleware that checks messages as they leave, after the framework has written them."""

import inspect
import logging
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Literal, NamedTuple

from anyio import CancelScope
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from covercheck.errors import UsageError
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.findings import ContractError, Finding
from covercheck.web.guard import Guard
from covercheck.web.judge import Judge, telltales

_log = logging.getLogger("covercheck.web")


class Violation(NamedTuple):
    """A response, or one event of a stream, with a message that breaks its contract."""

    method: str
    path: str
    findings: list[Finding]
    """Their pointers start at the top of the response or event, envelope included."""
    blocked: bool


class ContractMiddleware:
    """Checks every message that its validator knows. Add it outside whatever rewrites bodies.

    In `report` mode a response is sent as it comes, and checked afterwards. In `block` mode it is
    held until it has been checked, and a faulty one is replaced by a 500; a stream is held one
    event at a time, and a faulty event is replaced by an error event. Either way the violation goes
    to `on_violation`, which may be async, or else to the log `covercheck.web`. `skip_paths` are
    globs, such as `/export/*`.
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
        validator = validator or Validator()
        self._judge = partial(Judge, validator, telltales(validator), max_body_bytes)
        self._on_violation = on_violation or _log_violation
        self._skip_paths = [skip_paths] if isinstance(skip_paths, str) else list(skip_paths)
        self._logged: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in ("http", "websocket") or self._skips(scope):
            await self.app(scope, receive, send)
            return
        unchecked = partial(self._log_once, scope.get("path", ""))
        if scope["type"] == "websocket":
            unchecked("WebSockets are not checked: call ensure_valid before sending a message")
            await self.app(scope, receive, send)
            return
        method, path = scope["method"], scope["path"]
        guard = Guard(self._judge(unchecked), self._blocks)

        async def tell_violations() -> None:
            while guard.violations:
                await self._tell(Violation(method, path, guard.violations.pop(0), self._blocks))

        async def guarded_send(message: Message) -> None:
            message, copy = _twice(message)
            if self._blocks:
                for each in guard.take(copy):
                    await send(each)
            else:
                try:
                    await send(message)
                finally:  # The client may have got it, even if the sending was cancelled.
                    guard.take(copy)
            if copy.get("more_body"):  # A stream may never end.
                await tell_violations()

        try:
            await self.app(scope, receive, guarded_send)
        finally:
            await tell_violations()

    def _skips(self, scope: Scope) -> bool:
        """A glob may name the path as the client writes it, or as the app's routes do."""
        path, root = scope.get("path", ""), scope.get("root_path", "").rstrip("/")
        # Servers differ in whether `path` begins with `root_path`.
        other = path[len(root) :] or "/" if f"{path}/".startswith(f"{root}/") else root + path
        return any(fnmatchcase(each, glob) for glob in self._skip_paths for each in (path, other))

    def _log_once(self, path: str, reason: str) -> None:
        if reason not in self._logged:
            self._logged.add(reason)
            _log.warning("%s (first at %s)", printable(reason), printable(path))

    async def _tell(self, violation: Violation) -> None:
        try:
            # A streaming response cancels its task once the client has left.
            with CancelScope(shield=True):
                if inspect.isawaitable(result := self._on_violation(violation)):
                    await result
        except Exception:
            _log.exception("on_violation failed")
            _log_violation(violation)


def _twice(message: Message) -> tuple[Message, Message]:
    """Headers may come as an iterator, and other middleware changes a message in place."""
    if "headers" not in message:
        return message, {**message}
    headers = list(message["headers"])
    return {**message, "headers": headers}, {**message, "headers": [*headers]}


def _log_violation(violation: Violation) -> None:
    _log.log(
        logging.ERROR if violation.blocked else logging.WARNING,
        "%s %s (%s): %s",
        violation.method,
        printable(violation.path),
        "blocked" if violation.blocked else "sent",
        "\n".join(map(printable, str(ContractError(violation.findings)).split("\n"))),
    )
