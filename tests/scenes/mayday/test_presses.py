import pytest

from tests.bench.presses import RELEASED, TARGET, count


# The two examples that come closest to the target. The benchmark counts them all.
@pytest.mark.parametrize("name", ["mayday-6-honest", "mayday-7-honest"])
def test_a_whole_game_takes_at_most_three_fifths_of_the_first_releases_presses(tmp_path, name):
    now, released = count(name, tmp_path), RELEASED[name]
    assert now.presses <= TARGET * released.presses and now.hand_overs <= released.hand_overs
