"""Opens files, finds the ones in a folder that could be ours, and loads their documents."""

import os
import sys
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from covercheck.errors import UsageError
from covercheck.reading.batches import SYNTAX_BY_SUFFIX, Batch, read_batches, split_name
from covercheck.reading.documents import Unread, read_documents
from covercheck.reading.limits import Limits
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.detection import Detector
from covercheck.validators.findings import ContractError, Fault, Finding
from covercheck.validators.registry import BUILT_IN, Registry
from covercheck.validators.rule import Settings
from covercheck.validators.runner import Runner
from covercheck.validators.text.hangul import compose, compose_document

StrPath = str | os.PathLike[str]

STDIN = "-"
_NEVER_DATA = frozenset({"node_modules", "__pycache__", "__MACOSX"})


def file_batches(path: str, limits: Limits) -> Iterator[Batch]:
    try:
        if path == STDIN:
            yield from read_batches(sys.stdin.buffer, "", limits)
        else:
            with open(path, "rb") as stream:
                yield from read_batches(stream, os.path.basename(path), limits)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error


def is_data_file(path: str) -> bool:
    return split_name(os.path.basename(path))[1] in SYNTAX_BY_SUFFIX


def contract_by_file_name(path: str) -> str | None:
    stem = split_name(os.path.basename(path))[0]
    for name, entry in CONTRACTS.items():
        if fnmatchcase(stem, entry.get("x-file-name", "/")):
            return name
    return None


def walk_folder(
    folder: str,
    reads: Callable[[str], bool] = is_data_file,
    on_unfollowed_link: Callable[[], None] = lambda: None,
) -> Iterator[str]:
    """Data files at any depth, in a fixed order, but for hidden folders and installed packages."""
    for entry in _entries(folder):
        if os.path.isdir(entry.path):
            is_environment = os.path.exists(os.path.join(entry.path, "pyvenv.cfg"))
            if entry.name.startswith(".") or entry.name in _NEVER_DATA or is_environment:
                continue
            if entry.is_symlink():
                on_unfollowed_link()
            else:
                yield from walk_folder(entry.path, reads, on_unfollowed_link)
        elif _is_data(entry, reads):
            yield entry.path
        elif entry.is_symlink() and reads(entry.name):
            on_unfollowed_link()


def files_of_contracts(folder: StrPath, *contracts: str) -> list[str]:
    """The files directly in a folder whose names, in any letter case, are those contracts'."""
    entries = _entries(os.fspath(folder))
    return [e.path for e in entries if _is_data(e) and contract_by_file_name(e.name) in contracts]


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: (compose(entry.name).lower(), entry.name))
    except OSError as error:
        raise UsageError(f"{folder}: {error.strerror}") from error


def _is_data(entry: os.DirEntry[str], reads: Callable[[str], bool] = is_data_file) -> bool:
    # macOS leaves a binary `._name` beside each file that it copies to another file system.
    return reads(entry.name) and not entry.name.startswith("._") and os.path.isfile(entry.path)


def load_documents(
    path: StrPath,
    contract: str | None = None,
    limits: Limits | None = None,
    registry: Registry = BUILT_IN,
) -> list[tuple[int, Any]]:
    """Each document of a file, with its line. Hangul is composed.

    Raises ContractError, with every file position, for what cannot be read and, if a contract is
    named, for its errors. Raises UsageError if the file cannot be opened.
    """
    file, limits = os.fspath(path), limits or Limits()
    runner, detector = Runner(Settings(registry, max_depth=limits.depth)), Detector(registry)
    loaded: list[tuple[int, Any]] = []
    errors: list[Finding] = []
    for batch in file_batches(file, limits):
        for read in read_documents(batch, limits):
            if isinstance(read, Unread):
                faults = [read.error.fault]
            else:
                found = detector.find_contract(read.value, contract) if contract else None
                faults = [each for each in runner.check(read.value, found) if _is_fatal(each)]
                loaded.append((read.line, compose_document(read.value)))
            if faults and len(errors) < limits.findings:
                places = zip(faults, read.positions(faults), strict=True)
                errors += [fault.as_finding("error", file, *place) for fault, place in places]
    if errors:
        raise ContractError(errors)
    return loaded


def _is_fatal(fault: Fault) -> bool:
    return fault.default_severity == "error" and fault.rule != "unknown-contract"
