"""Try again: the copy is a legal record that looks the same from the seat, and the rest is a fair draw."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from math import sqrt
from random import Random

import pytest

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.errors import BadSetup, IllegalMove
from game.core.match import Match
from game.core.model import Hinted, Move, Remark, Stance
from game.core.practice import compare_tries, practice_game, tried_again
from game.core.setup import FirstTry, Level
from game.getaway.pieces import ROOMS
from game.records import load_record, write_record
from tests.playing import begin, example, played, position, random_game
from tests.twins import twins


def practice(match, number, seed=0):
    return practice_game(GAMES[match.rules.id], match, number, rng=Random(seed), started="2026-01-02T20:30:00+00:00")


def draws(match, count):
    view, rng = match.view(match.decision.seat), Random(0)
    return [GAMES[match.rules.id].analyst.redraw(view, match.moves, rng) for _ in range(count)]


def assert_fair(drawn, exact):
    """Every world turns up, no other does, and chi-squared is within four standard deviations of its mean."""
    drawn, exact = Counter(drawn), Counter(exact)
    assert drawn.keys() == exact.keys() and len(exact) > 3
    expected = {world: drawn.total() * weight / exact.total() for world, weight in exact.items()}
    freedom = len(exact) - 1
    assert sum((drawn[world] - due) ** 2 / due for world, due in expected.items()) < freedom + 4 * sqrt(2 * freedom)


def looks_alike(match, moves, **setup):
    """Replay by the rules alone, and compare what the seat to move has seen."""
    seat = match.decision.seat
    try:
        return played(Match.begin(match.rules, replace(match.setup, **setup)), *moves).view(seat) == match.view(seat)
    except (IllegalMove, BadSetup):
        return False


def test_the_hostage_is_in_each_possible_room_equally_often():
    match = played(begin("getaway"), "hide B3, box red_key, offer light camera, open both, light B, camera B1")
    exact = [hide for room in ROOMS if looks_alike(match, [hide := Move.of("hide", room), *match.moves[1:]])]
    assert_fair((past.moves[0] for past in draws(match, 2000)), exact)


def test_the_key_and_the_unseen_cards_are_shuffled_fairly_on_each_side_of_an_outburst():
    story = (
        "hide B3, box {}, offer infiltration food, open both, offer light {}, open safety, light A, wait, "
        "offer {} {}, outburst, remove none, open none, offer {} {}"
    )
    match = played(begin("getaway"), story.format("red_key", "blue_key", "money", "red_car", "money", "camera"))
    exact = []
    for boxed, key in permutations(["red_key", "blue_key"]):
        for cards in permutations([key, "red_car", "blue_car", "money", "money", "camera"], 5):
            moves = story.format(boxed, *cards).split(", ")
            exact += [tuple(moves)] * looks_alike(match, moves)
    assert_fair((tuple(map(str, past.moves)) for past in draws(match, 3000)), exact)


def test_a_card_with_two_copies_turns_up_twice_as_often():
    match = played(begin("getaway"), "hide B3, box red_key, offer light camera")
    others = ["red_car", "blue_car", "money", "money", "food", "infiltration", "light", "camera"]
    exact = [pair for key in ("red_key", "blue_key") for pair in permutations([key, *others], 2)]
    assert_fair((past.moves[2].words for past in draws(match, 4000)), exact)


@pytest.mark.parametrize("number", [3, 9, 13])
def test_every_deal_that_fits_the_seats_view_is_drawn_equally_often(number):
    match = position(example("mayday-5-honest"), number)
    rows = sorted({"".join(row) for cards in ("HHI", "HII") for row in permutations(cards)})
    deals = (deal for deal in product(rows, repeat=5) if "".join(deal).count("I") == 7)
    exact = [deal for deal in deals if looks_alike(match, match.moves, chance={**match.setup.chance, "deal": deal})]
    assert_fair((tuple(past.chance["deal"]) for past in draws(match, 15 * len(exact))), exact)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("getaway", 2, {"outburst": "anytime"}), ("getaway", 2, {"tenth": "light"}), ("mayday", 5, {}), ("mayday", 8, {})],
)
def test_from_any_move_the_copy_is_a_legal_record_with_the_same_view(tmp_path, game, seats, options):
    for seed in range(6 if game == "getaway" else 1):
        *positions, end = random_game(begin(game, seats, seed=seed, options=options), seed)
        for before in positions[:: 1 if game == "getaway" else 5]:
            copy, seat = practice(end, len(before.moves) + 1, seed), before.decision.seat
            assert copy.view(seat) == before.view(seat) and copy.decision == before.decision
    (tmp_path / "copy.yaml").write_bytes(write_record(copy))
    assert load_record(tmp_path / "copy.yaml", GAMES)[:2] == (copy, ())


@pytest.mark.parametrize(("game", "seat"), [(game, seat) for game in GAMES for seat in (1, 2)])
def test_the_draw_owes_nothing_to_the_real_secrets(game, seat):
    pair = twins(game, seat, 0)
    number = max(at for at in range(len(pair[0].moves)) if position(pair[0], at).decision.seat == seat) + 1
    first, second = (practice(twin.abandon(), number) for twin in pair)
    assert first == second


def test_it_keeps_the_talk_but_not_the_hints_the_score_or_the_bots_dice():
    whole, remark = example("mayday-5-honest"), Remark(2, Stance.ACCUSE, 3)
    match = played(position(whole, 12).note(remark).note(Hinted(1)), *whole.moves[12:])
    copy, seat = practice(match, 13), position(whole, 12).decision.seat
    assert list(copy.asides) == [(12, remark)] and copy.setup.practice and copy.setup.bot_seed != whole.setup.bot_seed
    assert copy.players == tuple(
        replace(player, bot=None if at == seat else Level.HARD, score=0) for at, player in enumerate(whole.players, 1)
    )


def test_the_second_try_is_graded_beside_the_first():
    match, analyst = example("getaway-criminal-raid"), GAMES["getaway"].analyst
    copy = practice(match, len(match.moves))
    assert not tried_again(copy)
    copy = played(copy, "continue")
    assert tried_again(copy)
    first, second = compare_tries(copy, analyst)
    assert (first.choosing.played, first.grade, second.grade) == (match.moves[-1], "mistake", None)
    edited = replace(copy, setup=replace(copy.setup, first_try=FirstTry(3, "fly away")))
    assert compare_tries(edited, analyst) is None


@pytest.mark.parametrize(("game", "seats"), [("getaway", 2), ("mayday", 5)])
def test_the_bots_talk_survives_the_draw_and_the_record(tmp_path, game, seats):
    match = next(matches(GAMES[game], ("easy", "easy"), seats, seed=3))
    number = len(match.moves) - 1
    copy = practice(match, number)
    assert copy.view(copy.decision.seat) == match.view(copy.decision.seat, number - 1)
    (tmp_path / "copy.yaml").write_bytes(write_record(copy))
    assert load_record(tmp_path / "copy.yaml", GAMES)[:2] == (copy, ())
