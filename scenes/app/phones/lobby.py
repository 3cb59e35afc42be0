"""The lobby: how to join, and who has."""

from functools import partial
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from scenes.app.game_ui import GameUI
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import game_box
from scenes.phones.roster import Status
from scenes.phones.server import Server
from scenes.ui.layout import (
    CENTRE,
    Art,
    Caption,
    Column,
    Label,
    Node,
    Panel,
    Paragraph,
    Row,
    Space,
    Stack,
    Title,
    heading,
    two_lines,
)
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_L, TEXT_M, TEXT_S, TITLE_XS
from scenes.ui.theme import BOLD, BRICK, CRIMSON, GREEN, INK, LAMPLIGHT, SAND, SLATE, UMBER
from scenes.ui.widgets import MAIN, OUTLINE, Button, paper
from scenes.ui.widgets.dialog import Dialog, Overlay, dialog_card, no_or_yes
from scenes.ui.widgets.qr_code import qr_code

if TYPE_CHECKING:
    from scenes.app.phones.phones import Phones

# Seconds without any phone before the lobby says what may be wrong.
PATIENCE = 25.0
LOOK_EVERY = 2.0  # Seconds between looks at the computer's networks.

_LOOKS = {
    Status.BOT: ("icon/robot", UMBER),
    Status.FREE: ("icon/eye-closed", UMBER),
    Status.ASKING: ("icon/phone", CRIMSON),
    Status.HERE: ("icon/check", GREEN),
    Status.AWAY: ("icon/clock", BRICK),
}


class Lobby(Overlay):
    def __init__(self, stack: SceneStack, phones: "Phones") -> None:
        super().__init__(stack)
        self._phones = phones
        self._hub = phones.hub
        self._next_look = stack.now
        self._opened = stack.now
        self._lonely = False

    def update(self) -> None:
        if self.stack.now >= self._next_look:
            self._next_look = self.stack.now + LOOK_EVERY
            self._phones.follow_the_network()
        lonely = not self._hub.attendance.reached and self.stack.now - self._opened > PATIENCE
        if lonely != self._lonely:
            self._lonely = lonely
            self.stack.refresh()

    def build(self) -> Node:
        server = self._phones.server
        join = None
        if server:
            way_in = _way_in(server) if self._phones.reachable else self._lost(server)
            join = Column(way_in.grow(), self._network(server).sized(h=60), gap=16)
        body = Column(Row(Stack(join).sized(780), self._seats().grow(), gap=40).grow(), self._foot(), gap=16)
        card = dialog_card(Phrase("phones.use"), body.margin(0, -10), icon="icon/phone", close=self.back)
        return card.sized(1820, 1020)

    def _lost(self, server: Server) -> Node:
        gone = Phrase("phones.error.no_such_address", address=server.address)
        why = gone if self._phones.adapters else Phrase("phones.error.no_network")
        words = Paragraph(why, TEXT_L, face=BOLD, align="centre")
        return Column(Art("icon/wifi", CRIMSON).square(240), words, gap=60, justify=CENTRE)

    def _network(self, server: Server) -> Node:
        names = (adapter.name for adapter in self._phones.adapters if adapter.address == server.address)
        told = (Phrase("phones.lobby.network", name=name) for name in names)
        row = [Caption(text, TEXT_S, SLATE, face=BOLD, icon="icon/wifi") for text in told]
        others = self._phones.other_adapters
        if not others:
            return Row(*row, justify=CENTRE)
        hint = Phrase("phones.lobby.next_network", name=others[0].name, address=others[0].address)
        text = Phrase("phones.lobby.other_network")
        press = self._phones.switch_adapter
        switch = Button("phones.adapter", text, press, style=OUTLINE, icon="icon/swap", size=TEXT_L, hint=hint)
        return Row(*row, Space(), switch, gap=8)

    def _seats(self) -> Node:
        table = self._hub.table
        players = table.players if table else ()
        tall = len(players) <= 5
        rows = (self._seat(seat, player, tall).sized(h=132 if tall else 84) for seat, player in enumerate(players, 1))
        spare = None
        if table and len(players) <= 2 and isinstance(table.text, GameUI):
            spare = game_box(table.text.box).margin(0, 24).grow()
        return Column(heading(Phrase("phones.lobby.who"), INK, TEXT_L).at_least(h=44), *rows, spare, gap=7)

    def _seat(self, seat: Seat, player: Player, tall: bool) -> Node:
        hub = self._hub
        name = player.name
        assert hub.table
        status = hub.roster.status(player)
        icon, colour = _LOOKS[status]
        taken = status in (Status.HERE, Status.AWAY, Status.ASKING)
        button = partial(Button, style=OUTLINE, size=TEXT_M)
        buttons = []
        if status is Status.ASKING:
            allow = partial(hub.admission.allow, name)
            buttons = [
                button(f"phones.allow.{seat}", Phrase("phones.lobby.allow"), allow, style=MAIN, guarded=True),
                button(f"phones.refuse.{seat}", Phrase("phones.lobby.refuse"), partial(hub.admission.refuse, name)),
            ]
        elif taken:
            buttons = [button(f"phones.free.{seat}", Phrase("phones.lobby.free"), partial(self._ask_to_free, name))]
        number = hub.roster.applicants[name].number if status is Status.ASKING else None
        text = Phrase(f"phones.status.{status}", number=number)
        if number and name in hub.seats.claims:
            text = Phrase("evening.asking_for_taken", number=number)
        title = Title(name, TITLE_XS)
        state = Caption(text, TEXT_S, colour, face=BOLD, icon=icon, align="left")
        answers = [each.at_least(190).at_most(200).sized(h=56) for each in buttons]
        if tall and status is Status.ASKING:  # The phone's number gets a whole line, to be read across the room.
            words = two_lines(Row(title.grow(), *answers, gap=14), state)
        else:
            words = Row(two_lines(title, state).grow(), *answers, gap=14)
        row = Row(portrait(player, costume=hub.table.text.costume(seat)).margin(0, 4), words.grow(), gap=14)
        return paper(row.margin(12, 5), colour if taken else SAND, edge_width=EDGE_S, radius=ROUND_L)

    def _foot(self) -> Node:
        words: Node = Paragraph(Phrase("phones.lobby.note"), TEXT_S, SLATE)
        if self._lonely:
            advice = Paragraph(Phrase("phones.lobby.nobody"), TEXT_S)
            row = Row(Art("icon/warning", CRIMSON).square(44), advice.grow(), gap=16)
            words = Panel(row.margin(16, 4), fill=LAMPLIGHT, radius=ROUND_L)
        switch_off = partial(self.close_then, self._phones.switch_off)
        buttons = (
            Button("phones.off", Phrase("phones.lobby.off"), switch_off, style=OUTLINE, icon="icon/power"),
            Button("phones.done", Phrase("phones.lobby.done"), self.back, icon="icon/check", default=True),
        )
        return Row(words.grow(), *(each.at_least(300).sized(h=76) for each in buttons), gap=16).at_most(h=150)

    def _ask_to_free(self, name: str) -> None:
        free = partial(self._hub.admission.free, name)
        answers = no_or_yes(Phrase("phones.free.no"), Phrase("phones.lobby.free"), free)
        title = Phrase("phones.free.title", name=name)
        text = Phrase("phones.free.text", name=name)
        self.stack.push(Dialog(self.stack, title, text, answers, "icon/phone"))


def _way_in(server: Server) -> Node:
    address = Label(server.typed_address, 58, LAMPLIGHT, face=BOLD, align="centre").margin(24, 8)
    return Column(
        Label(Phrase("phones.lobby.scan"), TEXT_L, face=BOLD, align="centre"),
        qr_code(server.qr_address).keyed("qr_code").grow(),
        Label(Phrase("phones.lobby.type"), TEXT_M, SLATE, align="centre"),
        Panel(address, fill=INK, radius=ROUND_L),
        gap=10,
    )
