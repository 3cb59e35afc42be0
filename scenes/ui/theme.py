"""Colours, faces and shadows. Every size in the client is in pixels of a 1920x1080 stage."""

import re
from enum import Enum, StrEnum
from functools import cache
from typing import NamedTuple

from assets import ROOT, read_yaml, require

Colour = str  # "#RRGGBB" or "#RRGGBBAA"

_FILE = "theme.yaml"
_DATA = read_yaml(_FILE)


def _colour(value: object) -> Colour:
    require(isinstance(value, str) and re.fullmatch("#[0-9A-F]{6}", value), _FILE, f"{value!r} is no colour")
    return str(value)


def _named(name: str) -> Colour:
    require(name in _DATA["colours"], _FILE, f"the colour {name} is missing")
    return _colour(_DATA["colours"][name])


INK, CREAM, PAPER, SAND, UMBER = map(_named, ("ink", "cream", "paper", "sand", "umber"))
AMBER, LAMPLIGHT, BRASS, BRICK = map(_named, ("amber", "lamplight", "brass", "brick"))
NIGHT, NAVY, SLATE, MIST = map(_named, ("night", "navy", "slate", "mist"))
GREEN, MINT, CRIMSON, BLUE = map(_named, ("green", "mint", "crimson", "blue"))
TEAL, CABIN, AQUA, CORAL = map(_named, ("teal", "cabin", "aqua", "coral"))
PLUM, DEEP_PLUM, MAUVE = map(_named, ("plum", "deep_plum", "mauve"))


class Livery(NamedTuple):
    fill: Colour
    text: Colour


CREW = {name: Livery(*map(_colour, pair)) for name, pair in _DATA["crew"].items()}


class Face(StrEnum):
    LOGO = "logo"
    HEAD = "head"
    BOLD = "bold"
    BODY = "body"


LOGO, HEAD, BOLD, BODY = Face
FONT_FILES: dict[Face, tuple[str, ...]] = {face: tuple(_DATA["faces"][face]) for face in Face}
for _file in {file for files in FONT_FILES.values() for file in files}:
    require((ROOT / "fonts" / _file).is_file(), _FILE, f"the font {_file} is missing")


class Shadow(tuple[int, int, float], Enum):
    """Offset, blur and opacity. Shadows fall straight down."""

    SMALL = (2, 2, 0.35)
    CARD = (6, 6, 0.4)
    DEEP = (14, 16, 0.5)


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * opacity):02X}"


@cache
def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """Mix that share of `other` into `colour`."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)
