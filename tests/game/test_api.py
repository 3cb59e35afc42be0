"""`game.api`, and the programs of its manual page."""

import re

import pytest

from assets import ROOT
from game import api
from game.catalogue import GAMES
from game.core.arena import matches
from game.core.bots import RandomBot
from tests.playing import NAMES

PAGE = (ROOT.parent / "docs" / "api.md").read_text("utf-8")
PROGRAMS = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)


def test_each_program_prints_what_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert len(PROGRAMS) == PAGE.count("```python") > 0
    for program, printed in PROGRAMS:
        exec(program, {"__name__": "__main__"})
        assert capsys.readouterr().out == printed


def test_the_page_lists_exactly_the_names_on_offer():
    first_cells = "".join(re.findall(r"(?m)^\| (`.*?) \|", PAGE))
    assert sorted(re.findall(r"`(\w+)[`(]", first_cells)) == sorted(api.__all__)


@pytest.mark.parametrize("game", api.GAMES)
def test_a_new_match_is_saved_and_read_back_at_any_move(game, tmp_path):
    match = api.new_match(game, NAMES[: GAMES[game].rules.seat_counts[0]])
    for _ in range(4):
        api.save_record(match, tmp_path / "game.yaml")
        assert api.load_record(tmp_path / "game.yaml") == (match, ())
        match = match.play(api.bot_move(match, RandomBot()))


@pytest.mark.parametrize("game", api.GAMES)
def test_an_arena_plays_the_commands_games_with_a_bot_or_its_name(game, tmp_path):
    seats = GAMES[game].rules.seat_counts[0]
    expected = next(matches(GAMES[game], ("easy", "random"), seats, seed=3))
    (played,) = api.arena(game, ("easy", RandomBot()), games=1, seed=3)
    assert played.moves == expected.moves
    api.save_record(played, tmp_path / "game.yaml")
    assert api.load_record(tmp_path / "game.yaml").match.players == played.players


def fresh():
    return api.new_match("getaway", ["Ana", "Ben"])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.new_match("chess", ["Ana", "Ben"]), "chess.*getaway"),
        (lambda: api.new_match("mayday", ["Ana", "Ben"]), "5"),
        (lambda: api.new_match("getaway", ["Ana", "Ana"]), "Ana"),
        (lambda: api.new_match("getaway", ["Ana", "Ben"], options={"tenht": "food"}), "tenht"),
        (lambda: api.bot_move(fresh(), "clever"), "clever.*easy"),
        (lambda: api.bot_move(fresh().abandon(), "easy"), "over"),
        (lambda: api.arena("getaway", ("easy", "clever"), games=1), "clever"),
        (lambda: api.arena("mayday", ("easy", "easy"), games=1, players=9), "9"),
    ],
)
def test_bad_input_is_refused_at_once_with_its_cause(call, cause):
    with pytest.raises(api.GameError, match=cause):
        call()


def test_a_match_in_play_is_not_reviewed():
    with pytest.raises(api.StillSecret):
        api.review(fresh())
