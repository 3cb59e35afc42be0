"""How far easy and normal believe a pitch."""

from collections.abc import Sequence

from game.getaway.pieces import Laid
from game.getaway.talk import Exchange, awaited, kept_word

_FIRST_IMPRESSION = 1.5  # How many tested pitches it is worth.
_CAUGHT = 2  # A broken word weighs as much as this many that were kept.
_EVEN = 0.5


class Credence:
    """The pitch on the table, weighed by how the earlier ones stood up to the cards that were opened."""

    def __init__(self, made: Sequence[Exchange], trusts: float) -> None:
        now = awaited(made)
        record = kept_word(made)
        kept = sum(record) + _FIRST_IMPRESSION * trusts
        broken = _CAUGHT * record.count(False) + _FIRST_IMPRESSION * (1 - trusts)
        self.pitch = now.pitch if now else None
        # A liar is ignored and not read backwards, which would be one more way to steer the bot.
        self.trust = max(_EVEN, kept / (kept + broken))

    @property
    def believes(self) -> bool:
        return self.trust > _EVEN

    def odds(self, laid: Laid) -> float:
        """Give the factor by which the pitch makes it likelier that this card lies in this slot."""
        if self.pitch and self.pitch.fits([laid]):
            return (self.trust / (1 - self.trust)) ** 2
        return 1
