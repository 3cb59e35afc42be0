from itertools import combinations

import pytest

from game.mayday.pieces import COUNTS, POSITIONS, Position
from scenes.mayday.board import layout
from scenes.mayday.pieces import sign_width
from scenes.ui.geometry import Box


@pytest.mark.parametrize("size", COUNTS)
def test_each_outer_card_lies_next_to_the_neighbour_who_looks_at_it(size):
    mats = layout.cabin(size)
    for seat, mat in mats.items():
        onward = mats[seat % size + 1]
        pairs = [(ours, theirs) for ours in POSITIONS for theirs in POSITIONS]
        if mat.upper is onward.upper:
            nearest = min(pairs, key=lambda pair: abs(mat.card(pair[0]).cx - onward.card(pair[1]).cx))
        else:
            # Across the aisle, both lie at the same end of their rows.
            way = 1 if mat.upper else -1
            nearest = max(pairs, key=lambda pair: way * (mat.card(pair[0]).cx + onward.card(pair[1]).cx))
        assert nearest == (Position.LEFT, Position.RIGHT)


@pytest.mark.parametrize("size", COUNTS)
def test_seats_and_their_places_in_the_aisle_do_not_overlap(size):
    mats = layout.cabin(size)
    boxes = [mat.box for mat in mats.values()] + [layout.tab(size, seat) for seat in mats]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("count", range(1, 7))
def test_up_to_six_tiles_lie_apart_under_each_card(count):
    mat = layout.cabin(8)[1]
    tiles = [mat.tile(position, index, count) for position in POSITIONS for index in range(count)]
    assert not any(one.overlaps(other) for one, other in combinations(tiles, 2))
    assert not any(tile.overlaps(mat.history) for tile in tiles) and min(map(sign_width, tiles)) >= 20
    assert all(mat.box.holds(tile[:2]) and mat.box.holds((tile.right, tile.bottom)) for tile in tiles)


@pytest.mark.parametrize("count", range(4, 7))
def test_crowded_tiles_keep_a_readable_sign_on_a_narrow_seat(count):
    mat = layout.Mat(1, Box(0, 0, 220, 320), True, layout.Measures(94, 88, 34, 3))
    assert sign_width(mat.tile(Position.MIDDLE, count - 1, count)) >= 17
