import json
import sys
from collections import Counter

import pytest

from game.catalogue import GAMES
from game.core.bots import RandomBot
from game.records import load_record
from scenes.cli.arena import wilson
from scenes.cli.main import main

RANDOM = ["--bots", "random,random", "--games", "12"]


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("LANGUAGE", raising=False)


def result(capsys, *words):
    assert main(["arena", *words, "--json"]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return json.loads(out)


def saved(folder):
    return [load_record(path, GAMES).match for path in folder.glob("*.yaml")]


@pytest.mark.parametrize(("game_id", "seats"), [("getaway", 2), ("mayday", 5)])
def test_the_wins_are_those_of_the_saved_records(game_id, seats, tmp_path, capsys):
    said = result(capsys, game_id, *RANDOM, "--save", str(tmp_path / "new"))
    matches = saved(tmp_path / "new")
    assert said["games"] == len(matches) == 12
    assert tuple(said["wins"]) == GAMES[game_id].rules.sides
    assert +Counter(said["wins"]) == Counter(match.outcome.winner for match in matches)
    assert {len(match.seats) for match in matches} == {seats}


def test_a_seed_gives_the_same_games_and_another_run_overwrites_none(tmp_path, capsys):
    for seed, files in (("1", 12), ("1", 12), ("2", 24)):
        result(capsys, "getaway", *RANDOM, "--seed", seed, "--save", str(tmp_path))
        assert len(list(tmp_path.iterdir())) == files


def test_options_and_players_reach_the_table(tmp_path, capsys):
    options = ["--option", "Arrows=[1, 2, 6]", "--option", "tie=punch"]
    result(capsys, "mayday", *RANDOM, "--players", "7", *options, "--save", str(tmp_path))
    match = saved(tmp_path)[0]
    assert (len(match.seats), match.setup.options) == (7, {"tie": "punch", "arrows": [1, 2, 6]})


def test_the_second_bot_plays_the_second_side_and_may_be_any_in_the_catalogue(monkeypatch, capsys):
    seats = set()

    class Spy(RandomBot):
        def move(self, view, legal, rng):
            seats.add(view.viewer)
            return super().move(view, legal, rng)

    monkeypatch.setitem(GAMES["getaway"].bots, "spy", Spy)
    said = result(capsys, "getaway", "--bots", "random,spy", "--games", "2")
    assert (seats, said["bots"]) == ({2}, {"negotiator": "random", "criminal": "spy"})


def test_the_report_has_each_side_s_share_and_interval(capsys):
    wins = result(capsys, "getaway", *RANDOM)["wins"]["criminal"]
    main(["arena", "getaway", *RANDOM])
    low, high = wilson(wins, 12)
    assert capsys.readouterr().out.endswith(
        f"criminal (random) won {wins}: {wins / 12:.1%}, 95% interval {low:.1%} to {high:.1%}\n"
    )


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_wilson_interval(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_progress_shows_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["arena", "getaway", *RANDOM])
    assert "\r11/12\r12/12\r     \r" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["arena", "getaway", *RANDOM, "--save", str(tmp_path / "file")]) == 1
    assert "could not be written: a file is in the way" in capsys.readouterr().err
