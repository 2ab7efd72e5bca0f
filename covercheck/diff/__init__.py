"""Finds the changes between two versions of a schema that break documents."""

from covercheck.diff.changes import Change, Diff
from covercheck.diff.paths import diff

__all__ = ["Change", "Diff", "diff"]
