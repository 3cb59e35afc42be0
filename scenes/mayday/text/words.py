"""What the pieces are called on screen."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Phase, Position, Status, Team, Vote
from game.mayday.view import Table
from scenes.flow.log import Players


def team(which: Team) -> Phrase:
    return Phrase(f"mayday.team.{which}")


def vote(which: Vote) -> Phrase:
    return Phrase(f"mayday.vote.{which}")


def status(which: Status) -> Phrase:
    return Phrase(f"mayday.status.{which}")


def phase(which: Phase) -> Phrase:
    return Phrase(f"mayday.phase.{which}")


def name(players: Players, seat: Seat) -> str:
    return players[seat - 1].name


def names(players: Players, seats: Iterable[Seat]) -> tuple[str, ...] | Phrase:
    return tuple(name(players, seat) for seat in seats) or Phrase("mayday.nobody")


def beside(table: Table, seat: Seat, position: Position) -> Seat | None:
    """The neighbour next to whom a card lies."""
    if position is Position.MIDDLE:
        return None
    return table.clockwise(seat, 1 if position is Position.LEFT else -1)


def place(table: Table, players: Players, seat: Seat, position: Position) -> Phrase:
    """A caption for one of a player's cards."""
    neighbour = beside(table, seat, position)
    return Phrase("mayday.place.outer", name=name(players, neighbour)) if neighbour else Phrase("mayday.place.middle")


def card(table: Table, players: Players, seat: Seat, position: Position) -> Phrase:
    """A card as a sentence names it: never left or right, which depend on where one sits."""
    if neighbour := beside(table, seat, position):
        return Phrase("mayday.card.outer", owner=name(players, seat), neighbour=name(players, neighbour))
    return Phrase("mayday.card.middle", owner=name(players, seat))
