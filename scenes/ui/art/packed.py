"""Pixels at rest. Flat art packs to about a tenth, and a screenful comes back in two milliseconds."""

import weakref
from collections.abc import Iterator

import lz4.block
import pygame
from pygame import Surface

_BLOCK = 120_000  # Bytes. A larger one would need fresh memory from the system each time that it is unpacked.


class Packed:
    def __init__(self, surface: Surface) -> None:
        self._size = surface.size
        self._unpacked = weakref.ref(surface)
        with pixels_of(surface) as pixels:
            starts = range(0, len(pixels), _BLOCK)
            self._blocks: list[bytes] = [lz4.block.compress(pixels[start : start + _BLOCK]) for start in starts]
        self.length = sum(map(len, self._blocks))

    def blocks(self) -> Iterator[bytes]:
        return map(lz4.block.decompress, self._blocks)

    def sprite(self) -> Surface:
        """Unpack it, unless something still holds the last copy, as the picture on the screen may."""
        sprite = self._unpacked() or pygame.image.frombuffer(bytearray().join(self.blocks()), self._size, "BGRA")
        self._unpacked = weakref.ref(sprite)
        return sprite


def pixels_of(surface: Surface) -> memoryview:
    return memoryview(surface.get_buffer())  # type: ignore[arg-type]  # The stubs omit the buffer protocol.
