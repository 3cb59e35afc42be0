"""How intense the music is: it rises with the first punch, and turns dark when the cockpit is at stake."""

from game.mayday.pieces import Phase, Status
from game.mayday.view import Table


def intensity(table: Table) -> int:
    if table.phase in (Phase.CAPTAIN, Phase.COCKPIT):
        return 2
    if table.phase is Phase.RELIABLE or Status.PUNCHED in table.statuses:
        return 1
    return 0
