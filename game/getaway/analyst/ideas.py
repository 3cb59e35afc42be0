"""The ideas that explain most of the points that players lose. tests/bench/ideas.py mines and measures them."""

from enum import StrEnum


class Idea(StrEnum):
    # The negotiator's.
    ESCORT = "escort"
    HOLD_BACK = "hold_back"
    SHED = "shed"
    KEEP_THREAT = "keep_threat"
    DISTRUST = "distrust"
    SLOTS = "slots"
    SEARCH = "search"
    TAKE_BACK = "take_back"
    ROOMS = "rooms"
    # The criminal's.
    COUNT = "count"
    OPEN_UP = "open_up"
    PROTECT_LOOT = "protect_loot"
    OUTBURST = "outburst"
    DISARM = "disarm"
