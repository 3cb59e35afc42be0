"""Two matches that a viewer cannot tell apart send it the same bytes, as often and in the same frames."""

from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import TABLE
from game.getaway.pieces import ROOMS
from game.session.match_flow import MatchFlow
from scenes.phones.exchange import GUEST
from tests.scenes.phones.room import Room
from tests.scenes.phones.test_play import at_the_vote
from tests.twins import twins

CASES = [("getaway", 1, 2), ("getaway", 2, 2), ("mayday", 1, 5), ("mayday", 3, 5)]


def wire(home, record, viewer):
    """List all that the viewer's phone is sent while everyone plays the record on phones, each with its frame."""
    room = Room(home, Match.begin(record.rules, record.setup)).join()
    name = None if viewer is TABLE else record.players[viewer - 1].name
    key, sent, frames, frame = room.keys.get(name, GUEST), [], [0], room.frame

    def counted(seconds=0):
        frames[0] += 1
        frame(seconds)

    def published(changed):
        if changed == key:
            screen = room.exchange.screens[key]
            sent.append((frames[0], room.now, screen.body(LANGUAGES[len(sent) % 2])))

    def choose(screen):
        # Refusals are sent too.
        for move in ("claim honest", "claim infiltrator", "nonsense") if screen["seat"] != viewer else ():
            sent.append(room.post(key, "move", seat=viewer, decision=screen["prompt"]["decision"], move=move))
        return room.as_in(record)(screen)

    def done(room):
        decision = room.host.decision
        return not decision or len(room.host.match.moves) + len(decision.waiting or "1") > len(record.moves)

    room.frame, room.exchange.published, room.pause = counted, published, 0.25
    room.deal().play_until(choose, done)
    return sent


@pytest.mark.parametrize(("game", "viewer", "seats"), [*CASES, ("getaway", TABLE, 2), ("mayday", TABLE, 5)])
def test_a_seat_and_a_stranger_with_the_code_are_sent_the_same_in_twin_matches(game, viewer, seats, tmp_path):
    first, second = twins(game, viewer, 1, seats)
    sent = wire(tmp_path / "first", first, viewer)
    assert len(sent) > 10 and sent == wire(tmp_path / "second", second, viewer)


def test_another_seats_vote_is_not_in_the_bytes_until_the_table_turns_it(tmp_path):
    def screens(vote):
        room = at_the_vote(tmp_path / vote)
        for name in ("Chika", "Elsa", "Ben"):
            room.move(name, f"vote {vote}")
            yield [room.wait(1).screen(other) for other in ("Ana", "Dev", None)]

    assert list(screens("punch")) == list(screens("protect"))


def leak_in_the_bytes(monkeypatch):
    own = MatchFlow.seat_snapshot
    monkeypatch.setattr(
        MatchFlow, "seat_snapshot", lambda flow, seat: replace(own(flow, seat), before=own(flow, 2).before)
    )


def leak_in_the_timing(monkeypatch):
    """Show an event for longer if the hostage is in a later room."""
    animate = MatchFlow._animate

    def slowly(flow, showing, seconds):
        room = flow.host.match.moves[0].words[0]
        animate(flow, showing, seconds / (1 + ROOMS.index(room)))

    monkeypatch.setattr(MatchFlow, "_animate", slowly)


@pytest.mark.parametrize("plant", [leak_in_the_bytes, leak_in_the_timing])
def test_a_planted_leak_is_caught(plant, monkeypatch, tmp_path):
    plant(monkeypatch)
    first, second = twins("getaway", 1, 1, 2)
    assert wire(tmp_path / "first", first, 1) != wire(tmp_path / "second", second, 1)
