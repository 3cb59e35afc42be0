"""How one saved game looks in the list."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from assets.phrases import Phrase
from game.core.model import RESIGNED, Seat
from game.records.errors import printable
from game.storage import Entry
from game.storage.names import name_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.faces import portrait, with_trophy
from scenes.ui.layout import Art, Caption, Grid, Label, Node, Panel, Row, Stack, TellingApart, Title, two_lines
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, SAND, SLATE, UMBER
from scenes.ui.widgets import disc, paper

_TITLE_WIDTH = 320
_PLAYERS_WIDTH = 470


def file_of(entry: Entry) -> str:
    return printable(name_of(entry.id))


def date_of(entry: Entry) -> Phrase:
    """Give a game's start in the time zone where it was played or, if that is unknown, its last save."""
    with suppress(ValueError, OverflowError, OSError):
        when = datetime.fromisoformat(entry.started) if entry.started else datetime.fromtimestamp(entry.modified)
        month = Phrase(f"past_games.months.{when.month}")
        return Phrase("past_games.date", year=when.year, month=month, day=when.day, time=f"{when:%H:%M}")
    return Phrase("past_games.no_date")


def entry_row(entry: Entry, game_ui: AnyGameUI | None, language: str, buttons: Sequence[Node]) -> Node:
    date = Label(date_of(entry), TEXT_S, SLATE)
    if game_ui:
        picture: Node = Art(f"{game_ui.id}/box")
        players = _players(entry, game_ui, language).sized(_PLAYERS_WIDTH)
        words: Node = Row(
            two_lines(Title(game_ui.title, TEXT_XL), date).sized(_TITLE_WIDTH),
            TellingApart((player.name for player in entry.players), players),
            _result(entry, game_ui).margin(left=20).grow(),
            gap=14,
        )
    elif entry.problem:
        picture = Stack(disc("icon/warning", CRIMSON, CREAM).square(76))
        damaged = two_lines(Title(Phrase("past_games.damaged"), TEXT_XL, CRIMSON), date)
        words = Row(damaged.sized(_TITLE_WIDTH), Label(entry.problem, TEXT_S, lines=3).grow(), gap=14)
    else:
        picture = Panel(fill=SAND, radius=ROUND_XS)
        words = Label(Phrase("past_games.reading"), TEXT_M, UMBER)
    row = Row(picture.sized(122).margin(0, 2), words.grow(), *buttons, gap=14).margin(14, 8)
    edge = CRIMSON if entry.problem else AMBER if entry.resumable else SAND
    return paper(row, edge, radius=ROUND_L)


def _players(entry: Entry, game_ui: AnyGameUI, language: str) -> Node:
    faces = [_face(entry, game_ui, seat) for seat in range(1, len(entry.players) + 1)]
    names = [player.name for player in entry.players]
    if len(faces) == 2:
        named = zip(faces, names, strict=True)
        pair = (Row(face.square(76), Label(name, TEXT_M, face=BOLD).grow(), gap=10) for face, name in named)
        return Grid(*pair, columns=2, gap=8)
    # As plain text, so that a long list takes an ellipsis.
    listed = Phrase("list.comma").say(language).join(names)
    return two_lines(Row(*(face.square(56) for face in faces), gap=3).margin(bottom=4), Label(listed, TEXT_XS))


def _face(entry: Entry, game_ui: AnyGameUI, seat: Seat) -> Node:
    won = entry.outcome is not None and entry.sides[seat - 1] == entry.outcome.winner
    return with_trophy(portrait(entry.players[seat - 1], costume=game_ui.costume(seat)), won)


def _result(entry: Entry, game_ui: AnyGameUI) -> Node:
    head = partial(Caption, size=TEXT_L, align="left")
    if entry.outcome:
        state = head(Phrase("past_games.won", side=game_ui.side(entry.outcome.winner)), icon="icon/trophy")
    elif entry.abandoned:
        state = head(Phrase("past_games.abandoned"), icon="icon/cross")
    else:
        state = head(Phrase("past_games.unfinished"), icon="icon/pause")
    length = Phrase("past_games.moves", count=entry.moves)
    if entry.practice:
        length = Phrase("past_games.practice", moves=length)
    elif entry.outcome and entry.outcome.reason == RESIGNED:
        length = Phrase("past_games.resigned", moves=length)
    return two_lines(state, Label(length, TEXT_S, SLATE).margin(left=41))
