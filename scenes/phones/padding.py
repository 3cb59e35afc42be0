"""The sizes to which answers are padded, so that a listener learns nothing from a length.

Rounding a whole screen up would not do: two hands could fall on either side of a step. So what is a seat's own
always takes the same room, and only what every phone is sent adds to it.
"""

from math import ceil

from scenes.phones.exchange import Screen, Shared, encode

BLOCK = 1024
OWN_ROOM = 8 * BLOCK
# The table shows who is deciding, so the larger room tells nothing.
OWN_ROOM_WITH_PROMPT = 48 * BLOCK
# A prompt repeats names hundreds of times, so each such step in the longest name's bytes adds the room once more.
NAME_STEP = 32


def short_size(answer: bytes) -> int:
    """Give the size of any answer but a screen."""
    return _rounded_up(len(answer), BLOCK)


def screen_size(answer: bytes, screen: Screen, language: str) -> int:
    shared = {name: part for name, part in screen.data.items() if isinstance(part, Shared)}
    public = len(encode(shared, language))
    return _rounded_up(public, BLOCK) + _rounded_up(len(answer) - public, own_room(screen))


def own_room(screen: Screen) -> int:
    names = [player["name"].encode(errors="replace") for player in screen.data.get("players", ())]
    longest_name = max(map(len, names), default=0)
    room = OWN_ROOM_WITH_PROMPT if screen.data.get("prompt") else OWN_ROOM
    return room * (1 + longest_name // NAME_STEP)


def _rounded_up(length: int, step: int) -> int:
    return ceil(length / step) * step
