"""The lobby: how to join, and who has."""

from functools import partial
from typing import Protocol

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from scenes.app.game_ui import GameUI
from scenes.app.menu_parts import game_box
from scenes.app.phones.qr_code import draw_qr_code
from scenes.app.portraits import portrait
from scenes.phones.hub import Hub, Status
from scenes.phones.network import Adapter
from scenes.phones.server import Server
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Dialog, Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TITLE_XS
from scenes.ui.theme import BOLD, BRICK, CRIMSON, GREEN, HEAD, INK, LAMPLIGHT, PAPER, SAND, SLATE, UMBER, Shadow
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, button, caption, heading

# Seconds without any phone before the lobby says what may be wrong.
PATIENCE = 25.0
LOOK_EVERY = 2.0  # Seconds between looks at the computer's networks.

_CARD = Box.around(STAGE.centre, 1820, 1020)
_JOIN = _CARD.part(40, 118, 780, 784)
_QR = Box(_JOIN.cx - 250, _JOIN.y + 52, 500, 500)
_OR_TYPE, _ADDRESS, _NETWORK = (_JOIN.part(0, y, _JOIN.w, h) for y, h in ((564, 40), (604, 92), (712, 60)))
_SEATS = _CARD.part(860, 118, 920, 784)
_ROW, _TALL_ROW, _ROW_GAP, _SEAT_BUTTON = 84, 132, 7, 190
_SPARE = _SEATS.part(190, 364, 540, 406)
_FOOT = _CARD.part(40, 918, 1740, 76)
_FOOT_BUTTON, _GAP = 300, 16
_LOOKS = {
    Status.BOT: ("icon/robot", UMBER),
    Status.FREE: ("icon/eye-closed", UMBER),
    Status.ASKING: ("icon/phone", CRIMSON),
    Status.HERE: ("icon/check", GREEN),
    Status.AWAY: ("icon/clock", BRICK),
}


class Switches(Protocol):
    hub: Hub
    server: Server | None
    adapters: list[Adapter]

    @property
    def reachable(self) -> bool: ...

    @property
    def other_adapters(self) -> list[Adapter]: ...

    def switch_adapter(self) -> None: ...

    def follow_the_network(self) -> None: ...

    def switch_off(self) -> None: ...


class Lobby(Overlay):
    def __init__(self, stack: SceneStack, phones: Switches) -> None:
        super().__init__(stack)
        self._phones, self._hub = phones, phones.hub
        self._next_look = stack.now
        self._opened, self._lonely = stack.now, False

    def update(self) -> None:
        if self.stack.now >= self._next_look:
            self._next_look = self.stack.now + LOOK_EVERY
            self._phones.follow_the_network()
        lonely = not self._hub.reached and self.stack.now - self._opened > PATIENCE
        if lonely != self._lonely:
            self._lonely = lonely
            self.stack.refresh()

    def draw(self, ui: Canvas) -> None:
        card(ui, _CARD, Phrase("phones.use"), "icon/phone", self.back)
        if server := self._phones.server:
            (self._draw_join if self._phones.reachable else self._draw_lost)(ui, server)
            self._draw_network(ui, server)
        self._draw_seats(ui)
        self._draw_foot(ui)

    def _draw_join(self, ui: Canvas, server: Server) -> None:
        ui.text(Phrase("phones.lobby.scan"), _JOIN._replace(h=44), TEXT_L, INK, BOLD, "centre")
        ui.piece(draw_qr_code, _QR, server.qr_address, shadow=Shadow.CARD)
        ui.text(Phrase("phones.lobby.type"), _OR_TYPE, TEXT_M, SLATE, align="centre")
        ui.rect(_ADDRESS, INK, ROUND_L)
        ui.text(server.typed_address, _ADDRESS.inset(24, 8), 58, LAMPLIGHT, BOLD, "centre")

    def _draw_lost(self, ui: Canvas, server: Server) -> None:
        gone = Phrase("phones.error.no_such_address", address=server.address)
        ui.art("icon/wifi", _QR.inset(130), CRIMSON)
        why = gone if self._phones.adapters else Phrase("phones.error.no_network")
        ui.text(why, _OR_TYPE._replace(y=_QR.bottom - 60, h=160), TEXT_L, INK, BOLD, "centre", lines=3)

    def _draw_network(self, ui: Canvas, server: Server) -> None:
        others = self._phones.other_adapters
        for adapter in self._phones.adapters:
            if adapter.address == server.address:
                name = Phrase("phones.lobby.network", name=adapter.name)
                room = _NETWORK.trimmed(right=_FOOT_BUTTON + 100 + _GAP) if others else _NETWORK
                caption(ui, name, room, TEXT_S, SLATE, "icon/wifi", "left" if others else "centre", BOLD)
        if others:
            box = _NETWORK.trimmed(left=_NETWORK.w - _FOOT_BUTTON - 100)
            text = Phrase("phones.lobby.other_network")
            hint = Phrase("phones.lobby.next_network", name=others[0].name, address=others[0].address)
            button(ui, "phones.adapter", box, text, self._phones.switch_adapter, OUTLINE, "icon/swap", hint=hint)

    def _draw_seats(self, ui: Canvas) -> None:
        heading(ui, Phrase("phones.lobby.who"), _SEATS._replace(h=44), INK, TEXT_L)
        players = self._hub.table.players if self._hub.table else ()
        height = _ROW if len(players) > 5 else _TALL_ROW
        for seat, player in enumerate(players, 1):
            self._draw_seat(ui, _SEATS.part(0, 52 + (seat - 1) * (height + _ROW_GAP), _SEATS.w, height), seat, player)
        if self._hub.table and len(players) <= 2 and isinstance(game_ui := self._hub.table.text, GameUI):
            game_box(ui, game_ui.box, _SPARE)

    def _draw_seat(self, ui: Canvas, row: Box, seat: Seat, player: Player) -> None:
        hub, name = self._hub, player.name
        assert hub.table
        status = hub.status(player)
        icon, colour = _LOOKS[status]
        taken = status in (Status.HERE, Status.AWAY, Status.ASKING)
        ui.rect(row, PAPER, ROUND_L, edge=colour if taken else SAND, width=EDGE_S)
        portrait(ui, player, row.inset(9)._replace(w=row.h - 18), costume=hub.table.text.costume(seat))
        second = Box(row.right - _SEAT_BUTTON - 14, row.cy - 28, _SEAT_BUTTON, 56)
        first = second.moved(-_SEAT_BUTTON - 12, 0)
        words = Box(row.x + row.h + 8, row.cy - 37, first.x - row.x - row.h - 20, 74)
        ui.text(name, words._replace(h=42), TITLE_XS, INK, HEAD)
        number = hub.applicants[name].number if status is Status.ASKING else None
        text = Phrase(f"phones.status.{status}", number=number)
        caption(ui, text, words.trimmed(top=42), TEXT_S, colour, icon, "left", BOLD)
        if status is Status.ASKING:
            allow, refuse = partial(hub.allow, name), partial(hub.refuse, name)
            button(ui, f"phones.allow.{seat}", first, Phrase("phones.lobby.allow"), allow, guarded=True)
            button(ui, f"phones.refuse.{seat}", second, Phrase("phones.lobby.refuse"), refuse, OUTLINE)
        elif taken:
            ask = partial(self._ask_to_free, name)
            button(ui, f"phones.free.{seat}", second, Phrase("phones.lobby.free"), ask, OUTLINE)

    def _draw_foot(self, ui: Canvas) -> None:
        off, done = _FOOT.trimmed(left=_FOOT.w - 2 * _FOOT_BUTTON - _GAP).columns(2, _GAP)
        words = _FOOT.trimmed(right=2 * (_FOOT_BUTTON + _GAP))
        if self._lonely:
            ui.rect(words.inset(0, -8), LAMPLIGHT, ROUND_L)
            ui.art("icon/warning", words.part(16, 16, 44, 44), CRIMSON)
            ui.text(Phrase("phones.lobby.nobody"), words.trimmed(left=76, right=14).inset(0, -4), TEXT_S, INK, lines=3)
        else:
            ui.text(Phrase("phones.lobby.note"), words, TEXT_S, SLATE, lines=2)
        switch_off = partial(self.close_then, self._phones.switch_off)
        button(ui, "phones.off", off, Phrase("phones.lobby.off"), switch_off, OUTLINE, "icon/power", size=TEXT_XL)
        button(ui, "phones.done", done, Phrase("phones.lobby.done"), self.back, MAIN, "icon/check", default=True)

    def _ask_to_free(self, name: str) -> None:
        answers = (
            Answer("no", Phrase("phones.free.no")),
            Answer("yes", Phrase("phones.lobby.free"), partial(self._hub.free, name), DANGER),
        )
        title, text = Phrase("phones.free.title", name=name), Phrase("phones.free.text", name=name)
        self.stack.push(Dialog(self.stack, title, text, answers, "icon/phone"))
