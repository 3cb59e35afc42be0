"""The real server on loopback: what it serves, and what it refuses."""

import gzip
import json
import socket
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from scenes.phones import api, guards, network
from scenes.phones.guards import LARGEST_BODY, MOST_CONNECTIONS, Allowance
from scenes.phones.server import Server
from tests.playing import begin
from tests.scenes.phones.room import Room

PATIENCE = 20


class Site:
    """Ben's phone is asked to hide the hostage. Requests wait on a thread, while this one plays the window's part."""

    def __init__(self, home, pool):
        self.room, self._pool = Room(home, begin("getaway")).join().deal().wait(10), pool
        self.server = Server(self.room.exchange, network.listen("127.0.0.1", 0), "table.test")
        self.host = f"table.test:{self.server.port}"
        self.move = {"seat": 2, "decision": self.room.host.number, "move": "hide A1"}

    def begin(self, path, body=None, who="Ben", **headers):
        secret = self.room.tokens.get(who, who)
        usual = {"host": self.host, "authorization": f"Bearer {secret}" if secret else None}
        usual |= {"origin": f"http://{self.host}"} if body is not None else {}
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}

        def fetch():
            with closing(HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)) as connection:
                data = json.dumps(body) if isinstance(body, dict) else body
                sent = {name: value for name, value in given.items() if value is not None}
                connection.request("GET" if body is None else "POST", path, data, sent)
                response = connection.getresponse()
                response.body = response.read()
                return response

        return self._pool.submit(fetch)

    def finish(self, request):
        while wait([request], 0.002).not_done:
            self.room.frame()
        return request.result()

    def ask(self, *args, **headers):
        return self.finish(self.begin(*args, **headers))

    def connect(self, source="127.0.0.1"):
        return socket.create_connection(("127.0.0.1", self.server.port), PATIENCE, (source, 0))


@pytest.fixture
def site(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        site = Site(tmp_path, pool)
        yield site
        site.server.stop()


def test_a_poll_waits_for_a_change_to_its_own_screen_and_a_move_brings_one(site, monkeypatch):
    first = site.ask("/api/screen?lang=ja", who="Ana")
    assert json.loads(first.body) == site.room.screen("Ana", "ja") and first.headers["cache-control"] == "no-store"
    poll = site.begin("/api/screen?lang=ja", who="Ana", x_seen=first.headers["x-screen"])
    assert wait([poll], 0.1).not_done
    assert site.ask("/api/move", site.move).status == 200
    assert site.finish(poll).body != first.body and len(site.room.host.match.moves) == 1
    monkeypatch.setattr(api, "POLL_WAIT", 0.01)
    site.room.wait(0)
    assert site.ask("/api/screen", x_seen=site.ask("/api/screen").headers["x-screen"]).status == 204


def test_freeing_a_seat_ends_its_poll(site):
    poll = site.begin("/api/screen", x_seen=site.ask("/api/screen").headers["x-screen"])
    assert wait([poll], 0.1).not_done
    site.room.hub.free("Ben")
    assert site.finish(poll).status == 401


def test_bad_input_gets_a_4xx_with_its_reason_and_changes_nothing(site):
    move, match, code = site.move, site.room.host.match, site.room.exchange.code
    padded = json.dumps(move).ljust(LARGEST_BODY + 1)
    cases = [
        *((421, move, {"host": host}) for host in ("other.test", "table.test", f"x.{site.host}", f"{site.host}0", "")),
        *((403, move, {"origin": origin}) for origin in (None, "null", "http://other.test", f"https://{site.host}")),
        *(
            (401, move, {"who": who})
            for who in (None, "x" * 43, "é", site.room.keys["Ben"], site.room.exchange.typed_code)
        ),
        (403, move, {"who": "Ana"}),
        (403, move, {"who": code}),
        (409, move | {"decision": 0}, {}),
        (409, move | {"decision": 10**100}, {}),
        *((422, move | {"move": text}, {}) for text in ("hide Z9", "", "\ud800", "{0}")),
        *((400, body, {}) for body in ("", "{", "[]", "null", b"\xff\xfe\xfd", "[" * 15_000, "1" * 15_000)),
        *((400, move | odd, {}) for odd in ({"seat": True}, {"seat": 2.0}, {"move": ["hide"]}, {"more": 1})),
        (413, padded, {}),
        (413, iter([padded.encode()]), {}),
        (413, "", {"content_length": str(10**12)}),
    ]
    for status, body, headers in cases:
        response = site.ask("/api/move", body, **headers)
        assert (response.status, list(json.loads(response.body))) == (status, ["error"]), (body, headers)
    assert site.room.host.match is match
    assert site.ask("/api/move", padded[:-1]).status == 200


def test_nothing_private_is_served_without_a_token_or_to_another_site(site):
    for headers, status in (
        ({"who": None}, 401),
        ({"host": "other.test"}, 421),
        ({"origin": "http://other.test"}, 403),
    ):
        response = site.ask("/api/screen", **headers)
        assert response.status == status and not any(name.startswith("access-control") for name in response.headers)
    assert json.loads(site.ask("/api/screen", who=site.room.exchange.code).body)["kind"] == "lobby"


def test_only_named_files_are_served(site):
    page = site.ask("/", who=None)
    assert b"main.js" in page.body and "default-src 'none'" in page.headers["content-security-policy"]
    assert site.ask("/WRONG", who=None).body == site.ask(f"/{site.room.exchange.code}", who=None).body == page.body
    art = "/art/crew/gold.svg"
    assert gzip.decompress(site.ask(art, accept_encoding="gzip").body) == site.ask(art).body
    for path in ("/art/../theme.yaml", "/page/%2e%2e/phrases.py", "/art/crew/", "/text/en/app.yaml", "/fonts/x.otf"):
        assert site.ask(path).status == 404
    assert site.ask("/api/deal", {}).status == 404 and site.ask("/", {}).status == 405


def test_guesses_at_the_typed_code_are_limited_and_the_qr_code_still_works(site):
    exchange = site.room.exchange

    def join(code):
        return site.ask("/api/join", {"code": code}, who=None)

    assert json.loads(join(exchange.typed_code.lower()).body) == {"code": exchange.code}
    assert [join("AAAAA").status for _ in range(api.GUESSES_A_MINUTE)] == [403] * api.GUESSES_A_MINUTE
    assert join(exchange.typed_code).status == 429 and join(exchange.code).status == 200


def test_a_device_that_asks_too_often_uses_up_only_its_own_allowance(tmp_path, monkeypatch):
    for name, value in (("RATE", 0), ("BURST", 5), ("_PAUSE_WHEN_OVER_RATE", 0)):
        monkeypatch.setattr(guards, name, value)
    with ThreadPoolExecutor(1) as pool:
        site = Site(tmp_path, pool)
        statuses = [site.ask("/api/screen", who=who).status for who in [None] * 6 + ["Ana"] * 6 + ["Ben"]]
        site.server.stop()
    assert statuses == [*[401] * 5, 429, *[200] * 5, 429, 200]


def test_claims_have_a_tighter_limit(site):
    code = site.room.exchange.code
    statuses = [site.ask("/api/claim", {"name": "Ana"}, who=code).status for _ in range(2 * api.CLAIM_BURST)]
    assert set(statuses[: api.CLAIM_BURST]) == {409} and 429 in statuses


def test_an_allowance_refills_at_its_rate_up_to_its_burst():
    now = [0]
    allowance = Allowance(2, 3, lambda: now[0])
    for now[0], granted in ((0, 3), (1, 2), (100, 3)):
        assert sum(allowance.take() for _ in range(9)) == granted


def test_connections_that_hang_are_the_first_to_go_and_hold_nobody_up(site):
    poll = site.begin("/api/screen", who="Ana", x_seen=site.ask("/api/screen", who="Ana").headers["x-screen"])
    assert wait([poll], 0.1).not_done
    with ExitStack() as stack:
        hung = [stack.enter_context(site.connect()) for _ in range(MOST_CONNECTIONS + 10)]
        hung[-1].sendall(b"POST /api/move HTTP/1.1\r\nHost: ")
        assert site.ask("/api/move", site.move).status == 200 and site.finish(poll).status == 200
        assert hung[0].recv(1) == b""


def test_a_body_that_never_ends_is_given_up(site, monkeypatch):
    monkeypatch.setattr(guards, "_BODY_WAIT", 0.05)
    assert site.ask("/api/move", "{", content_length="100").status == 408


def test_a_move_that_a_busy_window_did_not_take_in_time_is_never_played(site, monkeypatch):
    monkeypatch.setattr(api, "_COMMAND_WAIT", 0.05)
    assert site.begin("/api/move", site.move).result().status == 503
    assert not site.room.wait(0).host.match.moves
