"""Claiming, keeping and losing a seat."""

import pytest

from scenes.flow.snapshot import Cue
from scenes.flow.states import AtCurtain, Waiting
from scenes.phones.exchange import GUEST
from scenes.phones.hub import NOTICE_TIME, Status
from tests.playing import begin
from tests.scenes.flow.table import reseated
from tests.scenes.phones.room import Room

MATCH = reseated(begin("mayday", 5), bots=(5,))


def told(room):
    return [notice.say("en") for _, notice in room.hub.notices]


def test_a_claim_before_the_deal_is_granted_and_announced(tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    assert len(room.tokens["Ben"]) * 6 >= 128 and room.screen("Ben")["kind"] == "seated"
    assert told(room) == room.screen()["notices"] == ["A phone has taken Ben’s seat."]
    assert room.screen()["free"] == [1, 3, 4]
    assert not told(room.wait(NOTICE_TIME))


@pytest.mark.parametrize(("name", "status"), [("Ben", 409), ("Elsa", 422), ("Nobody", 422), ("", 422)])
def test_only_a_free_human_seat_can_be_claimed(name, status, tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    room.asleep.add("Ben")
    claims = dict(room.wait(3600).hub.store.claims)
    assert room.post(GUEST, "claim", name=name)[0] == status and room.hub.store.claims == claims


def test_one_phone_cannot_hold_two_seats(tmp_path):
    assert Room(tmp_path, MATCH).join("Ben").send("Ben", "claim", name="Ana") == 409


def test_after_the_deal_a_phone_sees_nothing_until_the_computer_lets_it_in(tmp_path):
    room = Room(tmp_path, MATCH).deal().wait(10).wait(10).join("Ana", "Ben")
    assert room.screen("Ana").keys() == {"game", "players", "notices", "kind", "seat", "number"}
    assert room.screen("Ana")["number"] == room.hub.applicants["Ana"].number
    assert room.post(GUEST, "claim", name="Ana")[0] == 409
    assert room.send("Ana", "resign", moment=1) == 403
    room.hub.allow("Ana")
    room.hub.refuse("Ben")
    assert room.wait(0).screen("Ana")["secrets"] and told(room) == ["A phone has taken Ana’s seat."]
    assert room.screen("Ben") is None and room.send("Ben", "leave") == 401


@pytest.mark.parametrize("by_itself", [False, True])
def test_freeing_a_seat_kills_its_token_tells_everyone_and_brings_back_the_curtain(by_itself, tmp_path):
    room = Room(tmp_path, begin("getaway")).join().deal().wait(10).wait(10)
    assert room.flow.snapshot().cue is Cue.WAITING
    room.send("Ben", "leave") if by_itself else room.hub.free("Ben")
    assert room.wait(0).screen("Ben") is None and room.flow.snapshot().visitor == 2
    assert "Ben" in told(room)[-1] and room.screen("Ana")["notices"] == told(room)
    assert Room(tmp_path, room.host.match, room.keys).screen("Ben") is None


def test_a_claim_outlasts_a_restart_and_no_file_holds_its_token(tmp_path):
    room = Room(tmp_path, MATCH).join("Ben")
    assert room.tokens["Ben"] not in (tmp_path / "phones.json").read_text()
    again = Room(tmp_path, MATCH, room.keys)
    assert again.hub.status(MATCH.players[1]) is Status.AWAY
    assert again.deal(resumed=True).screen("Ben")["kind"] == "playing"


def test_a_phone_from_another_table_may_take_a_seat_and_loses_its_old_one(tmp_path):
    room = Room(tmp_path, MATCH).join("Dev")
    room.set_up(begin("getaway"))
    assert room.wait(0).screen("Dev")["kind"] == "lobby"
    assert room.send("Dev", "claim", name="Ana") == 200
    assert list(room.hub.store.claims) == ["Ana"] and room.screen("Dev") is None


def test_switching_off_sends_every_seat_to_the_curtain(tmp_path):
    room = Room(tmp_path, begin("getaway")).join().deal().wait(10)
    assert isinstance(room.flow.state, Waiting)
    room.hub.close()
    room.flow.hand_over()
    assert isinstance(room.flow.state, AtCurtain) and room.flow.observers == [room]


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff", b"[" * 100_000, b"[]", b'{"claims": {"Ana": 3}, "held": {"moves": [1]}, "port": "x", "address": 1}'],
    ids=lambda damage: repr(damage[:12]),
)
def test_a_damaged_file_counts_as_empty(damage, tmp_path):
    (tmp_path / "phones.json").write_bytes(damage)
    assert Room(tmp_path, MATCH).join("Ana").deal().screen("Ana")["kind"] == "playing"


def test_play_goes_on_when_claims_cannot_be_saved_and_the_table_is_told_once(tmp_path):
    (tmp_path / "file").touch()
    room = Room(tmp_path / "file", MATCH).join("Ana", "Ben")
    assert sum("cannot be saved" in notice for notice in told(room)) == 1 and room.screen("Ben")["kind"] == "seated"
