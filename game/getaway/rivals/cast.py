"""The eight rivals, from the foot of the ladder to its top."""

from typing import NamedTuple

from game.core.setup import Level

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


class Rival(NamedTuple):
    id: str
    portrait: str  # For its colour and emblem. The face is its own.
    strength: float  # A place in LEVELS. Between two, each makes its share of the moves that the habits leave open.

    @property
    def level(self) -> Level:
        """The nearest level, which stands in for the rival in a release that does not know it."""
        return LEVELS[round(self.strength)]


LEARNER = Rival("iris", "sky", strength=1.85)
CHAMPION = Rival("frost", "charcoal", strength=2)

# The strengths are set so that normal wins less on each rung: tests/bench/getaway_rivals.py.
CAST = (
    Rival("pip", "gold", strength=0.22),
    Rival("bruno", "orange", strength=0),
    Rival("amos", "blue", strength=1),
    Rival("vera", "violet", strength=1),
    Rival("dolly", "pink", strength=0.8),
    Rival("greta", "green", strength=0.9),
    LEARNER,
    CHAMPION,
)
RIVALS = {rival.id: rival for rival in CAST}
