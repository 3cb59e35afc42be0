import json
from dataclasses import replace
from random import Random

import pytest

from game.catalogue import GAMES
from game.records import write_record
from scenes.cli.main import main
from tests.game.core.test_ideas import blue_escape
from tests.playing import EXAMPLES, begin, example, played, position
from tests.twins import twins

KEYS = ["move", "seat", "played", "chance", "loss", "best", "grade", "idea"]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(match, *flags):
        path = tmp_path / "game.yaml"
        path.write_bytes(write_record(match))
        status = main(["review", str(path), *flags])
        return status, *capsys.readouterr()

    return run


def lines(run, match):
    status, out, err = run(match, "--json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("name", ["getaway-criminal-escape", "mayday-5-captain"])
def test_json_has_a_line_for_each_move_and_is_the_same_each_time(run, name):
    match = example(name)
    found = lines(run, match)
    assert found == lines(run, match) and len(found) == len(match.moves)
    for number, (line, move) in enumerate(zip(found, match.moves, strict=True), 1):
        before = position(match, number - 1)
        assert list(line) == KEYS
        assert (line["move"], line["seat"], line["played"]) == (number, before.decision.seat, str(move))
        assert line["best"] in map(str, before.legal) and 0 <= line["loss"] <= line["chance"] <= 1
        grades = [None, "inaccuracy", "mistake", "blunder"]
        assert line["grade"] == grades[sum(line["loss"] >= least for least in (0.05, 0.1, 0.15))]


def test_an_unfinished_game_is_refused_unless_it_was_abandoned(run):
    match = played(begin("getaway"), "hide B4, box red_key")
    status, out, err = run(match)
    assert (status, out) == (1, "") and "unfinished" in err and "B4" not in err
    assert [line["played"] for line in lines(run, match.abandon())] == ["hide B4", "box red_key"]
    assert lines(run, begin("getaway").abandon()) == []


@pytest.mark.parametrize(("game", "seat"), [(game, seat) for game in GAMES for seat in (1, 2)])
def test_games_that_a_seat_cannot_tell_apart_give_its_moves_the_same_lines(run, game, seat):
    pair = [lines(run, twin.abandon()) for twin in twins(game, seat, 0)]
    first, second = ([line for line in found if line["seat"] == seat] for found in pair)
    assert first == second != [] and pair[0] != pair[1]


def test_a_blind_raid_is_the_same_blunder_whether_or_not_it_hits(run):
    start, rng = played(begin("getaway"), "hide A1, box red_key"), Random(0)
    while start.decision.kind != "raid":
        start = played(start, "open none") if start.decision.kind == "declare" else start.play(rng.choice(start.legal))
    hit, miss = played(start, "raid A1"), played(begin("getaway"), "hide B5", *start.moves[1:], "raid A1")
    assert hit.outcome.winner != miss.outcome.winner
    verdict = lines(run, hit)[-1]
    assert verdict == lines(run, miss)[-1] and (verdict["grade"], verdict["best"]) == ("blunder", "continue")
    for language, words in (("en", ("Blunder", "Better:", "Ana: ")), ("ja", ("大悪手", "より良い手", "Ana："))):
        out = run(hit, "--lang", language)[1]
        assert all(word in out for word in words)


def test_a_name_is_only_text(run):
    match = example("getaway-negotiator-camera")
    players = (replace(match.setup.players[0], name="{best} %s"), match.setup.players[1])
    assert "{best} %s: " in run(played(begin("getaway", players=players), *match.moves))[1]


def test_a_damaged_file_gets_its_cause(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    assert main(["review", str(EXAMPLES / "bad/tab-indent.yaml")]) == 1
    assert "line 5" in capsys.readouterr().err


def test_a_loss_just_short_of_a_mistake_is_not_printed_as_one(run):
    assert "Inaccuracy, 9 points lost" in run(example("getaway-negotiator-time"))[1].partition("\n29. ")[2][:200]


def test_it_opens_on_what_decided_the_game_and_names_the_idea(run):
    match = blue_escape()
    moments, _, rest = run(match)[1].partition("\n1. ")
    assert "Turn 2, offer 2. Ana: Offer the searchlight" in moments and "Idea: Pair it with Infiltration" in rest
    assert {line["move"]: line["idea"] for line in lines(run, match) if line["idea"]} == {6: "distrust", 18: "escort"}
