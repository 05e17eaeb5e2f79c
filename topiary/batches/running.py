"""Many inputs on all cores, with results in input order and only a few in memory."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from topiary.batches.inputs import Input
from topiary.pipeline.game_files import is_typed
from topiary.pipeline.report import Failure
from topiary.pipeline.scoring import Options, Outcome, score_file

_MOST_WORKERS = 4
"""Beyond this, workers only wait for the interpreter's lock."""
_AHEAD = 2
"""Inputs begun for each worker, so that none idles behind a slow one."""


def score_all(inputs: Sequence[Input | Failure], options: Options) -> Generator[Outcome]:
    """One outcome for each input, as soon as all before it are done. Close it to stop early."""

    def score(item: Input | Failure) -> Outcome:
        if isinstance(item, Failure):
            return Outcome(item)
        return score_file(item.path, item.source, options)

    workers = min(cores(), _MOST_WORKERS, len(inputs))
    if workers < 2 or all(isinstance(item, Failure) or is_typed(item.path) for item in inputs):
        yield from map(score, inputs)
        return
    from topiary_vision.doors.networks import set_threads

    set_threads(max(1, cores() // workers))
    pool = ThreadPoolExecutor(workers)
    begun: deque[Future[Outcome]] = deque()
    try:
        for item in inputs:
            begun.append(pool.submit(score, item))
            if len(begun) >= workers * _AHEAD:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
