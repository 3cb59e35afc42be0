"""Two matches that a viewer cannot tell apart send it the same bytes, as often and in the same frames."""

from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import TABLE
from game.getaway.pieces import ROOMS
from game.session import asides, coaching
from game.session.match_flow import MatchFlow
from scenes.phones.exchange import GUEST
from scenes.phones.match_link import MatchLink
from tests.game.session.table import reseated
from tests.playing import position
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


def hinted(home, record, seat):
    """Give what a lone player's phone is sent with a hint, at their last decision of the record."""
    deciders = [position(record, made).decision.seat for made in range(len(record.moves))]
    last = max(made for made, each in enumerate(deciders) if each == seat)
    bots = [other for other in record.seats if other != seat]
    room = Room(home, reseated(record, last, bots=bots)).join().deal(resumed=True, bots=dict.fromkeys(bots, Silent()))
    name = record.players[seat - 1].name
    room.play_until(None, lambda room: room.screen(name)["prompt"])
    assert room.send(name, "hint") == 200 and room.screen(name)["hint"]
    return room.screen(name)


class Silent:
    """A bot that says nothing, since what a bot says may rightly differ between twins."""

    def remark(self, view, rng):
        return None


@pytest.mark.parametrize(("game", "viewer", "seats"), CASES[:3])
def test_a_hint_is_the_same_in_twin_matches(game, viewer, seats, tmp_path):
    first, second = twins(game, viewer, 1, seats)
    assert hinted(tmp_path / "first", first, viewer) == hinted(tmp_path / "second", second, viewer)


def test_a_hint_from_another_seats_secrets_is_caught(monkeypatch, tmp_path):
    take_hint, hint, flows = asides.take_hint, coaching.hint, []
    monkeypatch.setattr(asides, "take_hint", lambda flow, **where: flows.append(flow) or take_hint(flow, **where))

    def leaking(*args):
        honest = hint(*args)
        return honest._replace(teaching=honest.teaching._replace(why=str(flows[-1].host.view(2).known)))

    monkeypatch.setattr(coaching, "hint", leaking)
    first, second = twins("getaway", 1, 1, 2)
    assert hinted(tmp_path / "first", first, 1) != hinted(tmp_path / "second", second, 1)


def reviewed(home, record, seat):
    """Give a seat's screens until the table has shown that it resigned, and then its review."""
    room = Room(home, record).join().deal(resumed=True)
    name = record.players[seat - 1].name
    asides.resign(room.play_until(None, lambda room: room.flow.settled).flow, seat)
    before = []
    while not room.wait(0.25).screen(name)["over"]:
        before.append((room.send(name, "review"), room.send(name, "rematch", ready=True), room.screen(name)))
    assert room.send(name, "review") == 200
    return before, room.screen(name)["review"]


@pytest.mark.parametrize(("game", "viewer", "seats"), CASES[1:3])
def test_twins_are_alike_until_the_ending_and_have_the_same_review(game, viewer, seats, tmp_path):
    first, second = twins(game, viewer, 1, seats)
    before, review = reviewed(tmp_path / "first", first, viewer)
    assert before and review["moves"] and (before, review) == reviewed(tmp_path / "second", second, viewer)


def test_an_ending_that_comes_before_the_tables_is_caught(monkeypatch, tmp_path):
    monkeypatch.setattr(MatchLink, "finished", property(lambda link: bool(link.flow.host.match.outcome)))
    first, second = twins("mayday", 1, 1, 5)
    assert reviewed(tmp_path / "first", first, 1) != reviewed(tmp_path / "second", second, 1)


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
