"""A browser gives Python one thread, so each job simply runs in its turn."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from threading import Lock
from typing import TypeVar

__all__ = ["Crew", "Lock", "cores_each", "in_order", "side_by_side"]

A = TypeVar("A")
B = TypeVar("B")


def side_by_side(*jobs: Callable[[], A]) -> tuple[A, ...]:
    return tuple(job() for job in jobs)


def in_order(job: Callable[[A], B], items: Sequence[A]) -> Generator[B]:
    yield from map(job, items)


class Crew:
    def __init__(self, size: int) -> None:
        pass

    def run(self, job: Callable[[], A]) -> A:
        return job()


def cores_each() -> int:
    return 1
