"""The curtain between the table and a private screen. It is drawn from public facts alone."""

from dataclasses import dataclass

from assets.phrases import Phrase
from game.core.model import Seat
from scenes.app.game_art import curtain_of
from scenes.app.match.log_dialog import draw_mark
from scenes.app.portraits import emblem, portrait
from scenes.flow.game_text import AnyGameText
from scenes.flow.log import LogEntry, Players
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.geometry import STAGE, Box
from scenes.ui.sizes import TEXT_L, TEXT_S, TEXT_XL, TITLE_L, TITLE_XL
from scenes.ui.theme import AMBER, CREAM, CREW, CRIMSON, HEAD, INK, PAPER, SAND, Shadow
from scenes.ui.widgets import PLUM, button, heading, tag

_FACE = Box.around((STAGE.cx, 288), 260)
_HEADLINE = Box(520, 436, 880, 130)
_WARNING = Box(520, 556, 880, 66)
_SIGN = Box(760, 642, 400, 44)
_ERRAND = Box(520, 696, 880, 80)
_BUTTON = Box(630, 790, 660, 92)
_CROWD = Box(540, 672, 840, 92)
_CORNER = Box(30, 996, 350, 64)
_FAR_CORNER = _CORNER._replace(x=STAGE.right - _CORNER.right)
_TOP_CORNER = _FAR_CORNER._replace(y=24)
_STRIP = Box.around((STAGE.cx, 1028), 1110, 76)


@dataclass
class Curtain:
    """Calls a player. With no `errand`, they only want to see their secrets."""

    text: AnyGameText
    players: Players
    seat: Seat
    errand: Phrase | None
    latest: LogEntry | None
    open: Action
    to_table: Action
    take_back: Action | None = None
    open_aloud: Action | None = None  # Offered while the app reads aloud.

    def draw(self, ui: Canvas) -> None:
        player = self.players[self.seat - 1]
        livery = CREW[player.portrait]
        ui.backdrop(curtain_of(self.text.id))
        ui.pill(_FACE.inset(-4), livery.fill, shadow=Shadow.CARD)
        portrait(ui, player, _FACE, costume=self.text.costume(self.seat))
        emblem(ui, player, Box.around((_FACE.right - 20, _FACE.bottom - 46), 90))
        ui.text(Phrase("curtain.pass", name=player.name), _HEADLINE, 112, INK, HEAD, "centre")
        ui.text(Phrase("curtain.look_away"), _WARNING, TITLE_XL, CRIMSON, HEAD, "centre")
        ui.rect(Box.around(_SIGN.centre, 2 * _SIGN.w, 3), SAND)
        sign = Phrase(f"table.crew.{player.portrait}")
        tag(ui, sign, _SIGN, livery.fill, livery.text, f"crew/emblem-{player.portrait}")
        ui.text(self.errand or Phrase("curtain.secrets"), _ERRAND, TEXT_XL, INK, align="centre", lines=2)
        text = Phrase("curtain.open", name=player.name)
        button(ui, "curtain.open", _BUTTON, text, self.open, icon="icon/eye", default=True, guarded=True)
        if self.open_aloud:
            text, hint, icon = Phrase("speech.headphones"), Phrase("speech.headphones_hint"), "icon/headphones"
            button(
                ui,
                "curtain.aloud",
                _TOP_CORNER,
                text,
                self.open_aloud,
                PLUM,
                icon,
                hint=hint,
                guarded=True,
                size=TEXT_L,
            )
        button(
            ui, "curtain.table", _CORNER, Phrase("curtain.table"), self.to_table, PLUM, "icon/arrow-left", size=TEXT_L
        )
        if self.take_back:
            text = Phrase("table.take_back")
            button(ui, "take_back", _FAR_CORNER, text, self.take_back, PLUM, "icon/undo", guarded=True, size=TEXT_L)
        if self.latest:
            self._draw_latest(ui, self.latest)

    def _draw_latest(self, ui: Canvas, entry: LogEntry) -> None:
        label = Phrase("curtain.just_now")
        lead = ui.measure(label, TEXT_S, HEAD, 2) + 84
        strip = Box.around(_STRIP.centre, min(_STRIP.w, lead + ui.measure(entry.text, TEXT_L)), _STRIP.h)
        heading(ui, label, strip._replace(w=lead - 80), size=TEXT_S)
        draw_mark(ui, entry, Box.around((strip.x + lead - 40, strip.cy), 52), self.players)
        ui.text(entry.text, strip.trimmed(left=lead), TEXT_L, CREAM, lines=2)


@dataclass
class AllClearSign:
    """Tells everyone that they can look again, and whose secrets were opened if no move came of it."""

    text: AnyGameText
    players: Players
    peeked: Seat | None
    take_back: Action | None

    def draw(self, ui: Canvas) -> None:
        ui.backdrop(curtain_of(self.text.id))
        ui.pill(_FACE.inset(10), AMBER, edge=PAPER, width=10, shadow=Shadow.CARD)
        ui.art("icon/people", _FACE.inset(55), INK)
        ui.text(Phrase("curtain.everyone"), _HEADLINE, 100, INK, HEAD, "centre")
        ui.text(Phrase("curtain.safe"), _WARNING, TITLE_L, CRIMSON, HEAD, "centre")
        for seat, box in enumerate(_CROWD.spread(len(self.players), _CROWD.h, 12), 1):
            portrait(ui, self.players[seat - 1], box, costume=self.text.costume(seat))
        if self.peeked:
            told = Phrase("table.aside.peeked", name=self.players[self.peeked - 1].name)
            tag(ui, told, _BUTTON.inset(-100, 16), INK, CREAM, "icon/eye")
        if self.take_back:
            button(ui, "take_back", _CORNER, Phrase("table.take_back"), self.take_back, PLUM, "icon/undo", size=TEXT_L)
