import pytest

from game.getaway.view import Step as GetawayStep
from game.mayday.view import Step as MaydayStep
from tests.scenes.driver import Driver
from tests.screens.sofa import SEEN, games, moments


@pytest.mark.parametrize(("game_id", "steps"), [("getaway", GetawayStep), ("mayday", MaydayStep)])
def test_the_sofa_sees_every_kind_of_decision(game_id, steps, tmp_path):
    kinds = {kind for kind, _ in moments(Driver(tmp_path, SEEN), *next(games(game_id)), detours=False)}
    assert {kind.decision for kind in kinds} >= set(steps)
    assert {kind.state for kind in kinds} >= {"deciding", "handing", "curtain", "all-clear", "ending"}
