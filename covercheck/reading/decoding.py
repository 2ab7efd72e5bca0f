"""Bytes as people save them: UTF-8, or else what charset-normalizer finds them to be."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from covercheck.errors import UsageError
from covercheck.reading import unreadable
from covercheck.reading.unreadable import UnreadableError

_NARROW = ["utf_8", "cp949"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_SAMPLE = 1024


def _encoding(data: bytes, candidates: list[str]) -> str:
    from charset_normalizer import from_bytes  # 30 ms, which UTF-8 is spared.

    # The default threshold would refuse text that is rich in ※, ① and Hanja.
    match = from_bytes(data, cp_isolation=candidates, threshold=1.0).best()
    return match.encoding if match else "utf_8"


def narrowed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The same text, in which a byte 0x0A ends a line: UTF-16 and UTF-32 become UTF-8."""
    head = next(chunks, b"")
    sample = head[: min(len(head) // 4 * 4, _SAMPLE)]
    while any(0xD8 <= byte <= 0xDB for byte in sample[-2:]):  # It may end in half an emoji.
        sample = sample[:-4]
    if sample.count(0) < 2 or (encoding := _encoding(sample, _NARROW + _WIDE)) in _NARROW:
        yield head.removeprefix(codecs.BOM_UTF8)
        yield from chunks
        return
    decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
    for chunk in chain([head], chunks):
        try:
            yield decoder.decode(chunk).encode("utf-8", "surrogatepass")
        except UnicodeError:
            raise unreadable.binary(chunk) from None
    if decoder.getstate()[0]:
        raise unreadable.truncated()


def decode(data: bytes) -> str:
    """The text of one file or one line. Raises UnreadableError at a damaged byte."""
    data = b"".join(narrowed(iter([data])))
    with suppress(UnicodeDecodeError):
        return data.decode()
    try:
        return data.decode(_encoding(data, [*_NARROW, "utf_16"]))
    except UnicodeDecodeError:
        raise _damaged(data) from None


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text. Raises a one-line UsageError."""
    try:
        with open(path, "rb") as file:
            return decode(file.read())
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except UnreadableError as error:
        raise UsageError(f"{path}: {error.fault.message}") from error


def _damaged(data: bytes) -> UnreadableError:
    """Names the byte that stops the encoding which reads furthest."""
    failures = []
    for encoding in _NARROW:
        try:
            data.decode(encoding)
        except UnicodeDecodeError as error:
            failures.append(error)
    failure = max(failures, key=lambda error: error.start)
    text = data.decode(failure.encoding, "replace")
    offset = len(data[: failure.start].decode(failure.encoding))
    if re.match(rb"\xed[\xa0-\xbf][\x80-\xbf]", data[failure.start : failure.start + 3]):
        return unreadable.lone_surrogate(text, offset)
    if failure.reason in ("unexpected end of data", "incomplete multibyte sequence"):
        return unreadable.truncated(text[:offset])
    message = f"byte 0x{data[failure.start]:02X} cannot be decoded as UTF-8, UTF-16 or CP949"
    return unreadable.bad_syntax(message, "Save the file as UTF-8.", text, offset)
