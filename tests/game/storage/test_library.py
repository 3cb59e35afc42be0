import errno
import os
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.records import RecordError, write_record
from game.storage import Library, StorageError
from game.storage import library as library_module
from game.storage.entry import wins_by_player
from tests.playing import EXAMPLES, begin, english, example, played, random_game

STARTED = "2026-05-17T19:30:00+09:00"


@pytest.fixture
def reads(monkeypatch):
    """The name of each record that a library replays."""
    names, read = [], library_module.read_discreetly
    monkeypatch.setattr(
        library_module, "read_discreetly", lambda data, name, games: names.append(name) or read(data, name, games)
    )
    return names


def shelve(library, *games):
    """Files named 0, 1, ..., oldest first."""
    library.folder.mkdir(exist_ok=True)
    for number, game in enumerate(games):
        path = library.folder / f"{number}.yaml"
        path.write_bytes(game if isinstance(game, bytes) else write_record(game))
        os.utime(path, (10_000 + number, 10_000 + number))


def outside(tmp_path, match, name="outside.yaml"):
    (tmp_path / name).write_bytes(write_record(match))
    return tmp_path / name


def test_entries_are_newest_first_and_tell_who_played_and_won(library):
    finished = example("mayday-5-honest")
    shelve(library, finished, begin("getaway", started=STARTED))
    new, old = library.entries()
    assert (new.id, new.game, new.started, new.modified, new.moves) == ("1", "getaway", STARTED, 10_001, 0)
    assert (old.players, old.outcome, old.moves) == (finished.setup.players, ("honest", "cockpit"), len(finished.moves))
    assert old.sides == tuple(finished.sides().values())
    assert (new.resumable, old.resumable) == (True, False)


def test_neither_an_entry_nor_the_index_nor_a_file_s_name_depends_on_a_secret(tmp_path):
    seen = []
    for seed in (1, 2):
        library = Library(tmp_path / str(seed), GAMES)
        file = library.new_file()
        file.save(begin("mayday", seed=seed))
        file.path.unlink()
        shelve(library, begin("mayday", seed=seed))
        seen.append((library.entries(), (tmp_path / str(seed) / "index").read_bytes(), file.id.rpartition("-")[0]))
    assert seen[0] == seen[1]


def test_a_damaged_file_is_named_and_kept_and_hides_no_other_game(library):
    cheat = (EXAMPLES / "bad" / "illegal-move-3.yaml").read_bytes()
    shelve(library, begin("getaway"), cheat, b"", write_record(begin("mayday")).replace(b"deal: [", b"deal: [HHH, "))
    (library.folder / "folder.yaml").mkdir()
    assert [entry.problem and english(entry.problem) for entry in library.entries()] == [
        "3.yaml, line 12: “deal” is impossible under the rules",
        "2.yaml: the file is empty",
        "1.yaml, move 3: the rules do not allow this move (line 7)",
        None,
    ]
    assert library.latest_unfinished().id == "0"
    with pytest.raises(RecordError, match="move 3: the rules do not allow"):
        library.open("1")
    assert (library.folder / "1.yaml").read_bytes() == cheat


def test_the_index_spares_every_file_that_has_not_changed(library, tmp_path, reads):
    games = [example("mayday-8-honest"), begin("getaway").abandon(), begin("getaway")]
    shelve(library, *games)
    first = library.entries()
    reads.clear()
    assert (Library(tmp_path, GAMES).entries(), reads) == (first, [])
    shelve(library, *games[:2], played(games[2], "hide A1"))
    (library.folder / "0.yaml").unlink()
    assert [entry.moves for entry in Library(tmp_path, GAMES).entries()] == [1, 0]
    assert reads == ["2.yaml"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Ana", b"Eve"), lambda data: b"\xff"],
)
def test_a_damaged_index_is_rebuilt(library, tmp_path, damage):
    shelve(library, example("getaway-criminal-raid"))
    entries, index = library.entries(), (tmp_path / "index").read_bytes()
    (tmp_path / "index").write_bytes(damage(index))
    assert Library(tmp_path, GAMES).entries() == entries
    assert (tmp_path / "index").read_bytes() == index


def test_a_budget_bounds_the_reading_and_each_call_carries_on(library, tmp_path, reads):
    shelve(library, *[begin("getaway")] * 3, b"", b"")
    for read in (0, 2, 4, 5):
        entries = library.entries(2 if read else 0)
        assert ([entry.unread for entry in entries], len(reads)) == ([False] * read + [True] * (5 - read), read)
    assert Library(tmp_path, GAMES).entries(2) == entries


def test_continue_finds_an_old_game_under_many_finished_ones_without_replaying_them(library, tmp_path, reads):
    shelve(
        library, begin("mayday"), begin("getaway"), *[example("getaway-criminal-raid"), begin("getaway").abandon()] * 30
    )
    assert (library.latest_unfinished().id, reads) == ("1", ["1.yaml"])
    library.open("1")
    assert reads == ["1.yaml"]
    library.entries()
    reads.clear()
    assert (Library(tmp_path, GAMES).latest_unfinished().id, reads) == ("1", [])


def test_among_many_typed_records_it_searches_a_little_further_at_each_launch(library, tmp_path, reads):
    shelve(library, begin("getaway"), *[(EXAMPLES / "getaway-criminal-raid.yaml").read_bytes()] * 40)
    assert (library.latest_unfinished(), len(reads)) == (None, 25)
    assert Library(tmp_path, GAMES).latest_unfinished().id == "0"


def test_wins_are_counted_by_player_game_and_side(library):
    names = ("criminal-raid", "criminal-escape", "negotiator-time", "at-raid")
    shelve(library, *(example(f"getaway-{name}") for name in names), begin("getaway").abandon(), b"")
    assert wins_by_player(library.entries()) == {
        ("Ana", None): {("getaway", "negotiator"): (1, 3)},
        ("Ben", None): {("getaway", "criminal"): (2, 3)},
    }


def test_a_file_from_outside_is_copied_in_once_and_never_rewinds_the_game(library, tmp_path):
    path = tmp_path / "typed.yaml"
    path.write_bytes(typed := (EXAMPLES / "typed" / "bom-crlf.yaml").read_bytes())
    match, file = library.take_in(path)
    assert library.take_in(path)[1].id == file.id
    further = match.play(match.legal[0])
    file.save(further)
    assert library.take_in(path)[0] == library.take_in(outside(tmp_path, further))[0] == further
    file.save(further.abandon())
    assert library.take_in(path)[0].abandoned
    assert (len(library.entries()), path.read_bytes()) == (1, typed)


def test_an_old_copy_of_an_autosave_opens_where_the_game_is_now_and_a_newer_one_brings_it_on(library, tmp_path):
    positions = random_game(begin("mayday", started=STARTED), 0)
    library.new_file().save(positions[20])
    assert library.take_in(outside(tmp_path, positions[5]))[0] == positions[20]
    assert library.take_in(outside(tmp_path, positions[30]))[0] == positions[30]
    assert [entry.moves for entry in library.entries()] == [30]
    assert library.take_in(outside(tmp_path, positions[5].abandon()))[0] == positions[30].abandon()


def test_typed_records_that_only_begin_alike_are_different_games(library, tmp_path):
    positions = random_game(begin("getaway"), 0)
    assert [library.take_in(outside(tmp_path, match))[0] for match in (positions[-1], positions[2])] == [
        positions[-1],
        positions[2],
    ]
    assert len(library.entries()) == 2


def test_taking_in_never_overwrites_a_copy_that_has_been_damaged(library, tmp_path):
    path = outside(tmp_path, begin("getaway"))
    damaged = library.take_in(path)[1].path
    damaged.write_bytes(b"moves: [")
    for _ in range(2):
        assert library.take_in(path)[0] == begin("getaway")
    assert (damaged.read_bytes(), len(library.entries())) == (b"moves: [", 2)


def test_a_file_in_the_data_folder_is_opened_where_it_is(library):
    shelve(library, begin("getaway"))
    assert library.take_in(library.folder / ".." / "games" / "0.yaml")[1].id == "0"


def test_a_bad_file_from_outside_is_refused_and_not_copied(library):
    with pytest.raises(RecordError, match="move 3: the rules do not allow"):
        library.take_in(EXAMPLES / "bad" / "illegal-move-3.yaml")
    assert library.entries() == []


def test_games_are_listed_and_taken_in_while_the_disk_fails(library, tmp_path, failing_disk):
    shelve(library, begin("mayday"))
    path = outside(tmp_path, begin("getaway"))
    with failing_disk():
        match, file = library.take_in(path)
        assert (match, len(library.entries()), library.latest_unfinished().id) == (begin("getaway"), 1, "0")
    file.save(match)
    assert len(library.entries()) == 2


def test_deleting(library, monkeypatch):
    shelve(library, begin("getaway"), b"damaged")
    library.entries()
    for _ in range(2):
        library.delete("1")
    assert [entry.id for entry in library.entries()] == ["0"]

    def read_only(path, missing_ok):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr(Path, "unlink", read_only)
    with pytest.raises(StorageError) as caught:
        library.delete("0")
    assert english(caught.value.cause) == "0.yaml could not be deleted: the disk is read-only"


def test_only_old_scraps_of_killed_saves_are_cleared_away(library):
    shelve(library, begin("getaway"))
    for name, modified in ((".old.tmp", 1), (".in-progress.tmp", 9_999)):
        (library.folder / name).touch()
        os.utime(library.folder / name, (modified, modified))
    assert len(library.entries()) == 1
    assert [path.name for path in library.folder.glob(".*")] == [".in-progress.tmp"]
