"""The sizes to which answers are padded, so that a listener learns nothing from a length.

Rounding a whole screen up would not do: two hands could fall on either side of a step. So what is a seat's own
always takes the same room, and only what every phone is sent adds to it.
"""

from math import ceil

from scenes.phones.exchange import Screen, Shared, encode

BLOCK = 1024
OWN_ROOM = 8 * BLOCK
# The table shows who is deciding, so the larger room tells nothing.
OWN_ROOM_WITH_PROMPT = 64 * BLOCK


def short_size(answer: bytes) -> int:
    """Give the size of any answer but a screen."""
    return _rounded_up(len(answer), BLOCK)


def screen_size(answer: bytes, screen: Screen, language: str) -> int:
    shared = {name: part for name, part in screen.data.items() if isinstance(part, Shared)}
    public = len(encode(shared, language))
    room = OWN_ROOM_WITH_PROMPT if screen.data.get("prompt") else OWN_ROOM
    return _rounded_up(public, BLOCK) + _rounded_up(len(answer) - public, room)


def _rounded_up(length: int, step: int) -> int:
    return ceil(length / step) * step
