"""Which files are listed, in what order, at what cost, and where they are kept."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.catalogue import GAMES
from game.records import load_record, write_record
from game.storage import Library, atomic_write, index
from game.storage.home import data_home
from tests.playing import begin, played

START = begin("getaway")


def test_a_record_is_listed_and_saved_in_place_under_either_suffix(library):
    library.folder.mkdir()
    names = ["a.yaml", "a.yml", "b.YAML"]
    for name in [*names, "c.txt"]:
        (library.folder / name).write_bytes(write_record(START))
    for entry in library.entries():
        library.open(entry.id)[1].save(played(START, "hide A1"))
    assert [entry.moves for entry in library.entries()] == [1, 1, 1]
    assert all(load_record(library.folder / name, GAMES).match == played(START, "hide A1") for name in names)


def test_continue_picks_the_game_played_last_after_the_clock_is_set_back(library, tmp_path):
    old, new = library.new_file(), library.new_file()
    old.save(START)
    os.utime(old.path, (time.time() + 86_400,) * 2)
    new.save(START)
    assert Library(tmp_path, GAMES).latest_unfinished().id == new.id
    old.save(played(START, "hide A1"))
    assert Library(tmp_path, GAMES).latest_unfinished().id == old.id


@pytest.mark.parametrize("score", [1_000_000, 2**64])
def test_any_score_can_be_read_back(library, score):
    file, (first, second) = library.new_file(), START.setup.players
    file.save(begin("getaway", players=(replace(first, score=score), second)))
    assert library.open(file.id)[0].setup.players[0].score == min(score, 2**64 - 1)


def test_names_keep_their_joiners(library):
    file, names = library.new_file(), ["علی\u200cرضا", "👩\u200d🚀"]
    seated = tuple(replace(player, name=name) for player, name in zip(START.setup.players, names, strict=True))
    file.save(begin("getaway", players=seated))
    assert [player.name for player in library.entries()[0].players] == names


def test_rebuilding_the_index_in_steps_costs_no_more_for_each_game_as_they_grow(tmp_path, monkeypatch):
    """Counts what made it quadratic: looks at the folder and the index, and bytes of index written."""
    work, scandir, get, data = [], os.scandir, index.Index.get, write_record(START)
    monkeypatch.setattr(index, "_LEAST_BATCH", 5)
    monkeypatch.setattr(index, "atomic_write", lambda path, body: work.append(len(body) / 100))
    monkeypatch.setattr(os, "scandir", lambda path: work.append(len(list(scandir(path)))) or scandir(path))
    monkeypatch.setattr(index.Index, "get", lambda self, stamp: work.append(1) or get(self, stamp))
    costs = []
    for count in (60, 600):
        library = Library(tmp_path / str(count), GAMES)
        library.folder.mkdir(parents=True)
        for number in range(count):
            (library.folder / f"{number}.yaml").write_bytes(data)
        work.clear()
        listing = library.listing()
        while listing.unread:
            listing.read(4)
        costs.append(sum(work))
    assert costs[1] <= 12 * costs[0]


@pytest.fixture
def macos(monkeypatch):
    for module in ("disk", "home"):
        monkeypatch.setattr(f"game.storage.{module}.sys", SimpleNamespace(platform="darwin"))


@pytest.mark.parametrize("games_in", [None, "usual", "xdg"])
def test_saved_games_on_macos_stay_where_they_are(macos, monkeypatch, tmp_path, games_in):
    homes = {"usual": tmp_path / "Library" / "Application Support" / "hotseat", "xdg": tmp_path / "xdg" / "hotseat"}
    monkeypatch.delenv("HOTSEAT_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    if games_in:
        for home in homes.values():
            home.mkdir(parents=True)
        (homes[games_in] / "games").mkdir()
    assert data_home() == homes[games_in or "usual"]


@pytest.mark.parametrize("refused", [False, True])
def test_macos_is_asked_to_flush_the_drive(macos, monkeypatch, tmp_path, refused):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if refused:
            raise OSError

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    atomic_write(tmp_path / "file", b"whole")
    assert calls[0] == "full" and ("plain" in calls) == refused
