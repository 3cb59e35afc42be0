"""A decision shown with the players that it weighs and the tiles that make the case."""

from functools import lru_cache
from itertools import starmap

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.analyst.evidence import evidence
from game.mayday.analyst.explanations import percent
from game.mayday.pieces import Tile
from game.mayday.text import words
from game.session.game_review import Exhibit
from scenes.app.parts.faces import portrait
from scenes.app.review.parts import move_panel
from scenes.mayday import pieces
from scenes.ui.layout import Column, Grid, Label, Node, Panel, Row, Stack, Title, heading, two_lines
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_S, TEXT_XS
from scenes.ui.theme import AQUA, BOLD, CREAM, LAMPLIGHT, NIGHT, Shadow, faded
from scenes.ui.widgets import meter

_GAP = 12
_FEWEST_LINES = 5
# A page is built again at each move of the pointer.
_evidence = lru_cache(maxsize=8)(evidence)


def exhibit(shown: Exhibit) -> Node:
    found = _evidence(shown.view, tuple(each.move for each in shown.moves))

    def player(seat: Seat, trusted: float) -> Node:
        who = shown.players[seat - 1]
        figure = Label(Phrase("mayday_review.exhibit.honest", share=percent(trusted)), TEXT_XS, CREAM)
        standing = Column(two_lines(Title(who.name, TEXT_L, CREAM), figure).grow(), meter(trusted, AQUA).sized(h=10))
        return Row(portrait(who).square(80), standing.grow(), gap=_GAP).margin(_GAP, 0)

    lines = [_tile_line(shown, tile) for tile in found.tiles]
    nothing = Label(Phrase("mayday_review.exhibit.none"), TEXT_S, CREAM, align="centre")
    tiles = Column(
        Row(heading(Phrase(f"mayday_review.exhibit.{found.grounds}"), LAMPLIGHT, TEXT_XS).grow(), _mover(shown)),
        (Grid(*lines, columns=1, rows=_FEWEST_LINES, gap=4) if lines else nothing).grow(),
        gap=8,
    )
    return Column(
        Grid(*map(move_panel, shown.moves), columns=len(shown.moves), gap=_GAP).sized(h=140),
        Grid(*starmap(player, found.trusted.items()), columns=2, gap=_GAP).sized(h=92),
        Panel(tiles.margin(18, 10), fill=faded(NIGHT, 0.35), radius=ROUND_L).grow(),
        gap=_GAP,
    )


def _mover(shown: Exhibit) -> Node:
    seat = shown.view.viewer
    assert isinstance(seat, int)
    team = shown.view.known.team(seat)
    text = Phrase("mayday_review.exhibit.mover", name=shown.players[seat - 1].name, team=words.team(team))
    return pieces.team_tag(team, text).at_most(520, 44)


def _tile_line(shown: Exhibit, tile: Tile) -> Node:
    table = shown.view.table
    looker = shown.players[tile.looker - 1]
    cards = (
        Stack(pieces.identity(tile.claim if position is tile.position else None, Shadow.SMALL)).shaped(pieces.CARD)
        for position in words.across(table, tile.target)
    )
    return Row(
        portrait(looker).square(),
        Label(looker.name, TEXT_S, CREAM, face=BOLD).sized(150),
        Stack(pieces.tile(looker.portrait, tile.claim).shaped(3)).sized(110),
        Label(words.team(tile.claim), TEXT_XS, LAMPLIGHT, face=BOLD).sized(150),
        Row(*cards, gap=4),
        Label(words.card(table, shown.players, tile.target, tile.position), TEXT_XS, CREAM, lines=2).grow(),
        gap=_GAP,
    )
