"""Decides which files are checked, and how sure we are that each is ours."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from covercheck.checking.globs import matcher, relative_name
from covercheck.errors import UsageError
from covercheck.reading.files import STDIN, contract_by_file_name, walk_folder

STDIN_LABEL = "<stdin>"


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
        return STDIN_LABEL if self.path == STDIN else self.path


class Selection:
    """`reads` tells by its name whether a file is of a type that the command reads."""

    def __init__(
        self,
        root: str,
        include: Sequence[str],
        exclude: Sequence[str],
        contracts: Mapping[str, str],
        reads: Callable[[str], bool],
    ) -> None:
        self.passed_over = 0
        """The files that `targets` has left out, and the symlinks that it did not follow."""
        self._root = root
        self._reads = reads
        self._included = matcher("include", include, root) if include else None
        self._excluded = matcher("exclude", exclude, root) if exclude else None
        self._bindings = [
            (matcher("contracts", [glob], root), name) for glob, name in contracts.items()
        ]

    def targets(self, path: str, contract: str | None, only_ours: bool) -> Iterator[Target]:
        if os.path.isdir(path):
            yield from self._filtered(walk_folder(path, self._reads, self._pass_over), contract)
        elif path != STDIN and not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder")
        elif only_ours and path != STDIN:
            yield from self._filtered([path], contract)
        else:
            yield Target(path, contract or self._bound(path), is_ours=True, was_named=True)

    def neighbours(self, targets: list[Target]) -> Callable[[str], list[str]]:
        """For a folder, the files in it that a walk would take, and that are not targets."""

        def in_folder(folder: str) -> list[str]:
            taken = {os.path.normpath(target.path) for target in targets}
            paths = {os.path.normpath(os.path.join(folder, name)) for name in os.listdir(folder)}
            readable = filter(os.path.isfile, filter(self._reads, sorted(paths - taken)))
            return list(filter(self._is_selected, readable))

        return in_folder

    def _filtered(self, paths: Iterable[str], contract: str | None) -> Iterator[Target]:
        for path in paths:
            bound = contract or self._bound(path)
            if self._is_selected(path) and (bound or self._reads(path)):
                is_ours = bool(bound or contract_by_file_name(path))
                yield Target(path, bound, is_ours, was_named=False)
            else:
                self._pass_over()

    def _pass_over(self) -> None:
        self.passed_over += 1

    def _is_selected(self, path: str) -> bool:
        if self._excluded and self._excluded(relative_name(path, self._root)):
            return False
        return not self._included or self._included(relative_name(path, self._root))

    def _bound(self, path: str) -> str | None:
        bound = (
            name for matches, name in self._bindings if matches(relative_name(path, self._root))
        )
        return next(bound, None)
