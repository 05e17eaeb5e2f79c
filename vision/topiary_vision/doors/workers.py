"""Work side by side. A browser has one thread, and there each job simply runs in its turn."""

from __future__ import annotations

import contextvars
import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, TypeVar, overload

__all__ = ["Crew", "Lock", "cores_each", "in_order", "side_by_side", "use_cores"]

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_MOST_THREADS = 4
"""Beyond this, threads only wait for each other or for the interpreter's lock."""
_AHEAD = 2
"""Items begun for each worker, so that none idles behind a slow one."""

_cores_each: int | None = None


@overload
def side_by_side(a: Callable[[], A], b: Callable[[], B], /) -> tuple[A, B]: ...
@overload
def side_by_side(
    a: Callable[[], A], b: Callable[[], B], c: Callable[[], C], /
) -> tuple[A, B, C]: ...
@overload
def side_by_side(*jobs: Callable[[], A]) -> tuple[A, ...]: ...
def side_by_side(*jobs: Callable[[], Any]) -> tuple[Any, ...]:
    """Each job's result. They run one after another when other photos have the other cores."""
    if len(jobs) < 2 or cores_each() < 2:
        return tuple(job() for job in jobs)
    with ThreadPoolExecutor(min(len(jobs), cores_each()) - 1) as pool:
        others = [_begin(pool, job) for job in jobs[1:]]
        return jobs[0](), *(other.result() for other in others)


def in_order(job: Callable[[A], B], items: Sequence[A]) -> Generator[B]:
    """`map` on all cores, with only a few results held at a time. Close it to stop early."""
    workers = min(cores_each(), len(items))
    if workers < 2:
        yield from map(job, items)
        return
    before = cores_each()
    use_cores(max(1, _cores() // workers))
    pool = ThreadPoolExecutor(workers)
    begun: deque[Future[B]] = deque()
    try:
        for item in items:
            begun.append(_begin(pool, job, item))
            if len(begun) >= workers * _AHEAD:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
        use_cores(before)


class Crew:
    """Runs at most `size` jobs at once, whoever asks; the other callers wait their turn."""

    def __init__(self, size: int) -> None:
        # Fixed threads rather than a semaphore: the allocator keeps freed memory for each thread.
        self._pool = ThreadPoolExecutor(size)

    def run(self, job: Callable[[], A]) -> A:
        return _begin(self._pool, job).result()


def cores_each() -> int:
    """How many cores one photo may use."""
    return _cores_each or min(_cores(), _MOST_THREADS)


def use_cores(count: int) -> None:
    """Set `cores_each`. A network that is already loaded keeps the threads that it has."""
    import cv2

    global _cores_each
    _cores_each = count
    cv2.setNumThreads(count)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _begin(pool: ThreadPoolExecutor, job: Callable[..., A], *arguments: object) -> Future[A]:
    """The job keeps its caller's context, and so the reader's language and Flask's request."""
    return pool.submit(contextvars.copy_context().run, job, *arguments)
