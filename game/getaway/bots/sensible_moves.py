"""What every level gets right: the secret set-up, the search for the hostage, and stopping an escape."""

from game.core.model import Move
from game.getaway.pieces import TURNS, Line, Room, escapes, named, without
from game.getaway.view import Table

Moves = tuple[Move, ...]


def sensible(table: Table, legal: Moves) -> Moves:
    """The legal moves without the plainly wasted ones. Never empty."""
    rooms = table.possible_rooms
    if not table.hand_size:
        # With no hand to show, an outburst only throws the distrust away.
        legal = tuple(move for move in legal if move.verb != "outburst") or legal
    match legal[0].verb:
        case "light":
            best = min(unevenness(move.words[0], rooms) for move in legal)
            return tuple(move for move in legal if unevenness(move.words[0], rooms) == best)
        case "camera" | "raid":
            return tuple(move for move in legal if (move.words[0] in rooms if move.words else len(rooms) > 1))
        case "open" if table.turn == TURNS and not table.hand_size:
            # The game's last offer: to open nothing is to give up.
            return tuple(move for move in legal if move.words != ("none",)) or legal
        case "take":
            left = {move: without(table.loot, card) if (card := named(move)) else table.loot for move in legal}
            return tuple(move for move in legal if not escapes(left[move])) or legal
    return legal


def unevenness(line: Line, rooms: tuple[Room, ...]) -> int:
    return abs(2 * sum(line in room for room in rooms) - len(rooms))
