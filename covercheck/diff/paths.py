"""Compares what two paths name: two schema files, or two folders of contracts."""

import os
from pathlib import Path

from covercheck.diff.changes import Diff
from covercheck.diff.comparison import compare_schemas
from covercheck.diff.folders import compare_folders
from covercheck.diff.loading import load_schema
from covercheck.errors import UsageError
from covercheck.reading.files import STDIN, StrPath


def diff(old: StrPath, new: StrPath) -> Diff:
    """What changed from `old` to `new`. Raises UsageError if they cannot be compared."""
    old, new = Path(old), Path(new)
    for path in (old, new):
        if str(path) != STDIN and not os.path.exists(path):
            raise UsageError(f"{path}: No such file or directory")
    if str(old) == str(new) == STDIN:
        raise UsageError("only one of the two schemas can come from standard input")
    if old.is_dir() != new.is_dir():
        folder, file = (old, new) if old.is_dir() else (new, old)
        raise UsageError(f"{folder} is a folder and {file} is a file: give two of a kind")
    try:
        return compare_folders(old, new) if old.is_dir() else _compare_files(old, new)
    except RecursionError:
        raise UsageError(f"{old} and {new}: their $refs nest too deeply to compare") from None


def _compare_files(old: Path, new: Path) -> Diff:
    schemas = load_schema(old), load_schema(new)
    if all(schema.holds_only_definitions for schema in schemas):
        # Each accepts every document, so "no breaks" would be true and would mislead.
        raise UsageError(f"{old} holds only definitions: compare the schemas that use them")
    return compare_schemas(*schemas)
