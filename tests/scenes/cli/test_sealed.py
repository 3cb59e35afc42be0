"""Given a sealed record, the commands tell only what the table knows."""

import json
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.core.model import TABLE
from game.records import write_record, write_save
from scenes.cli.check import warn_about
from scenes.cli.main import main
from tests.playing import begin, example, played, position
from tests.twins import twins

HIDDEN = played(begin("getaway"), "hide B4, box blue_key")
OPEN = example("getaway-at-raid")
FOR_A_SEAT = ["describe a.yaml --seat 1", "describe a.yaml --seat 2 --json", "shot a.yaml a.png --seat 1"]
REFUSED = [*FOR_A_SEAT, "review a.yaml", "review a.yaml --json"]
FOR_THE_TABLE = ["check a.yaml", "check a.yaml --json", "describe a.yaml", "describe a.yaml --json"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("LANGUAGE", raising=False)

    def run(command, data):
        Path("a.yaml").write_bytes(data)
        return main(command.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", GAMES)
def test_sealed_twins_get_the_same_answers(run, game):
    pair = twins(game, TABLE, 1)
    for made in range(0, len(pair[0].moves) + 1, 2):
        saves = [write_save(position(twin, made)) for twin in pair]
        for command in (*FOR_THE_TABLE[1::2], FOR_A_SEAT[0]):
            assert run(command, saves[0]) == run(command, saves[1])


@pytest.mark.parametrize("command", REFUSED)
def test_secrets_are_refused_with_the_way_to_open_the_game(run, command):
    status, out, err = run(command, write_save(HIDDEN))
    assert (status, out) == (1, "") and "Abandoning the game opens it" in err and not Path("a.png").exists()


@pytest.mark.parametrize("command", [*FOR_THE_TABLE, "shot a.yaml a.png --size 320x180"])
def test_the_table_is_told_with_the_same_note(run, command):
    status, out, err = run(command, write_save(HIDDEN))
    assert status == 0 and "Abandoning the game opens it" in err
    assert "check a.yaml --json" in command or out == run(command, write_record(HIDDEN))[1]


def test_check_lists_only_the_moves_that_are_made_in_the_open(run):
    private, public = (json.loads(run("check a.yaml --json", write_save(match))[1]) for match in (HIDDEN, OPEN))
    assert (private["legal"], private["sealed"], private["to_move"]) == ([], True, 1)
    assert public["legal"] == sorted(map(str, OPEN.legal))


def test_an_unknown_key_inside_the_seal_is_not_quoted(run, capsys):
    data = write_save(HIDDEN, {("hide B4",): 1})
    _, out, err = run("check a.yaml", data)
    warn_about(Path("a.yaml"))
    assert "b4" not in (out + err + capsys.readouterr().err).lower()
