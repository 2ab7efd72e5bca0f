"""Expands a response's body as it arrives, and compresses what is sent in its place."""

import zlib
from collections.abc import Iterator
from functools import cached_property

ENCODINGS = frozenset({"identity", "gzip", "x-gzip", "deflate"})

_PIECE = 64 * 1024
_GZIP, _ZLIB, _RAW = 16 + zlib.MAX_WBITS, zlib.MAX_WBITS, -zlib.MAX_WBITS


class Coding:
    """The Content-Encoding of one body."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_damaged = False
        self._format = None if name == "deflate" else _GZIP
        self._inflater: zlib._Decompress | None = None

    @property
    def is_cut_short(self) -> bool:
        return self.is_damaged or self._inflater is not None

    def expand(self, chunk: bytes) -> Iterator[bytes]:
        """In small pieces, so that the caller can stop at its limit. Nothing follows damage."""
        if self.name == "identity":
            yield from (chunk[start : start + _PIECE] for start in range(0, len(chunk), _PIECE))
            return
        if self._format is None and chunk:
            # Servers send `deflate` with zlib's header or without. Its first byte ends in 8.
            self._format = _ZLIB if chunk[0] & 0x0F == 8 else _RAW
        piece = b""
        while (chunk or len(piece) == _PIECE) and not self.is_damaged:
            inflater = self._inflater or zlib.decompressobj(self._format or _ZLIB)
            try:
                piece = inflater.decompress(chunk, _PIECE)
            except zlib.error:
                self.is_damaged = True
                return
            chunk = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            self._inflater = None if inflater.eof else inflater  # Another member may follow.
            yield piece
            if inflater.eof:
                piece = b""

    def compress(self, text: bytes, is_last: bool) -> bytes:
        """Flushed, so that the client can read all of it at once."""
        if self.name == "identity" or not (text or is_last):
            return text
        flush = zlib.Z_FINISH if is_last else zlib.Z_SYNC_FLUSH
        return self._deflater.compress(text) + self._deflater.flush(flush)

    @cached_property
    def _deflater(self) -> "zlib._Compress":
        return zlib.compressobj(wbits=self._format or _ZLIB)
