"""Weighs people's accusations and vouches as evidence."""

from game.core.model import Seat, Stance
from game.mayday.deduction.odds import Odds

# Speaker, target and stance. Only the latest word of a speaker on a target stands, so repeating it adds nothing.
Words = tuple[tuple[Seat, Seat, Stance], ...]


def swayed(odds: Odds, words: Words, weight: float) -> Odds:
    """Apply people's words to the odds, moving them only among the gangs that leave their speaker honest.

    So they count as far as the speaker is trusted, and nobody can talk their own way into trust.
    """
    for speaker in sorted({speaker for speaker, _, _ in words}):
        said = [(target, stance is Stance.ACCUSE) for who, target, stance in words if who == speaker]
        # Whoever has a word for everyone is heard less on each.
        each = weight ** (len(said) ** -0.5)
        moved = {
            gang: chance * each ** sum((target in gang) is accused for target, accused in said)
            for gang, chance in odds.items()
            if speaker not in gang
        }
        if moved:
            scale = sum(odds[gang] for gang in moved) / sum(moved.values())
            odds = {**odds, **{gang: chance * scale for gang, chance in moved.items()}}
    return odds
