"""The twin test on views, events and the bots' moves."""

from itertools import pairwise
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.host import Host
from game.core.match import Match
from game.core.model import HINDSIGHT, TABLE, Event
from game.core.setup import Level
from game.getaway import events as getaway
from game.mayday import events as mayday
from tests.playing import TABLES
from tests.twins import twins


def assert_alike(game_id, viewer, seed, seats):
    first, second = twins(game_id, viewer, seed, seats)
    assert first.abandon().view(HINDSIGHT) != second.abandon().view(HINDSIGHT)
    assert len(first.moves) == len(second.moves)
    assert list(first.events(viewer)) == list(second.events(viewer)), "leak"
    views = [first.blank_view(viewer), second.blank_view(viewer)]
    for (_, one), (_, other) in zip(first.events(viewer), second.events(viewer), strict=True):
        views = [views[0].after(one), views[1].after(other)]
        assert (views[0].table, views[0].known) == (views[1].table, views[1].known), "leak"
    assert first.decision == second.decision, "leak"
    return first


@pytest.mark.parametrize(("game_id", "seats"), TABLES)
def test_no_viewer_can_tell_twins_apart(game_id, seats):
    for viewer in (TABLE, *range(1, seats + 1)):
        for seed in range(100 // seats**2 + 2):
            assert_alike(game_id, viewer, seed, seats)


@pytest.mark.parametrize(("game_id", "seats", "events"), [("getaway", 2, getaway), ("mayday", 5, mayday)])
def test_the_twins_reach_every_kind_of_event_that_does_not_end_the_game(game_id, seats, events):
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type) and kind.__module__ == events.__name__}
    views = [twins(game_id, TABLE, seed, seats)[0].abandon().view(HINDSIGHT) for seed in range(25)]
    assert kinds - {type(event) for view in views for event in view.events} <= {getaway.Raided, getaway.Resolved}


@pytest.mark.parametrize(
    ("game_id", "viewer", "leaked"),
    [
        ("getaway", TABLE, getaway.RoomChosen),
        ("getaway", 1, getaway.RoomChosen),
        ("getaway", 2, getaway.KeyChosen),
        ("getaway", 2, getaway.OfferChosen),
        ("mayday", TABLE, mayday.Briefed),
        ("mayday", 1, mayday.CardsLaid),
        ("mayday", 2, mayday.Saw),
        ("mayday", 3, mayday.VoteChosen),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, game_id, viewer, leaked):
    seen_by = Event.seen_by
    monkeypatch.setattr(Event, "seen_by", lambda event, viewer: isinstance(event, leaked) or seen_by(event, viewer))
    with pytest.raises(AssertionError, match="leak"):
        for seed in range(40):
            assert_alike(game_id, viewer, seed, None)


def test_the_twins_reach_a_reaction_and_an_outburst_with_nothing_to_show():
    events = [twins("getaway", TABLE, seed)[0].view(TABLE).events for seed in range(40)]
    pairs = {(type(one), type(other)) for game in events for one, other in pairwise(game)}
    assert {(getaway.Opened, getaway.Outburst), (getaway.Opened, getaway.Waited)} <= pairs
    assert any(getaway.Outburst(()) in game for game in events)


def hosted(match, seat, bot):
    """What the host gets from a bot in that seat, word and move, at each of the seat's decisions."""
    position, answers = Match.begin(match.rules, match.setup), []
    for move in match.moves:
        if position.decision.seat == seat:
            host = Host(position, {seat: bot})
            answers.append((host.next_remark(), host.bot_move()))
        position = position.play(move)
    return answers


def assert_bots_alike(game_id, level, seat):
    bot = GAMES[game_id].bot(level)
    for seed in range(2):
        first, second = (hosted(match, seat, bot) for match in twins(game_id, seat, seed))
        assert first
        assert first == second, "leak"


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_bot_run_by_the_host_cannot_tell_twins_apart(game_id, level, seat):
    assert_bots_alike(game_id, level, seat)


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_bot_seeded_from_the_secrets_is_caught(monkeypatch, game_id, seat):
    monkeypatch.setattr(Host, "_rng", lambda host, *_: Random(repr(host.match._state.secrets)))
    with pytest.raises(AssertionError, match="leak"):
        assert_bots_alike(game_id, Level.RANDOM, seat)
