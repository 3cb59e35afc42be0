"""The link between the app and the phones: it runs the server, and keeps the hub at the table in the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from ipaddress import IPv4Address
from socket import socket

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.session.match_flow import MatchFlow
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.ending import Ending
from scenes.app.match.match_scene import MatchScene
from scenes.app.menus.help import Help
from scenes.app.menus.set_up import SetUp
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import face_layers
from scenes.app.phones.caller import Caller
from scenes.app.phones.lobby import Lobby
from scenes.app.phones.notices import notices
from scenes.app.phones.usher import SetUpUsher
from scenes.phones import network
from scenes.phones.exchange import Exchange
from scenes.phones.hub import Hub
from scenes.phones.key_file import table_key
from scenes.phones.network import Adapter, CannotListen, PortInUse
from scenes.phones.roster import Status, Table
from scenes.phones.screens import Look
from scenes.phones.server import Server
from scenes.phones.store import PhoneStore
from scenes.ui.layout import Child
from scenes.ui.widgets import OUTLINE
from scenes.ui.widgets.dialog import Answer, Dialog

_LAST_PORT = 2**16 - 1


class Phones:
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._stack = app.stack
        self.hub = Hub(Exchange(), PhoneStore(app.home), lambda: app.stack.now)
        self.hub.admission.changed = self._show_change
        self.caller = Caller(self.hub, lambda: app.stack.now)
        self.server: Server | None = None
        self.adapters: list[Adapter] = []  # As last seen.
        # On the command line: the address if it was named, the port and the host name.
        self._asked_for: tuple[str, int, str | None] | None = None

    @property
    def on(self) -> bool:
        return self.server is not None

    # The server.

    def serve(self, listener: socket, name: str | None = None, pinned: bool = True) -> Server:
        """Switch on with a socket that the command line has opened. If `pinned`, only the player may move it."""
        address, port = listener.getsockname()
        self._asked_for = address if pinned else "", port, name
        self._remember(address if pinned and address != network.EVERY_ADDRESS else "", port)
        return self._start(listener, name)

    def _remember(self, address: str, port: int) -> None:
        """Keep where the server is for the next launch, since a browser keeps its seat by address and port."""
        store = self.hub.store
        if address or port != (store.port or network.PORT):
            store.address = address or store.address
            store.port = port
            self.hub.admission.save()

    def switch_on(self, port: int | None = None) -> None:
        """Start the server and show the lobby, or say why not."""
        store = self.hub.store
        address, usual_port, name = self._asked_for or ("", store.port or network.PORT, None)
        try:
            self._start(network.listen(address or network.choose_address(store.address), port or usual_port), name)
        except PortInUse as error:
            other = (port or usual_port) % _LAST_PORT + 1
            self._explain(error, Phrase("phones.error.other_port", port=other), partial(self.switch_on, other))
        except CannotListen as error:
            self._explain(error, Phrase("phones.error.again"), partial(self.switch_on, port))
        else:
            if port:
                store.port = port
                self.hub.admission.save()
            self.open_lobby()

    @property
    def reachable(self) -> bool:
        """Whether the computer still has the address on which the server listens."""
        if not self.server:
            return False
        address = self.server.address
        if address == network.EVERY_ADDRESS or (self._pinned and IPv4Address(address).is_loopback):
            return True
        return any(adapter.address == address for adapter in self.adapters)

    @property
    def other_adapters(self) -> list[Adapter]:
        """The adapters to which the server could move, beginning with the one after its own."""
        addresses = [adapter.address for adapter in self.adapters]
        if not self.server or self.server.address not in addresses:
            return [] if self.reachable else self.adapters
        index = addresses.index(self.server.address)
        return self.adapters[index + 1 :] + self.adapters[:index]

    def switch_adapter(self) -> None:
        """Move to the next adapter that will listen, and remember it."""
        failures = []
        for adapter in self.other_adapters:
            try:
                self._move_to(adapter.address)
            except CannotListen as error:
                failures.append(error)
            else:
                self._asked_for = None
                self.hub.store.address = adapter.address
                self.hub.admission.save()
                return
        if failures:
            self._explain(failures[0], Phrase("phones.error.again"), self.switch_adapter)

    def follow_the_network(self) -> None:
        """Look at the adapters again, and move if the computer has changed networks."""
        before = self.adapters
        self.adapters = network.adapters()
        if not self.server:
            return
        if self.server.address == network.EVERY_ADDRESS and self.adapters != before:
            self._restart()
        elif not self._pinned and (
            address := network.better_address(self.server.address, self.hub.store.address, self.adapters)
        ):
            with suppress(CannotListen):  # A new address takes a moment to become usable.
                self._move_to(address)
        if self.adapters != before:
            self._stack.refresh()

    @property
    def _pinned(self) -> bool:
        return bool(self._asked_for and self._asked_for[0])

    def _move_to(self, address: str) -> None:
        assert self.server
        listener = network.listen(address, self.server.port)
        self.server.stop()
        self._start(listener)
        self._stack.refresh()

    def _restart(self) -> None:
        """Start again on the same port, since a server answers only to the addresses that it began with."""
        assert self.server and self._asked_for
        self.server.stop()
        address, port, name = self._asked_for
        try:
            self._start(network.listen(address, port), name)
        except CannotListen as error:
            self.switch_off()
            self._explain(error, Phrase("phones.error.again"), self.switch_on)

    def switch_off(self) -> None:
        if self.server:
            self.hub.close()  # First, so that the phones which are waiting for a screen are told.
            self.server.stop()
            self.server = None

    def _start(self, listener: socket, name: str | None = None) -> Server:
        self._follow_the_window()
        self.hub.open()
        self.adapters = network.adapters()
        self.server = Server(self.hub.exchange, listener, name, key=table_key(self._app.home))
        return self.server

    def _explain(self, error: CannotListen, retry: Phrase, action: Callable[[], None]) -> None:
        answers = (
            Answer("phones.not_now", Phrase("phones.intro.no"), style=OUTLINE),
            Answer("phones.retry", retry, action),
        )
        self._stack.push(Dialog(self._stack, Phrase("phones.error.title"), error.cause, answers))

    # The window.

    def open_lobby(self) -> None:
        self._stack.push(Lobby(self._stack, self))

    def follow(self, game_ui: AnyGameUI, flow: MatchFlow, dealing: bool = False) -> None:
        """Seat the phones at a match before it begins, so that no curtain falls for them."""
        if self.on:
            self._follow_match(game_ui, flow, dealing)

    def update(self) -> None:
        if not self.on:
            return
        self._follow_the_window()
        self.hub.outbox.show_aids(self._app.settings.memory_aids)
        base = self._stack.scenes[0]
        prompts = base.prompts if isinstance(base, MatchScene) else ()
        self.hub.pump(notices_in_sight=self._stack.top is base or isinstance(self._stack.top, Lobby))
        if self.caller.update():
            self._show_change(announced=bool(self.caller.call))
        if isinstance(base, MatchScene):
            base.close_stale_dialogs(prompts, spared=(Help, Lobby))
        elif isinstance(base, Ending) and set(self.hub.roster.rematch_votes().values()) == {True}:
            base.rematch()
            self.hub.call_off_rematch()  # If the computer asks a question first, it must ask only once.

    def after_frame(self) -> None:
        """Serve the phones once the picture is out, when the window has time to spare."""
        if self.on:
            self.hub.outbox.send_next()

    def summary(self) -> Phrase:
        """Give the latest notice or, with none, say how many play on phones."""
        hub = self.hub
        if hub.roster.applicants:
            return Phrase("evening.asking_in_set_up", names=tuple(hub.roster.applicants))
        if hub.board.notices:
            return hub.board.notices[-1]
        players = hub.table.players if hub.table else ()
        count = sum(hub.roster.status(player) in (Status.HERE, Status.AWAY) for player in players)
        return Phrase("phones.seated", count=count) if count else Phrase("phones.are_on")

    def rematch_label(self) -> Phrase | None:
        """Count the phones that are ready for a rematch, once any is."""
        votes = self.hub.roster.rematch_votes().values()
        return Phrase("evening.rematch", ready=sum(votes), phones=len(votes)) if any(votes) else None

    def notices(self) -> Child:
        return notices(self.hub, self._app.open_phones, self.caller.call) if self.on else None

    def _follow_the_window(self) -> None:
        base = self._stack.scenes[0]
        if isinstance(base, MatchScene) and base.stored:
            self._follow_match(base.game_ui, base.flow)
        elif isinstance(base, SetUp):
            usher = SetUpUsher(base.seating)
            options = base.seating.options
            self.hub.set_table(
                Table(base.game_ui, phone_look(base.game_ui), usher.players, options=options, usher=usher)
            )
        elif not isinstance(base, Ending):
            self.hub.set_table(None)

    def _follow_match(self, game_ui: AnyGameUI, flow: MatchFlow, dealing: bool = False) -> None:
        match = flow.host.match
        table = Table(
            text=game_ui,
            look=phone_look(game_ui),
            players=match.players,
            flow=flow,
            game_id=self._app.game_id(flow.host),
            options=match.setup.options,
            background=self._app.background,
        )
        self.hub.set_table(table, dealing)

    def _show_change(self, announced: bool) -> None:
        if announced:
            self._stack.play("chip")
        self._stack.refresh()


@cache
def phone_look(game_ui: AnyGameUI) -> Look:
    def face(player: Player, seat: Seat) -> list[str]:
        costume = game_ui.costume(seat)
        return face_layers(player.face, costume, "calm") if costume else [f"crew/{player.portrait}"]

    return Look(game_ui.dark, face)
