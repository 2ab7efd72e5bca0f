"""Writing to a console that may be narrow, not UTF-8, or not a console at all."""

import json
import os
import re
import sys
from itertools import islice
from typing import Any, TextIO

from covercheck.validators.lazy_pattern import lazy_pattern

_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "cyan": "36"}
# What JSON lets stand in a string, and a terminal or an editor acts on: further controls, line and
# paragraph separators, direction marks and lone surrogates.
_RAW_IN_JSON = "\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufffe\uffff"
_UNPRINTABLE_IN_JSON = lazy_pattern(f"[{_RAW_IN_JSON}]")
_UNPRINTABLE = lazy_pattern(f"[\x00-\x1f{_RAW_IN_JSON}]")


def printable(text: str) -> str:
    """Text from a document must not move the cursor or start a line of its own."""
    return _UNPRINTABLE.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    return json.dumps(match[0])[1:-1]


def width(text: str) -> int:
    """The cells that text takes. A Hangul syllable takes two."""
    from rich.cells import cell_len  # Only here: a clean check has nothing to measure.

    return cell_len(text)


class Painter:
    """Colours text on a terminal, and nowhere else."""

    def __init__(self, stream: TextIO) -> None:
        is_wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self.is_on = is_wanted and stream.isatty()

    def __call__(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.is_on else text


def is_utf8(stream: TextIO) -> bool:
    return (stream.encoding or "utf-8").lower().replace("-", "") == "utf8"


def write_json(value: Any, stream: TextIO) -> None:
    """Korean is readable where the stream can carry it, and escaped where it cannot."""
    pieces = json.JSONEncoder(ensure_ascii=not is_utf8(stream), indent=2).iterencode(value)
    # `json.dump` writes each comma singly, and containers often run Python without buffers.
    while block := "".join(islice(pieces, 10_000)):
        stream.write(_UNPRINTABLE_IN_JSON.sub(_escaped, block))
    stream.write("\n")


def write_utf8(text: str) -> None:
    """For a file's content on standard output, which must not follow the console's code page."""
    if is_utf8(sys.stdout):
        sys.stdout.write(text)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
