"""The game night's menu: for each game, a new night and the nights so far."""

from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.setup import NightRound
from game.night.series import Night, nights
from game.storage.disk import token
from scenes.app.game_ui import AnyGameUI
from scenes.app.menus.set_up import SetUp
from scenes.app.navigator import Navigator
from scenes.app.night.evening import Evening
from scenes.app.night.parts import CUP, face_with_wins
from scenes.app.night.standings import Standings
from scenes.app.parts.menu import BACKDROP, Menu, game_shelf, track_on
from scenes.ui.layout import END, Art, Grid, Label, Node, Paragraph, Row, Spread, heading, two_lines
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.theme import BOLD, CREAM, INK, LAMPLIGHT, SLATE, UMBER
from scenes.ui.widgets import MAIN, PLAIN, Button, ChoiceCard, Group, ScrollList, ScrollPosition, Segment, segmented

TIMERS = (0, 30, 60, 120, 180)  # Seconds.
_READS_A_FRAME = 4


class NightMenu(Menu):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._shelves = [_Shelf(app, game_ui) for game_ui in app.game_uis.values()]
        self._listing = app.library.listing()
        self._read()

    def art(self) -> Iterable[str]:
        return [BACKDROP, CUP, *(f"{id}/box" for id in self.app.game_uis)]

    def update(self) -> None:
        if self._listing.unread:
            self._read()
            self.stack.refresh()

    def build(self) -> Node:
        shelves = (shelf.build(reading=bool(self._listing.unread)) for shelf in self._shelves)
        body = Grid(*shelves, columns=len(self._shelves), gap=28)
        return self.screen(Phrase("night.title"), body)

    def _read(self) -> None:
        """List the nights once every record is read, since until then a night might lack a game."""
        self._listing.read(_READS_A_FRAME)
        if not self._listing.unread:
            found = nights(self._listing.entries)
            for shelf in self._shelves:
                shelf.nights = [night for night in found if night.latest.game == shelf.game_ui.id]


class _Shelf:
    """One game's half of the menu."""

    def __init__(self, app: Navigator, game_ui: AnyGameUI) -> None:
        self._app = app
        self.game_ui = game_ui
        self.nights: list[Night] = []
        self._games = game_ui.night_lengths[0]
        self._timer = 0
        self._position = ScrollPosition()

    def build(self, reading: bool) -> Node:
        game_ui = self.game_ui
        lengths = [(count, Segment(str(count), str(count))) for count in game_ui.night_lengths]
        timers = [(seconds, Segment(str(seconds), _timer_name(seconds))) for seconds in TIMERS]
        begin = Button(
            f"night.new.{game_ui.id}",
            Phrase("night.menu.begin"),
            self._set_up,
            icon="icon/play",
            size=TITLE_S,
            default=game_ui.id == next(iter(self._app.game_uis)),
        )
        return game_shelf(
            game_ui,
            game_ui.title,
            Phrase(f"{game_ui.id}_awards.night"),
            self._choice(Phrase("night.menu.games"), "games", lengths, self._games),
            self._choice(Phrase("night.menu.timer"), "timer", timers, self._timer),
            Group(game_ui.title, begin).sized(h=80),
            heading(Phrase("night.menu.nights"), LAMPLIGHT, TEXT_S).margin(top=10),
            (self._list() if self.nights else _no_nights(reading)).grow(),
        )

    def _choice(self, title: Phrase, name: str, options: list[tuple[int, Segment]], chosen: int) -> Node:
        id = f"night.{name}.{self.game_ui.id}"
        choose = partial(setattr, self, f"_{name}")
        control = segmented(id, options, chosen, choose=choose, track=track_on(self.game_ui.dark), thumb=PLAIN)
        label = Label(title, TEXT_L, CREAM, face=BOLD, lines=2)
        return Row(label.sized(220), Group(title, control).grow(), gap=26).sized(h=68)

    def _list(self) -> Node:
        id = f"night.list.{self.game_ui.id}"
        count = len(self.nights)
        return ScrollList(id, self._position, count=count, row=self._row, row_height=100, gap=10, style=MAIN)

    def _row(self, index: int) -> Node:
        evening = Evening(self._app, self.nights[index])
        night = evening.night
        title = evening.verdict if night.over else Phrase("night.menu.go_on", progress=evening.progress)
        date = Label(evening.date, TEXT_XS, UMBER)
        words = two_lines(Label(title, TEXT_M, SLATE if night.over else INK, face=BOLD), date)
        standings = night.standings()
        faces = Spread(*(face_with_wins(each, 72) for each in standings[:4]), gap=6, justify=END)
        return ChoiceCard(
            f"night.open.{self.game_ui.id}.{index}",
            title,
            lambda: self._app.stack.push(Standings(evening)),
            look=Row(words.grow(), faces, gap=12).margin(22, 10),
            hint=evening.progress if night.over else evening.verdict,
            radius=ROUND_L,
        )

    def _set_up(self) -> None:
        first = NightRound(token(), number=1, games=self._games, timer=self._timer)
        self._app.stack.show(SetUp(self._app, self.game_ui, first))


def _timer_name(seconds: int) -> Phrase:
    if not seconds:
        return Phrase("night.menu.off")
    return Phrase("night.menu.seconds", n=seconds) if seconds % 60 else Phrase("night.menu.minutes", n=seconds // 60)


def _no_nights(reading: bool) -> Node:
    words = Paragraph(Phrase("night.menu.reading" if reading else "night.menu.none"), TEXT_M, CREAM)
    return Row(Art(CUP).sized(170, 200), words.grow(), gap=36).margin(40, 0)
