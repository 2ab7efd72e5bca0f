"""Interleaved timing, so that a slow minute slows every contender alike."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from covercheck.validators.memory import forget_everything

Rows = Iterator[Sequence[str]]
"""A table. Its first row is the headings."""
_Item = TypeVar("_Item")

COVERCHECK = str(Path(sys.executable).with_name("covercheck"))


def interleaved(contenders: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Each contender's median, after a round that compiles patterns and bytecode."""
    taken = [{name: run() for name, run in contenders.items()} for _ in range(rounds + 1)]
    return {name: median(times[name] for times in taken[1:]) for name in contenders}


def per_item(
    work: Callable[[_Item], object], items: Sequence[_Item], empty_caches_every: int | None = None
) -> Callable[[], float]:
    """A pass over the items that gives the CPU microseconds for one."""

    def run() -> float:
        spent, step = 0.0, empty_caches_every or len(items)
        for start in range(0, len(items), step):
            if empty_caches_every:
                forget_everything()
            started = time.process_time()
            for item in items[start : start + step]:
                work(item)
            spent += time.process_time() - started
        return spent / len(items) * 1e6

    return run


class Ran(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    output: Path


def run_command(folder: Path, *command: str | Path, status: int = 0) -> Ran:
    output, launcher = folder / "output", Path(__file__).with_name("launcher.py")
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    printed = subprocess.check_output(
        [sys.executable, "-IS", launcher, output, *command], cwd=folder, env=environment
    )
    its_status, cpu, wall, megabytes = json.loads(printed)
    if its_status != status:
        raise SystemExit(f"{' '.join(map(str, command))} exited with {its_status}, not {status}")
    return Ran(cpu, wall, megabytes, output)
