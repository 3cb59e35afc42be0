"""What the bots work out from the table, and the file of hard's weights."""

from collections import Counter
from copy import deepcopy

import pytest

from assets import AssetError, read_yaml
from game.getaway.bots.encoding import INPUTS, inputs
from game.getaway.bots.network import FILE, Network, Unit, validated
from game.getaway.bots.reading import read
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
    assert seen.maybe_held == ("red_key", "blue_car", "money")


def test_habits_are_counted():
    seen = reading(DISTRUSTED)
    assert seen.told == {(Slot.SAFETY, True): 2, (Slot.TRAP, True): 1}
    assert seen.declared == {frozenset(Slot): 1, frozenset({Slot.SAFETY}): 1}
    assert seen.passed == {Slot.TRAP: 1}


@pytest.mark.parametrize("tenth", TENTHS)
def test_the_truth_is_never_ruled_out(tenth):
    for seed in range(8):
        for match in random_game(begin("getaway", options={"tenth": str(tenth)}), seed)[2:-1]:
            views = match.view(NEGOTIATOR), match.view(CRIMINAL)
            seen, truth = read(views[1]), views[0].known
            assert seen == read(views[0])
            assert seen.key != truth.boxed_key
            assert Counter(truth.hand) <= Counter(seen.maybe_held)
            if not views[0].table.opened:
                assert Counter(laid.card for laid in truth.offer) <= Counter(seen.maybe_offered)
            assert tuple(len(inputs(view, seen)) for view in views) == INPUTS


def test_a_network_rectifies_its_hidden_units_only():
    network = Network(((Unit(1, (2, 0)), Unit(0, (0, -1))),), {"a": Unit(0.5, (1, 7)), "b": Unit(0, (-1, 7))})
    assert network.scores([3, 4], ["b", "a"]) == [-7, 7.5]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.pop("criminal"), "criminal is missing"),
        (lambda data: data["criminal"].update(hidden=[3]), "hidden must list layers"),
        (lambda data: data["criminal"]["moves"].pop("wait"), "moves must name each move once"),
        (lambda data: data["criminal"]["moves"].update(wait="1 2"), "a row has 2 numbers"),
        (lambda data: data["negotiator"]["hidden"][0].pop(), "negotiator: a row has"),
        (lambda data: data["negotiator"]["moves"].update(raid="nan"), "only whole numbers"),
    ],
)
def test_spoilt_weights_are_refused_with_the_cause(spoil, cause):
    data = deepcopy(read_yaml(FILE))
    spoil(data)
    with pytest.raises(AssetError, match=f"assets/{FILE}: .*{cause}"):
        validated(data)
