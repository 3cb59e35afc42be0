"""Who won and why, and every secret face up."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from assets.phrases import Phrase
from game.core.host import Host
from game.core.model import HINDSIGHT, Seat
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait, wins_disc
from scenes.app.parts.menu import BACKDROP, FootButton, foot
from scenes.app.review.parts import review_button
from scenes.app.saving import save_warning
from scenes.ui.layout import (
    CENTRE,
    END,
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
from scenes.ui.sizes import ROUND_XL, TEXT_M, TEXT_XS, TITLE_M
from scenes.ui.theme import AMBER, BRASS, CREAM, LAMPLIGHT, NIGHT, Shadow
from scenes.ui.widgets import PLAIN, Button, panel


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
        self._every_secret = False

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
        story = Column(self._picture().grow(), self._score().at_least(h=128), gap=20).sized(836)
        page = Column(
            Caption(verdict.headline, 78, AMBER, icon="icon/trophy").sized(h=100),
            Label(verdict.story, TITLE_M, CREAM, align="centre").sized(h=52).margin(68, 0, top=-4, bottom=16),
            Row(story, panel(self._game_ui.dark, self._look_back().margin(24, 10, bottom=2)).grow(), gap=32).grow(),
            self._foot().margin(top=26),
        )
        return TellingApart(
            (player.name for player in self._players),
            Backdrop(BACKDROP),
            page.margin(52, 26),
            save_warning(self._host.save_error, app.offer_copy) if self._host.save_error else None,
            app.phones.notices() if app.phones else None,
        )

    def _look_back(self) -> Node:
        """Make the game's recap or, one press away or if it has none, all its secrets."""
        recap = self._game_ui.recap(self._view, self._players)
        if recap and not self._every_secret:
            title = Phrase("ending.recap")
            other = Phrase("ending.to_secrets")
            body = recap
        else:
            title = Phrase("ending.secrets")
            other = Phrase("ending.to_recap")
            body = self._game_ui.hindsight(self._view, self._players)
        turn = Button("ending.turn", other, self._turn_over, style=PLAIN, icon="icon/eye", size=TEXT_M)
        head = Row(heading(title, LAMPLIGHT).grow(), turn.margin(bottom=4) if recap else None)
        return Column(head.sized(h=52 if recap else 42), body.grow())

    def _turn_over(self) -> None:
        self._every_secret = not self._every_secret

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
        count = wins_disc(player, 64 if wide else 44, leads=won)
        # The number overlaps its owner's portrait, so that it cannot be read as a neighbour's.
        tally = Row(face.square(88 if wide else 66), count.aligned(y=END), gap=-12, justify=CENTRE)
        if wide:
            return Row(tally, Title(player.name, TITLE_M, CREAM).grow(), gap=12).margin(10, 4)
        return Column(tally.sized(h=66), Title(player.name, TEXT_XS, CREAM, align="centre").margin(3, 0).grow())

    def _foot(self) -> Node:
        debrief = partial(self._app.open_debrief, self._host.match)
        hint = Phrase("ending.debrief_hint")
        way_out = self._way_out()
        return foot(
            way_out,
            FootButton("ending.debrief", Phrase("ending.debrief"), debrief, icon="icon/mask", hint=hint),
            review_button("ending.review", self._game_ui, partial(debrief, review=True), style=PLAIN, size=38),
            self._way_on(default=not way_out.default),
        )

    def _way_out(self) -> Button:
        return FootButton("ending.home", Phrase("ending.home"), self._app.go_home, icon="icon/home")

    def _way_on(self, default: bool) -> Button:
        text = self._ready_phones() or Phrase("ending.rematch")
        return FootButton("ending.rematch", text, self.rematch, icon="icon/swap", default=default)

    def _ready_phones(self) -> Phrase | None:
        return self._app.phones.rematch_label() if self._app.phones else None

    def rematch(self) -> None:
        self._app.start(self._game_ui, replace(self._host.match.setup, players=self._game_ui.rematch(self._players)))
