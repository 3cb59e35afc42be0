"""Slow work that a screen watches without waiting for it."""

from collections.abc import Iterable
from concurrent.futures import Executor, Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Collects the steps of a lazy iterable on `background` or, with none, at once."""

    def __init__(self, steps: Iterable[T], background: Executor | None) -> None:
        self.results: list[T] = []
        self._cancelled = False
        self._future: Future[None] | None = None
        if background:
            self._future = background.submit(self._collect, steps)
        else:
            self._collect(steps)

    @property
    def done(self) -> bool:
        """Whether every result is in. Raises whatever the work raised."""
        if self._future and self._future.done():
            self._future.result()
            self._future = None
        return not self._future

    def cancel(self) -> None:
        """Stop after the step under way."""
        self._cancelled = True

    def _collect(self, steps: Iterable[T]) -> None:
        for step in steps:
            self.results.append(step)
            if self._cancelled:
                return
