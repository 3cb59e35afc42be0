"""No confirmed move is ever lost."""

import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from game.catalogue import GAMES
from game.core.host import Host
from game.records import disk_problem
from game.storage import Library, atomic_write
from game.storage.disk import exclusive
from game.storage.home import data_home
from tests.bench.kill import kill_and_resume
from tests.playing import begin, english, played, random_game


def saved_games(home):
    library = Library(home, GAMES)
    return [library.open(entry.id)[0] for entry in library.entries()]


def test_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOTSEAT_HOME", str(tmp_path / "ゲーム"))
    assert data_home() == tmp_path / "ゲーム"
    monkeypatch.setenv("HOTSEAT_HOME", "")
    assert data_home().name == "hotseat"
    assert data_home().is_absolute()


def test_a_game_resumes_at_the_exact_decision_with_the_same_deal(library, tmp_path):
    file = library.new_file()
    for match in random_game(begin("mayday"), 0)[:16]:
        file.save(match)
        assert saved_games(tmp_path) == [match]


def test_a_new_game_never_replaces_an_unfinished_one(library, tmp_path):
    for _ in range(2):
        library.new_file().save(begin("getaway"))
    assert len(saved_games(tmp_path)) == 2


def test_play_goes_on_while_the_disk_fails_and_the_last_good_save_stays_whole(library, tmp_path, failing_disk):
    start, first, second, third = random_game(begin("getaway"), 0)[:4]
    host = Host(start, {}, library.new_file().save)
    host.play(first.moves[-1])
    with failing_disk():
        host.play(second.moves[-1])
        assert english(disk_problem(host.save_error))
        assert saved_games(tmp_path) == [first]
    assert not list(tmp_path.rglob("*.tmp"))
    host.play(third.moves[-1])
    assert (host.save_error, saved_games(tmp_path)) == (None, [third])


def test_a_file_in_place_of_the_data_folder_stops_nothing(tmp_path):
    (tmp_path / "home").touch()
    library = Library(tmp_path / "home", GAMES)
    assert (library.entries(), library.latest_unfinished()) == ([], None)
    with pytest.raises(OSError):
        library.new_file().save(begin("getaway"))


def test_a_file_that_is_held_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "held")] * 3, Path.replace

    def held(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    atomic_write(tmp_path / "file", b"whole")
    assert (refusals, (tmp_path / "file").read_bytes()) == ([], b"whole")


def test_two_copies_that_resume_one_game_both_keep_theirs(library, tmp_path):
    start, file = begin("getaway"), library.new_file()
    file.save(start)
    _, other = Library(tmp_path, GAMES).open(file.id)
    file.save(played(start, "hide A1"))
    other.save(start)
    assert len(saved_games(tmp_path)) == 1
    other.save(played(start, "hide B2"))
    ends = played(start, "hide A1, box red_key"), played(start, "hide B2, box blue_key")
    file.save(ends[0])
    other.save(ends[1])
    assert sorted(match.moves for match in saved_games(tmp_path)) == [match.moves for match in ends]


def test_even_if_they_save_at_the_same_instant(library, monkeypatch):
    monkeypatch.undo()
    start, barrier = begin("getaway"), Barrier(4)

    def save(file, match):
        barrier.wait()
        file.save(match)
        return file.id

    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            first = library.new_file()
            first.save(start)
            matches = [start.play(move) for move in start.legal[:4]]
            ids = list(pool.map(save, [library.open(first.id)[1] for _ in matches], matches))
            assert [library.open(id)[0] for id in ids] == matches


def test_a_frozen_copy_that_holds_the_lock_does_not_stop_a_save(library):
    start, file = begin("getaway"), library.new_file()
    file.save(start)
    with exclusive(library.folder):
        file.save(played(start, "hide A1"))
    assert library.open(file.id)[0] == played(start, "hide A1")


def test_a_game_that_another_copy_deleted_is_saved_again(library, tmp_path):
    file = library.new_file()
    file.save(begin("getaway"))
    library.delete(file.id)
    file.save(begin("getaway"))
    assert saved_games(tmp_path) == [begin("getaway")]


def test_killing_the_process_at_random_moments_loses_no_confirmed_move(tmp_path):
    result = kill_and_resume(tmp_path, kills=20, seed=0)
    assert result.faults == []
    assert result.confirmed >= 20


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_file_is_its_owners_alone_before_anything_is_in_it(tmp_path, monkeypatch):
    modes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: modes.append(os.fstat(descriptor).st_mode & 0o777))
    path = tmp_path / "file"
    path.write_bytes(b"open to all")
    path.chmod(0o644)
    atomic_write(path, b"secret")
    assert path.stat().st_mode & 0o777 == 0o600
    assert sys.platform == "darwin" or modes[0] == 0o600
