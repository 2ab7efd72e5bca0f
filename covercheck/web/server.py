"""Listens on a port, and runs an app there."""

import errno
import ipaddress
import os
import socket

import uvicorn
from starlette.types import ASGIApp

from covercheck.errors import UsageError


def listen(host: str, port: int) -> socket.socket:
    """Binding here, and not in uvicorn, gives a one-line error and the real number of port 0."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "choose another with --port, or any free one with --port 0"
            raise UsageError(f"port {port} is in use: {advice}") from error
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise UsageError(f"cannot listen on {host} port {port}: {reason}") from error
    except TypeError as error:
        raise UsageError(f"cannot listen on {host}: that is not a host name") from error


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def allowed_hosts(listener: socket.socket) -> list[str]:
    """On loopback, another site must not read the store by pointing its own name at this host."""
    return ["localhost", _host(listener)] if is_loopback(listener) else ["*"]


def url(listener: socket.socket) -> str:
    return f"http://{_host(listener)}:{listener.getsockname()[1]}/"


def make_server(app: ASGIApp) -> uvicorn.Server:
    """Start it with `.run([listener])`."""
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))


def _host(listener: socket.socket) -> str:
    address: str = listener.getsockname()[0]
    return f"[{address}]" if listener.family == socket.AF_INET6 else address
