"""What the third release wrote still opens. The files in fixtures/release-3 are never written again."""

import json
import shutil

import pytest
import yaml

from game.catalogue import GAMES
from game.core.model import Peeked
from game.core.setup import NightRound
from game.night.series import nights
from game.records import write_record
from game.records.envelope import unseal
from game.storage import Library, SettingsFile
from game.storage.puzzle_book import PuzzleBook, Result
from scenes.cli.check import check
from tests.playing import FIXTURES

RELEASE = FIXTURES / "release-3"
CHECKED = [json.loads(line) for line in (RELEASE / "check.jsonl").read_text("utf-8").splitlines()]
each_record = pytest.mark.parametrize("expected", CHECKED, ids=lambda facts: facts["file"][:16])


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "data")


def contents(path):
    """Read a record as plain data, from under its seal if it has one."""
    data = yaml.safe_load(path.read_bytes())
    return yaml.safe_load(unseal(data["sealed"])) if "sealed" in data else data


@each_record
def test_a_record_stands_where_it_stood(expected, capsys, monkeypatch):
    monkeypatch.chdir(RELEASE / "games")
    assert check([expected["file"]], as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == expected


@each_record
def test_every_key_of_a_record_is_understood(expected, home):
    match, file = Library(home, GAMES).open(expected["file"].removesuffix(".yaml"))
    assert not file.warnings
    assert yaml.safe_load(write_record(match)) == contents(file.path)


def test_its_sealed_games_play_on_and_keep_their_looks(home):
    library = Library(home, GAMES)
    unfinished = [entry for entry in library.entries() if entry.resumable]
    assert sorted(entry.game for entry in unfinished) == ["getaway", "mayday"]
    for entry in unfinished:
        match, file = library.open(entry.id)
        assert any(isinstance(aside, Peeked) for _, aside in match.asides)
        further = match.play(match.legal[0])
        file.save(further)
        assert library.open(entry.id)[0] == further


def test_its_rival_practice_game_and_game_night_are_known_for_what_they_are(home):
    library = Library(home, GAMES)
    entries = library.entries()
    (rival,) = (player for entry in entries for player in entry.players if player.rival)
    assert (rival.rival, dict(rival.notes)["opens_trap"]) == ("iris", 5)
    (practice,) = (library.open(entry.id)[0] for entry in entries if entry.practice)
    assert practice.setup.first_try.number == 5
    (night,) = nights(entries)
    assert (list(night.finished), night.upcoming) == ([1], NightRound("5c1e07b2a9d4", 2, games=3, timer=90))


def test_its_settings_open_and_are_saved_whole(tmp_path):
    settings, problem = SettingsFile(RELEASE, GAMES).load()
    SettingsFile(tmp_path, GAMES).save(settings)
    saved, old = (yaml.safe_load((home / "settings.yaml").read_bytes()) for home in (tmp_path, RELEASE))
    assert problem is None and saved == saved | old


def test_its_puzzles_stay_done_when_one_is_added(home):
    PuzzleBook(home).add(Result("", "mayday/1/2", solved=True))
    book = PuzzleBook(home)
    assert book.solved("mayday/1/1") and book.solved("getaway/idea/escort", "太郎")
    assert book.done("mayday/2/20261229") and not book.solved("mayday/2/20261229")
