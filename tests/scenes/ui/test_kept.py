"""Parts of a tree that are laid out once."""

from scenes.ui.art import sprites
from scenes.ui.art.layout_cache import LayoutCache
from scenes.ui.art.sprite_cache import SpriteCache
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.input.controls import Attention
from scenes.ui.layout import Art, Kept, Label, Row, Travel
from scenes.ui.widgets import Group, Pressable

BOX = Box(100, 100, 300, 80)


class Painter:
    def __init__(self):
        self.cache = SpriteCache(Viewport.fitting((480, 270)))
        self.built = []

    def control(self, words):
        self.built.append(words)
        return Pressable("it", words, look=lambda lit: Label("lit" if lit else words))

    def draw(self, tree, box=BOX, **attention):
        ui = Canvas(self.cache, "en", Attention(**attention))
        tree.place(ui, box)
        return ui


def test_a_part_is_built_again_only_for_other_arguments_or_another_box():
    painter = Painter()
    for words, box in (("one", BOX), ("one", BOX), ("two", BOX), ("one", BOX), ("one", BOX.moved(5, 0))):
        ui = painter.draw(Row(Kept(painter.control, words)), box)
        assert ui.labels[0].lines == (words,) and ui.widgets[0].box.x == box.x
    assert painter.built == ["one", "two", "one"]


def test_a_kept_control_lights_up_and_goes_out():
    painter = Painter()
    seen = [
        painter.draw(Kept(painter.control, "dark"), hovered=id).labels[0].lines for id in ("it", None, "it", "other")
    ]
    assert seen == [("lit",), ("dark",), ("lit",), ("dark",)]


def test_a_group_does_not_rename_a_kept_control_for_good():
    painter = Painter()
    assert painter.draw(Group("group", Kept(painter.control, "one"))).widgets[0].group == "group"
    assert painter.draw(Kept(painter.control, "one")).widgets[0].group is None


def test_a_kept_picture_still_travels():
    def key(box):
        return Art("icon/eye").keyed("key").at(box)

    painter = Painter()
    here, there = BOX, BOX.moved(500, 0)
    for box in (here, there):
        painter.draw(Kept(key, box), STAGE)
    travelling = painter.draw(Travel(Kept(key, here), Kept(key, there), float), STAGE)
    assert [blit[1] for blit in travelling.blits()] == [blit[1] for blit in painter.draw(key(here), STAGE).blits()]


def test_layouts_that_go_unused_are_forgotten_and_those_in_use_stay():
    cache = LayoutCache(room=1_000_000)
    for number in range(1, 101):
        cache.keep(number, number, [sprites.blank((100, 100))])
        assert cache.get(1) == 1
    assert 12 <= sum(number in cache._young or number in cache._old for number in range(101)) <= 26
    assert cache.get(2) is None
