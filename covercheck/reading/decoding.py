"""Decodes bytes as people save them: UTF-8, UTF-16 and UTF-32, or Korean Windows' CP949."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from covercheck.reading import unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_LINE_OF_JSON = re.compile(rb'^\{\s*"[a-z_]+":', re.MULTILINE)


def narrowed(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The same text without a BOM, and in UTF-8 if it was in UTF-16 or UTF-32."""
    head = next(chunks, b"")
    encoding = _wide_encoding(head)
    if encoding is None:
        yield head.removeprefix(codecs.BOM_UTF8)
        yield from chunks
        return
    decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
    try:
        for chunk in chain([head], chunks):
            yield decoder.decode(chunk).encode("utf-8", "surrogatepass")
    except UnicodeError:
        raise binary() from None
    if decoder.getstate()[0]:
        raise unreadable.truncated()


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a BOM, the first two characters tell: in JSON and in our YAML they are ASCII.
    has_zero = [byte == 0 for byte in head[:4]]
    if has_zero == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if has_zero == [True, False, True, False] else None


def is_binary(head: bytes) -> bool:
    """A log with a damaged line, such as the zeros that rotation leaves, is not a binary file."""
    return bool(_CONTROL_BYTE.search(head, 0, 512)) and not _LINE_OF_JSON.search(head)


def binary() -> unreadable.UnreadableError:
    return unreadable.bad_syntax("this is binary data, not text", "Give JSON, JSON Lines or YAML.")


def decode(data: bytes) -> str:
    """The text of one line or one file, in UTF-8 or else CP949."""
    try:
        return data.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        failure = error
    guess = data.decode("utf-8", "replace")
    # UTF-8 with a damaged byte may happen to be valid CP949, and would be misread in silence.
    if len(re.findall("[가-힣]", guess)) < guess.count("\ufffd"):
        try:
            return data.decode("cp949")
        except UnicodeDecodeError as error:
            if error.start > failure.start:
                failure, guess = error, data.decode("cp949", "replace")
    offset = len(data[: failure.start].decode(failure.encoding))
    if re.match(rb"\xed[\xa0-\xbf][\x80-\xbf]", data[failure.start : failure.start + 3]):
        raise unreadable.lone_surrogate(guess, offset)
    if failure.reason in ("unexpected end of data", "incomplete multibyte sequence"):
        raise unreadable.truncated(guess[:offset])
    message = f"byte 0x{data[failure.start]:02X} cannot be decoded as UTF-8, UTF-16 or CP949"
    raise unreadable.bad_syntax(message, "Save the file as UTF-8.", guess, offset)
