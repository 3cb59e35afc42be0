"""Draws what may come next, unseen and a little at a time, so that its sprites are ready when it does."""

from collections.abc import Callable, Iterator

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Attention
from scenes.kit.studio import Interrupted, Studio

Draw = Callable[[Canvas], None]


class Rehearsal:
    def __init__(self, pictures: Iterator[Draw]) -> None:
        self._pictures = pictures
        self._current: Draw | None = None

    def run(self, studio: Studio, language: str, out_of_time: Callable[[], bool]) -> bool:
        """Returns whether there is more to do. An interrupted picture starts again, and finds its sprites so far."""
        made = studio.sprites.puts
        # At least one new sprite each time, or a picture that is slow to lay out would never get anywhere.
        studio.interrupt = lambda: studio.full or (studio.sprites.puts > made and out_of_time())
        try:
            while not out_of_time():
                self._current = self._current or next(self._pictures, None)
                if not self._current:
                    return False
                canvas = Canvas(studio, language, Attention())
                self._current(canvas)
                canvas.blits()
                self._current = None
        except Interrupted:
            pass
        finally:
            studio.interrupt = None
        return not studio.full
