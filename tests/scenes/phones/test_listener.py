"""What someone who records the phones' traffic can learn from it, or do with it: nothing."""

import stat
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import TABLE
from game.core.setup import LONGEST_NAME
from scenes.phones import api, channel, padding
from scenes.phones.exchange import encode
from scenes.phones.key_file import KEY_FILE, table_key
from tests.playing import begin, example
from tests.scenes.phones.client import Client
from tests.scenes.phones.proxy import Proxy
from tests.scenes.phones.room import Room
from tests.scenes.phones.site import Site
from tests.twins import twins

NAMES = ("Anastasia", "ベンジャミン")


@pytest.fixture
def listen(tmp_path):
    """Give a site for a room, and a proxy in front of it."""
    with ExitStack() as stack:

        def listen(room=None):
            site = stack.enter_context(closing(Site(tmp_path, room)))
            return site, stack.enter_context(closing(Proxy(("127.0.0.1", site.server.port))))

        yield listen


def renamed(match, names):
    players = tuple(replace(player, name=name) for player, name in zip(match.players, names, strict=True))
    return Match.begin(match.rules, replace(match.setup, players=players))


def texts_in(data):
    if isinstance(data, dict | list):
        return {text for part in (data.values() if isinstance(data, dict) else data) for text in texts_in(part)}
    return {data} if isinstance(data, str) else set()


def test_no_name_code_token_or_secret_passes_in_the_clear(listen, tmp_path):
    site, proxy = listen(Room(tmp_path, renamed(begin("getaway"), NAMES)))
    room = site.room
    typed = Client(site.server.typed_address, port=proxy.port)
    scanned = Client(site.server.qr_address, language="ja", port=proxy.port)
    with closing(typed), closing(scanned):
        for phone, name in zip((typed, scanned), NAMES, strict=True):
            site.run(phone.sit, name)
        room.wait(0).deal().wait(10)  # The last phone is present from the frame after its claim.
        told = [
            site.run(scanned.send, "move", **site.move | {"move": "hide Z9"}),
            site.run(typed.send, "move", **site.move),
            site.run(scanned.send, "move", **site.move),
        ]
        room.wait(10)
        told += [typed.screen(), scanned.screen(), typed.seen, scanned.seen, typed.secret, scanned.secret]
    assert list(map(str, room.host.match.moves)) == ["hide A1"] and "A1" in str(told[4]["secrets"])
    texts = {text for text in texts_in(told) if len(text.encode()) >= 5}
    assert texts >= set(NAMES) and len(texts) > 40
    codes = room.exchange.code, room.exchange.typed_code, typed.session
    assert proxy.in_the_clear(*texts, *codes, "hide A1", "claim", "screen", "language", "status") == []
    assert proxy.in_the_clear("/api/key") and {request.path for request, _ in proxy.heard()} == {"/api/box", "/api/key"}
    assert all(response.head.startswith("HTTP/1.1 200") for _, response in proxy.heard())


def forget_the_channel(site):
    for _ in range(channel.MOST_CHANNELS):
        site.phone("").screen()


@pytest.mark.parametrize("meanwhile", [lambda site: None, Site.restart, forget_the_channel])
def test_a_replayed_request_does_nothing(meanwhile, listen, monkeypatch):
    monkeypatch.setattr(channel, "MOST_CHANNELS", 3)
    site, proxy = listen()
    room, ben = site.room, site.phone("Ben", port=proxy.port)
    ben.screen()
    # The table is paused, so the move is refused, and would be legal later.
    room.flow.pause()
    assert site.run(ben.ask, "move", site.move)["status"] == 409
    room.flow.resume()
    room.wait(10)
    meanwhile(site)

    room.exchange.heard.clear()
    listener, recorded = site.phone(""), [request.body for request, _ in proxy.boxes()]
    answers = [listener.fetch("/api/box", body) for body in recorded * 2]
    assert len(recorded) == 3 and max(len(answer.body) for answer in answers) < 2 * padding.BLOCK
    assert not room.exchange.commands and not room.exchange.heard
    assert site.run(ben.ask, "move", site.move)["status"] == 200


def test_requests_may_overtake_each_other_but_none_counts_twice(listen):
    site, _ = listen()
    ben = site.phone("Ben")
    ben.screen()
    too_late, late, *others = (ben.request("screen", {"seen": ""}) for _ in range(channel.NUMBER_WINDOW + 2))
    order = [*others, late, too_late, late, *others]
    statuses = [ben.fetch("/api/box", request).status for request in order]
    assert statuses == [200] * (len(others) + 1) + [400] * (len(others) + 2)


def test_a_legal_move_and_every_refusal_have_the_same_size(listen, monkeypatch):
    monkeypatch.setattr(api, "POLL_WAIT", 0.01)
    site, proxy = listen()
    statuses = set()
    for language, who, odd in (
        ("en", "Ben", {"move": "hide Z9"}),
        ("ja", "Ben", {"decision": 1000}),
        ("ja", "Ana", {}),
        ("en", "", {}),
        ("ja", "Ben", {}),
    ):
        statuses.add(site.run(site.phone(who, language, proxy.port).ask, "move", site.move | odd)["status"])
    assert statuses == {200, 401, 403, 409, 422}
    assert len({(request.size, response.size) for request, response in proxy.boxes()}) == 1


def sizes_heard(listen, home, record):
    """Play the record on phones, and give when each phone is sent a screen, the sizes on the wire, and the screens."""
    room = Room(home, Match.begin(record.rules, record.setup)).join()
    site, proxy = listen(room)
    phones = {key: site.phone(name, port=proxy.port) for name, key in room.keys.items()}
    moments, screens = [], []

    def published(key):
        if key in phones:
            screens.append(phones[key].screen())
            moments.append((room.now, screens[-1]["seat"]))

    def done(room):
        decision = room.host.decision
        return not decision or len(room.host.match.moves) + len(decision.waiting or "1") > len(record.moves)

    for phone in phones.values():
        phone.screen()
    room.exchange.published = published
    room.deal().play_until(room.as_in(record), done)
    return moments, [(request.size, response.size) for request, response in proxy.boxes()], screens


@pytest.mark.parametrize(("game", "seats"), [("getaway", 2), ("mayday", 5)])
def test_every_phone_is_sent_as_much_and_as_often_in_twin_matches(game, seats, listen, tmp_path):
    """The twins differ in the room and the cards, or in the teams, so here the seats' own screens differ."""
    pair = twins(game, TABLE, 1, seats)
    first, second = (sizes_heard(listen, tmp_path / str(index), record) for index, record in enumerate(pair))
    assert first[:2] == second[:2] and len(first[0]) > 20
    assert [len(str(screen)) for screen in first[2]] != [len(str(screen)) for screen in second[2]]


@pytest.mark.parametrize(
    ("name", "letter", "length"),
    [
        ("getaway-negotiator-time", "a", padding.NAME_STEP - 1),
        ("mayday-8-honest", "a", padding.NAME_STEP - 1),
        ("mayday-8-honest", "😀", LONGEST_NAME),
    ],
)
def test_a_seats_own_part_fits_its_room_at_the_fullest_table_with_long_names(name, letter, length, tmp_path):
    record = example(name)
    names = [chr(ord(letter) + seat) * length for seat in record.seats]
    room = Room(tmp_path, renamed(record, names)).join()
    shares = []

    def published(key):
        screen = room.exchange.screens[key]
        if key == room.keys[names[0]] or screen.data.get("prompt"):
            longest = max(len(encode(screen.data | {"table": None}, language)) for language in LANGUAGES)
            shares.append(longest / padding.own_room(screen))

    room.exchange.published = published
    room.deal().play_until(room.as_in(record))
    assert 0.1 < max(shares) < 0.75  # The rest is for the games that this one is not.


def test_the_tables_key_is_kept_for_its_owner_only_and_a_damaged_one_is_replaced(tmp_path):
    key, file = table_key(tmp_path), tmp_path / KEY_FILE
    assert table_key(tmp_path) == key
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    file.write_bytes(b"short")
    assert key != table_key(tmp_path) == table_key(tmp_path)
    assert table_key(file / "no folder can be here")
