"""Who won and why, with every secret face up."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from assets.phrases import Phrase
from game.core.host import Host
from game.core.model import HINDSIGHT, Seat
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import BACKDROP, panel
from scenes.app.review.parts import review_button
from scenes.app.saving import save_warning
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    Art,
    Backdrop,
    Caption,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Row,
    TellingApart,
    Title,
    heading,
)
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XL, TEXT_XS, TITLE_M, TITLE_XS
from scenes.ui.theme import AMBER, BRASS, CREAM, LAMPLIGHT, NIGHT, SAND, Shadow
from scenes.ui.widgets import MAIN, PLAIN, Button

_button = partial(Button, style=PLAIN, size=38, guarded=True)


class Ending(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, art: Iterable[str]) -> None:
        self._app = app
        self._game_ui = game_ui
        self._host = host
        self._art = list(art)
        match = host.match
        assert match.outcome
        self._view = match.view(HINDSIGHT)
        self._winners = [seat for seat, side in match.sides().items() if side == match.outcome.winner]
        scorers = [] if match.setup.practice else self._winners
        seated = enumerate(match.setup.players, 1)
        self._players = tuple(replace(player, score=player.score + (seat in scorers)) for seat, player in seated)
        self.verdict = game_ui.verdict(self._view, self._players)

    def art(self) -> Iterable[str]:
        # Still the game's, since a rematch needs it all again.
        return self._art

    def run(self) -> None:
        self._app.watch_save()

    def back(self) -> None:
        self._app.go_home()

    def build(self) -> Node:
        app = self._app
        verdict = self.verdict
        secrets = Column(
            heading(Phrase("ending.secrets"), LAMPLIGHT).sized(h=42),
            self._game_ui.hindsight(self._view, self._players).grow(),
        )
        story = Column(self._picture().grow(), self._score().at_least(h=128), gap=20).sized(836)
        page = Column(
            Caption(verdict.headline, 78, AMBER, icon="icon/trophy").sized(h=100),
            Label(verdict.story, TITLE_XS, CREAM, align="centre").sized(h=52).margin(68, 0, top=-4, bottom=16),
            Row(story, panel(self._game_ui.dark, secrets.margin(24, 10, bottom=2)).grow(), gap=32).grow(),
            Grid(*self._buttons(), columns=4, gap=28).sized(h=84).margin(top=26),
        )
        return TellingApart(
            (player.name for player in self._players),
            Backdrop(BACKDROP),
            page.margin(52, 26),
            save_warning(self._host.save_error, app.offer_copy) if self._host.save_error else None,
            app.phones.notices() if app.phones else None,
        )

    def _picture(self) -> Node:
        return Panel(Art(self.verdict.art).margin(10), fill=CREAM, radius=30, shadow=Shadow.DEEP)

    def _score(self) -> Node:
        cells = Grid(*map(self._wins, self._host.match.seats), columns=len(self._players))
        title = Phrase("review.practice.no_point") if self._host.match.setup.practice else Phrase("ending.score")
        column = Column(heading(title, LAMPLIGHT, TEXT_XS).margin(left=8), cells.grow(), gap=4)
        return Panel(column.margin(14, 8), fill=NIGHT, radius=ROUND_XL, edge=BRASS, shadow=Shadow.CARD)

    def _wins(self, seat: Seat) -> Node:
        player = self._players[seat - 1]
        won = seat in self._winners
        wide = len(self._players) == 2
        face = portrait(player, costume=self._game_ui.costume(seat), mood="glad" if won else "sad")
        side = 64 if wide else 40
        number = Title(str(player.score), side * 0.62, align="centre").margin(5)
        count = Panel(number, fill=AMBER if won else SAND, radius=PILL, edge=NIGHT).square(side)
        # The number overlaps its owner's portrait, so that it cannot be read as a neighbour's.
        tally = Row(face.square(88 if wide else 66), count.aligned(y=END), gap=-12, justify=CENTRE)
        if wide:
            return Row(tally, Title(player.name, TITLE_M, CREAM).grow(), gap=12).margin(10, 4)
        return Column(tally.sized(h=66), Title(player.name, TEXT_XS, CREAM, align="centre").margin(3, 0).grow())

    def _way_out(self) -> Button:
        return _button("ending.home", Phrase("ending.home"), self._app.go_home, icon="icon/home")

    def _buttons(self) -> list[Node]:
        way_out = self._way_out()
        again = not way_out.default
        hint = Phrase("ending.debrief_hint")
        phones = self._app.phones
        rematch = (phones and phones.rematch_label()) or Phrase("ending.rematch")
        return [
            way_out,
            _button("ending.debrief", Phrase("ending.debrief"), self._debrief, icon="icon/mask", hint=hint),
            review_button("ending.review", self._game_ui, self._review, style=PLAIN, size=38),
            _button(
                "ending.rematch",
                rematch,
                self.rematch,
                style=MAIN if again else PLAIN,
                icon="icon/swap",
                default=again,
            ),
        ]

    def _debrief(self) -> None:
        self._app.open_debrief(self._host.match)

    def _review(self) -> None:
        self._app.open_debrief(self._host.match, review=True)

    def rematch(self) -> None:
        self._app.start(self._game_ui, replace(self._host.match.setup, players=self._game_ui.rematch(self._players)))
