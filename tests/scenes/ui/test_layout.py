"""The layout pass: where a tree's nodes come to lie."""

from random import Random

import pytest

from scenes.ui.art.sprite_cache import SpriteCache
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.input.controls import Attention
from scenes.ui.layout import (
    CENTRE,
    END,
    START,
    Art,
    Caption,
    Column,
    FirstFit,
    Grid,
    Label,
    Moving,
    Node,
    Panel,
    Paragraph,
    Piece,
    Row,
    Space,
    Spread,
    Stack,
    Travel,
    Wrap,
)
from scenes.ui.widgets import Button

SENTENCE = "The negotiator lays two cards face down, and the criminal opens what he trusts."


def laid(tree, box=STAGE, large=False, size=(1920, 1080)):
    ui = Canvas(SpriteCache(Viewport.fitting(size)), "en", Attention(), large_text=large)
    tree.place(ui, box)
    return ui


def places(tree, box):
    return list(laid(tree, box).landmarks.values())


def block(key, w=None, h=None):
    return Node().sized(w, h).keyed(key)


def test_a_row_shares_what_is_left_by_weight():
    row = Row(block("a", 100), None, block("b").grow(), block("c", h=20).grow(3), gap=10)
    assert places(row, Box(0, 0, 520, 50)) == [Box(0, 0, 100, 50), Box(110, 0, 100, 50), Box(220, 15, 300, 20)]


@pytest.mark.parametrize(("justify", "top"), [(START, 0), (CENTRE, 25), (END, 50)])
def test_a_column_places_its_spare_room(justify, top):
    column = Column(block("a", h=20), Space(10), block("b", h=20), justify=justify)
    assert places(column, Box(0, 0, 40, 100)) == [Box(0, top, 40, 20), Box(0, top + 30, 40, 20)]


def test_a_grid_has_equal_cells():
    grid = Grid(*map(block, "abc"), columns=2, gap=10)
    assert places(grid, Box(0, 0, 110, 50)) == [Box(0, 0, 50, 20), Box(60, 0, 50, 20), Box(0, 30, 50, 20)]


def test_a_spread_overlaps_and_a_wrap_breaks():
    assert [box.x for box in places(Spread(*(block(key, 60) for key in "abc"), gap=5), Box(0, 0, 100, 9))] == [
        0,
        20,
        40,
    ]
    wrap = Wrap(*(block(key, 40, 10) for key in "abc"), gap=5)
    assert [box[:2] for box in places(wrap, Box(0, 0, 100, 90))] == [(0, 0), (45, 0), (0, 15)]


def test_anchors_parts_and_pins_add_nothing_to_a_stack():
    floating = block("b").at(Box(5, 6, 7, 8)), block("c").part(0.5, 0, 0.5, 1), block("d", 10, 10).pinned(1, 0)
    stack = Stack(block("a", 40, 20).margin(10), *floating).centred()
    assert places(stack, Box(0, 0, 100, 100)) == [(30, 40, 40, 20), (5, 6, 7, 8), (50, 30, 30, 40), (75, 25, 10, 10)]


@pytest.mark.parametrize("size", [(1024, 576), (1280, 720), (1920, 1080), (2561, 1441)])
@pytest.mark.parametrize("large", [False, True])
def test_text_that_is_given_what_it_asks_for_keeps_its_size(size, large):
    rng = Random(1)
    for _ in range(40):
        text, points = SENTENCE[: rng.randrange(5, 60)].strip(), rng.choice([22, 24, 28, 34])
        paragraph = Paragraph(text, points).at_most(rng.randrange(400, 900))
        for node in (Label(text, points), Caption(text, points, icon="icon/eye"), paragraph):
            (label,) = laid(Panel(Row(node).margin(7)).centred(), large=large, size=size).labels
            assert label.size == pytest.approx(min(48, points * 1.5) if large else points, abs=1)
            assert " ".join(label.lines) == text


def test_large_text_pushes_its_neighbour_down():
    def below(large):
        return laid(Column(Paragraph(SENTENCE), block("next", h=9)), Box(0, 0, 500, 900), large).landmarks["next"].y

    assert below(large=True) > 1.9 * below(large=False)


def test_a_long_sentence_wraps_before_a_button_shrinks():
    ui = laid(Row(Paragraph(SENTENCE), Button("ok", "Confirm")), Box(0, 0, 700, 200))
    assert [(len(label.lines), label.size) for label in ui.labels] == [(2, 24), (1, 30)]


@pytest.mark.parametrize(("width", "chosen"), [(1200, "wide"), (300, "narrow")])
def test_the_first_arrangement_that_fits_is_taken(width, chosen):
    tree = FirstFit(Paragraph(SENTENCE).keyed("wide"), block("narrow"))
    assert list(laid(tree, Box(0, 0, width, 400)).landmarks) == [chosen]


def test_a_keyed_picture_travels_and_ends_where_it_would_lie_at_rest():
    def tree(x, side, pose):
        card = Art("mayday/id-back").keyed("card").posed(pose).at(Box.around((x, 500), side))
        return Stack(Art("icon/eye").keyed("still").at(Box(0, 0, 50, 50)), card)

    def frame(ui):
        return [tuple(blit[1]) for blit in ui.blits()]

    def at(t):
        return frame(laid(Travel(tree(200, 70, Pose()), tree(1000, 140, Pose(90)), lambda: t)))

    assert at(0) == frame(laid(tree(200, 70, Pose())))
    assert at(1) == frame(laid(tree(1000, 140, Pose(90))))
    assert Box(*at(0.5)[1]).cx == pytest.approx(600, abs=1)


def test_a_piece_looks_the_same_whichever_of_two_nearly_equal_boxes_made_it():
    def card():
        return Row(Art("icon/eye").grow(), Panel(fill="#FF0000", radius=8).grow())

    def picture(width):
        [(surface, *_)] = laid(Piece(card), Box(0, 0, width, 70)).blits()
        return surface.get_buffer().raw

    assert picture(100.6) == picture(101.4)


def test_a_frame_in_motion_looks_the_same_whatever_was_drawn_before():
    def hotels():
        return Stack(*(Art("getaway/hotel").sized(300, 260).posed(Pose(angle)) for angle in (90, 3, 6, 9)))

    def frame(ui):
        Moving(hotels).place(ui, STAGE)
        return [blit[0].get_buffer().raw for blit in ui.blits()[-4:]]

    assert frame(laid(hotels())) == frame(laid(Stack()))
