"""Boxes on the stage, and how the stage sits in a window."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def joined(self, other: "Box") -> "Box":
        """Give the smallest box that holds both."""
        x = min(self.x, other.x)
        y = min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """Place a box from this one's top left corner."""
        return Box(self.x + x, self.y + y, w, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def spread(self, count: int, w: float, gap: float = 0) -> list["Box"]:
        """Centre boxes of one width side by side. They overlap if they must, to stay inside."""
        step = min(w + gap, (self.w - w) / max(count - 1, 1))
        left = self.cx - (step * (count - 1) + w) / 2
        return [Box(left + index * step, self.y, w, self.h) for index in range(count)]


STAGE = Box(0, 0, 1920, 1080)


class Viewport(NamedTuple):
    """The stage, centred and as large as fits in a surface. Backdrops fill the rest."""

    size: Size
    scale: float
    left: int
    top: int

    @classmethod
    def fitting(cls, size: Size) -> "Viewport":
        scale = max(0.1, min(size[0] / STAGE.w, size[1] / STAGE.h))
        return cls(size, scale, round((size[0] - STAGE.w * scale) / 2), round((size[1] - STAGE.h * scale) / 2))

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(self.left + point[0] * self.scale), round(self.top + point[1] * self.scale)

    def pixels(self, w: float, h: float) -> Size:
        return max(1, round(w * self.scale)), max(1, round(h * self.scale))

    def corner(self, box: Box, w: int, h: int) -> tuple[int, int]:
        """Find the top left pixel of a picture that is centred on the box."""
        _, scale, left, top = self
        x, y, box_w, box_h = box
        return round(left + (x + box_w / 2) * scale - w / 2), round(top + (y + box_h / 2) * scale - h / 2)
