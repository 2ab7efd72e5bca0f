import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.examples import as_json, example

pytestmark = pytest.mark.skipif(
    not Path(f"/proc/self/task/{os.getpid()}/children").exists(),
    reason="this system does not list a process's children",
)
LINES = (as_json(example("compare-input")) + " " * 2000 + "\n").encode() * 600


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@pytest.fixture
def running(folder):
    """A check that waits for more input, and its two workers."""
    command = [sys.executable, "-m", "covercheck", "check", "-", "--jobs=2"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(LINES)
        process.stdin.flush()
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        eventually(lambda: len(children.read_text().split()) == 2)
        yield process, [int(pid) for pid in children.read_text().split()]
        process.kill()


@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_their_parent(running, how):
    process, _ = running
    process.send_signal(getattr(signal, how))
    # The workers share these pipes, which therefore end only when every one of them has.
    assert process.communicate(timeout=30) == (b"", b"")


def test_a_killed_worker_is_one_line_and_status_2(running):
    process, workers = running
    os.kill(workers[0], signal.SIGKILL)
    out, err = process.communicate(LINES, timeout=30)
    assert (process.returncode, out, err.count(b"\n")) == (2, b"", 1)
    assert b"a worker process was killed" in err
