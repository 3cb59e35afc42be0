"""The pitch and the reply, made on phones."""

from game.core.model import Remark
from game.getaway.talk import Pitch, Reply, pitching, replying
from tests.game.getaway.test_talk import READY, talked
from tests.game.session.table import reseated
from tests.scenes.phones.room import Room


def at_the_offer(home, bots=()):
    room = Room(home, reseated(talked(READY), 2, bots)).join().deal(resumed=True)
    return room.play_until(None, lambda room: room.screen("Ana")["prompt"])


def say(room, name, line):
    return room.send(name, "line", moment=room.screen(name)["moment"], line=line)


def said(room):
    return [aside for _, aside in room.host.match.asides if isinstance(aside, Remark)]


def test_a_pitch_goes_with_the_offer_and_heads_the_other_phones_question(tmp_path):
    room = at_the_offer(tmp_path)
    before = room.screen("Ben")
    say(room, "Ana", "pitch_both")
    assert [line["id"] for line in room.screen("Ana")["lines"] if line["ready"]] == ["pitch_both"]
    assert room.screen("Ben") == before
    room.move("Ana", "offer money light")
    room.play_until(None, lambda room: room.screen("Ben")["prompt"])
    assert room.screen("Ben")["prompt"]["props"]["said"] == "Ana: “Both are safe. Help yourself.”"
    say(room, "Ben", "reply_doubt")
    assert said(room) == [pitching(Pitch.BOTH), replying(Reply.DOUBT)]
    assert room.screen("Ana")["lines"] == room.screen("Ben")["lines"] == []


def test_a_phone_says_only_its_own_seats_lines(tmp_path):
    room = at_the_offer(tmp_path)
    room.move("Ana", "offer money light")
    room.play_until(None, lambda room: room.screen("Ben")["prompt"])
    for name, line in (("Ben", "pitch_both"), ("Ana", "reply_trust"), ("Ana", "growl")):
        assert say(room, name, line) == 422
    say(room, "Ana", "pitch_none")
    assert said(room) == [pitching(Pitch.NONE)]


def test_a_bot_hears_a_phones_pitch_before_it_answers(tmp_path):
    room = at_the_offer(tmp_path, bots=[2])
    say(room, "Ana", "pitch_trap")
    room.move("Ana", "offer light money")
    room.play_until(None, lambda room: len(room.host.match.moves) > 3)
    assert said(room) == [pitching(Pitch.TRAP), replying(Reply.TRUST)]
