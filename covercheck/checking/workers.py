"""Spreads jobs over processes, keeping their order and a bounded number in flight."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import parent_process
from threading import Thread

from covercheck.checking.inspector import Inspector, Job, Outcome
from covercheck.checking.selection import Target
from covercheck.errors import UsageError

_inspector: Inspector


def in_parallel(
    inspector: Inspector, jobs: Iterator[Job], workers: int
) -> Iterator[tuple[Target, Outcome]]:
    """`Executor.map` would read the whole input before it gave the first result."""
    in_flight: deque[tuple[Target, Future[Outcome]]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(inspector,))
    try:
        for job in jobs:
            in_flight.append((job.target, pool.submit(_inspect, job)))
            if len(in_flight) > 3 * workers:
                target, future = in_flight.popleft()
                yield target, future.result()
        for target, future in in_flight:
            yield target, future.result()
    except BrokenExecutor as error:
        message = "a worker process was killed, perhaps for its memory: try fewer --jobs"
        raise UsageError(message) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(inspector: Inspector) -> None:
    global _inspector
    _inspector = inspector
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent reports an interruption, once.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, and they would wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _inspect(job: Job) -> Outcome:
    return _inspector.inspect(job)
