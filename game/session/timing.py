"""How long things take, in seconds, and where the table waits for people."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.settings import Pace

# Before the curtain closes on a private screen that nobody touches.
IDLE = 60.0
# Before a bot's move shows, however long it really thought.
THINKING = 0.8
# For the sign that everyone can look again.
ALL_CLEAR = 1.3
# For the picture that sets the scene.
OPENING = 5.0

STRETCH = {Pace.SLOW: 1.5, Pace.NORMAL: 1.0, Pace.FAST: 0.5, Pace.REDUCED: 1.0}


class Beat(NamedTuple):
    """How an event is animated. Its moments are shares of the whole, from 0 to 1."""

    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # Each with the moment at which it starts.
    still: float = 1  # The moment that is shown, unmoving, with reduced motion.
    # Of a reveal: the moment from which its result shows. A press speeds it up that far, and ends any other beat.
    verdict: float | None = None


class Rest(Enum):
    """What waits for a press after an event."""

    NONE = auto()
    BEFORE_NEXT_MOVE = auto()  # No bot moves and no curtain falls by itself. The press may be the next choice.
    NOW = auto()  # Even the rest of this move's events wait.
