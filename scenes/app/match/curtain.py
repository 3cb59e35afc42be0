"""The curtain between the table and a private screen."""

from dataclasses import dataclass

from assets.phrases import Phrase
from game.core.model import Seat
from scenes.app.game_art import CURTAIN_BACKDROP
from scenes.app.game_ui import LogEntry, Players
from scenes.app.match.log_dialog import draw_mark
from scenes.app.portraits import emblem, portrait
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, CREW, CRIMSON, HEAD, INK, PAPER, SAND, Shadow
from scenes.ui.widgets import PLUM, button, heading, tag

_HEADLINE = Box(520, 436, 880, 130)
_WARNING = Box(520, 556, 880, 66)
_ERRAND = Box(520, 696, 880, 80)
_BUTTON = Box(630, 790, 660, 92)
_CORNER = Box(30, 996, 350, 64)


@dataclass
class Curtain:
    """Before a visit if it has a `seat`, and otherwise after one. It is drawn from public facts alone."""

    players: Players
    seat: Seat | None
    to_table: Action
    errand: Phrase | None = None
    open: Action | None = None
    latest: LogEntry | None = None
    # After a visit: who is next behind the curtain, and how to go straight there.
    onward: tuple[Seat, Action] | None = None

    def draw(self, ui: Canvas) -> None:
        ui.backdrop(CURTAIN_BACKDROP)
        if self.seat and self.open and self.errand:
            self._draw_call(ui, self.seat, self.errand, self.open)
        else:
            self._draw_all_clear(ui)
        if self.latest:
            self._draw_latest(ui, self.latest)

    def _draw_call(self, ui: Canvas, seat: Seat, errand: Phrase, open_: Action) -> None:
        player = self.players[seat - 1]
        livery = CREW[player.portrait]
        ui.pill(Box.around((960, 288), 268), livery.fill, shadow=Shadow.CARD)
        portrait(ui, player, Box.around((960, 288), 260))
        emblem(ui, player, Box.around((1070, 372), 90))
        ui.text(Phrase("curtain.pass", name=player.name), _HEADLINE, 112, INK, HEAD, "centre")
        ui.text(Phrase("curtain.look_away"), _WARNING, 52, CRIMSON, HEAD, "centre")
        ui.rect(Box(560, 663, 800, 3), SAND)
        sign = Phrase(f"table.crew.{player.portrait}")
        tag(ui, sign, Box(760, 642, 400, 44), livery.fill, livery.text, f"crew/emblem-{player.portrait}")
        ui.text(errand, _ERRAND, 30, INK, align="centre", lines=2)
        text = Phrase("curtain.open", name=player.name)
        button(ui, "curtain.open", _BUTTON, text, open_, icon="icon/eye", default=True, guarded=True)
        button(ui, "curtain.table", _CORNER, Phrase("curtain.table"), self.to_table, PLUM, "icon/arrow-left", size=27)

    def _draw_all_clear(self, ui: Canvas) -> None:
        ui.pill(Box.around((960, 288), 240), AMBER, edge=PAPER, width=10, shadow=Shadow.CARD)
        ui.art("icon/people", Box.around((960, 284), 150), INK)
        ui.text(Phrase("curtain.everyone"), _HEADLINE, 100, INK, HEAD, "centre")
        ui.text(Phrase("curtain.safe"), _WARNING, 46, CRIMSON, HEAD, "centre")
        for player, box in zip(self.players, Box(540, 656, 840, 92).spread(len(self.players), 92, 12), strict=True):
            portrait(ui, player, box)
        text = Phrase("curtain.table")
        button(ui, "curtain.table", _BUTTON, text, self.to_table, icon="icon/play", default=True, guarded=True)
        if self.onward:
            seat, action = self.onward
            text = Phrase("curtain.onward", name=self.players[seat - 1].name)
            button(ui, "curtain.onward", _CORNER.moved(1510, 0), text, action, PLUM, "icon/arrow-right", size=27)

    def _draw_latest(self, ui: Canvas, line: LogEntry) -> None:
        label = Phrase("curtain.just_now")
        lead = ui.measure(label, 24, HEAD, 2) + 84
        w = min(1110, lead + ui.measure(line.text, 28))
        strip = Box.around((960, 1028), w, 76)
        heading(ui, label, strip._replace(w=lead - 80), size=24)
        draw_mark(ui, line, Box.around((strip.x + lead - 40, strip.cy), 52), self.players)
        ui.text(line.text, strip.trimmed(left=lead), 28, CREAM, lines=2)
