import json
import os
import subprocess
import sys
from datetime import date

import pytest

from assets import ROOT
from game.mayday.puzzles.generator import daily
from scenes.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    return lambda words: (main(words.split()), *capsys.readouterr())


def test_the_json_holds_a_record_that_opens_and_the_team_that_it_deals(run, tmp_path, capsys):
    english, japanese = (json.loads(run(f"puzzle --seed 7 --level 4 --json --lang {code}")[1]) for code in ("en", "ja"))
    assert list(english) == ["record", "seat", "answer", "steps"]
    assert english | {"steps": japanese["steps"]} == japanese != english
    record = english["record"]
    assert record["format"] == 1 and record["players"][0] == {"name": "Ana"}
    assert english["answer"] == [seat for seat, row in enumerate(record["deal"], 1) if row.count("I") == 2]
    (tmp_path / "puzzle.yaml").write_text(json.dumps(record))
    assert main(["check", "--json", str(tmp_path / "puzzle.yaml")]) == 0
    out, errors = capsys.readouterr()
    assert json.loads(out)["moves"] == len(record["moves"]) and not errors


def test_the_words_give_every_tile_and_not_the_answer(run):
    puzzle = json.loads(run("puzzle --seed 7 --level 2 --json")[1])
    status, out, _ = run("puzzle --seed 7 --level 2")
    assert status == 0 and out.count(" by ") == sum(move.startswith("claim") for move in puzzle["record"]["moves"])
    assert not any(step in out for step in puzzle["steps"])


def test_with_no_seed_it_is_the_days_puzzle(run):
    before = daily(date.today())
    out = run("puzzle")[1]
    assert any(f"Level {level}, seed {seed}" in out for seed, level in (before, daily(date.today())))


@pytest.mark.parametrize(
    ("words", "told"), [("--level 0", "from 1 to 5"), ("--level 6", "from 1 to 5"), ("--seed x", "whole number")]
)
def test_a_bad_argument_is_named(run, words, told):
    status, out, errors = run(f"puzzle {words}")
    assert (status, out) == (2, "") and told in errors


def test_a_seed_gives_one_puzzle_everywhere(run):
    words = "puzzle --seed 1 --level 5 --json"
    out = run(words)[1]
    assert json.loads(out)["record"]["deal"] == ["IHH", "IHI", "HHI", "IHI", "HIH", "IHI", "HIH", "HHI"]
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-m", "scenes", *words.split()]
        assert subprocess.check_output(command, env=env, cwd=ROOT.parent, text=True) == out
