"""How one saved game looks in the list. The row's last 490 pixels are left for buttons."""

from contextlib import suppress
from datetime import datetime

from assets.phrases import Phrase
from game.core.model import RESIGNED
from game.core.records.errors import printable
from game.core.storage import Entry
from game.core.storage.names import name_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.portraits import portrait
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, HEAD, INK, PAPER, SAND, SLATE, UMBER
from scenes.ui.widgets import caption


def file_of(entry: Entry) -> str:
    return printable(name_of(entry.id))


def date_of(entry: Entry) -> Phrase:
    """Give a game's start in the time zone where it was played or, if that is unknown, its last save."""
    with suppress(ValueError, OverflowError, OSError):
        when = datetime.fromisoformat(entry.started) if entry.started else datetime.fromtimestamp(entry.modified)
        month = Phrase(f"past_games.months.{when.month}")
        return Phrase("past_games.date", year=when.year, month=month, day=when.day, time=f"{when:%H:%M}")
    return Phrase("past_games.no_date")


def draw_entry(ui: Canvas, row: Box, entry: Entry, game_ui: AnyGameUI | None) -> None:
    ui.rect(row, PAPER, ROUND_L, edge=CRIMSON if entry.problem else AMBER if entry.resumable else SAND)
    picture = row.part(14, 10, 122, row.h - 20)
    title, date = row.part(152, 14, 290, 44), row.part(152, 60, 290, 36)
    if game_ui:
        ui.art(f"{game_ui.id}/box", picture)
        ui.text(game_ui.title, title, TEXT_XL, INK, HEAD)
        ui.text(date_of(entry), date, TEXT_S, SLATE)
        _draw_players(ui, row.part(456, 8, 470, row.h - 16), entry, game_ui)
        _draw_result(ui, row.trimmed(960, 14, 494 if entry.resumable else 294, 16), entry, game_ui)
    elif entry.problem:
        disc = Box.around(picture.centre, 76)
        ui.pill(disc, CRIMSON)
        ui.art("icon/warning", disc.inset(16), CREAM)
        ui.text(Phrase("past_games.damaged"), title, TEXT_XL, CRIMSON, HEAD)
        ui.text(date_of(entry), date, TEXT_S, SLATE)
        ui.text(entry.problem, row.trimmed(456, 8, 96, 8), TEXT_S, INK, lines=3)
    else:
        ui.rect(picture, SAND, ROUND_XS)
        ui.text(Phrase("past_games.reading"), row.trimmed(left=152), TEXT_M, UMBER)


def _draw_players(ui: Canvas, box: Box, entry: Entry, game_ui: AnyGameUI) -> None:
    ui.tell_apart(player.name for player in entry.players)
    if len(entry.players) == 2:
        for seat, cell in enumerate(box.columns(2, 8)):
            _draw_face(ui, Box(cell.x, cell.cy - 38, 76, 76), entry, seat, game_ui)
            ui.text(entry.players[seat].name, cell.trimmed(left=86), TEXT_M, INK, BOLD)
        return
    for seat in range(len(entry.players)):
        _draw_face(ui, box.part(seat * 59, 2, 56, 56), entry, seat, game_ui)
    names = tuple(player.name for player in entry.players)
    # As plain text, so that a long list takes an ellipsis.
    ui.text(Phrase("list.comma").say(ui.language).join(names), box.trimmed(top=62), TEXT_XS, INK)


def _draw_face(ui: Canvas, box: Box, entry: Entry, seat: int, game_ui: AnyGameUI) -> None:
    portrait(ui, entry.players[seat], box, costume=game_ui.costume(seat + 1))
    if entry.outcome and entry.sides[seat] == entry.outcome.winner:
        disc = Box(box.right - 24, box.y - 4, 28, 28)
        ui.pill(disc, AMBER, edge=INK)
        ui.art("icon/trophy", disc.inset(6), INK)


def _draw_result(ui: Canvas, box: Box, entry: Entry, game_ui: AnyGameUI) -> None:
    head, detail = box.rows(2)
    if entry.outcome:
        text, icon = Phrase("past_games.won", side=game_ui.side(entry.outcome.winner)), "trophy"
    elif entry.abandoned:
        text, icon = Phrase("past_games.abandoned"), "cross"
    else:
        text, icon = Phrase("past_games.unfinished"), "pause"
    caption(ui, text, head, TEXT_L, INK, f"icon/{icon}", "left")
    length = Phrase("past_games.moves", count=entry.moves)
    if entry.practice:
        length = Phrase("past_games.practice", moves=length)
    elif entry.outcome and entry.outcome.reason == RESIGNED:
        length = Phrase("past_games.resigned", moves=length)
    ui.text(length, detail.trimmed(left=41), TEXT_S, SLATE)
