"""How intense the music is: it rises as either side nears a win that the table can see coming."""

from game.getaway.pieces import KEY_OF, ROOMS, TURNS, Card
from game.getaway.view import Table


def intensity(table: Table) -> int:
    missing = min(len({Card.MONEY, car, key} - set(table.loot)) for car, key in KEY_OF.items())
    rooms = len(table.possible_rooms)
    if missing <= 1 or rooms <= 2 or table.turn == TURNS:
        return 2
    if missing == 2 or rooms <= len(ROOMS) / 2 or table.turn > 1:
        return 1
    return 0
