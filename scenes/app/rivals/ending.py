"""The ending of a game against a rival: what it did for the climb, and the way back to the ladder."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.core.host import Host
from game.session.ladder import SEATS, Climb, Meeting
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.ending import Ending
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import FootButton
from scenes.app.rivals.climbing import climb_of
from scenes.ui.layout import CENTRE, END, Column, Node, Panel, Paragraph, Row, Stack
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_M, TEXT_S
from scenes.ui.theme import AMBER, BOLD, PAPER, SLATE, Shadow
from scenes.ui.widgets import Button


class RivalEnding(Ending):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, art: Iterable[str], met: Meeting) -> None:
        super().__init__(app, game_ui, host, art)
        climb = climb_of(met.person.name, game_ui, app.library, app.library.entries())
        self._rival = met.rival
        self._onward = met.seat in self._winners and climb.has_beaten(met.rival.rival)
        self._confession = climb.ladder.confession(met.rival, host.view(met.seat))
        self._news = self._progress(climb, met)

    def back(self) -> None:
        self._app.open_rivals(self._game_ui)

    def _progress(self, climb: Climb, met: Meeting) -> Phrase:
        rungs = climb.ladder.rungs
        rival = met.rival.rival
        place = [rung.rival for rung in rungs].index(rival)
        if self._onward and place + 1 == len(rungs):
            return Phrase("rivals.news.top")
        if self._onward:
            return Phrase("rivals.news.opened", name=rungs[place + 1].name)
        if met.seat in self._winners:
            other = next(seat for seat in SEATS if seat != met.seat)
            return Phrase("rivals.news.other_side", side=self._game_ui.role(other), name=met.rival.name)
        needed = climb.ladder.findings(rival, met.seat)[-1].sightings
        return Phrase("rivals.news.dossier", name=met.rival.name, seen=climb.sightings(rival, met.seat), needed=needed)

    def _picture(self) -> Node:
        confession = self._confession and Phrase("rivals.said", line=self._confession)
        words = Column(
            Paragraph(confession, TEXT_S, SLATE) if confession else None,
            Paragraph(self._news, TEXT_M, face=BOLD),
            gap=4,
        )
        row = Row(portrait(self._rival).square(84), words.aligned(y=CENTRE).grow(), gap=16).margin(14, 10)
        card = Panel(row, fill=PAPER, radius=ROUND_L, edge=AMBER, edge_width=EDGE_S, shadow=Shadow.CARD)
        return Stack(super()._picture(), card.aligned(y=END).margin(22))

    def _way_out(self) -> Button:
        return FootButton("ending.rivals", Phrase("rivals.title"), self.back, icon="icon/flag", default=self._onward)
