"""Small files that would take all the time or memory of a reader without limits."""

import gzip
from collections.abc import Callable


def _alias_bomb() -> bytes:
    levels = [f"a{n}: &a{n} [{', '.join(9 * [f'*a{n - 1}'])}]" for n in range(1, 30)]
    return "\n".join(["a0: &a0 [x]", *levels]).encode()


def _ten_gigabytes_of(byte: bytes) -> bytes:
    return gzip.compress(byte * 10**7) * 1000


RUNAWAYS: dict[str, Callable[[], bytes]] = {
    "100000-brackets.json": lambda: b"[" * 100_000 + b"]" * 100_000,
    "100000-objects.json": lambda: b'{"a":' * 100_000,
    "100000-brackets.yaml": lambda: b"[" * 100_000,
    "alias-bomb.yaml": _alias_bomb,
    "endless-blank-lines.jsonl.gz": lambda: _ten_gigabytes_of(b"\n"),
    "endless-line.jsonl.gz": lambda: gzip.compress(b'{"a":"') + _ten_gigabytes_of(b"a"),
}
