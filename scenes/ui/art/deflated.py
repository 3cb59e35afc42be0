"""A sprite in a fraction of its memory, from which it comes back several times faster than it was made."""

import zlib
from concurrent.futures import ThreadPoolExecutor

from pygame import Surface

from scenes.ui.art import sprites

_worker = ThreadPoolExecutor(1, "deflate")


class Deflated:
    def __init__(self, sprite: Surface) -> None:
        self._size = sprite.size
        self.area = sprite.width * sprite.height
        # A copy, since a surface cannot be drawn while another thread reads its buffer.
        self._pixels = _worker.submit(zlib.compress, sprite.get_buffer().raw, zlib.Z_BEST_SPEED)

    def inflated(self) -> Surface:
        sprite = sprites.blank(self._size)
        sprite.get_buffer().write(zlib.decompress(self._pixels.result(), bufsize=4 * self.area))
        return sprite
