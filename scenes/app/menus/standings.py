"""Each player's wins by role."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import Player
from game.core.storage import Entry, Tally
from game.core.storage.entry import wins_by_player
from scenes.app.game_ui import AnyGameUI
from scenes.app.portraits import portrait
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, HEAD, INK, LAMPLIGHT, PAPER, PLUM, SAND, UMBER, Colour
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import Scroller

_ROWS = 8
_NAME_WIDTH = 440
_LEVEL_HEIGHT = 30
_NAME_MARGIN = 5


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


def draw_standings(
    ui: Canvas, box: Box, rows: Sequence[Standing], game_uis: Sequence[AnyGameUI], scroller: Scroller
) -> None:
    ui.tell_apart(row.player.name for row in rows)
    roles = [(game_ui, side) for game_ui in game_uis for side in game_ui.game.rules.sides]
    body = box.trimmed(top=112)
    shown = scroller.window(ui, "wins", body, len(rows), _ROWS, PLUM_BUTTON)
    body = body.trimmed(right=62 if len(rows) > _ROWS else 0)

    def cells(row: Box) -> list[Box]:
        return row.trimmed(left=_NAME_WIDTH).columns(len(roles) + 1, 8)

    *heads, last = cells(Box(body.x, box.y, body.w, 102))
    for game_ui in game_uis:
        own = [(side, head) for (other, side), head in zip(roles, heads, strict=True) if other is game_ui]
        span = own[0][1]._replace(w=own[-1][1].right - own[0][1].x)
        ui.rect(span, game_ui.dark, ROUND_M)
        ui.text(game_ui.title, span.part(12, 8, span.w - 24, 46), TITLE_XS, LAMPLIGHT, HEAD, "centre")
        for side, head in own:
            ui.text(game_ui.side(side), head.trimmed(8, 56, 8, 8), TEXT_M, CREAM, BOLD, "centre")
    ui.rect(last, PLUM, ROUND_M)
    ui.text(Phrase("past_games.total"), last.inset(8), TITLE_XS, LAMPLIGHT, HEAD, "centre")
    ui.text(Phrase("past_games.by_name"), box.part(14, 0, _NAME_WIDTH - 34, 102), TEXT_S, UMBER, lines=3)
    for index, row in zip(shown, body.rows(_ROWS, 8), strict=False):
        player, tallies, total = rows[index]
        ui.rect(row, PAPER, ROUND_M, edge=SAND)
        portrait(ui, player, row.part(12, 7, row.h - 14, row.h - 14))
        _draw_name(ui, row.part(row.h + 16, 0, _NAME_WIDTH - row.h - 28, row.h), player)
        scores = [(tallies.get((game_ui.id, side)), game_ui.dark) for game_ui, side in roles]
        for (tally, colour), cell in zip((*scores, (total, AMBER)), cells(row), strict=True):
            _draw_tally(ui, cell, tally, colour)


def _draw_name(ui: Canvas, box: Box, player: Player) -> None:
    if player.bot:
        box = box.trimmed(top=_NAME_MARGIN, bottom=_NAME_MARGIN + _LEVEL_HEIGHT)
        ui.text(
            Phrase(f"past_games.bot.{player.bot}"), Box(box.x, box.bottom, box.w, _LEVEL_HEIGHT), TEXT_XS, UMBER, BOLD
        )
    ui.text(player.name, box, TITLE_XS, INK, HEAD)


def _draw_tally(ui: Canvas, box: Box, tally: Tally | None, colour: Colour) -> None:
    if not tally:
        ui.pill(Box.around(box.centre, 28, 6), SAND)
        return
    text = Phrase("past_games.tally", wins=tally.wins, games=tally.games)
    ui.text(text, box.part(8, 10, box.w - 16, 40), TEXT_L, INK, BOLD, "centre")
    bar = Box(box.x + 36, box.bottom - 26, box.w - 72, 12)
    ui.pill(bar, SAND)
    if tally.wins:
        ui.pill(bar._replace(w=max(bar.h, bar.w * tally.wins / tally.games)), colour)
