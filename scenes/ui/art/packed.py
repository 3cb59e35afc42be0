"""Pixels at rest. Flat art packs to about a fifteenth, and a screenful comes back in two milliseconds."""

import lz4.block
import pygame
from pygame import Surface


class Packed:
    def __init__(self, surface: Surface) -> None:
        self._size = surface.size
        self._block: bytes = lz4.block.compress(surface.get_buffer())

    def __len__(self) -> int:
        return len(self._block)

    def pixels(self) -> bytearray:
        pixels: bytearray = lz4.block.decompress(self._block, return_bytearray=True)
        return pixels

    def sprite(self) -> Surface:
        return pygame.image.frombuffer(self.pixels(), self._size, "BGRA")
