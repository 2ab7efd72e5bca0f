"""Finds the real data, which is read in place and never copied into the project."""

import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("COVERCHECK_SHARED", ROOT.parent / "shared"))
DATA = SHARED / "data"

needs_shared = pytest.mark.skipif(
    not DATA.is_dir(),
    reason="the real data is absent: put it in ../shared or set COVERCHECK_SHARED",
)


def read_jsonl(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def require_tool(is_present, how_to_get_it):
    """Skips without a tool, except in CI, which installs every one."""
    if not is_present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(how_to_get_it)
