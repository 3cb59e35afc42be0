from concurrent.futures import Future
from random import Random

import pytest

from game.catalogue import text_of
from game.core.analyst import Evaluation
from game.core.model import HINDSIGHT, TABLE, Hinted, Substituted
from game.core.setup import Level
from game.session import asides, coaching
from game.session.habits import MOST_GAMES, HabitCount, count_habits, games_of
from game.session.job import Job
from game.session.replay_timeline import ReplayTimeline
from game.storage import Entry
from tests.game.session.table import Table, reseated
from tests.playing import begin, english, example, played, position

OPENING = "hide A1, box red_key, offer money light, open both, light A, offer food food, open none"


class Indifferent:
    def evaluate(self, view, legal):
        return tuple(Evaluation(move, 0.5, 1 / len(legal)) for move in legal)


def counted(name, match):
    counts = [HabitCount(habit) for habit in text_of(match.rules.id).review().habits]
    counts = count_habits(name, match, counts, Indifferent())
    return {count.habit.text.key.rpartition(".")[2]: count[1:] for count in counts if count.occasions}


def opening():
    return played(begin("getaway", options={"tenth": "food"}), OPENING)


def test_habits_count_a_players_own_occasions_beside_good_play_on_the_same():
    match = opening().abandon()
    assert counted("Ben", match) == {
        "opens_both": (2, 1, 0.5),
        "opens_safety": (2, 0, 0.5),
        "opens_trap": (2, 0, 0.5),
        "opens_none": (2, 1, 0.5),
    }
    assert {key: count[:2] for key, count in counted("Ana", match).items()} == {"lies": (2, 1)}


def test_a_bots_moves_in_a_players_seat_are_no_habit_of_theirs():
    whole = opening()
    match = played(position(whole, 4).note(Substituted(2, Level.EASY)), *whole.moves[4:]).abandon()
    assert counted("Ben", match)["opens_none"] == (1, 0, 0.25)


def test_maydays_habits_are_told_apart_by_team():
    match = example("mayday-5-honest")
    for seat, side in match.sides().items():
        keys = set(counted(match.players[seat - 1].name, match))
        assert keys == {"punches"} if side == "honest" else "lies" in keys and "punches" not in keys


def test_habits_come_from_the_latest_finished_games_of_that_human():
    match = example("getaway-criminal-escape")
    name, entry = match.players[0].name, Entry.of("a", 0, match)
    bots = Entry.of("b", 0, reseated(match, len(match.moves), bots=[1]))
    others = [bots, entry._replace(practice=True), entry._replace(outcome=None), entry._replace(game="mayday")]
    assert games_of(name, "getaway", [*others, *[entry] * 30]) == [entry] * MOST_GAMES


def test_the_criminal_has_a_summary_of_their_own():
    match, review = opening().abandon(), text_of("getaway").review()
    negotiator, criminal = (review.summary(match.view(HINDSIGHT), seat, match.players) for seat in match.seats)
    assert not negotiator
    assert list(map(english, criminal))[:2] == ["Cards opened: 2 of 4", "Lies caught: 0 of 1"]


def test_each_mayday_player_has_a_curve_beside_the_truth_and_a_deed_of_their_own():
    match, text = example("mayday-5-honest"), text_of("mayday")
    timeline, view = ReplayTimeline(text, match), match.blank_view(TABLE)
    views = [view := view.after(event) for _, event in match.events(TABLE)]
    curves = text.review().curves(timeline.hindsight, views, match.players)
    assert [curve.truth for curve in curves] == [side != "honest" for side in match.sides().values()]
    for seat, values, _, moment in curves:
        assert values[0] == pytest.approx(2 / 5) and len(set(values)) > 3
        event = moment.event
        assert event.tile.looker == seat if hasattr(event, "tile") else seat in dict(event.votes)
        assert any(each is event for each in timeline.stops[timeline.stop_of(event)].events)


@pytest.mark.parametrize(("game", "seat"), [("getaway", 1), ("getaway", 2), ("mayday", 2)])
def test_a_lone_player_gets_a_hint_on_every_decision_and_each_is_noted_once(game, seat):
    record, rng, asked = begin(game), Random(1), []
    table = Table(reseated(record, bots=set(record.seats) - {seat}))

    def choose(prompt):
        snapshot = asides.take_hint(table.flow)
        assert asides.take_hint(table.flow).prompt == snapshot.prompt == prompt
        hint = coaching.hint(table.text, snapshot)
        assert english(hint.teaching.why) and all(label.say("ja") and share > 0 for label, share in hint.moves)
        asked.append(prompt)
        return rng.choice(prompt.legal)

    match = table.play_until(choose).saved[-1]
    assert [aside for _, aside in match.asides].count(Hinted(seat)) == len(asked) > 2
    assert english(coaching.hints_taken(match, seat)) == f"{len(asked)} hints taken"


def test_among_people_there_are_no_hints():
    table = Table(played(begin("getaway"), "hide A1, box red_key, offer money light")).settle()
    assert table.flow.snapshot().prompt and asides.take_hint(table.flow) is None and not table.saved


class Held:
    """An executor that runs its work only when told to."""

    def __init__(self):
        self.work = []

    def submit(self, work):
        self.work.append((future := Future(), work))
        return future

    def run(self):
        future, work = self.work.pop()
        future.set_result(work())


def test_a_job_goes_on_only_while_it_is_polled():
    background = Held()
    job = Job("ab", background)
    assert not job.poll()
    background.run()
    assert not background.work and job.poll() and job.results == ["a"]
    for _ in range(2):
        assert not job.done
        background.run()
        job.poll()
    assert job.done and job.results == ["a", "b"] and not background.work
