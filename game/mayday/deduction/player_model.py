"""What a reasoner supposes about how people claim, vote and talk. The rules' own certainties need no model."""

from dataclasses import dataclass
from math import tanh
from typing import NamedTuple


class Style(NamedTuple):
    """One way of voting. Nobody's style is known, so it is inferred along with their team."""

    share: float  # Of players on that team.
    care: float  # How closely the vote follows the evidence; 0 tosses a coin.
    slips: float  # The share of votes that go against even plain evidence.
    bloc: float = 0.0  # The share of votes cast for the infiltrators' sake, when they have a stake.

    def protects(self, margin: float) -> float:
        """Return the chance of a protect, going by the evidence alone."""
        return 0.5 + (0.5 - self.slips) * tanh(self.care * margin)


class Lies(NamedTuple):
    """The chance that an infiltrator lies about a card, by whose it is and what it shows."""

    crew_honest: float  # Framing.
    crew_infiltrator: float
    ally_honest: float
    ally_infiltrator: float  # Covering.


@dataclass(frozen=True, eq=False)
class Model:
    """A model of other players. No chance in it is 0 or 1, so only the rules can rule a team out."""

    lies: Lies
    blending: float = 0.0  # The share of an infiltrator's claims that are made to blend in, not by habit.
    honest: tuple[Style, ...] = ()  # With no styles, votes are ignored.
    infiltrator: tuple[Style, ...] = ()
    hearsay: float = 1.0  # By how much an honest person's word multiplies the odds that they are right.

    def says(self, ally: bool, face: float, expected: float) -> tuple[float, float]:
        """Return the chance that an infiltrator's tile says Infiltrator on an Honest card, and on an Infiltrator card.

        `face` is the chance that the card is an Infiltrator, and `expected` that chance were the looker honest.
        To blend in is to lie just often enough to close that gap, which leaves the tile no clue to the looker's team.
        """
        blacken, whiten = self.lies[2:] if ally else self.lies[:2]
        habit = 1 - self.blending
        blacken *= habit
        whiten *= habit
        if expected > face:
            blacken += self.blending * (expected - face) / (1 - face)
        elif expected < face:
            whiten += self.blending * (face - expected) / face
        return blacken, 1 - whiten


LOGIC = Model(Lies(crew_honest=0.5, crew_infiltrator=0.5, ally_honest=0.5, ally_infiltrator=0.5))
