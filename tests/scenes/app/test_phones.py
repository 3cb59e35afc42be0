"""Phones at the computer: switching on, the lobby and the notices. Every adapter here is a loopback address."""

import socket
import sys
from concurrent.futures import Future

import pygame
import pytest
import qrcode

from assets.phrases import LANGUAGES
from game.core.setup import Setup
from game.session.snapshot import Cue
from scenes.app.phones import lobby
from scenes.app.phones.caller import PATIENCE
from scenes.app.phones.lobby import Lobby
from scenes.app.phones.switch import phones_of
from scenes.catalogue import GAME_UIS
from scenes.cli.main import main
from scenes.phones import network
from scenes.phones.attendance import AWAY_AFTER
from scenes.phones.exchange import GUEST, Command, key_of
from scenes.phones.network import Adapter
from scenes.ui.input.controls import Device
from tests.playing import example, position
from tests.scenes import legibility
from tests.scenes.driver import LONGEST_NAMES, Driver, players


class Host(Driver):
    def switch_on(self, button="phones"):
        self.press(button)
        self.press("phones.switch_on")

    def post(self, key, command, **fields):
        reply = Future()
        self.app.phones.hub.exchange.commands.append(Command(key, command, fields, reply))
        self.wait(0)
        return reply.result(0)

    def claim(self, name):
        return key_of(self.post(GUEST, "claim", name=name)["token"])


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "adapters", lambda: [Adapter("Wi-Fi", "127.0.0.1"), Adapter("VPN", "127.0.0.2")])
    monkeypatch.setattr(network, "PORT", 0)
    host = Host(tmp_path)
    host.app.set_up(GAME_UIS["getaway"])
    yield host
    if host.app.phones:
        host.app.phones.switch_off()


def listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def test_the_firewall_is_explained_before_any_socket_opens_and_switching_off_closes_it(host):
    host.press("phones")
    assert "firewall" in host.text and not host.app.phones
    host.press("phones.switch_on")
    server = host.app.phones.server
    assert server.typed_address in host.text and listening("127.0.0.1", server.port)
    for device in (Device.PAD, Device.MOUSE):  # Putting a pad down must not let the screen saver back.
        host.devices.router.use(device)
        host.wait(0)
        assert not pygame.display.get_allow_screensaver()
    host.press("phones.off")
    host.wait(0)
    assert not listening("127.0.0.1", server.port) and pygame.display.get_allow_screensaver()


def test_the_qr_code_on_the_screen_is_that_of_the_join_address(host):
    host.switch_on()
    code = qrcode.QRCode(border=0)
    code.add_data(host.app.phones.server.qr_address)
    matrix, view = code.get_matrix(), host.stack.sprite_cache.viewport
    box = host.stack.canvas.landmarks["qr_code"].inset(20)
    area = host.frame().subsurface(view.to_pixel((box.x, box.y)), view.pixels(box.w, box.h))
    dark = pygame.mask.from_threshold(area, (0, 0, 0), (99, 99, 99)).get_bounding_rects()
    whole = dark[0].unionall(dark)
    side, rest = divmod(whole.w, len(matrix))
    pixels = [[area.get_at((whole.x + x, whole.y + y)).r < 99 for x in range(whole.w)] for y in range(whole.h)]
    assert not rest and pixels == [[cell for cell in row for _ in range(side)] for row in matrix for _ in range(side)]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_another_adapter_is_offered_and_remembered(host):
    host.switch_on()
    port = host.app.phones.server.port
    host.press("phones.adapter")
    assert f"127.0.0.2:{port}" in host.text and listening("127.0.0.2", port) and not listening("127.0.0.1", port)
    host.press("phones.off")
    host.app.phones = None
    host.switch_on()
    assert host.app.phones.server.address == "127.0.0.2"


several_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
HOME, HOTSPOT = Adapter("Home", "127.0.0.1"), Adapter("Hotspot", "127.0.0.3")
DOCKER = Adapter("docker0", "127.0.0.2", virtual=True)


def move(host, monkeypatch, *adapters):
    monkeypatch.setattr(network, "adapters", lambda: list(adapters))
    host.wait(lobby.LOOK_EVERY)


@several_loopbacks
def test_another_network_gets_past_an_adapter_that_will_not_listen(host, monkeypatch):
    host.switch_on()
    move(host, monkeypatch, HOME, DOCKER, HOTSPOT)
    with network.listen(DOCKER.address, host.app.phones.server.port):
        host.press("phones.adapter")
        assert host.app.phones.server.address == HOTSPOT.address and isinstance(host.stack.top, Lobby)


@several_loopbacks
@pytest.mark.parametrize("meanwhile", [(), (DOCKER,)], ids=["no network", "only a virtual one"])
def test_the_lobby_follows_the_computer_to_a_hotspot(host, monkeypatch, meanwhile):
    host.switch_on()
    old = host.app.phones.server
    move(host, monkeypatch, *meanwhile)
    assert old.typed_address not in host.text and ("on no network" in host.text) is not bool(meanwhile)
    assert legibility.faults(host) == []
    move(host, monkeypatch, HOTSPOT, DOCKER)
    assert f"{HOTSPOT.address}:{old.port}" in host.text and "phones.adapter" in host.widgets
    assert listening(HOTSPOT.address, old.port) and not listening(HOME.address, old.port)


@several_loopbacks
def test_a_network_that_works_or_was_chosen_is_not_left_for_a_new_one(host, monkeypatch):
    host.switch_on()
    move(host, monkeypatch, HOTSPOT, HOME, DOCKER)
    assert host.app.phones.server.address == HOME.address
    host.press("phones.adapter")
    move(host, monkeypatch, HOTSPOT, DOCKER)
    assert host.app.phones.server.address == DOCKER.address


@several_loopbacks
@pytest.mark.parametrize("pinned", [True, False])
def test_an_address_from_the_command_line_stays_only_if_it_was_named(host, monkeypatch, pinned):
    phones_of(host.app).serve(network.listen(HOME.address, 0), pinned=pinned)
    host.app.open_phones()
    move(host, monkeypatch, HOTSPOT)
    assert host.app.phones.server.address == (HOME if pinned else HOTSPOT).address


def test_a_server_on_every_address_shows_the_new_one_after_a_move(host, monkeypatch):
    monkeypatch.setattr(network, "EVERY_ADDRESS", "127.0.0.1")  # So that no test listens on a real network.
    phones_of(host.app).serve(network.listen(network.EVERY_ADDRESS, 0))
    port = host.app.phones.server.port
    host.app.open_phones()
    move(host, monkeypatch, HOTSPOT)
    assert f"{HOTSPOT.address}:{port}" in host.text and listening("127.0.0.1", port)


def test_a_port_in_use_and_no_network_are_explained(host, monkeypatch):
    with network.listen("127.0.0.1", 0) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr(network, "PORT", port)
        host.switch_on()
        assert f"Port {port} is in use" in host.text and f"Use port {port + 1}" in host.text
    monkeypatch.setattr(network, "adapters", list)
    host.press("phones.retry")
    assert "on no network" in host.text and not host.app.phones.on


def test_the_lobby_helps_when_no_phone_arrives(host):
    host.switch_on()
    assert "hotspot" not in host.text
    host.wait(lobby.PATIENCE + 1)
    assert "hotspot" in host.text
    host.claim("Ana")
    host.wait(0)
    host.wait(0)
    assert "hotspot" not in host.text and "Plays on a phone" in host.text


def test_seats_taken_in_set_up_meet_no_curtain_and_the_table_says_who_is_away_or_freed(host):
    host.switch_on()
    host.claim("Ben")
    host.press("phones.done")
    assert "taken Ben’s seat" in host.text
    host.press("start")
    host.settle(3)
    assert host.match_scene.context.cue is Cue.WAITING
    host.wait(AWAY_AFTER)
    assert "Ben’s phone is away" in host.text and "hand_over" in host.widgets
    for id in ("menu", "pause.phones", "phones.free.2", "yes", "phones.done", "pause.resume"):
        host.press(id)
    assert "Ben’s seat was freed" in host.text and not host.app.phones.hub.seats.claims


def test_the_table_calls_the_name_of_a_player_who_keeps_it_waiting(host):
    host.switch_on()
    key = host.claim("Ben")
    host.press("phones.done")
    host.press("start")
    host.settle(3)
    assert "Look at your phone" not in host.text
    for _ in range(2):
        host.app.phones.hub.exchange.heard.add(key)
        host.wait(PATIENCE / 2 + 1)
    assert "Ben, it is your turn" in host.text
    host.post(key, "move", seat=2, decision=host.match_scene.host.number, move="hide A1")
    host.wait(0)
    assert "Look at your phone" not in host.text


def test_a_claim_after_the_deal_waits_for_a_press_and_interrupts_nobody(host):
    host.press("start")
    host.settle()
    host.app.open_phones()
    host.press("phones.switch_on")
    host.press("phones.done")
    host.claim("Ben")
    assert host.stack.top is host.match_scene and host.at_curtain
    host.press("phones.answer")
    assert isinstance(host.stack.top, Lobby) and str(host.app.phones.hub.roster.applicants["Ben"].number) in host.text
    host.press("phones.allow.2")
    host.press("phones.done")
    assert "A phone got Ben’s secrets" in host.text
    host.settle(3)
    assert host.match_scene.context.cue is Cue.WAITING and not host.at_curtain


def test_a_notice_waits_until_the_table_is_in_sight(host):
    host.switch_on()
    host.press("phones.done")
    host.press("help")
    host.claim("Ben")
    host.wait(60)
    host.key(pygame.K_ESCAPE)
    host.wait(1)
    assert "taken Ben’s seat" in host.text


@pytest.mark.parametrize("switched_off", [False, True])
def test_a_game_that_was_left_on_phones_offers_them_again_after_a_restart(host, switched_off, tmp_path):
    host.switch_on()
    key = host.claim("Ben")
    host.press("phones.done")
    host.press("start")
    host.app.phones.switch_off() if switched_off else host.app.phones.server.stop()
    again = Host(tmp_path)
    again.press("continue")
    assert not again.app.phones and ("phones.switch_on" in again.widgets) is not switched_off
    if not switched_off:
        again.press("phones.switch_on")
        again.app.phones.hub.exchange.heard.add(key)
        again.wait(0)
        again.app.phones.after_frame()
        assert again.app.phones.hub.exchange.screens[key].data["kind"] == "playing"
        again.app.phones.switch_off()


def test_a_show_of_hands_closes_when_a_voters_phone_wakes(host):
    host.app.set_up(GAME_UIS["mayday"])
    host.switch_on()
    key = host.claim("Ana")
    host.wait(0)
    host.wait(AWAY_AFTER)
    host.open(position(example("mayday-5-honest"), 12), resumed=False)
    host.settle()
    host.press(next(id for id, widget in host.widgets.items() if widget.default))
    assert host.match_scene.context.prompt and len(host.stack.scenes) == 2
    host.app.phones.hub.exchange.heard.add(key)
    host.wait(0)
    assert len(host.stack.scenes) == 1 and not host.match_scene.context.prompt


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lobby_is_legible_in_every_state(host, language):
    host.app.change(language=language)
    host.press("phones")
    assert legibility.faults(host) == []
    host.press("phones.switch_on")
    host.wait(lobby.PATIENCE + 1)
    assert legibility.faults(host) == []
    host.app.start(GAME_UIS["mayday"], Setup(players(8, bots=(8,), names=LONGEST_NAMES)))
    host.app.open_phones()
    for name in LONGEST_NAMES[:3]:
        host.claim(name)
    host.press("phones.allow.1")
    host.wait(AWAY_AFTER)
    host.wait(AWAY_AFTER)
    assert legibility.faults(host) == []


def test_a_port_in_use_on_the_command_line_is_one_line_and_no_window(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    with network.listen("127.0.0.1", 0) as other:
        port = other.getsockname()[1]
        assert main(["--phones", "--bind", "127.0.0.1", "--port", str(port)]) == 1
    assert capsys.readouterr().err.splitlines() == [
        f"Port {port} is in use by another program, perhaps another copy of Hot Seat."
    ]


@pytest.mark.parametrize(
    "words",
    ["--port 1", "--phones --bind 1.2.3", "--phones --bind ::1", "--phones --port 65536", "--phones --name a/b"],
)
def test_a_wrong_flag_is_named(words, capsys):
    assert main(words.split()) == 2
    assert words.split()[-2] in capsys.readouterr().err.splitlines()[-1]
