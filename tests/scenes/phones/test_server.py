"""The real server on loopback: what it serves, and what it refuses."""

import asyncio
import gzip
import json
import socket
from concurrent.futures import wait
from contextlib import ExitStack, closing

import pytest

from assets.phrases import LANGUAGES, Phrase
from scenes.phones import api, files, guards
from scenes.phones.exchange import Exchange
from scenes.phones.guards import LARGEST_BODY, MOST_CONNECTIONS, Allowance
from scenes.phones.server import Server
from tests.scenes.phones.client import Client
from tests.scenes.phones.site import PATIENCE, Site

FIRST_LOAD = 250_000


@pytest.fixture
def site(tmp_path):
    with closing(Site(tmp_path)) as site:
        yield site


def waiting_poll(site, who, language="en"):
    phone = site.phone(who, language)
    phone.screen()
    poll = site.begin(phone.ask, "screen", {"seen": phone.seen})
    assert wait([poll], 0.1).not_done
    return poll


def test_a_poll_waits_for_a_change_to_its_own_screen_and_a_move_brings_one(site, monkeypatch):
    first = site.phone("Ana", "ja").screen()
    assert first == site.room.screen("Ana", "ja")
    poll = waiting_poll(site, "Ana", "ja")
    assert site.status("Ben", "move", site.move) == 200
    assert site.finish(poll)["data"] != first and len(site.room.host.match.moves) == 1
    monkeypatch.setattr(api, "POLL_WAIT", 0.01)
    site.room.wait(0)
    ben = site.phone("Ben")
    assert ben.screen() and site.status("Ben", "screen", {"seen": ben.seen}) == 204


def test_freeing_a_seat_ends_its_poll(site):
    poll = waiting_poll(site, "Ben")
    site.room.hub.admission.free("Ben")
    assert site.finish(poll)["status"] == 401


def test_a_bad_command_gets_its_status_and_reason_in_a_box_and_changes_nothing(site):
    move, match, exchange = site.move, site.room.host.match, site.room.exchange
    cases = [
        *((401, who, move) for who in ("", "x" * 43, "é", "\ud800", site.room.keys["Ben"], exchange.typed_code)),
        (403, "Ana", move),
        (403, exchange.code, move),
        (409, "Ben", move | {"decision": 0}),
        (409, "Ben", move | {"decision": 10**100}),
        *((422, "Ben", move | {"move": text}) for text in ("hide Z9", "", "\ud800", "{0}")),
        *((400, "Ben", move | odd) for odd in ({"seat": True}, {"seat": 2.0}, {"move": ["hide"]}, {"more": 1})),
    ]
    for status, who, fields in cases:
        answer = site.run(site.phone(who, language="xx").ask, "move", fields)
        assert (answer["status"], list(answer["data"])) == (status, ["error"]), (who, fields)
    assert site.status("Ben", "deal", {}) == 404
    assert site.room.host.match is match


def test_a_request_that_cannot_be_opened_gets_a_4xx_and_changes_nothing(site):
    ben, match = site.phone("Ben"), site.room.host.match
    ben.screen()
    good = ben.request("move", site.move)
    message = {"session": ben.session, "number": 9, "secret": ben.secret, "language": "en", "command": "move"}
    text = json.dumps(message | {"fields": site.move}).encode()
    largest = text.ljust(LARGEST_BODY - len(ben.seal(b"")))
    too_large = ben.seal(largest + b" ")
    not_messages = (
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe\xfd",
        b"[" * 15_000,
        b"1" * 15_000,
        json.dumps(message).encode(),
    )
    damaged = (good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in (0, 40, 60, len(good) - 1))
    cases = [
        *((421, good, {"host": host}) for host in ("other.test", "table.test", f"x.{ben.host}", f"{ben.host}0", "")),
        *((403, good, {"origin": origin}) for origin in (None, "null", "http://other.test", f"https://{ben.host}")),
        *((400, ben.seal(odd), {}) for odd in not_messages),
        *((400, body, {}) for body in (*damaged, text, bytes(32) + good[32:])),
        *((400, good[:length], {}) for length in (0, 31, 32, 55, 56, 71, 72, len(good) - 1)),
        (413, too_large, {}),
        (413, iter([too_large]), {}),
        (413, "", {"content_length": str(10**12)}),
    ]
    for status, body, headers in cases:
        response = site.run(ben.fetch, "/api/box", body, **headers)
        assert response.status == status and len(response.body.splitlines()) == len(LANGUAGES), (body, headers)
        assert not any(name.startswith("access-control") for name in response.headers)
    assert site.room.host.match is match
    assert site.run(ben.post, ben.seal(largest))["status"] == 200


def test_a_screen_takes_a_token_and_the_join_code_gives_only_the_lobby(site):
    assert site.phone("").screen() == {"error": Phrase("phones.refused.no_token").say("en")}
    assert site.phone(site.room.exchange.code).screen()["kind"] == "lobby"
    ben = site.phone("Ben")
    assert ben.fetch("/api/box", ben.request("screen", {"seen": ""})).headers["cache-control"] == "no-store"


def test_only_named_files_are_served(site):
    fetch = site.phone("").fetch
    page = fetch("/")
    assert b"main.js" in page.body and "default-src 'none'" in page.headers["content-security-policy"]
    assert fetch("/WRONG").body == fetch(f"/{site.room.exchange.code}").body == page.body
    art = "/page/drawings.js"
    assert gzip.decompress(fetch(art, accept_encoding="gzip").body) == fetch(art).body
    for path in ("/page/../theme.yaml", "/page/%2e%2e/phrases.py", "/art/crew/gold.svg", "/text/en/app.yaml"):
        assert fetch(path).status == 404
    assert fetch("/fonts/x.otf").status == 404 and fetch("/", "{}").status == 405
    assert fetch("/api/key", host="other.test").status == 421
    assert fetch("/api/key", origin="http://other.test").status == 403


def test_all_that_a_phone_can_fetch_fits_in_the_first_load():
    assert sum(len(files.find(path).gzipped) for path in files._sources()) < FIRST_LOAD


def test_guesses_at_the_typed_code_are_limited_and_the_qr_code_still_works(site):
    exchange = site.room.exchange

    def join(code):
        return site.status("", "join", {"code": code})

    assert site.phone("").send("join", code=exchange.typed_code.lower()) == {"code": exchange.code}
    assert [join("AAAAA") for _ in range(api.GUESSES_A_MINUTE)] == [403] * api.GUESSES_A_MINUTE
    assert join(exchange.typed_code) == 429 and join(exchange.code) == 200


def test_a_device_that_asks_too_often_uses_up_only_its_own_allowance(tmp_path, monkeypatch):
    for name, value in (("RATE", 0), ("BURST", 5), ("_PAUSE_WHEN_OVER_RATE", 0)):
        monkeypatch.setattr(guards, name, value)
    with closing(Site(tmp_path)) as site:
        assert [site.phone("").fetch("/").status for _ in range(6)] == [*[200] * 5, 429]
        statuses = [site.status(who, "screen", {"seen": ""}) for who in ["", *["Ana"] * 6, "Ben"]]
    assert statuses == [429, *[200] * 5, 429, 200]


@pytest.mark.parametrize(
    ("command", "fields", "refusal"),
    [("claim", {"name": "Nobody"}, 422), ("sit", {"name": "Yui", "face": "sky", "instead_of": ""}, 409)],
)
def test_claims_have_a_tighter_limit(site, command, fields, refusal):
    guest = site.phone(site.room.exchange.code)
    statuses = [site.run(guest.ask, command, fields)["status"] for _ in range(2 * api.CLAIM_BURST)]
    assert set(statuses[: api.CLAIM_BURST]) == {refusal} and 429 in statuses


def test_an_allowance_refills_at_its_rate_up_to_its_burst():
    now = [0]
    allowance = Allowance(2, 3, lambda: now[0])
    for now[0], granted in ((0, 3), (1, 2), (100, 3)):
        assert sum(allowance.take() for _ in range(9)) == granted


def test_connections_that_hang_are_the_first_to_go_and_hold_nobody_up(site):
    poll, address = waiting_poll(site, "Ana"), ("127.0.0.1", site.server.port)
    with ExitStack() as stack:
        hung = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(MOST_CONNECTIONS + 10)]
        hung[-1].sendall(b"POST /api/box HTTP/1.1\r\nHost: ")
        assert site.status("Ben", "move", site.move) == 200 and site.finish(poll)["status"] == 200
        assert hung[0].recv(1) == b""


def test_an_answer_is_not_held_back_behind_its_headers(site):
    site.phone("Ben").screen()
    (connection,) = site.server._uvicorn.server_state.connections
    assert connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_body_that_never_ends_is_given_up(site, monkeypatch):
    monkeypatch.setattr(guards, "_BODY_WAIT", 0.05)
    assert site.phone("Ben").fetch("/api/box", "{", content_length="100").status == 408


def test_a_move_that_a_busy_window_did_not_take_in_time_is_never_played(site, monkeypatch):
    monkeypatch.setattr(api, "_COMMAND_WAIT", 0.05)
    assert site.phone("Ben").ask("move", site.move)["status"] == 503
    assert not site.room.wait(0).host.match.moves


class FailsOnce(socket.socket):
    """A listener whose first phone hangs up while it is being accepted."""

    failed = False

    def accept(self):
        if not self.failed:
            self.failed = True
            raise ConnectionResetError
        return super().accept()


class LikeWindows(asyncio.SelectorEventLoop):
    """It does with a failed accept what `BaseProactorEventLoop._start_serving` does."""

    def _accept_connection(self, protocol_factory, listener, *rest):
        try:
            super()._accept_connection(protocol_factory, listener, *rest)
        except OSError:
            self.remove_reader(listener)
            listener.close()


def test_the_server_outlives_a_failed_accept_whatever_the_systems_default_loop(monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", LikeWindows)
    listener = FailsOnce()
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    server = Server(Exchange(), listener)
    with closing(Client(server.typed_address)) as phone:
        assert phone.fetch("/").status == 200 and listener.failed
    server.stop()
