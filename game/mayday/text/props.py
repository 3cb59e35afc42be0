"""What lies round a decision on a small screen: whom it is about, and the tiles on their cards."""

from game.core.model import Seat
from game.mayday.pieces import Position, Team
from game.mayday.text import words
from game.mayday.view import Step, Table
from game.session.description import Mark, Place, Props
from game.session.log import Players

_TILE_COLOURS = {Team.HONEST: ("paper", "teal"), Team.INFILTRATOR: ("ink", "coral")}


def props(table: Table, players: Players, step: str) -> Props:
    if step == Step.VOTE and table.holder:
        return Props(table.holder, _cards(table, players, table.holder), cover="mayday/vote-back")
    if step == Step.LOOK and table.look:
        return Props(table.look.target, _cards(table, players, table.look.target))
    if step == Step.CLAIM and table.look and table.look.position:
        card = words.card(table, players, table.look.target, table.look.position)
        return Props(table.look.target, peel=card)
    return Props()


def _cards(table: Table, players: Players, seat: Seat) -> tuple[Place, ...]:
    def card(position: Position) -> Place:
        tiles = table.tiles_on(seat, position)
        marks = tuple(Mark(tile.looker, words.team(tile.claim), *_TILE_COLOURS[tile.claim]) for tile in tiles)
        return Place(position, words.place(table, players, seat, position), "mayday/id-back", marks=marks)

    return tuple(map(card, words.across(table, seat)))
