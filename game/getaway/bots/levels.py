"""What sets easy and normal apart."""

from typing import NamedTuple

from game.core.setup import Level


class Skill(NamedTuple):
    remembers: bool  # The cards seen so far, those still to come, and the opponent's habits.
    expects_lies: float  # In this share of the cards.
    qualm: float  # What a lie of its own costs it, beyond the distrust.
    noise: float  # Moves this far apart in price are easily confused.
    raids_at: int  # With this few rooms left it may gamble on a raid.
    trusts: float  # The chance that it gives a pitch before any has been put to the test.


SKILLS = {
    Level.EASY: Skill(remembers=False, expects_lies=0.15, qualm=0.25, noise=0.15, raids_at=4, trusts=0.8),
    Level.NORMAL: Skill(remembers=True, expects_lies=0.4, qualm=0.0, noise=0.04, raids_at=2, trusts=0.6),
}
