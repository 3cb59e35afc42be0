"""The targets of tests/bench/presses.py, held on the example games that come closest to them.

Mayday's are in mayday/test_presses.py.
"""

import pytest

from tests.bench.presses import RELEASED, TARGET, count


@pytest.mark.parametrize("name", ["getaway-criminal-raid", "getaway-outburst-facing-offer"])
def test_a_whole_game_takes_few_presses_and_no_more_hand_overs_than_it_did(tmp_path, name):
    counted = count(name, tmp_path, holds=True)
    assert counted.presses <= TARGET * RELEASED[name].presses
    assert counted.hand_overs <= RELEASED[name].hand_overs


def test_money_and_a_car_gains_nearly_as_much_for_a_player_who_never_holds_a_press(tmp_path):
    assert count("getaway-criminal-escape", tmp_path).presses <= TARGET * RELEASED["getaway-criminal-escape"].presses
