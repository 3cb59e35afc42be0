from itertools import combinations, permutations

import pytest

from game.core.model import HINDSIGHT, TABLE, Remark, Stance
from game.mayday import events as ev
from game.mayday.notebook import Clash, ClashKind, notebook
from game.mayday.pieces import POSITIONS, Position, Team, Tile, shown_cards
from tests.game.mayday.bot_games import games, gang_of
from tests.playing import begin
from tests.twins import twins

H, X = Team.HONEST, Team.INFILTRATOR
LEFT, MIDDLE, RIGHT = Position


def after(*events, viewer=TABLE):
    view = begin("mayday", 5).blank_view(viewer)
    for event in events:
        view = view.after(ev.Claimed(event) if isinstance(event, Tile) else event)
    return notebook(view)


@pytest.mark.parametrize(("seats", "total"), [(5, 10), (6, 15), (7, 35), (8, 56)])
def test_at_first_every_team_is_possible(seats, total):
    book = notebook(begin("mayday", seats).view(TABLE))
    assert (len(set(book.teams)), book.total, book.clashes) == (total, total, ())


def test_one_card_marked_both_ways():
    tiles = Tile(1, 3, LEFT, H), Tile(2, 3, LEFT, X), Tile(4, 3, LEFT, H)
    book = after(*tiles, Tile(5, 3, RIGHT, H))
    assert book.clashes == (Clash(tiles, ClashKind.CARD),)
    assert set(book.teams) == {frozenset(team) for team in ((1, 2), (2, 4), (2, 5), (1, 4))}


@pytest.mark.parametrize("face", Team)
def test_three_cards_marked_alike(face):
    tiles = Tile(1, 3, LEFT, face), Tile(2, 3, MIDDLE, face), Tile(4, 3, RIGHT, face)
    assert after(*tiles[:2]).clashes == ()
    assert after(*tiles).clashes == (Clash(tiles, ClashKind.ROW),)


@pytest.mark.parametrize(("face", "team"), [(X, H), (H, X)])
def test_two_tiles_against_a_reveal(face, team):
    tiles = Tile(1, 3, LEFT, face), Tile(2, 3, RIGHT, face)
    assert after(tiles[0], ev.Entered(3, team)).clashes == ()
    assert after(*tiles, ev.Entered(3, team)).clashes == (Clash(tiles, ClashKind.COCKPIT),)


def test_tiles_against_the_viewers_own_team_and_eyes():
    on_me, seen = (Tile(1, 3, LEFT, X), Tile(2, 3, RIGHT, X)), Tile(1, 5, MIDDLE, X)
    secrets = ev.Briefed((None, None, H, None, None)), ev.Saw(5, MIDDLE, H)
    assert after(*on_me, seen).clashes == ()
    book = after(*secrets, *on_me, seen, viewer=3)
    assert book.clashes == (Clash(on_me, ClashKind.KNOWN), Clash((seen,), ClashKind.KNOWN))
    assert all(1 in team and 3 not in team for team in book.teams)


def fits(view, gang):
    """Whether every row can lie so that honest players' tiles, and all the viewer knows, are true."""
    for seat in view.table.seats:
        team = X if seat in gang else H
        true = [
            (tile.position, tile.claim) for tile in view.table.tiles if tile.target == seat and tile.looker not in gang
        ]
        true += [(position, face) for position in POSITIONS if (face := view.known.face(seat, position))]
        rows = permutations(shown_cards(team))
        if view.known.team(seat) not in (None, team):
            return False
        if not any(all(row[POSITIONS.index(position)] is face for position, face in true) for row in rows):
            return False
    return True


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_teams_are_exactly_those_that_fit_and_every_clash_holds_a_lie(seats):
    clashes = 0
    for match in games("hard", "random", seats, 3):
        deal = match.setup.chance["deal"]
        for viewer in (TABLE, HINDSIGHT, *match.seats):
            for moves in (seats, len(match.moves) // 2, len(match.moves) - 1):
                view = match.view(viewer, moves)
                every = map(frozenset, combinations(match.seats, view.table.counts.infiltrators))
                book = notebook(view)
                assert book.teams == tuple(gang for gang in every if fits(view, gang))
                assert gang_of(match) in book.teams
                for tiles, _ in book.clashes:
                    assert any(deal[t.target - 1][POSITIONS.index(t.position)] != t.claim[0].upper() for t in tiles)
                    clashes += 1
    assert clashes


@pytest.mark.parametrize("viewer", [TABLE, 1, 4])
def test_it_tells_nothing_that_the_viewer_cannot_know(viewer):
    first, second = twins("mayday", viewer, seed=0, seats=6)
    assert notebook(first.view(viewer)) == notebook(second.view(viewer))


def test_talk_proves_nothing():
    assert after(Remark(1, Stance.ACCUSE, 2)) == after()
