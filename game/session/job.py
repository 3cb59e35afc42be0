"""Slow work that a screen watches without waiting for it."""

from collections.abc import Iterable
from concurrent.futures import Executor, Future
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Collects the steps of a lazy iterable on `background` or, with none, at once.

    A step starts only when `poll` has seen the last one end, so a job that nobody watches any more stops by itself.
    """

    def __init__(self, steps: Iterable[T], background: Executor | None) -> None:
        self._steps = iter(steps)
        self._background = background
        self.results: list[T] = [] if background else list(self._steps)
        self._step = self._start()

    @property
    def done(self) -> bool:
        return not self._step

    def poll(self) -> bool:
        """Take a finished step, and tell whether there was one. Raises whatever the work raised."""
        if not self._step or not self._step.done():
            return False
        taken = self._step.result()
        self.results += taken
        self._step = self._start() if taken else None
        return True

    def _start(self) -> Future[list[T]] | None:
        return self._background.submit(lambda: list(islice(self._steps, 1))) if self._background else None
