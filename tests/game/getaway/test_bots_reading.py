"""What the bots work out from the table."""

from collections import Counter

import pytest

from game.getaway.deduction.reading import read
from game.getaway.pieces import CRIMINAL, KEYS, NEGOTIATOR, TENTHS, Slot
from tests.playing import begin, played, random_game

# Distrust reaches 3 with red_key, blue_car, money, money and camera in hand.
DISTRUSTED = "hide B3, box blue_key, offer infiltration food, open both, offer light red_car, open safety, light A"


def reading(*moves):
    return read(played(begin("getaway"), *moves).view(CRIMINAL))


def test_both_keys_are_possible_until_one_is_seen():
    before = reading("hide B3, box blue_key, offer red_key light")
    assert before.key is None
    assert set(KEYS) <= set(before.maybe_offered)
    after = reading("hide B3, box blue_key, offer red_key light, open safety, offer money money")
    assert after.key == "red_key"
    assert not set(KEYS) & set(after.maybe_offered)


def test_an_outburst_before_an_offer_shows_what_it_is_made_from():
    seen = reading(DISTRUSTED, "outburst, remove camera, offer money blue_car")
    assert (seen.key, seen.maybe_offered) == ("red_key", ("red_key", "blue_car", "money", "money"))


def test_an_outburst_facing_an_offer_rules_the_hand_out_of_it():
    seen = reading(DISTRUSTED, "wait, offer money camera, outburst, remove none")
    assert seen.maybe_offered == ("red_car", "money", "camera")


def test_habits_are_counted():
    seen = reading(DISTRUSTED)
    assert seen.told == {(Slot.SAFETY, True): 2, (Slot.TRAP, True): 1}
    assert seen.declared == {frozenset(Slot): 1, frozenset({Slot.SAFETY}): 1}


@pytest.mark.parametrize("tenth", TENTHS)
def test_the_truth_is_never_ruled_out(tenth):
    for seed in range(8):
        for match in random_game(begin("getaway", options={"tenth": str(tenth)}), seed)[2:-1]:
            views = match.view(NEGOTIATOR), match.view(CRIMINAL)
            seen, truth = read(views[1]), views[0].known
            assert seen == read(views[0])
            assert seen.key != truth.boxed_key
            if not views[0].table.opened:
                assert Counter(laid.card for laid in truth.offer) <= Counter(seen.maybe_offered)
