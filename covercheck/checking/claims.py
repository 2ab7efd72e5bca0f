"""Which text each ref names in each store. A store is a folder."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from covercheck.errors import UsageError
from covercheck.reading.documents import Document, read_documents
from covercheck.reading.files import file_batches
from covercheck.reading.limits import Limits
from covercheck.validators.store import ref_and_text
from covercheck.validators.text.hangul import compose

Claim = tuple[str, int]
"""A ref, and the checksum of its text."""


def claim_of(record: Any) -> Claim | None:
    named = ref_and_text(record)
    return named and (compose(named[0]), crc32(compose(named[1]).encode()))


class Claims:
    """`neighbours` gives a folder's files that are not being checked, and are its store too."""

    def __init__(self, neighbours: Callable[[str], Iterable[str]] | None, limits: Limits) -> None:
        self._neighbours = neighbours
        self._limits = limits
        self._stores: dict[str, dict[str, set[int]]] = {}
        self._reported: set[tuple[str, str]] = set()

    def is_first_clash(self, file: str, ref: str, checksum: int) -> bool:
        """Each ambiguous ref of a store is reported once."""
        folder = os.path.normpath(os.path.dirname(file))
        if folder not in self._stores:
            self._stores[folder] = {}
            for path in self._neighbours(folder) if self._neighbours else ():
                for its_ref, its_checksum in self._claims_in(path):
                    self._stores[folder].setdefault(its_ref, set()).add(its_checksum)
        checksums = self._stores[folder].setdefault(ref, set())
        checksums.add(checksum)
        if len(checksums) == 1 or (folder, ref) in self._reported:
            return False
        self._reported.add((folder, ref))
        return True

    def _claims_in(self, path: str) -> Iterator[Claim]:
        with suppress(UsageError):  # A neighbour's own troubles are not this commit's.
            for batch in file_batches(path, self._limits):
                reads = read_documents(batch, self._limits)
                claims = [claim_of(read.value) for read in reads if isinstance(read, Document)]
                if not any(claims):
                    return  # It is no store file, and may be a long log.
                yield from filter(None, claims)
