"""Cuts a file into batches: a block of JSON Lines, or the whole of a JSON or YAML file."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import BinaryIO, Literal, NamedTuple

from covercheck.reading import unreadable
from covercheck.reading.decoding import narrowed
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError

Syntax = Literal["json", "lines", "yaml"]

SYNTAX_BY_SUFFIX: dict[str, Syntax] = {
    ".json": "json",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".yaml": "yaml",
    ".yml": "yaml",
}
_CHUNK = 512 * 1024
_TEXT_LINE = re.compile(rb"[^\r\n]+")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_LINE_OF_JSON = re.compile(rb'^\{\s*"[a-z_]+":', re.MULTILINE)


class Batch(NamedTuple):
    syntax: Syntax
    first_line: int
    content: bytes | UnreadableError


def split_name(name: str) -> tuple[str, str]:
    """A file name's stem and suffix, in lower case and without `.gz`."""
    stem, dot, suffix = name.lower().removesuffix(".gz").rpartition(".")
    return (stem, dot + suffix) if dot else (suffix, "")


def read_batches(stream: BinaryIO, name: str, limits: Limits) -> Iterator[Batch]:
    """At least one batch. When reading has to stop, the last one says why."""
    chunks = narrowed(_expanded(stream, limits))
    try:
        head = next(chunks)
        while (
            not head.strip() and len(head) <= limits.document_bytes and (more := next(chunks, None))
        ):
            head += more
        if not head.strip():
            raise unreadable.empty()
        # A log with a damaged line, such as the zeros that rotation leaves, is not binary.
        if _CONTROL_BYTE.search(head, 0, 512) and not _LINE_OF_JSON.search(head):
            raise unreadable.binary(head)
        syntax = _syntax(SYNTAX_BY_SUFFIX.get(split_name(name)[1]), head)
        chunks = chain([head], chunks)
        if b"\n" not in head and b"\r" in head.rstrip():
            chunks = (chunk.replace(b"\r", b"\n") for chunk in chunks)
        if syntax == "lines":
            yield from _blocks_of_lines(chunks, limits.document_bytes)
        else:
            yield Batch(syntax, 1, _whole(chunks, limits.document_bytes))
    except UnreadableError as error:
        yield Batch("json", 1, error)


def _expanded(stream: BinaryIO, limits: Limits) -> Iterator[bytes]:
    head = stream.read(_CHUNK)
    chunks = chain([head], iter(partial(stream.read, _CHUNK), b""))
    if not head.startswith(b"\x1f\x8b"):
        return chunks
    from covercheck.reading.gunzip import gunzip

    return gunzip(chunks, _CHUNK, limits.gzip_ratio)


def _syntax(by_suffix: Syntax | None, head: bytes) -> Syntax:
    """The suffix decides, unless the first two lines show that it names the other kind of JSON."""
    if by_suffix == "yaml":
        return "yaml"
    lines = (match.group().rstrip() for match in _TEXT_LINE.finditer(head))
    first, second = [*islice(filter(None, lines), 2), b""][:2]
    first = first.lstrip()
    if first.startswith(b"[") and first.endswith((b"[", b",", b"{")):
        return "json"
    if first == b"{" or (second == b"{" and not first.startswith((b"{", b"#", b"---"))):
        return "json"
    if second.startswith(b"{") and not first.startswith((b"/", b"#", b"---", b"[")):
        return "lines"
    if by_suffix is None and not first.startswith((b"{", b"[", b"/")):
        return "yaml"
    return "lines" if by_suffix == "lines" or (first.startswith(b"{") and not second) else "json"


def _whole(chunks: Iterator[bytes], max_bytes: int) -> bytes:
    parts, size = [], 0
    try:
        for chunk in chunks:
            parts.append(chunk)
            size += len(chunk)
            if size > max_bytes:
                raise unreadable.too_large(max_bytes)
    except UnreadableError as error:
        raise error.after(parts[0] if size > max_bytes else b"".join(parts)) from None
    return b"".join(parts)


def _blocks_of_lines(chunks: Iterator[bytes], max_bytes: int) -> Iterator[Batch]:
    # A line past the limit is reported on its own. One that seems endless ends the reading.
    endless = max(max_bytes, Limits().document_bytes)
    line, block = 1, bytearray()
    try:
        for chunk in chunks:
            block += chunk
            if len(block) >= _CHUNK and b"\n" in chunk:
                whole_lines = _take_whole_lines(block)
                yield Batch("lines", line, whole_lines)
                line += whole_lines.count(b"\n")
            if len(block) > endless:
                raise unreadable.too_large(max_bytes)
    except UnreadableError as error:
        whole_lines = _take_whole_lines(block)
        yield Batch("lines", line, whole_lines)
        yield Batch("lines", line + whole_lines.count(b"\n"), error.after(block[:_CHUNK]))
    else:
        yield Batch("lines", line, bytes(block))


def _take_whole_lines(block: bytearray) -> bytes:
    end = block.rfind(b"\n") + 1
    whole_lines = bytes(memoryview(block)[:end])
    del block[:end]
    return whole_lines
