"""Expands gzip as a stream, and stops one that grows out of proportion."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from covercheck.reading import unreadable

_GZIP_HEADER = 16 + zlib.MAX_WBITS


def gunzip(chunks: Iterator[bytes], chunk_size: int, max_ratio: int) -> Iterator[bytes]:
    """The gzip module does not tell how much it has consumed, which the ratio needs."""
    inflater, is_inside_member = zlib.decompressobj(_GZIP_HEADER), False
    consumed = produced = 0
    for pending in chunks:
        while pending := pending if is_inside_member else pending.lstrip(b"\0"):
            before = inflater.copy()
            try:
                expanded = inflater.decompress(pending, chunk_size)
            except zlib.error as error:
                if expanded := _before_the_damage(before.decompress, pending):
                    yield expanded
                hint = "Compress the file again."
                raise unreadable.bad_syntax(f"the gzip data is damaged ({error})", hint) from None
            rest = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            consumed, produced = consumed + len(pending) - len(rest), produced + len(expanded)
            if produced >= chunk_size and produced > max_ratio * consumed:
                message = f"the gzip expands to more than {max_ratio} times its size"
                raise unreadable.past_limit(message, "gzip-ratio")
            if expanded:
                yield expanded
            pending, is_inside_member = rest, not inflater.eof
            if inflater.eof:
                inflater = zlib.decompressobj(_GZIP_HEADER)
    if is_inside_member:
        raise unreadable.truncated()


def _before_the_damage(decompress: Callable[[bytes], bytes], data: bytes) -> bytes:
    """zlib drops the output of a call that fails, and with it the sign of whose file this is."""
    expanded = bytearray()
    with suppress(zlib.error):
        for index in range(len(data)):
            expanded += decompress(data[index : index + 1])
    return bytes(expanded)
