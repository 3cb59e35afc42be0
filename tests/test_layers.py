"""What the import contracts cannot say: which game's rules a scene may read, and where its coordinates live."""

import ast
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


def is_literal(node):
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def fixed_boxes(source):
    """List the lines that put a box at a place given in numbers."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (maker := ast.unparse(node.func)) in ("Box", "Box.around"):
            place = [*node.args, *(keyword.value for keyword in node.keywords)][: 2 if maker == "Box" else 1]
            if all(map(is_literal, place)):
                yield node.lineno


def test_each_games_coordinates_are_in_its_layout_files():
    samples = "Box(-1, 2 * 3, w, h)", "Box.around((1, 2), side)", "Box(x=1, y=2, w=3, h=4)", "Box.around(centre, 40)"
    assert list(fixed_boxes("\n".join(samples))) == [1, 2, 3]
    files = (path for game in GAMES for path in (SCENES / game).rglob("*.py") if path.name != "layout.py")
    sources = ((path, source) for path in files if "Box" in (source := path.read_text("utf-8")))
    assert [f"{path}:{line}" for path, source in sources for line in fixed_boxes(source)] == []
