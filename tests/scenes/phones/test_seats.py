"""Claiming, keeping and losing a seat."""

import json

import pytest

from game.core.host import Host
from game.core.model import TABLE, Peeked, Substituted
from game.core.setup import Level
from game.records.envelope import seal
from game.session import asides
from game.session.snapshot import Cue
from game.session.states import AtCurtain, Waiting
from scenes.phones.attendance import AWAY_AFTER
from scenes.phones.exchange import GUEST, key_of
from scenes.phones.match_link import MatchLink
from scenes.phones.notice_board import NOTICE_TIME
from scenes.phones.roster import Status
from scenes.phones.store import PhoneStore
from tests.game.session.table import reseated
from tests.playing import begin, played
from tests.scenes.phones.room import Room

MATCH = reseated(begin("mayday", 5), bots=(5,))


def told(room):
    return [notice.say("en") for notice in room.hub.board.notices]


def test_a_claim_before_the_deal_is_granted_and_announced(tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    assert len(room.tokens["Ben"]) * 6 >= 128 and room.screen("Ben")["kind"] == "seated"
    assert told(room) == room.screen()["notices"] == ["A phone has taken Ben’s seat."]
    assert room.screen()["free"] == [1, 3, 4]
    assert not told(room.wait(NOTICE_TIME))


@pytest.mark.parametrize(("name", "status"), [("Ben", 200), ("Elsa", 422), ("Nobody", 422), ("", 422)])
def test_a_claim_takes_only_a_free_human_seat(name, status, tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    room.asleep.add("Ben")
    claims = dict(room.wait(3600).hub.seats.claims)
    assert room.post(GUEST, "claim", name=name)[0] == status and room.hub.seats.claims == claims


def test_one_phone_cannot_hold_two_seats(tmp_path):
    assert Room(tmp_path, MATCH).join("Ben").send("Ben", "claim", name="Ana") == 409


def test_after_the_deal_a_phone_sees_nothing_until_the_computer_lets_it_in(tmp_path):
    room = Room(tmp_path, MATCH).deal().wait(10).wait(10).join("Ana", "Ben")
    assert room.screen("Ana").keys() == {"game", "players", "notices", "kind", "seat", "number"}
    assert room.screen("Ana")["number"] == room.hub.roster.applicants["Ana"].number
    assert room.post(GUEST, "claim", name="Ana")[0] == 409
    assert room.send("Ana", "resign", moment=1) == 403
    room.hub.admission.allow("Ana")
    room.hub.admission.refuse("Ben")
    assert room.wait(0).screen("Ana")["secrets"] and told(room) == ["A phone has taken Ana’s seat."]
    assert room.screen("Ben") is None and room.send("Ben", "leave") == 401


@pytest.mark.parametrize("by_itself", [False, True])
def test_freeing_a_seat_kills_its_token_tells_everyone_and_brings_back_the_curtain(by_itself, tmp_path):
    room = Room(tmp_path, begin("getaway")).join().deal().wait(10).wait(10)
    assert room.flow.snapshot().cue is Cue.WAITING
    room.send("Ben", "leave") if by_itself else room.hub.admission.free("Ben")
    assert room.wait(0).screen("Ben") is None and room.flow.snapshot().visitor == 2
    assert "Ben" in told(room)[-1] and room.screen("Ana")["notices"] == told(room)
    assert Room(tmp_path, room.host.match, room.keys).screen("Ben") is None


def test_a_claim_outlasts_a_restart_and_no_file_holds_its_token(tmp_path):
    room = Room(tmp_path, MATCH).join("Ben").deal()
    assert room.tokens["Ben"] not in str(PhoneStore(tmp_path).games)
    again = Room(tmp_path, MATCH, room.keys)
    again.asleep.add("Ben")
    assert again.resume().hub.roster.status(MATCH.players[1]) is Status.AWAY
    again.asleep.clear()
    assert again.wait(0).screen("Ben")["kind"] == "playing"


def test_a_phone_from_another_table_may_take_a_seat_and_loses_its_old_one(tmp_path):
    room = Room(tmp_path, MATCH).join("Dev")
    room.set_up(begin("getaway"))
    assert room.wait(0).screen("Dev")["kind"] == "lobby"
    assert room.send("Dev", "claim", name="Ana") == 200
    assert list(room.hub.seats.claims) == ["Ana"] and room.screen("Dev") is None


def test_switching_off_sends_every_seat_to_the_curtain(tmp_path):
    room = Room(tmp_path, begin("getaway")).join().deal().wait(10)
    assert isinstance(room.flow.state, Waiting)
    room.hub.close()
    room.flow.visits.hand_over()
    assert isinstance(room.flow.state, AtCurtain) and room.flow.observers == [room]


@pytest.mark.parametrize(
    "damage",
    [
        *(b"", b"\xff", b"[" * 100_000, b"[]", b'{"sealed": "AAAA", "port": "x", "address": 1}'),
        json.dumps({"sealed": seal(b'{"game": {"claims": {"Ana": 3}, "held": [1]}, "other": 1}')}).encode(),
    ],
    ids=lambda damage: repr(damage[:12]),
)
def test_a_damaged_file_counts_as_empty(damage, tmp_path):
    (tmp_path / "phones.json").write_bytes(damage)
    assert Room(tmp_path, MATCH).join("Ana").deal().screen("Ana")["kind"] == "playing"


def test_play_goes_on_when_claims_cannot_be_saved_and_the_table_is_told_once(tmp_path):
    (tmp_path / "file").touch()
    room = Room(tmp_path / "file", MATCH).join("Ana", "Ben")
    assert sum("cannot be saved" in notice for notice in told(room)) == 1 and room.screen("Ben")["kind"] == "seated"


# A seat belongs to a phone in one game.

BEFORE_AN_OFFER = played(begin("getaway"), "hide B4", "box blue_key")


def test_a_seat_taken_in_set_up_does_not_follow_its_name_into_a_saved_game(tmp_path):
    room = Room(tmp_path, BEFORE_AN_OFFER).join("Ben").resume()
    assert room.screen("Ben")["kind"] == "lobby" and room.screen("Ben")["free"] == [1, 2]
    assert room.send("Ben", "claim", name="Ben") == 200 and list(room.hub.roster.applicants) == ["Ben"]


def test_yesterdays_phones_hold_none_of_todays_seats(tmp_path):
    yesterday = Room(tmp_path, begin("getaway")).join().deal()
    today = Room(tmp_path, begin("getaway"), yesterday.keys).wait(0)
    assert today.screen()["free"] == [1, 2]
    assert today.deal(game_id="today").screen("Ben")["kind"] == "lobby"


@pytest.mark.parametrize("through_set_up", [False, True])
def test_the_next_deal_seats_only_the_phones_that_are_there(through_set_up, tmp_path):
    room = Room(tmp_path, begin("getaway")).join().deal()
    room.asleep.add("Ben")
    room.wait(AWAY_AFTER)
    if through_set_up:
        room.set_up(room.match)
    room.deal(game_id="next").asleep.clear()
    assert [room.wait(0).screen(name)["kind"] for name in ("Ana", "Ben")] == ["playing", "lobby"]
    assert not list(room.host.match.asides)


def test_a_phone_keeps_its_seat_in_a_game_that_waits_while_it_plays_another(tmp_path):
    room = Room(tmp_path, MATCH).join("Dev").deal()
    room.set_up(begin("getaway"))
    room.keys["Dev"] = key_of(room.post(room.keys["Dev"], "claim", name="Ana")[1]["token"])
    assert room.deal(game_id="other").screen("Dev")["seat"] == 1
    room.match, room.text = MATCH, Room(tmp_path / "spare", MATCH).text
    assert room.resume().screen("Dev")["seat"] == 4


def test_a_request_to_be_let_in_is_for_one_game(tmp_path):
    room = Room(tmp_path, BEFORE_AN_OFFER).resume().join("Ben").resume("other")
    assert not room.hub.roster.applicants and room.screen("Ben")["kind"] == "lobby"


def test_a_record_that_takes_a_deleted_ones_name_does_not_take_its_phones(tmp_path):
    room = Room(tmp_path, BEFORE_AN_OFFER).resume().join("Ben")
    room.hub.admission.allow("Ben")
    noted = room.wait(0).host.match
    assert Room(tmp_path, noted, room.keys).resume().screen("Ben")["kind"] == "playing"
    assert Room(tmp_path, BEFORE_AN_OFFER, room.keys).resume().screen("Ben")["kind"] == "lobby"


def test_the_file_of_the_last_release_gives_its_port_and_no_seat(tmp_path):
    old = {
        "claims": {"Ben": key_of("token")},
        "held": {"match": "game", "decision": 3, "moves": {"1": "offer money"}},
        "playing": "game",
        "address": "127.0.0.2",
        "port": 8738,
    }
    (tmp_path / "phones.json").write_text(json.dumps(old))
    room = Room(tmp_path, BEFORE_AN_OFFER, {"Ben": key_of("token")}).resume()
    assert room.screen("Ben") is None and room.screen()["free"] == [1, 2] and room.host.match is BEFORE_AN_OFFER
    assert (PhoneStore(tmp_path).address, PhoneStore(tmp_path).port) == ("127.0.0.2", 8738)
    assert "offer" not in (tmp_path / "phones.json").read_text()


# No secret reaches a phone without a trace.


def let_in(room):
    room.join("Ben").hub.admission.allow("Ben")
    return room


def freed_and_taken_again(room):
    room.hub.admission.free("Ben")
    return let_in(room.wait(0))


def let_in_during_a_pause(room):
    room.flow.pause()
    return freed_and_taken_again(room)


def switched_off_and_on(room):
    table = room.hub.table
    room.hub.close()
    assert "B4" not in str(room.screen("Ben"))
    room.hub.set_table(table)
    return room


def given_to_a_bot_and_back(room):
    asides.substitute(room.flow, Substituted(2, Level.EASY))
    assert "B4" not in str(room.wait(0).wait(10).screen("Ben"))
    room.flow.visits.to_table()
    asides.substitute(room.flow, Substituted(2, None))
    return room


def restarted(room):
    return Room(room.home, room.host.match, room.keys).resume()


@pytest.mark.parametrize(
    "way", [freed_and_taken_again, let_in_during_a_pause, switched_off_and_on, given_to_a_bot_and_back, restarted]
)
def test_a_phone_is_sent_secrets_after_the_deal_only_once_the_record_says_so(way, tmp_path, monkeypatch):
    room = Room(tmp_path, BEFORE_AN_OFFER).join("Ben").deal(resumed=True).wait(10)
    assert "B4" in str(room.screen("Ben")) and not list(room.host.match.asides)
    saved, sent, screen = [], [], MatchLink.screen
    monkeypatch.setattr(Host, "save", lambda host: saved.extend(aside for _, aside in host.match.asides))
    monkeypatch.setattr(MatchLink, "screen", lambda *args: sent.append(Peeked(2, True) in saved) or screen(*args))
    room = way(room).wait(0).wait(10).wait(10).wait(10)
    assert "B4" in str(room.screen("Ben")) and sent and all(sent)
    assert [aside for _, aside in room.host.match.asides if isinstance(aside, Peeked)] == [Peeked(2, phone=True)]
    shown = room.flow.snapshot().view
    assert shown == room.host.view(TABLE)
    assert room.text.log(shown, room.match.players)[-1].text.say("en") == "A phone got Ben’s secrets."


def test_a_phone_that_slept_through_the_deal_keeps_its_seat_and_is_noted_when_it_wakes(tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    room.asleep.add("Ben")
    room.wait(AWAY_AFTER).deal().wait(10).wait(10)
    assert "secrets" not in room.screen("Ben") and not list(room.host.match.asides)
    room.asleep.clear()
    assert room.wait(0).screen("Ben")["secrets"] and list(room.host.match.asides) == [(0, Peeked(2, phone=True))]


def test_a_phone_that_locks_and_wakes_is_no_arrival(tmp_path):
    room = Room(tmp_path, BEFORE_AN_OFFER).join("Ben").deal(resumed=True)
    room.asleep.add("Ben")
    room.wait(AWAY_AFTER).asleep.clear()
    assert room.wait(0).screen("Ben")["secrets"] and not list(room.host.match.asides)
