from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.core.model import Corrected, Remark, Stance
from game.core.setup import Level, Player, Voting
from game.records import load_record, name_problem, read_record, write_record
from game.records.writer import marked_closed
from tests.playing import FIXTURES, TABLES, begin, random_game


def read_back(match):
    record = read_record(write_record(match), "a.yaml", GAMES)
    assert record.warnings == ()
    return record.match


@pytest.mark.parametrize(("game_id", "seats"), TABLES)
def test_a_match_reads_back_the_same(game_id, seats):
    start = begin(game_id, seats, voting=Voting.BALLOT, bot_seed=2**64 - 1, started="2026-05-17T19:30:00.000120-04:00")
    positions = random_game(start.note(Remark(1, Stance.VOUCH, 2)), seats)
    for match in (*positions[::9], positions[-1]):
        talked = match.note(Corrected()).note(Remark(2, Stance.ACCUSE, 1, "no", 2))
        assert read_back(match) == match
        assert read_back(talked.abandon()) == talked.abandon()


AWKWARD = ["no", "NULL", "y", "007", "1:30", "{0}", "%s", "- a", "a #b", 'a"\\', " a ", "a  b", "a,b", "*a", "a\xa0b"]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text(min_size=1, max_size=40).filter(lambda name: not name_problem(name, ["Ben"])))
def test_any_good_name_reads_back_the_same_here_and_in_any_yaml_loader(name):
    match = begin("getaway", players=(Player(name, "sky", Level.EASY, 3), Player("Ben", "gold")))
    assert read_back(match) == match
    assert yaml.safe_load(write_record(match))["players"][0]["name"] == name


@pytest.mark.parametrize("name", AWKWARD)
def test_so_does_an_awkward_one(name):
    test_any_good_name_reads_back_the_same_here_and_in_any_yaml_loader.hypothesis.inner_test(name)


def test_every_option_is_written():
    written = yaml.safe_load(write_record(begin("mayday", 6)))
    assert written["options"] == {"tie": "protect", "arrows": [3, 4, 2]}
    assert (written["format"], written["moves"], len(written["deal"])) == (1, [], 6)


def test_only_an_untouched_closed_game_is_marked_closed():
    *_, unfinished, end = random_game(begin("getaway"), 0)
    assert marked_closed(write_record(end))
    assert marked_closed(write_record(unfinished.abandon()))
    assert not marked_closed(write_record(unfinished))
    assert not marked_closed(write_record(end).replace(f"  - {end.moves[-1]}\n#".encode(), b"#"))
    assert not marked_closed(b"")


# These files are never written again: format 1 must open in every later release.
def test_format_1_of_getaway_opens():
    match, warnings = load_record(FIXTURES / "format-1" / "getaway.yaml", GAMES)
    assert (len(match.moves), match.outcome, warnings) == (25, ("criminal", "raid"), ())
    assert match.setup.players == (Player("太郎", "sky", None, 2), Player("no", "pink", Level.HARD, 1))
    assert (match.setup.options, match.setup.bot_seed) == ({"tenth": "food"}, 20260517)
    assert match.setup.started == "2026-05-17T19:30:00+09:00"


def test_format_1_of_mayday_opens():
    match, warnings = load_record(FIXTURES / "format-1" / "mayday.yaml", GAMES)
    assert (len(match.moves), match.abandoned, match.decision[:2], warnings) == (56, True, (1, "admit"), ())
    assert match.setup.players[3] == Player("Dev, Jr.", "blue", Level.NORMAL, 3)
    assert replace(match.setup, players=()) == replace(
        match.setup,
        players=(),
        options={"tie": "punch", "arrows": [1, 2, 4]},
        chance={"deal": ["IHH", "HIH", "HII", "IHI", "IHH"], "first": 1},
        voting=Voting.BALLOT,
        bot_seed=2**47 + 5,
    )
    talk = [Remark(3, Stance.ACCUSE, 1, "disputed", 2), Remark(2, Stance.VOUCH, 1), Corrected()]
    assert list(match.asides) == [(12, aside) for aside in talk]
