"""Each rival's habit as the Negotiator, and as the Criminal."""

from typing import NamedTuple

from game.core.setup import Notes
from game.getaway.rivals import declaring, offering, study
from game.getaway.rivals.cast import CHAMPION, LEARNER
from game.getaway.rivals.declaring import Declaring
from game.getaway.rivals.offering import Offering


class Habits(NamedTuple):
    offering: Offering
    declaring: Declaring


_FIXED = {
    "pip": Habits(offering.GushesOverTruth(), declaring.believes),
    "bruno": Habits(offering.GrowlsOverTraps(), declaring.rages),
    "amos": Habits(offering.NeverLiesTwice(), declaring.never_doubts_twice),
    "vera": Habits(offering.SaysTheOpposite(), declaring.disbelieves),
    "dolly": Habits(offering.HumsOverWheels(), declaring.rides_a_streak),
    "greta": Habits(offering.LaysByRoutine(), declaring.by_routine),
    CHAMPION.id: Habits(Offering(), declaring.freely),
}


def habits_of(rival: str, notes: Notes = ()) -> Habits:
    return _learnt(notes) if rival == LEARNER.id else _FIXED[rival]


def _learnt(notes: Notes) -> Habits:
    neglected = declaring.other_slot(study.favourite(notes, study.OPENS))
    as_criminal = declaring.by_past_games(study.mostly_honest(notes), study.favourite(notes, study.LAYS))
    return Habits(offering.HidesTheBetterCard(neglected), as_criminal)
