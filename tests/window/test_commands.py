"""The commands, run as a separate program. They need no display, so they check a build on any system."""

import json
import os
import shutil
import sys

import pygame
import pytest

from scenes.cli.main import main
from tests.window.program import ROOT, alike, run

EXAMPLES = ROOT / "tests/examples"


@pytest.mark.parametrize("example", ["getaway-criminal-raid", "mayday-8-honest"])
def test_check_replays_a_record(example, tmp_path, capsys):
    record = shutil.copy(EXAMPLES / f"{example}.yaml", tmp_path / "記録 1.yaml")
    status, out, errors = run(tmp_path, "check", "--json", record)
    assert status == 0, errors
    main(["check", "--json", str(record)])
    assert json.loads(out) == json.loads(capsys.readouterr().out)
    assert json.loads(out)["winner"]


@pytest.mark.parametrize("example", ["getaway-at-offer", "mayday-at-vote"])
def test_shot_draws_what_the_source_draws(example, tmp_path):
    def words(name):
        return ["shot", str(EXAMPLES / f"{example}.yaml"), str(tmp_path / name), "--size", "1024x576", "--lang", "ja"]

    status, _, errors = run(tmp_path, *words("絵.png"))
    assert status == 0, errors
    assert main(words("source.png")) == 0
    drawn, expected = (pygame.image.load(tmp_path / name) for name in ("絵.png", "source.png"))
    assert alike(drawn, expected)


@pytest.mark.parametrize("game", ["getaway", "mayday"])
def test_the_hard_bots_play(game, tmp_path):
    status, out, errors = run(tmp_path, "arena", game, "--bots", "hard,hard", "--games", "1", "--json")
    assert status == 0, errors
    assert sum(json.loads(out)["wins"].values()) == 1


@pytest.mark.skipif(
    sys.platform != "linux" or ".exe" in os.environ.get("HOTSEAT_COMMAND", ""), reason="only Linux can lack a display"
)
def test_with_no_display_it_says_so_in_one_line(tmp_path):
    status, out, errors = run(tmp_path)
    assert (status, out) == (1, "")
    (line,) = errors.splitlines()
    assert "no display" in line
