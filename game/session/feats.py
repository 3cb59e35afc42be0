"""What a game tells a game night: its prizes, and the moments that count towards them."""

from collections.abc import Callable
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Seat


class Prize(NamedTuple):
    """It goes to the weightiest feat or, if it has a `tally`, to the player whose feats add up to most."""

    title: Phrase
    reason: Phrase  # What it is given for.
    icon: str
    mood: str  # Of its winner's face.
    tally: Callable[[int], Phrase] | None = None  # Words the sum.


class Token(NamedTuple):
    """A piece of the game, with a word under it."""

    art: str
    caption: Phrase


class Feat(NamedTuple):
    prize: Prize
    seat: Seat
    weight: tuple[int, ...]  # The greater, the more it stands out among the feats of its prize.
    story: Phrase
    tokens: tuple[Token, ...]
    foil: Seat | None = None  # The other player in the story,
    foil_mood: str = "calm"  # and how they took it.
    points: int = 1  # What it adds to a tally.
