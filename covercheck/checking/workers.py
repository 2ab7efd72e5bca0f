"""Spreads jobs over processes, keeping their order and a bounded number in flight."""

import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from covercheck.checking.inspector import Inspector, Job, Outcome
from covercheck.checking.selection import Target

_inspector: Inspector


def in_parallel(
    inspector: Inspector, jobs: Iterator[Job], workers: int
) -> Iterator[tuple[Target, Outcome]]:
    """`Executor.map` would read the whole input before it gave the first result."""
    in_flight: deque[tuple[Target, Future[Outcome]]] = deque()
    with ProcessPoolExecutor(workers, initializer=_start, initargs=(inspector,)) as pool:
        for job in jobs:
            in_flight.append((job.target, pool.submit(_inspect, job)))
            if len(in_flight) > 3 * workers:
                target, future = in_flight.popleft()
                yield target, future.result()
        for target, future in in_flight:
            yield target, future.result()


def _start(inspector: Inspector) -> None:
    global _inspector
    _inspector = inspector
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent reports an interruption, once.


def _inspect(job: Job) -> Outcome:
    return _inspector.inspect(job)
