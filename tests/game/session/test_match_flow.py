"""Whole matches and the table manners, on the flow alone."""

from concurrent.futures import Executor, Future
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.errors import IllegalMove, NotAsked
from game.core.model import RESIGNED, TABLE, Corrected, Move, Peeked, Remark, Stance, Substituted
from game.core.setup import Level, Voting
from game.mayday import events as mayday
from game.records import read_record, write_record
from game.session import asides
from game.session.snapshot import Cue
from game.session.states import AllClear, AtCurtain, InPrivate, Over, Paused, Resting, Showing, Thinking, Visit, Waiting
from game.session.timing import IDLE, THINKING
from tests.game.session.table import OwnScreens, Table, reseated
from tests.playing import EXAMPLES, TABLES, begin, example

FINISHED = [path.stem for path in sorted(EXAMPLES.glob("*.yaml")) if example(path.stem).outcome]
MAYDAY, FIRST_VOTE = example("mayday-5-honest"), 12
PUNCH, PROTECT = Move.of("vote", "punch"), Move.of("vote", "protect")


def at_random(seed):
    rng = Random(seed)
    return lambda prompt: rng.choice(prompt.legal)


def reaching(kind, match, record=None, **how):
    table = Table(match, **how)
    choose = table.as_in(record) if record else at_random(0)
    return table.play_until(choose, lambda table: isinstance(table.flow.state, kind))


def reopened(match):
    return read_record(write_record(match), "saved", GAMES).match


@pytest.mark.parametrize("name", FINISHED)
@pytest.mark.parametrize("way", ["hands", "ballot", "own screens", "mixed"])
def test_every_example_is_played_exactly_and_each_move_is_saved_before_it_is_shown(name, way):
    record = example(name)
    access = {"own screens": OwnScreens(*record.seats), "mixed": OwnScreens(1, 4)}.get(way)
    table = Table(reseated(record, voting=Voting.BALLOT if way == "ballot" else Voting.HANDS), access)
    unsaved = []
    table.changed = lambda old, new: (
        table.states.append(new),
        unsaved.append(bool(table.saved) and table.saved[-1] != table.host.to_save),
    )
    table.play_until(table.as_in(record))
    assert table.saved[-1].moves == record.moves and not any(unsaved)
    assert not list(table.saved[-1].asides)  # Each look ended in its move.
    assert table.flow.snapshot().view == record.view(TABLE)
    visitors = {state.visit.seat for state in table.states if isinstance(state, InPrivate)}
    assert visitors == set(record.seats) - (access.seats if access else set())


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("humans", [(), (2,), (1, 2)])
def test_any_mix_of_humans_and_bots_ends_and_only_company_meets_the_curtain(game, seats, humans):
    match = begin(game, seats, seed=seats)
    table = Table(reseated(match, bots=set(match.seats) - set(humans), voting=Voting.BALLOT))
    assert table.play_until(at_random(seats)).host.match.outcome
    assert any(isinstance(state, AtCurtain) for state in table.states) is (len(humans) > 1)
    assert reopened(table.saved[-1]).view(1) == table.host.view(1)


@pytest.mark.parametrize("game", GAMES)
def test_a_stale_foreign_or_illegal_move_is_refused_and_changes_nothing(game):
    table = reaching(InPrivate, begin(game))
    table.wait(10)
    flow, before = table.flow, table.host.match
    prompt = flow.seat_snapshot(flow.state.visit.seat).prompt
    seat, move, number = prompt.seat, prompt.legal[0], prompt.number
    for answer, refusal in (
        ((seat, move, number - 1), NotAsked),
        ((seat % 2 + 1, move, number), NotAsked),
        ((seat, Move("dance"), number), IllegalMove),
    ):
        with pytest.raises(refusal):
            flow.submit(*answer)
    assert table.host.match is before and isinstance(flow.state, InPrivate)
    flow.submit(seat, move, number)
    with pytest.raises(NotAsked):
        flow.submit(seat, move, number)
    assert len(table.host.match.moves) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_move_is_refused_while_the_curtain_is_down(game):
    table = reaching(AtCurtain, begin(game))
    prompt = table.host.prompt(table.flow.state.visit.seat)
    assert not table.flow.snapshot().prompts and not table.flow.seat_snapshot(prompt.seat).prompts
    with pytest.raises(NotAsked):
        table.flow.submit(prompt.seat, prompt.legal[0], prompt.number)


@pytest.mark.parametrize("access", [None, OwnScreens(1, 2, 3, 4, 5)])
def test_nobody_can_lay_a_tile_before_a_liar_has_had_time_to_think(access):
    table, seat = (
        reaching(Waiting if access else InPrivate, reseated(MAYDAY), access=access),
        MAYDAY.setup.chance["first"],
    )
    prompt = table.flow.seat_snapshot(seat).prompt
    table.wait(1.9)
    assert table.flow.seat_snapshot(seat).locked
    with pytest.raises(NotAsked):
        table.answer(prompt, at_random(0))
    table.wait(0.2)
    table.answer(prompt, at_random(0))
    assert len(table.host.match.moves) == 1


def test_a_vote_asks_everyone_at_once_and_commits_in_seat_order():
    table = reaching(Waiting, reseated(MAYDAY, FIRST_VOTE), access=OwnScreens(*MAYDAY.seats), resumed=True)
    flow, number = table.flow, table.host.number
    assert flow.snapshot().asked == (5, 1, 2, 3)
    for seat, vote in ((3, PUNCH), (1, PROTECT)):
        flow.submit(seat, vote, number)
    assert len(table.host.match.moves) == FIRST_VOTE and flow.snapshot().asked == (5, 2)
    with pytest.raises(NotAsked):
        flow.submit(3, PROTECT, number)
    flow.submit(5, PUNCH, number)
    assert len(table.host.match.moves) == FIRST_VOTE + 2 and flow.snapshot().answered == (3,)
    flow.submit(2, PROTECT, number)
    assert table.host.match.moves[FIRST_VOTE:] == (PUNCH, PROTECT, PROTECT, PUNCH)


def test_a_seat_never_sees_a_reveal_before_the_table_does():
    table = Table(reseated(MAYDAY), OwnScreens(*MAYDAY.seats))
    ahead = []

    def look(old, new):
        shown = table.flow.snapshot().before.table
        ahead.extend(
            seat for seat in MAYDAY.seats if table.flow.seat_snapshot(seat).view.table.tallies != shown.tallies
        )
        ahead.extend(
            seat for seat in MAYDAY.seats if table.flow.seat_snapshot(seat).view.table.cockpit != shown.cockpit
        )

    table.changed = look
    assert table.play_until(table.as_in(MAYDAY)).host.match.outcome and not ahead


def test_a_vote_that_was_taken_back_cannot_arrive_late_and_a_look_stays_on_record():
    table = reaching(Waiting, reseated(MAYDAY, FIRST_VOTE), resumed=True)
    flow, number, votes = table.flow, table.host.number, dict.fromkeys((5, 1, 2, 3), PUNCH)
    flow.submit_together(votes, number)
    table.settle().flow.visits.peek(2)
    flow.visits.open_curtain()
    flow.visits.hide()
    asides.take_back(table.settle().flow)
    assert [aside for _, aside in table.saved[-1].asides] == [Peeked(2), Corrected()]
    with pytest.raises(NotAsked):
        table.settle().flow.submit_together(votes, number)
    assert len(table.host.match.moves) == FIRST_VOTE


@pytest.mark.parametrize("game", GAMES)
def test_a_look_at_ones_secrets_is_saved_before_it_is_shown_and_logged(game):
    table = reaching(AtCurtain, begin(game))
    flow = table.flow
    flow.visits.to_table()
    table.settle().flow.visits.peek(2)
    assert flow.state == AtCurtain(Visit(2, deciding=False)) and not list(table.host.match.asides)
    flow.visits.open_curtain()
    saved = reopened(table.saved[-1])
    assert list(saved.asides) == [(0, Peeked(2))]
    assert "Ben’s secrets were looked at" in table.text.log(saved.view(TABLE), saved.players)[-1].text.say("en")
    flow.visits.hide()
    assert isinstance(flow.state, AllClear)


@pytest.mark.parametrize("game", GAMES)
def test_opening_a_players_turn_and_leaving_it_is_a_look_too(game):
    table = reaching(InPrivate, begin(game))
    visit = table.flow.state.visit
    table.wait(1, idle=IDLE - 1)
    assert table.flow.state == InPrivate(visit)
    table.wait(1, idle=IDLE)
    assert table.flow.state == AtCurtain(visit) and list(table.saved[-1].asides) == [(0, Peeked(visit.seat))]


def test_a_lone_player_looks_freely():
    table = reaching(Resting | Waiting, reseated(MAYDAY, FIRST_VOTE, bots=(2, 3, 4, 5)), resumed=True)
    table.flow.visits.peek(1)
    table.wait(1, idle=IDLE)
    assert isinstance(table.flow.state, InPrivate)
    assert not any(isinstance(aside, Peeked) for _, aside in table.host.match.asides)


def test_only_a_pause_stops_the_bots_and_it_costs_them_no_time():
    table = Table(reseated(begin("getaway"), bots=(1, 2)), resumed=True)
    table.flow.proceed()
    table.wait(THINKING / 2)
    table.flow.pause()
    table.wait(100)
    assert isinstance(table.flow.state, Paused)
    table.flow.resume()
    table.wait(THINKING / 4)
    assert not table.host.match.moves
    table.wait(THINKING / 2)
    assert len(table.host.match.moves) == 1


def test_a_slow_bot_holds_up_no_tick():
    class Later(Executor):
        def submit(self, thought):
            self.thought, self.future = thought, Future()
            return self.future

    later = Later()
    table = Table(reseated(begin("getaway"), bots=(1, 2)), resumed=True, background=later)
    table.flow.proceed()
    table.wait(10)
    assert isinstance(table.flow.state, Thinking)
    later.future.set_result(later.thought())
    table.wait(0)
    assert len(table.host.match.moves) == 1


def test_a_press_hurries_a_reveal_but_leaves_its_verdict_in_sight():
    def film(pressing):
        table = reaching(Resting, reseated(example("mayday-5-captain"), 99), resumed=True)
        table.flow.proceed()
        moments = []
        while isinstance(table.flow.state, Showing) and isinstance(table.flow.state.event, mayday.Entered):
            moments.append(table.flow.progress - table.flow.state.beat.verdict)
            assert not pressing or table.flow.hurry()
            table.wait(0.05)
        return sum(moment < 0 for moment in moments), sum(moment >= 0 for moment in moments), table.sounds

    (wait, verdict, sounds), (hurried_wait, hurried_verdict, hurried_sounds) = film(False), film(True)
    assert wait / 4 < hurried_wait < wait / 2 and hurried_verdict >= verdict > 10 and hurried_sounds == sounds


@pytest.mark.parametrize(("game", "seats"), TABLES[:2])
@pytest.mark.parametrize("seat", [1, 2])
def test_resigning_gives_the_game_to_the_other_side_and_is_no_move(game, seats, seat):
    table = Table(begin(game, seats))
    table.play_until(at_random(0), lambda table: len(table.host.match.moves) >= 3 and table.flow.settled)
    moves = table.host.match.moves
    asides.resign(table.flow, seat)
    assert isinstance(table.settle().flow.state, Over)
    saved = reopened(table.saved[-1])
    assert saved.moves == moves and saved.outcome.reason == RESIGNED and saved.outcome.winner != saved.sides()[seat]
    assert "resigned" in table.text.verdict(saved.view(TABLE), saved.players).story.say("en")


def test_nobody_can_resign_while_a_reveal_waits_to_be_shown():
    table = reaching(Resting, reseated(example("mayday-5-captain"), 99), resumed=True)
    asides.resign(table.flow, 1)
    assert not table.flow.settled and not table.saved


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_for_someone_who_left_until_they_are_back(game):
    table = reaching(AtCurtain, begin(game))
    flow, seat = table.flow, table.flow.state.visit.seat
    flow.visits.to_table()
    asides.substitute(table.settle().flow, Substituted(seat, Level.HARD))
    assert reopened(table.saved[-1]).players[seat - 1].bot is Level.HARD
    assert table.settle().host.match.moves, "the bot should move with no further press"
    table.play_until(at_random(0), lambda table: len(table.host.match.moves) >= 3 and flow.settled)
    assert seat not in {state.visit.seat for state in table.states if isinstance(state, InPrivate)}
    asides.substitute(flow, Substituted(seat, None))
    assert seat in table.host.humans and reopened(table.saved[-1]).players == table.host.match.setup.players


def test_a_bot_answers_once_when_it_is_spoken_of_and_a_reply_earns_no_reply():
    class Prickly:
        def remark(self, view, rng):
            return None

        reconsider = remark

        def reply(self, view, remark, rng):
            return Remark(view.viewer, Stance.ACCUSE, 5 - view.viewer)

    table = reaching(Waiting, reseated(MAYDAY, FIRST_VOTE), bots={2: Prickly(), 3: Prickly()}, resumed=True)
    asides.say(table.flow, Remark(1, Stance.ACCUSE, 2))
    assert table.settle().flow.snapshot().cue is Cue.DECIDING
    assert [(aside.speaker, aside.target) for _, aside in table.host.match.asides] == [(1, 2), (2, 3)]
