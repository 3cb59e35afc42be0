"""The eight rivals, from the foot of the ladder to its top."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.setup import Level, Notes
from game.getaway.rivals import declaring, offering, study
from game.getaway.rivals.declaring import Declaring
from game.getaway.rivals.offering import Offering

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


class Habits(NamedTuple):
    offering: Offering
    declaring: Declaring


class Rival(NamedTuple):
    id: str
    portrait: str  # For its colour and emblem. The face is its own.
    strength: float  # A place in LEVELS. Between two, each makes its share of the moves that the habits leave open.
    habits: Callable[[Notes], Habits]

    @property
    def level(self) -> Level:
        """The nearest level, which stands in for the rival in a release that does not know it."""
        return LEVELS[round(self.strength)]


def _fixed(as_negotiator: Offering, as_criminal: Declaring) -> Callable[[Notes], Habits]:
    return lambda notes: Habits(as_negotiator, as_criminal)


def _learnt(notes: Notes) -> Habits:
    neglected = declaring.other_slot(study.favourite(notes, study.OPENS))
    as_criminal = declaring.by_past_games(study.mostly_honest(notes), study.favourite(notes, study.LAYS))
    return Habits(offering.HidesTheBetterCard(neglected), as_criminal)


_BRUNO = _fixed(offering.GrowlsOverTraps(), declaring.rages)
_AMOS = _fixed(offering.NeverLiesTwice(), declaring.never_doubts_twice)
_PIP = _fixed(offering.GushesOverTruth(), declaring.believes)
_GRETA = _fixed(offering.LaysByRoutine(), declaring.by_routine)
_DOLLY = _fixed(offering.HumsOverWheels(), declaring.rides_a_streak)
_VERA = _fixed(offering.SaysTheOpposite(), declaring.disbelieves)

LEARNER = Rival("iris", "sky", strength=1.85, habits=_learnt)
CHAMPION = Rival("frost", "charcoal", strength=2, habits=_fixed(Offering(), declaring.freely))

# The strengths are set so that normal wins less on each rung: tests/bench/getaway_rivals.py.
CAST = (
    Rival("pip", "gold", strength=0.22, habits=_PIP),
    Rival("bruno", "orange", strength=0, habits=_BRUNO),
    Rival("amos", "blue", strength=1, habits=_AMOS),
    Rival("vera", "violet", strength=1, habits=_VERA),
    Rival("dolly", "pink", strength=0.8, habits=_DOLLY),
    Rival("greta", "green", strength=0.9, habits=_GRETA),
    LEARNER,
    CHAMPION,
)
RIVALS = {rival.id: rival for rival in CAST}
