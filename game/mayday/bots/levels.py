"""What sets the levels apart."""

from typing import NamedTuple

from game.core.setup import Level
from game.mayday.deduction.player_model import Lies, Model, Style


class Skill(NamedTuple):
    model: Model
    votes: Style
    wobble: float  # How far its sense of whom to admit strays from its odds, as a spread of log odds.
    thorough: float  # The share of possible looks that it weighs by what they would reveal. At 0 it goes by feel.
    plans: bool  # Weighs an admission by the looks it leaves, and a vote by the suspicion it draws.
    cunning: tuple[tuple[Model, float], ...]  # Whose beliefs it lies to, and how closely it heeds the effect on each.
    habit: Lies  # How it lies when the effect is a toss-up, or goes unheeded.
    focus: float = 1.5  # Above 1 it hides behind the likeliest other teams; below 1 it keeps long shots alive too.
    least_stake: float = 0.02  # The least change in the chance of an honest captain that is worth planning a vote for.
    shyness: float = 0.03  # The risk that people notice an odd vote, beyond what its model makes of it.
    outnumbered: "Skill | None" = None  # How it plays instead as an infiltrator against twice as many.


# Takes tiles nearly at face value, and is easily talked round.
TRUSTING = Model(Lies(crew_honest=0.15, crew_infiltrator=0.15, ally_honest=0.15, ally_infiltrator=0.15), hearsay=3.0)
# Expects the obvious lies, and pays no heed to votes.
PLAIN = Model(Lies(crew_honest=0.35, crew_infiltrator=0.25, ally_honest=0.25, ally_infiltrator=0.4), hearsay=2.0)
# Expects lies that are chosen to blend in, and reads the votes.
WARY = Model(
    Lies(crew_honest=0.45, crew_infiltrator=0.3, ally_honest=0.25, ally_infiltrator=0.55),
    blending=0.8,
    honest=(Style(0.5, 30, 0.02), Style(0.3, 5, 0.1), Style(0.2, 0, 0.5)),
    # Each honest style is here too, at two thirds of its share or more, so no way of voting can buy much trust.
    infiltrator=(
        Style(0.33, 30, 0.02),
        Style(0.2, 5, 0.1),
        Style(0.24, 0, 0.5),
        Style(share=0.11, care=8, slips=0.05, bloc=0.3),
        Style(share=0.12, care=5, slips=0.1, bloc=0.85),
    ),
    hearsay=2.0,
)

_HARD = Skill(
    WARY,
    Style(1, 40, 0.0),
    wobble=0.0,
    thorough=1.0,
    plans=True,
    cunning=((WARY, 2.5), (PLAIN, 2.5)),
    habit=Lies(crew_honest=0.35, crew_infiltrator=0.3, ally_honest=0.3, ally_infiltrator=0.42),
)
# So many honest tiles will knock out most of the likely teams, and then only a long shot is left to hide behind.
_DESPERATE = _HARD._replace(
    cunning=((WARY, 12.0), (PLAIN, 8.0)),
    habit=Lies(crew_honest=0.5, crew_infiltrator=0.5, ally_honest=0.4, ally_infiltrator=0.55),
    focus=0.6,
    least_stake=0.0,
    shyness=0.01,
)

SKILLS = {
    Level.EASY: Skill(
        TRUSTING,
        Style(share=1, care=5, slips=0.08, bloc=0.25),
        wobble=1.0,
        thorough=0.0,
        plans=False,
        cunning=(),
        habit=Lies(crew_honest=0.35, crew_infiltrator=0.1, ally_honest=0.1, ally_infiltrator=0.55),
    ),
    Level.NORMAL: Skill(
        PLAIN,
        Style(share=1, care=15, slips=0.03, bloc=0.12),
        wobble=0.5,
        thorough=0.5,
        plans=False,
        cunning=((PLAIN, 1.5),),
        habit=Lies(crew_honest=0.35, crew_infiltrator=0.2, ally_honest=0.2, ally_infiltrator=0.5),
    ),
    Level.HARD: _HARD._replace(outnumbered=_DESPERATE),
}
