"""What the pieces are called on screen."""

from collections.abc import Iterable, Sequence

from assets.phrases import Phrase
from game.core.model import Remark, Seat
from game.mayday.bots.talk import lines
from game.mayday.pieces import POSITIONS, Phase, Position, Status, Team, Tile, Vote
from game.mayday.view import Table
from game.session.log import Players


def team(which: Team) -> Phrase:
    return Phrase(f"mayday.team.{which}")


def vote(which: Vote) -> Phrase:
    return Phrase(f"mayday.vote.{which}")


def status(which: Status | str) -> Phrase:
    return Phrase(f"mayday.status.{which}")


def phase(which: Phase) -> Phrase:
    return Phrase(f"mayday.phase.{which}")


def name(players: Players, seat: Seat) -> str:
    return players[seat - 1].name


def names(players: Players, seats: Iterable[Seat]) -> tuple[str, ...] | Phrase:
    return tuple(name(players, seat) for seat in seats) or Phrase("mayday.nobody")


def beside(table: Table, seat: Seat, position: Position) -> Seat | None:
    """Give the neighbour next to whom a card lies."""
    if position is Position.MIDDLE:
        return None
    return table.clockwise(seat, 1 if position is Position.LEFT else -1)


def across(table: Table, seat: Seat) -> tuple[Position, ...]:
    """List a seat's cards from left to right as the table shows them, where the first half of the seats face down."""
    return POSITIONS[::-1] if seat <= (table.size + 1) // 2 else POSITIONS


def place(table: Table, players: Players, seat: Seat, position: Position) -> Phrase:
    """Caption one of a player's cards."""
    neighbour = beside(table, seat, position)
    return Phrase("mayday.place.outer", name=name(players, neighbour)) if neighbour else Phrase("mayday.place.middle")


def card(table: Table, players: Players, seat: Seat, position: Position) -> Phrase:
    """Name a card by its neighbour, since left and right depend on where one sits."""
    if neighbour := beside(table, seat, position):
        return Phrase("mayday.card.outer", owner=name(players, seat), neighbour=name(players, neighbour))
    return Phrase("mayday.card.middle", owner=name(players, seat))


def tiles_on(table: Table, players: Players, seat: Seat, position: Position) -> tuple[Phrase, ...] | Phrase:
    tiles = table.tiles_on(seat, position)
    said = (Phrase("mayday.describe.tile", face=team(tile.claim), name=name(players, tile.looker)) for tile in tiles)
    return tuple(said) or Phrase("mayday.describe.no_tile")


def lied(players: Players, lies: Sequence[Tile]) -> Phrase:
    """Say who has lied and, of a single liar, about whom."""
    liars = sorted({lie.looker for lie in lies})
    targets = names(players, (lie.target for lie in lies))
    return Phrase("mayday.close_up.lies", names=names(players, liars), targets=targets, count=len(liars))


def standing(table: Table, seat: Seat) -> str | None:
    """Give the key of a player's status. The rules' Status.NONE covers both the untried and those who are out."""
    held = table.status(seat)
    if table.phase is Phase.NEIGHBOURS:
        return None
    if seat in table.cockpit and held is not Status.CAPTAIN:
        return "inside"
    if held is Status.NONE and seat == table.holder and table.voters:
        return "trial"
    if held is Status.NONE:
        return "candidate" if seat in table.untried else "out"
    return str(held)


def aboard(table: Table) -> Phrase:
    if table.intruder:
        return Phrase("mayday.cockpit.breached")
    return Phrase("mayday.cockpit.aboard", inside=len(table.cockpit), places=table.counts.honest)


def speech(remark: Remark, players: Players) -> Phrase:
    return lines.line(remark, players)
