"""Each player's wins by role."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import Player
from game.storage import Entry, Tally
from game.storage.entry import wins_by_player
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.faces import portrait
from scenes.ui.layout import Grid, Label, Node, Panel, Paragraph, Row, Stack, TellingApart, Title, two_lines
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, LAMPLIGHT, PLUM, UMBER, Colour
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import ScrollList, ScrollPosition, empty_cell, meter, paper

_ROW_HEIGHT = 80
_NAME_WIDTH = 440
_GAP = 8


class Standing(NamedTuple):
    player: Player  # As last seen.
    tallies: Mapping[tuple[str, str], Tally]
    total: Tally


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """Rank the players by wins, with humans and each level of bot apart. `entries` are newest first."""
    faces = {(player.name, player.bot): player for entry in reversed(entries) for player in entry.credited}
    rows = [
        Standing(faces[who], tallies, Tally(*map(sum, zip(*tallies.values(), strict=True))))
        for who, tallies in wins_by_player(entries).items()
    ]
    return sorted(rows, key=lambda row: (-row.total.wins, row.total.games, row.player.name))


def standings_table(rows: Sequence[Standing], game_uis: Sequence[AnyGameUI], position: ScrollPosition) -> Node:
    roles = [(game_ui, side) for game_ui in game_uis for side in game_ui.game.rules.sides]

    def row(index: int) -> Node:
        player, tallies, total = rows[index]
        level = Label(Phrase(f"past_games.bot.{player.bot}"), TEXT_XS, UMBER, face=BOLD) if player.bot else None
        who = Row(portrait(player).margin(0, 7), two_lines(Title(player.name, TITLE_XS), level).grow(), gap=18)
        scores = (_tally(tallies.get((game_ui.id, side)), game_ui.dark) for game_ui, side in roles)
        cells = Grid(*scores, _tally(total, AMBER), columns=len(roles) + 1, gap=_GAP)
        return paper(Row(Stack(who.margin(12, 0)).sized(_NAME_WIDTH), cells.grow()))

    in_all = Title(Phrase("past_games.total"), TITLE_XS, LAMPLIGHT, align="centre").margin(_GAP)
    games = Row(*map(_game_head, game_uis), Panel(in_all, fill=PLUM, radius=ROUND_M).grow(), gap=_GAP)
    note = Paragraph(Phrase("past_games.by_name"), TEXT_S, UMBER).margin(14, 0, right=6)
    head = Row(Stack(note).sized(_NAME_WIDTH), games.grow()).at_least(h=102).at_most(h=150)
    table = ScrollList(
        "wins", position, count=len(rows), row=row, row_height=_ROW_HEIGHT, gap=_GAP, style=PLUM_BUTTON, head=head
    )
    return TellingApart((row.player.name for row in rows), table)


def _game_head(game_ui: AnyGameUI) -> Node:
    sides = [Label(game_ui.side(side), TEXT_M, CREAM, face=BOLD, align="centre") for side in game_ui.game.rules.sides]
    title = Title(game_ui.title, TITLE_XS, LAMPLIGHT, align="centre")
    words = two_lines(title, Grid(*sides, columns=len(sides), gap=2 * _GAP))
    return Panel(words.margin(_GAP), fill=game_ui.dark, radius=ROUND_M).grow(len(sides))


def _tally(tally: Tally | None, colour: Colour) -> Node:
    if not tally:
        return empty_cell()
    text = Phrase("past_games.tally", wins=tally.wins, games=tally.games)
    bar = meter(tally.wins / tally.games, colour).sized(h=12).margin(28, 0, top=4)
    return two_lines(Label(text, TEXT_L, face=BOLD, align="centre"), bar).margin(_GAP, 0)
