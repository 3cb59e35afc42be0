"""A phone that has lost its seat is told why, and has a way back."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pygame
import pytest

from game.core.model import Peeked, Substituted
from game.core.setup import Level
from game.session import asides
from scenes.app.phones.switch import phones_of
from scenes.catalogue import GAME_UIS
from scenes.phones import network
from scenes.phones.attendance import AWAY_AFTER
from scenes.phones.exchange import GUEST, as_code, key_of
from scenes.phones.roster import Status
from tests.scenes.phones.client import Client
from tests.scenes.phones.room import Room
from tests.scenes.phones.site import Site
from tests.scenes.phones.sofa import Sofa, keep_to_loopback
from tests.scenes.phones.test_seats import BEFORE_AN_OFFER


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path, BEFORE_AN_OFFER).join().deal(resumed=True).wait(10)


@pytest.fixture
def site(room, tmp_path):
    with closing(Site(tmp_path, room)) as site:
        yield site


@pytest.fixture
def sofas(tmp_path, monkeypatch):
    keep_to_loopback(monkeypatch)
    started = []
    yield lambda: started.append(Sofa(tmp_path)) or started[-1]
    for sofa in started:
        sofa.switch_off()


def ask_for_bens_seat(room, phone="new"):
    status, answer = room.post(GUEST, "claim", name="Ben")
    if status == 200:
        room.tokens[phone] = answer["token"]
        room.keys[phone] = key_of(answer["token"])
    return status


def farewell(site, who):
    answer = site.run(site.phone(who).ask, "screen", {"seen": ""})
    assert answer["status"] == 401
    return answer["data"].get("farewell")


def test_a_phone_that_forgot_its_seat_asks_for_it_and_the_old_token_dies_only_when_it_is_let_in(room, site):
    ask_for_bens_seat(room)
    assert room.hub.roster.status(room.match.players[1]) is Status.ASKING
    assert "B4" not in str(room.screen("new")) and "B4" in str(room.screen("Ben"))
    room.hub.admission.allow("Ben")
    assert "B4" in str(room.wait(0).screen("new")) and "moved to another phone" in farewell(site, "Ben")
    assert [aside for _, aside in room.host.match.asides] == [Peeked(2, phone=True)]


@pytest.mark.parametrize("over", [False, True])
def test_a_taken_seat_needs_the_press_before_the_deal_and_after_the_end_too(over, tmp_path):
    room = Room(tmp_path, BEFORE_AN_OFFER).join()
    if over:
        asides.resign(room.deal(resumed=True).play_until(None, lambda room: room.flow.settled).flow, 1)
        assert room.wait(10).wait(10).screen("Ben")["over"]
    ask_for_bens_seat(room)
    assert room.screen("new")["kind"] == "asking" and room.hub.seats.claims["Ben"] == room.keys["Ben"]


def test_a_request_from_a_phone_that_has_gone_does_not_block_the_next(room):
    ask_for_bens_seat(room, "gone")
    assert ask_for_bens_seat(room) == 409
    room.asleep.add("gone")
    assert ask_for_bens_seat(room.wait(AWAY_AFTER)) == 200 and room.screen("gone") is None


def test_a_phone_that_is_refused_or_freed_is_told_so(room, site):
    ask_for_bens_seat(room)
    room.hub.admission.refuse("Ben")
    assert "did not let this phone in" in farewell(site, "new") and "B4" in str(room.wait(0).screen("Ben"))
    room.hub.admission.free("Ben")
    assert "freed" in farewell(site, "Ben") and farewell(site, "stranger") is None


def test_a_phone_whose_seat_goes_to_a_bot_is_told_so(room):
    asides.substitute(room.flow, Substituted(2, Level.EASY))
    screen = room.wait(0).screen("Ben")
    assert screen["kind"] == "bot_seated" and "B4" not in str(screen)


def test_a_waiting_phone_is_told_before_the_server_stops_and_finds_its_seat_when_it_starts_again(sofas):
    sofa = sofas()
    sofa.app.set_up(GAME_UIS["getaway"])
    sofa.switch_on()
    token = sofa.sit("Sam", "sky")["token"]
    sofa.press("start")
    sofa.wait(0)
    server = sofa.app.phones.server
    with closing(Client(server.qr_address, secret=token)) as phone, ThreadPoolExecutor(1) as pool:
        assert phone.screen()["kind"] == "playing"
        sofa.hub.exchange.heard.clear()
        waiting = pool.submit(phone.screen, wait=True)
        while not sofa.hub.exchange.heard:
            time.sleep(0.001)
        sofa.switch_off()
        screen = waiting.result()
    assert screen == {"kind": "switched_off"}
    sofa.switch_on()
    sofa.wait(0)
    assert sofa.screen("Sam")["kind"] == "playing"


def test_a_port_from_the_command_line_serves_the_resumed_game_and_enter_switches_phones_on(sofas):
    first = sofas()
    first.app.set_up(GAME_UIS["getaway"])
    server = phones_of(first.app).serve(network.listen("127.0.0.1", 0))
    first.sit("Sam", "sky")
    first.press("start")
    server.stop()
    again = sofas()
    again.press("continue")
    again.wait(1)
    again.key(pygame.K_RETURN)
    assert again.app.phones.server.port == server.port


@pytest.mark.parametrize("path", ["/", "/BCDFG", "/BCDFG/"])
def test_the_address_gives_the_page_with_or_without_a_last_slash(site, path):
    response = site.phone("").fetch(path)
    assert (response.status, response.body[:15]) == (200, b"<!doctype html>")


@pytest.mark.parametrize("typed", ["nkkdx", "Nkkdx. ", "ＮＫＫＤＸ\u3000", "#NK KDX/", "“nk–kdx”", "んっｋｄｘ"])
def test_a_code_is_read_whatever_the_keyboard_did_to_it(site, typed):
    site.room.exchange.typed_code = "NKKDX"
    assert site.phone("").send("join", code=typed) == {"code": site.room.exchange.code}
    assert as_code(typed + "b") != "NKKDX"
