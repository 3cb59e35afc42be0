"""What sets the levels apart."""

from typing import NamedTuple

from game.core.setup import Level
from game.mayday.deduction.model import Lies, Model, Style


class Skill(NamedTuple):
    model: Model
    votes: Style
    wobble: float  # How far its sense of whom to admit strays from its odds, as a spread of log odds.
    studies: bool  # Picks cards and lookers by what they would reveal, not by a rule of thumb.
    plans: bool  # Weighs an admission by the looks it leaves, and a vote by the suspicion it draws.
    cunning: float  # How closely its lies follow their effect on the table's beliefs.
    habit: Lies  # How it lies when the effect is a toss-up, or goes unheeded.


_READS_VOTES = Model(
    Lies(0.35, 0.25, 0.15, 0.5),
    honest=(Style(0.55, 30, 0.03), Style(0.3, 5, 0.1), Style(0.15, 0, 0.5)),
    infiltrator=(Style(0.4, 30, 0.03, 0.15), Style(0.2, 5, 0.1, 0.3), Style(0.15, 5, 0.1, 0.85), Style(0.25, 0, 0.5)),
    hearsay=2.0,
)

SKILLS = {
    Level.EASY: Skill(
        Model(Lies(0.15, 0.15, 0.15, 0.15), hearsay=3.0),
        Style(1, 4, 0.1, 0.9),
        wobble=1.2,
        studies=False,
        plans=False,
        cunning=0.0,
        habit=Lies(0.4, 0.05, 0.05, 0.6),
    ),
    Level.NORMAL: Skill(
        Model(Lies(0.35, 0.25, 0.15, 0.5), hearsay=2.0),
        Style(1, 8, 0.05, 0.3),
        wobble=0.3,
        studies=True,
        plans=False,
        cunning=1.0,
        habit=Lies(0.3, 0.15, 0.1, 0.5),
    ),
    Level.HARD: Skill(
        _READS_VOTES,
        Style(1, 40, 0.01),
        wobble=0.0,
        studies=True,
        plans=True,
        cunning=4.0,
        habit=Lies(0.3, 0.3, 0.3, 0.3),
    ),
}
