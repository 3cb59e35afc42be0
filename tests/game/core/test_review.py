import pytest

from game.core.analyst import Evaluation
from game.core.match import StillSecret
from game.core.model import Move
from game.core.review import Choosing, Grade, Judgement, choosings, judge, turning_points
from tests.playing import begin, example, played, position

A, B, C = (Move(verb) for verb in "abc")


class Told:
    def __init__(self, *figures):
        self.figures = figures

    def evaluate(self, view, legal):
        return tuple(Evaluation(move, *figures) for move, figures in zip(legal, self.figures, strict=True))


def judged(move, *figures):
    return judge(Choosing(1, 1, None, (A, B, C)[: len(figures)], move), Told(*figures))


@pytest.mark.parametrize(
    ("chance", "loss", "grade"),
    [
        (0.5501, 0.0499, None),
        (0.55, 0.05, Grade.INACCURACY),
        (0.5001, 0.0999, Grade.INACCURACY),
        (0.5, 0.1, Grade.MISTAKE),
        (0.45, 0.15, Grade.BLUNDER),
        (0, 0.6, Grade.BLUNDER),
    ],
)
def test_a_loss_of_5_10_or_15_points_earns_its_grade(chance, loss, grade):
    judgement = judged(B, (0.6, 1), (chance, 0))
    assert (judgement.chance, judgement.loss, judgement.best, judgement.grade) == (0.6, loss, A, grade)


def test_every_printed_loss_is_the_nearest_whole_number_that_earns_the_same_grade():
    for step in range(10_001):
        judgement = Judgement(None, 1, step / 10_000, A, 0)
        assert judgement._replace(loss=judgement.points / 100).grade == judgement.grade
        assert abs(judgement.points - step / 100) <= (0.5 if judgement.points not in (4, 9, 14) else 1) + 1e-9


def test_a_move_that_good_play_mixes_in_is_never_faulted():
    figures = (0.6, 0.91), (0.3, 0.05), (0.3, 0.04)
    assert judged(B, *figures)[1:4] == (0.6, 0, B)
    assert judged(C, *figures)[1:4] == (0.6, 0.3, A)


def test_of_two_moves_that_are_as_good_the_better_is_the_one_that_good_play_chooses():
    assert judged(C, (0.6, 0), (0.6, 1), (0.1, 0)).best == B


@pytest.mark.parametrize("name", ["getaway-two-outbursts", "mayday-5-honest"])
def test_each_move_is_judged_on_its_own_seats_view_before_it(name):
    match = example(name)
    for number, choosing in enumerate(choosings(match), 1):
        before = position(match, number - 1)
        seat = before.decision.seat
        assert choosing == (number, seat, before.view(seat), before.legal, match.moves[number - 1])
    assert number == len(match.moves)


def test_an_unfinished_game_has_no_review_until_it_is_abandoned():
    match = played(begin("getaway"), "hide A1, box red_key")
    with pytest.raises(StillSecret):
        list(choosings(match))
    assert len(list(choosings(match.abandon()))) == 2


def test_turning_points_are_the_faults_and_the_moves_before_a_swing():
    figures = [(0.5, 0), (0.52, 0.06), (0.46, 0), (0.8, 0), (0.78, 0.01)]
    moves = [Judgement(Choosing(n, 1, None, (), A), *pair, A, 0) for n, pair in enumerate(figures, 1)]
    assert turning_points(moves) == {2, 3}
