"""Decides which files are checked, and how sure we are that each is ours."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from covercheck.checking.globs import matcher, relative_name
from covercheck.errors import UsageError
from covercheck.reading.files import STDIN, contract_by_file_name, is_data_file, walk_folder


class Target(NamedTuple):
    path: str
    contract: str | None
    """The contract that the file is bound to. None to detect each document's."""
    is_ours: bool
    """Its documents must match a contract. Otherwise the file may be anybody's."""
    was_named: bool
    """The user asked for this very file."""

    @property
    def label(self) -> str:
        return "<stdin>" if self.path == STDIN else self.path


class Selection:
    def __init__(
        self,
        root: str,
        include: Sequence[str],
        exclude: Sequence[str],
        contracts: Mapping[str, str],
    ) -> None:
        self._root = root
        self._included = matcher("include", include, root) if include else None
        self._excluded = matcher("exclude", exclude, root) if exclude else None
        self._bindings = [
            (matcher("contracts", [glob], root), name) for glob, name in contracts.items()
        ]

    def targets(self, path: str, contract: str | None, only_ours: bool) -> Iterator[Target]:
        if os.path.isdir(path):
            yield from self._filtered(walk_folder(path), contract)
        elif path != STDIN and not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder")
        elif only_ours and path != STDIN:
            yield from self._filtered([path], contract)
        else:
            yield Target(path, contract or self._bound(path), is_ours=True, was_named=True)

    def _filtered(self, paths: Iterable[str], contract: str | None) -> Iterator[Target]:
        for path in paths:
            if self._excluded and self._excluded(self._relative(path)):
                continue
            if self._included and not self._included(self._relative(path)):
                continue
            bound = contract or self._bound(path)
            if bound or is_data_file(path):
                yield Target(
                    path, bound, bool(bound or contract_by_file_name(path)), was_named=False
                )

    def _bound(self, path: str) -> str | None:
        return next(
            (name for matches, name in self._bindings if matches(self._relative(path))), None
        )

    def _relative(self, path: str) -> str:
        return relative_name(path, self._root)
