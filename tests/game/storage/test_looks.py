"""Whatever one copy of a game has shown reaches every copy that plays on."""

import shutil
from dataclasses import replace

import pytest

from game.catalogue import GAMES
from game.core.host import Host
from game.core.looks import looks_due, looks_in
from game.core.match import Match
from game.core.model import Move, Peeked, Resigned
from game.core.setup import Level, Voting
from game.records import write_record
from game.storage import Library
from tests.playing import EXAMPLES, begin, example, played

START = played(begin("getaway", started="2026-05-17T19:30:00+09:00", bot_seed=5), "hide B4, box blue_key")
OFFER = Move.of("offer", "money", "light")


@pytest.fixture
def file(library):
    file = library.new_file()
    file.save(START)
    return file


@pytest.fixture
def window(tmp_path, file):
    """Resume the game in a fresh copy of the app."""

    def window(path=None):
        match, own = Library(tmp_path, GAMES).take_in(path or file.path)
        return Host(match, {}, own.save, own.missed_looks)

    return window


def looked_at(host):
    return sorted(look.seat for look in looks_in(host.match).elements())


def offer(host, **options):
    host.open_look(1)
    host.submit_together({1: OFFER}, host.number, **options)


def test_a_look_for_a_move_is_on_disk_until_that_move_is(window):
    host = window()
    host.open_look(1)
    assert (looked_at(host), looked_at(window())) == ([], [1])
    host.submit_together({1: OFFER}, host.number)
    assert (looked_at(host), looked_at(window())) == ([], [])


def test_and_again_once_the_move_is_taken_back(window):
    host = window()
    offer(host, undoable=True)
    host.correct()
    assert looked_at(window()) == [1]
    offer(host)
    assert looked_at(window()) == []


def test_a_ballot_that_is_only_held_does_not_end_the_look():
    at_vote = example("mayday-at-vote")
    saved = []
    host = Host(replace(at_vote, setup=replace(at_vote.setup, voting=Voting.BALLOT)), {}, saved.append)
    *others, last = host.asked
    for seat in (last, *others):
        assert bool(saved and Peeked(last) in looks_in(saved[-1])) == (seat != last)
        host.open_look(seat)
        host.submit_together({seat: Move.of("vote", "punch")}, host.number)
    assert not looks_in(saved[-1])


def test_looks_in_two_windows_add_up_and_the_game_stays_in_one_file(library, window):
    here, there = window(), window()
    there.announce_look(2)
    here.announce_look(2)
    there.announce_look(2)
    offer(here)
    assert looked_at(here) == looked_at(window()) == [2, 2, 2] and len(library.entries()) == 1


def test_a_phone_s_arrival_is_carried_as_what_it_was(window):
    here, there = window(), window()
    there.note(Peeked(2, phone=True))
    here.announce_look(2)
    assert list(looks_in(window().match).elements()) == [Peeked(2, phone=True), Peeked(2)]


def test_a_save_that_has_not_heard_of_a_look_carries_it_all_the_same(file, window):
    window().announce_look(2)
    for moves in ("offer money light", "offer money light, open none"):
        file.save(played(START, moves))
        assert looked_at(window()) == [2]


@pytest.mark.parametrize(
    ("shared", "beyond", "seats"),
    [
        ("", "hide B4, box blue_key", []),
        ("hide B4, box blue_key", "offer money light", [1]),
        ("hide B4, box blue_key, offer money light", "open none", []),
        ("hide B4, box blue_key, offer money light", "open both", [1]),
        ("hide B4, box blue_key, offer money light, open both", "light A", [2]),
    ],
)
def test_moves_that_only_another_copy_has_count_as_looks_at_what_they_showed(shared, beyond, seats):
    match = played(begin("getaway"), *filter(None, [shared]))
    assert [look.seat for look in looks_due(match, played(match, beyond)).elements()] == seats


def test_but_not_for_a_player_who_is_alone():
    ana, ben = START.setup.players
    match = played(begin("getaway", players=(ana, replace(ben, bot=Level.EASY))), *START.moves)
    assert not looks_due(match, match.play(OFFER))


@pytest.mark.parametrize(("act", "seats"), [(lambda host: host.announce_look(2), [2]), (offer, [1])])
@pytest.mark.parametrize("way", ["put back", "renamed", "dropped after deleting", "games removed"])
def test_an_earlier_copy_has_heard_of_it(library, tmp_path, file, window, act, seats, way):
    earlier = file.path.read_bytes()
    act(window())
    path = {"put back": file.path, "renamed": library.folder / "copy.yaml"}.get(way, tmp_path / "outside.yaml")
    if way == "dropped after deleting":
        library.delete(file.id)
    if way == "games removed":
        shutil.rmtree(library.folder)
    path.write_bytes(earlier)
    assert looked_at(window(path)) == seats


@pytest.mark.parametrize("outside", [START, START.play(OFFER)], ids=["level", "further"])
def test_a_dropped_copy_brings_its_looks_and_gets_ours_once(tmp_path, window, outside):
    window().announce_look(2)
    (tmp_path / "outside.yaml").write_bytes(write_record(outside.note(Peeked(1))))
    for _ in range(2):
        host = window(tmp_path / "outside.yaml")
        assert (looked_at(host), host.match.moves) == ([1, 2], outside.moves)


@pytest.mark.parametrize("close", [Match.abandon, lambda match: match.note(Resigned(1))])
@pytest.mark.parametrize("name", ["game+branch.yaml", "copy of game.yaml"])
@pytest.mark.parametrize("deleted", [False, True])
def test_a_leftover_of_a_closed_game_is_not_offered_or_played(library, tmp_path, close, name, deleted):
    library.folder.mkdir()
    for each in ("game.yaml", name):
        (library.folder / each).write_bytes(write_record(START))
    library.entries()
    match, file = library.take_in(library.folder / name)
    file.save(close(match))
    if deleted:
        library.delete(file.id)
    library = Library(tmp_path, GAMES)
    assert library.open("game")[0].abandoned and not library.latest_unfinished()
    assert not any(entry.resumable for entry in library.entries())


def test_a_closed_file_that_left_no_trace_leaves_one_when_it_is_deleted(library):
    library.folder.mkdir()
    (library.folder / "game.yaml").write_bytes(write_record(START))
    (library.folder / "game+branch.yaml").write_bytes(write_record(START.abandon()))
    assert not library.latest_unfinished()
    library.delete("game+branch")
    assert library.open("game")[0].abandoned


@pytest.mark.parametrize("folder", ["", "games"])
def test_the_save_of_a_typed_game_with_no_start_time_is_known_again_too(library, tmp_path, folder):
    match, file = library.take_in(EXAMPLES / "getaway-at-offer.yaml")
    earlier = file.path.read_bytes()
    file.save(match.abandon())
    library.delete(file.id)
    (tmp_path / folder / "copy.yaml").write_bytes(earlier)
    assert library.take_in(tmp_path / folder / "copy.yaml")[0].abandoned


def test_a_typed_game_with_the_same_start_and_other_secrets_is_another_game(library, tmp_path):
    start = begin("getaway", started=START.setup.started)
    for name, match in (("a", played(start, "hide A1").abandon()), ("b", played(start, "hide B2"))):
        (tmp_path / f"{name}.yaml").write_bytes(write_record(match))
        assert library.take_in(tmp_path / f"{name}.yaml")[0] == match


@pytest.mark.parametrize(("act", "seats"), [(lambda host: host.announce_look(2), [2]), (offer, [1])])
def test_a_look_outlives_a_save_that_failed(window, failing_disk, act, seats):
    host = window()
    with failing_disk():
        act(host)
    assert host.save_error and looked_at(window()) == seats


def test_but_is_not_announced_if_its_move_is_saved_after_all(window, failing_disk):
    host = window()
    with failing_disk():
        offer(host)
    host.save()
    assert looked_at(host) == looked_at(window()) == []


def test_a_look_outlives_a_data_folder_that_takes_nothing(tmp_path, window, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    host = window()
    folders = [tmp_path / "games", tmp_path / "seen"]
    for folder in folders:
        folder.rename(folder.with_suffix(".away"))
        folder.touch()
    host.announce_look(2)
    for folder in folders:
        folder.unlink()
        folder.with_suffix(".away").rename(folder)
    assert host.save_error and looked_at(window()) == [2]


def test_an_ending_that_was_shown_and_not_saved_closes_the_game(library, window, failing_disk):
    host = window()
    with failing_disk():
        host.note(Resigned(1))
    assert window().match.abandoned and not library.latest_unfinished()
