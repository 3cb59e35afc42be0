"""The rivals' habits as criminal. Each gives the declaration for the last offer made, or None to leave it free."""

from collections.abc import Callable, Sequence

from game.getaway.pieces import TYPE, Slot
from game.getaway.rivals.offering import routine_slot
from game.getaway.talk import Exchange

Declaring = Callable[[Sequence[Exchange]], str | None]


def freely(made: Sequence[Exchange]) -> None:
    return None


def rages(made: Sequence[Exchange]) -> str:
    """Trust the slots, then suspect a swap, and once distrust is high open everything."""
    return {0: "safety", 1: "trap"}.get(made[-1].distrust, "both")


def by_routine(made: Sequence[Exchange]) -> str:
    return routine_slot(made[-1].number)


def never_doubts_twice(made: Sequence[Exchange]) -> str:
    return "safety" if len(made) % 2 else "both"


def rides_a_streak(made: Sequence[Exchange]) -> str:
    """Stay with a slot while it holds safe cards, and change after a trap."""
    opened = made[-2].opened if len(made) > 1 else None
    if not opened:
        return Slot.TRAP
    last = opened[0]
    return last.slot if TYPE[last.card] is Slot.SAFETY else other_slot(last.slot)


def believes(made: Sequence[Exchange]) -> str | None:
    return made[-1].pitch


def disbelieves(made: Sequence[Exchange]) -> str | None:
    pitch = made[-1].pitch
    return pitch.opposite if pitch else None


def by_past_games(honest: bool, slot: Slot) -> Declaring:
    """Take a pitch as the player's past ones deserve. With none, open the game's first offer by their usual slot."""
    hears = believes if honest else disbelieves
    return lambda made: hears(made) or (slot if len(made) == 1 else None)


def other_slot(slot: Slot) -> Slot:
    return Slot.TRAP if slot is Slot.SAFETY else Slot.SAFETY
