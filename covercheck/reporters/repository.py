"""A file's name as GitHub wants it: from the root of the repository, wherever the command ran."""

import os
from collections.abc import Iterable
from pathlib import Path

from covercheck.checking.selection import STDIN_LABEL
from covercheck.validators.findings import Finding


def names_from_root(findings: Iterable[Finding]) -> dict[str | None, Path]:
    """For each finding's `file`. One outside any repository keeps the name that it was given."""
    roots = [root_above(Path.cwd()), os.environ.get("GITHUB_WORKSPACE")]
    known = [Path(root).resolve() for root in roots if root]
    return {file: _from_root(file or "", known) for file in {each.file for each in findings}}


def _from_root(file: str, roots: list[Path]) -> Path:
    given = Path(file)
    if file == STDIN_LABEL:
        return given
    # A file that is itself a link is in the repository under its own name.
    real = given.resolve() if given.is_dir() else given.parent.resolve() / given.name
    root = next(filter(real.is_relative_to, roots), None) or root_above(real)
    return real.relative_to(root) if root else given


def root_above(path: Path) -> Path | None:
    return next((each for each in (path, *path.parents) if os.path.exists(each / ".git")), None)
