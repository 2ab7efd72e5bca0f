"""Inputs that once took quadratic time. Ten times the input should take about ten times as long."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from covercheck import Validator
from tools.bench.corpus import Corpus
from tools.bench.measuring import Rows

_Message = dict[str, Any]


def _findings_in_one_string(message: _Message, size: int) -> Any:
    return message | {"title": "가입을 추천합니다\n" * size}


def _sections(message: _Message, size: int) -> Any:
    return message | {"sections": message["sections"] * (size // len(message["sections"]))}


def _history_in_a_string(message: _Message, size: int) -> Any:
    turn = {"role": "assistant", "content": message | {"title": "가입을 추천합니다"}}
    return {"body": json.dumps({"history": [turn] * size}, ensure_ascii=False, indent=1)}


_CASES: dict[str, tuple[Callable[[_Message, int], Any], int]] = {
    "Findings in one string with `\\n`": (_findings_in_one_string, 500),
    "Sections of one message": (_sections, 300),
    "Faulty messages in one JSON string": (_history_in_a_string, 100),
}


def tenfold(corpus: Corpus, folder: Path) -> Rows:
    yield "Input", "Size", "CPU ms", "CPU ms at ten times the size", "Ratio"
    message = json.loads(corpus.valid[0])
    for name, (make, size) in _CASES.items():
        small, large = (_check(make(message, n), folder) for n in (size, 10 * size))
        yield name, f"{size:,}", f"{small:,.0f}", f"{large:,.0f}", f"{large / small:.1f}×"


def _check(document: Any, folder: Path) -> float:
    """The least of three runs, in milliseconds."""
    path, taken = folder / "a.json", []
    path.write_text(json.dumps(document, ensure_ascii=False, indent=1), "utf-8")
    for _ in range(3):
        started = time.process_time()
        Validator().check(path)
        taken.append(time.process_time() - started)
    return min(taken) * 1000
