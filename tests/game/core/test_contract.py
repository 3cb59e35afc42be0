"""What every game in the catalogue must do, at every size of table."""

from itertools import islice
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.errors import IllegalMove
from game.core.match import StillSecret
from game.core.model import HINDSIGHT, TABLE, Ended, Mode, Move
from game.core.setup import Level
from tests.playing import TABLES, begin, english, random_game

LONGEST_GAME = 200


@pytest.fixture(scope="module", params=TABLES, ids=str)
def games(request):
    """Seeded random games, each as all its positions."""
    game_id, seats = request.param
    return [random_game(begin(game_id, seats, seed=seed), seed) for seed in range(60 // seats)]


def test_every_game_ends_once_with_a_side_as_winner(games):
    for *unfinished, end in games:
        assert len(end.moves) < LONGEST_GAME
        assert end.outcome.winner in end.rules.sides
        assert (end.decision, end.legal) == (None, ())
        assert set(end.sides().values()) == set(end.rules.sides)
        events = end.view(TABLE).events
        assert [event for event in events if isinstance(event, Ended)] == [events[-1]] == [Ended(end.outcome)]
        assert all(match.decision.seat in match.seats and match.legal for match in unfinished)


def test_every_legal_move_applies_and_reads_back_as_it_is_written(games):
    for positions in games[:5]:
        for match in positions:
            assert len(set(match.legal)) == len(match.legal)
            for move in match.legal:
                assert match.rules.parse(f" {str(move).upper()} ") == move
                assert match.play(move).moves == (*match.moves, move)


def test_no_other_move_applies_and_each_refusal_can_be_read_in_both_languages(games):
    rng = Random(0)
    known = sorted({move for positions in games for match in positions for move in match.legal})
    verbs = [*sorted({move.verb for move in known}), "pass"]
    words = [*sorted({word for move in known for word in move.words}), "0", "99", "{0}", "²", "none"]
    for positions in games[:3]:
        for match in positions:
            near = [match.legal[0].verb] * 12 if match.legal else []
            made_up = [Move(verb, tuple(rng.choices(words, k=rng.randrange(4)))) for verb in verbs + near]
            for move in {*rng.sample(known, 12), *made_up} - set(match.legal):
                with pytest.raises(IllegalMove) as caught:
                    match.play(move)
                assert english(caught.value.cause)


def test_the_mover_s_view_gives_the_same_legal_moves_as_the_state(games):
    for positions in games[:5]:
        end = positions[-1]
        views = {viewer: end.blank_view(viewer) for viewer in (TABLE, *end.seats)}
        for made, match in enumerate(positions[:-1]):
            for viewer in views:
                for _, event in match.events(viewer, made):
                    views[viewer] = views[viewer].after(event)
            mover = views[match.decision.seat]
            assert match.rules.legal(mover.table, mover.known) == match.legal
            assert all(view.table == match._state.table for view in views.values())
            if match.decision.mode is not Mode.PRIVATE:
                assert match.rules.legal(views[TABLE].table, views[TABLE].known) == match.legal
            if match.decision.forced and len(match.legal) > 1:
                (outcome,) = {ending(match.play(move)) for move in match.legal}
                assert outcome


def ending(match):
    """The outcome that forced moves alone lead to, if any."""
    return ending(match.play(match.legal[0])) if match.decision and match.decision.forced else match.outcome


def test_an_earlier_view_is_the_view_that_the_earlier_match_gave(games):
    positions = games[0]
    for match in positions[::7]:
        assert positions[-1].view(1, len(match.moves)) == match.view(1)


def test_hindsight_knows_everything_but_only_once_nobody_can_move(games):
    for positions in games:
        end, middle = positions[-1], positions[len(positions) // 2]
        assert end.view(HINDSIGHT).known == end._state.secrets
        assert middle.abandon().view(HINDSIGHT).known == middle._state.secrets
        with pytest.raises(StillSecret):
            middle.view(HINDSIGHT)
        with pytest.raises(StillSecret):
            middle.sides()


def test_states_and_events_are_immutable(games):
    positions = games[0]
    # Hashing fails on any list, set or dict inside.
    assert len({hash(match._state) for match in positions}) > 1
    assert len(set(positions[-1].view(HINDSIGHT).events)) > 1


@pytest.mark.parametrize("game_id", GAMES)
def test_the_arena_repeats_itself_from_a_seed(game_id):
    game = GAMES[game_id]

    def run(seed):
        return list(islice(matches(game, (Level.RANDOM, Level.RANDOM), game.rules.seat_counts[0], seed), 3))

    assert run(1) == run(1) != run(2)
    assert len({match.moves for match in run(1)}) == 3
