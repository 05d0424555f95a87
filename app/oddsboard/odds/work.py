"""Long work as a generator that pauses every few milliseconds, so that a page can slice it or drop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields nothing at each pause, and returns its answer. Join one piece to another with `yield from`."""


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: T = done.value
            return answer
