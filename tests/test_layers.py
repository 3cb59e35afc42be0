"""What the import contracts cannot say without naming a game."""

import re
from itertools import permutations
from pathlib import Path

import pytest

from game.catalogue import GAMES

SCENES = Path(__file__).parent.parent / "scenes"


@pytest.mark.parametrize(("own", "other"), list(permutations(GAMES, 2)))
def test_a_games_scenes_import_no_other_games_rules(own, other):
    source = "\n".join(path.read_text("utf-8") for path in (SCENES / own).rglob("*.py"))
    assert set(re.findall(rf"\bgame\.({own}|{other}|catalogue)\b", source)) == {own}
