"""A game whose secrets one copy of the app has shown cannot be played on in another."""

import pytest

from game.catalogue import GAMES
from game.core.model import Resigned
from game.records import write_record
from game.storage import Library
from tests.playing import begin, played

START = played(begin("getaway", started="2026-05-17T19:30:00+09:00"), "hide A1")
CLOSINGS = {"abandoned": lambda match: match.abandon(), "resigned": lambda match: match.note(Resigned(1))}


@pytest.fixture
def copies(library, tmp_path):
    here = library.new_file()
    here.save(START)
    return here, Library(tmp_path, GAMES).open(here.id)[1]


@pytest.fixture(params=CLOSINGS)
def close(request):
    return CLOSINGS[request.param]


def test_a_move_after_the_other_copy_closed_the_game_is_kept_but_not_playable(library, copies, close):
    here, there = copies
    assert not here.closed_elsewhere()
    there.save(close(START))
    assert here.closed_elsewhere() and not there.closed_elsewhere()
    here.save(played(START, "box red_key"))
    assert sorted(entry.moves for entry in library.entries()) == [1, 2] and not library.latest_unfinished()


def test_it_is_noticed_in_a_file_that_branched_off(copies, close):
    here, there = copies
    here.save(played(START, "box red_key"))
    there.save(played(START, "box blue_key"))
    assert here.id != there.id and not here.closed_elsewhere()
    there.save(close(played(START, "box blue_key")))
    assert here.closed_elsewhere()


def test_a_branch_is_not_playable_after_a_restart_either(library, copies, close):
    here, there = copies
    here.save(played(START, "box red_key"))
    there.save(close(played(START, "box blue_key")))
    match, file = library.open(here.id)
    assert file.closed_elsewhere()
    file.save(match)
    assert library.open(here.id)[0] == match.abandon() and not library.latest_unfinished()


def test_another_game_of_the_same_table_closes_nothing(library, copies):
    library.new_file().save(START.abandon())
    assert not copies[0].closed_elsewhere()


@pytest.mark.parametrize("closed_outside", [False, True])
@pytest.mark.parametrize("other", [START, played(START, "box red_key")], ids=["level", "further"])
def test_a_dropped_copy_does_not_reopen_a_closed_game(library, tmp_path, close, closed_outside, other):
    inside, outside = (other, close(START)) if closed_outside else (close(START), other)
    library.new_file().save(inside)
    (tmp_path / "outside.yaml").write_bytes(write_record(outside))
    assert library.take_in(tmp_path / "outside.yaml")[0].closed and not library.latest_unfinished()
    assert max(entry.moves for entry in library.entries()) == len(other.moves)
