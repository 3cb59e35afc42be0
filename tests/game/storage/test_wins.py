"""Who gets the credit for a game."""

from dataclasses import replace

import pytest

from game.catalogue import GAMES
from game.core.match import Match
from game.core.model import Resigned, Substituted
from game.core.setup import Level, Player
from game.storage import Library, Tally
from game.storage.entry import wins_by_player
from tests.playing import example

RECORD = example("getaway-criminal-raid")
ANA, BEN = Player("Ana", "gold"), Player("Ben", "blue")
LAST = len(RECORD.moves) - 1


def game(asides=(), moves=None, **setup):
    match = Match.begin(RECORD.rules, replace(RECORD.setup, **{"players": (ANA, BEN), **setup}))
    for made, move in enumerate(RECORD.moves[:moves]):
        for aside in (aside for after, aside in asides if after == made):
            match = match.note(aside)
        match = match.play(move)
    return match


@pytest.fixture
def criminals(library, tmp_path):
    def tallies(*matches):
        for match in matches:
            library.new_file().save(match)
        entries = library.entries()
        assert Library(tmp_path, GAMES).entries(0) == entries  # The index knows as much.
        return {
            who: roles.get(("getaway", "criminal")) for who, roles in wins_by_player(entries).items() if "Ben" in who
        }

    return tallies


def test_a_human_and_each_level_of_bot_are_counted_apart(criminals):
    games = [game(players=(ANA, replace(BEN, bot=level))) for level in (None, None, Level.EASY, Level.HARD)]
    assert criminals(*games) == {("Ben", None): (2, 2), ("Ben", Level.EASY): (1, 1), ("Ben", Level.HARD): (1, 1)}


@pytest.mark.parametrize(
    ("changes", "credited"),
    [
        ([(1, Level.HARD)], Level.HARD),
        ([(LAST, Level.HARD)], None),
        ([(0, Level.HARD), (1, None)], None),
        ([(0, Level.HARD), (1, Level.EASY), (LAST, None)], Level.EASY),
    ],
)
def test_a_shared_seat_counts_for_whoever_held_it_longest(criminals, changes, credited):
    asides = [(after, Substituted(2, level)) for after, level in changes]
    assert criminals(game(asides)) == {("Ben", credited): Tally(1, 1)}


def test_a_resignation_is_a_loss(criminals):
    assert criminals(game(moves=2).note(Resigned(2))) == {("Ben", None): Tally(0, 1)}


def test_practice_is_not_counted_but_can_be_continued(criminals, library):
    assert criminals(game(practice=True), game(moves=2, practice=True)) == {}
    assert library.latest_unfinished().practice
