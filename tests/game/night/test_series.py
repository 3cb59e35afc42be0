"""Nights and their standings, from the records alone."""

from dataclasses import replace

import pytest

from game.catalogue import GAMES, text_of
from game.core.model import Substituted
from game.core.setup import Level, NightRound
from game.night.series import night_of, nights
from game.records import RecordError, read_record, write_record
from game.storage import Entry, Library
from tests.game.night.nights import night_games, save_night
from tests.playing import played, position

ESCAPE, CAMERA, *_ = night_games("getaway", played=2, games=4)


def night(*oldest_first):
    (found,) = nights(Entry.of(str(id), 0, match) for id, match in enumerate(reversed(oldest_first)))
    return found


def scores(night):
    return [(standing.place, standing.player.name, standing.player.score) for standing in night.standings()]


def test_wins_follow_a_name_from_seat_to_seat_in_whatever_order_the_files_come():
    for games in ((ESCAPE, CAMERA), (CAMERA, ESCAPE)):
        assert scores(night(*games)) == [(1, "Ben", 2), (2, "Ana", 0)]
        assert night(*games).upcoming == NightRound("a", 3, 4)


def test_equal_wins_share_a_place():
    series = night(*night_games("mayday", played=3, games=3))
    assert [place for place, *_ in scores(series)] == [1, 1, 1, 1, 5, 5, 7]
    assert series.over and series.upcoming == NightRound("a", 4, 4)


def test_the_next_game_swaps_the_roles_and_an_abandoned_one_is_dealt_again_as_it_was():
    text = text_of("getaway")
    second = night(ESCAPE).next_setup(text, ESCAPE.setup)
    assert [(player.name, player.score) for player in second.players] == [("Ben", 1), ("Ana", 0)]
    dropped = position(CAMERA, 3).abandon()
    again = night(ESCAPE, dropped).next_setup(text, dropped.setup)
    assert (again.players, again.night_round) == (second.players, second.night_round)


@pytest.mark.parametrize(
    "other",
    [position(CAMERA, 3), position(CAMERA, 3).abandon(), replace(CAMERA, setup=replace(CAMERA.setup, practice=True))],
    ids=["unfinished", "abandoned", "practice"],
)
def test_only_finished_games_count(other):
    assert scores(night(ESCAPE, other)) == [(1, "Ben", 1), (2, "Ana", 0)]


def test_a_copy_counts_once_and_a_stand_ins_win_is_nobodys():
    assert scores(night(ESCAPE, ESCAPE))[0] == (1, "Ben", 1)
    stood_in = played(position(ESCAPE, 0).note(Substituted(2, Level.HARD)), *ESCAPE.moves)
    assert not night(stood_in).leaders()


def test_nights_are_kept_apart_and_outlive_a_damaged_record_and_a_lost_index(tmp_path):
    library = Library(tmp_path, GAMES)
    save_night(library, "getaway", played=3, games=4)
    save_night(library, "getaway", played=1, games=2, night="b")
    before = nights(library.entries())
    assert [len(each.finished) for each in before] == [1, 3]
    assert nights(Library(tmp_path, GAMES).entries()) == before
    (library.folder / f"{before[1].finished[2].id}.yaml").write_bytes(b"\0")
    (tmp_path / "index").write_bytes(b"\0")
    damaged = nights(Library(tmp_path, GAMES).entries())[1]
    assert (list(damaged.finished), damaged.missing, damaged.upcoming.number) == ([1, 3], 1, 4)


def test_the_game_in_the_window_counts_though_it_is_not_saved(tmp_path):
    library = Library(tmp_path, GAMES)
    library.new_file().save(ESCAPE)
    assert list(night_of(CAMERA, library).finished) == [1, 2]


@pytest.mark.parametrize("name", ["000123", "1e5", "no"])
def test_a_record_keeps_its_round(name):
    match = replace(ESCAPE, setup=replace(ESCAPE.setup, night_round=NightRound(name, 2, 3, timer=30)))
    assert read_record(write_record(match), "a.yaml", GAMES).match.setup == match.setup


def test_a_typed_key_that_only_resembles_the_round_is_a_warning():
    plain = write_record(replace(ESCAPE, setup=replace(ESCAPE.setup, night_round=None)))
    match, warnings = read_record(plain + b"night_count: 3\n", "a.yaml", GAMES)
    assert match.moves == ESCAPE.moves and len(warnings) == 1


def test_a_round_beyond_the_nights_length_is_refused():
    with pytest.raises(RecordError) as error:
        read_record(write_record(ESCAPE).replace(b"number: 1", b"number: 5"), "a.yaml", GAMES)
    assert "number" in error.value.cause.say("en")
