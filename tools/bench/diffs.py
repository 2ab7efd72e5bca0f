"""Schemas on which `diff` once took far longer than their size warrants."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from covercheck.diff import diff
from tools.bench.corpus import Corpus
from tools.bench.measuring import Rows

Schema = dict[str, Any]


def wide(size: int, last: Schema) -> Schema:
    """That many required properties."""
    properties = {f"p{index}": {"type": "string"} for index in range(size - 1)} | {"last": last}
    return {"type": "object", "required": list(properties), "properties": properties}


def chain(size: int, last: Schema) -> Schema:
    """That many objects, each of which refers to the next."""
    links: Schema = {
        f"d{index}": {
            "type": "object",
            "required": ["next"],
            "properties": {"next": {"$ref": f"#/$defs/d{index + 1}"}},
        }
        for index in range(size)
    }
    return {"$ref": "#/$defs/d0", "$defs": links | {f"d{size}": last}}


def write_pair(folder: Path, make: Callable[[int, Schema], Schema], size: int) -> list[Path]:
    """An old and a new version, which differ in the last string."""
    paths = [folder / "old.json", folder / "new.json"]
    for path, shortest in zip(paths, (0, 1), strict=True):
        path.write_text(json.dumps(make(size, {"type": "string", "minLength": shortest})))
    return paths


def large_diffs(_: Corpus, folder: Path) -> Rows:
    yield "One break in", "Size", "CPU s", "CPU s at four times the size", "Ratio"
    for name, make, size in (("Required properties", wide, 1000), ("A chain of refs", chain, 10)):
        small, large = (_seconds(*write_pair(folder, make, each)) for each in (size, 4 * size))
        yield name, f"{size:,}", f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}×"


def _seconds(old: Path, new: Path) -> float:
    started = time.process_time()
    [change] = diff(old, new).breaks
    if not change.confirmed:
        raise SystemExit(f"the break at {change.place} was not confirmed")
    return time.process_time() - started
