"""A night's standings, game by game, and the ways on from them."""

from collections.abc import Iterable, Sequence
from functools import partial

from assets.phrases import Phrase
from game.night.series import Result, Standing
from scenes.app.night.evening import Evening, round_name
from scenes.app.night.parts import CUP, RAYS, STAGE_BACKDROP, leaders_or_cup, mood_of, wins_of
from scenes.app.night.show import AwardShow
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import BACKDROP, FootButton, Menu, foot
from scenes.ui.layout import (
    CENTRE,
    Art,
    Child,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Row,
    Space,
    Stack,
    TellingApart,
    Title,
    heading,
)
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_S, TEXT_XS, TITLE_L, TITLE_S, TITLE_XL
from scenes.ui.theme import AMBER, BOLD, CREAM, INK, LAMPLIGHT, PAPER, SAND, UMBER, mixed
from scenes.ui.widgets import empty_cell, panel

_GAMES_IN_SIGHT = 6
_ROW = 330  # At its highest.
_PLACE = 56
_WINS = 110
_WORDS_FIT = 4  # With more games in sight, a result is only its icon.


class Standings(Menu):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app)
        self._evening = evening
        night = evening.night
        self._standings = night.standings()
        last = min(night.round.games, max(night.upcoming.number, _GAMES_IN_SIGHT))
        self._numbers = range(1, last + 1)[-_GAMES_IN_SIGHT:]

    def art(self) -> Iterable[str]:
        return [BACKDROP, CUP, RAYS, STAGE_BACKDROP]

    def words(self) -> list[Phrase]:
        evening = self._evening
        return [evening.progress, evening.verdict, *map(_told, self._standings), *filter(None, [self._missing()])]

    def build(self) -> Node:
        evening = self._evening
        sheets = Row(self._lead().sized(480), panel(evening.game_ui.dark, self._table().margin(20, 16)).grow(), gap=24)
        body = Column(sheets.grow(), self._foot(), gap=22)
        return TellingApart(evening.names, self.screen(Phrase("night.standings.title"), body))

    def _lead(self) -> Node:
        evening = self._evening
        leaders = leaders_or_cup(evening.night.leaders(), sides=(320, 210, 150))
        missing = self._missing()
        column = Column(
            heading(evening.game_ui.title, LAMPLIGHT, TEXT_L, align="centre"),
            Stack(Art(RAYS), leaders).sized(h=420),
            Title(evening.verdict, TITLE_L, AMBER, align="centre", lines=3),
            Paragraph(evening.progress, TEXT_L, CREAM, align="centre"),
            Paragraph(missing, TEXT_XS, CREAM, align="centre") if missing else None,
            gap=10,
            justify=CENTRE,
        )
        return panel(evening.game_ui.dark, column.margin(20))

    def _missing(self) -> Phrase | None:
        count = self._evening.night.missing
        return Phrase("night.standings.missing", count=count) if count else None

    def _table(self) -> Node:
        label = partial(Label, size=TEXT_S, colour=LAMPLIGHT, face=BOLD, align="centre")
        games = [label(Phrase("night.game", number=number)) for number in self._numbers]
        head = self._line(Space(), games, label(Phrase("night.standings.wins")))
        rows = Grid(*map(self._row, self._standings), columns=1, gap=8).sized(h=_ROW * len(self._standings))
        return Column(head.sized(h=40), rows, gap=6, justify=CENTRE)

    def _line(self, who: Node, games: Sequence[Node], wins: Node) -> Node:
        cells = Grid(*games, columns=len(games), gap=8).sized(min(720, 220 * len(games)))
        return Row(who.grow(), cells, Stack(wins).sized(_WINS), gap=8).margin(10, 0)

    def _row(self, standing: Standing) -> Node:
        few = len(self._standings) == 2
        who = Row(
            Title(str(standing.place), TITLE_S, UMBER, align="centre").sized(_PLACE),
            portrait(standing.player, mood=mood_of(standing)).square(180 if few else 70),
            Title(standing.player.name, TITLE_XL if few else TITLE_S).grow(),
            gap=14,
        )
        results = [Stack(self._result(standing.results.get(number), large=few)) for number in self._numbers]
        line = self._line(who, results, wins_of(standing, 84 if few else 60))
        leads = standing.player in self._evening.night.leaders()
        return Panel(line, fill=mixed(PAPER, AMBER, 0.2) if leads else PAPER, radius=ROUND_L, edge=SAND)

    def _result(self, result: Result | None, large: bool) -> Child:
        if not result:
            return empty_cell()
        colour = INK if result.won else UMBER
        icon = "icon/trophy" if result.won else "icon/cross"
        sign: Node = Art(icon, colour).square(72 if large else 32)
        if len(self._numbers) <= _WORDS_FIT:
            side = self._evening.game_ui.side(result.side)
            words = Title(side, TEXT_L if large else TEXT_XS, colour, align="centre")
            sign = Column(sign.square(72 if large else 26), words, gap=10 if large else 0, justify=CENTRE).margin(8, 2)
        return Panel(sign, fill=AMBER if result.won else CREAM, radius=ROUND_L, edge=SAND).sized(h=180 if large else 66)

    def _foot(self) -> Node:
        evening = self._evening
        night = evening.night
        home = FootButton("night.home", Phrase("ending.home"), self.app.go_home, icon="icon/home")
        awards = partial(FootButton, "night.awards", press=self._show_awards, icon="icon/trophy")
        play = partial(FootButton, "night.play", press=evening.play_on, icon="icon/play")
        if night.over:
            return foot(home, play(Phrase("night.one_more")), awards(Phrase("night.awards"), default=True))
        too_soon = None if night.finished else Phrase("night.standings.too_soon")
        onward = round_name(night.upcoming)
        if night.latest.resumable:
            onward = Phrase("night.resume", number=night.upcoming.number)
        return foot(home, awards(Phrase("night.awards_so_far"), why_not=too_soon), play(onward, default=True))

    def _show_awards(self) -> None:
        self.stack.push(AwardShow(self._evening))


def _told(standing: Standing) -> Phrase:
    return Phrase("night.standings.told", place=standing.place, name=standing.player.name, count=standing.player.score)
