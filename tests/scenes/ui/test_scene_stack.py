from functools import partial

import pygame
import pytest

from assets.phrases import Phrase
from scenes.ui.canvas import Pose
from scenes.ui.geometry import Box
from scenes.ui.input.editing import TextEditor
from scenes.ui.layout import Art, Backdrop, Moving, Node, Stack
from scenes.ui.placement import first_size
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import FRESH
from scenes.ui.widgets import Button, ScrollList, ScrollPosition, Slider
from scenes.ui.widgets.text_field import TextField
from tests.scenes.driver import Driver


class Panel(Scene):
    def __init__(self):
        self.pressed = []
        self.entry = TextEditor("Ana", 10)
        self.level = 5
        self.position = ScrollPosition()
        self.x = None

    def build(self):
        def button(name, box, **more):
            return Button(name, name, partial(self.pressed.append, name), **more).at(box)

        def row(index):
            self.rows.append(index)
            return Node()

        def face():
            return Art("crew/gold").posed(Pose(self.x)).at(Box(self.x, 150, 200, 200))

        self.rows = []
        return Stack(
            Backdrop("app/backdrop-menu"),
            button("first", Box(0, 0, 300, 80), default=True),
            button("last", Box(1620, 1000, 300, 80)),
            button("below", Box(0, 200, 300, 80), guarded=True),
            button("off", Box(400, 0, 300, 80), why_not=Phrase("ui.no_more")),
            TextField("name", self.entry, "name").at(Box(800, 400, 400, 64)),
            Slider("level", "level", level=self.level, most=10, change=partial(setattr, self, "level")).at(
                Box(784, 600, 432, 50)
            ),
            ScrollList("list", self.position, count=30, row=row, row_height=40).at(Box(1300, 300, 400, 400)),
            Moving(face) if self.x is not None else None,
        )


def staged(tmp_path, **how):
    driver, panel = Driver(tmp_path, **how), Panel()
    driver.stack.show(panel)
    return driver, panel


@pytest.mark.parametrize(
    ("size", "density", "corner"),
    [
        ((1024, 576), 1, (1000, 560)),
        ((1280, 800), 1, (1250, 745)),
        ((1024, 768), 1, (1000, 655)),
        ((3840, 1080), 1, (2850, 1050)),
        ((3840, 2160), 2, (1890, 1050)),
    ],
)
def test_clicks_land_at_every_size_shape_and_density(tmp_path, size, density, corner):
    driver, panel = staged(tmp_path, size=size, density=density)
    driver.click_at(corner)
    assert panel.pressed == ["last"]
    edges = [(0, 0), (size[0] - 1, size[1] - 1)]
    assert all(driver.frame().get_at(pixel)[:3] != (0, 0, 0) for pixel in edges)


@pytest.mark.parametrize("desktop", [(1024, 768), (1366, 768), (1920, 1080), (2560, 1600), (3840, 2160), (800, 600)])
def test_the_first_window_fits_the_desktop(desktop):
    w, h = first_size(desktop)
    assert desktop[0] * 0.7 <= w <= desktop[0] and h < desktop[1] and w * 9 == h * 16


def test_an_idle_screen_paints_nothing(tmp_path):
    driver, _ = staged(tmp_path)
    assert driver.stack.paint(driver.surface)
    driver.wait(5)
    driver.stack.refresh()
    assert not driver.stack.paint(driver.surface)


def test_painting_only_the_changes_gives_the_same_picture_as_painting_all(tmp_path):
    driver, panel = staged(tmp_path)
    for panel.x in (10, 47, 300, 900):
        driver.hover("first" if panel.x < 100 else "off")
        driver.stack.refresh()
        patched = driver.pixels()
        driver.resize(driver.surface.size)
        assert driver.pixels() == patched


def test_a_disabled_button_says_why_and_sounds_like_any_other(tmp_path):
    driver, panel = staged(tmp_path)
    driver.click_at(driver.position("off"))
    assert (panel.pressed, driver.ear.heard) == ([], ["press"])
    assert "There is no more this way." in driver.text


def test_a_guarded_button_ignores_any_run_of_quick_presses(tmp_path):
    driver, panel = staged(tmp_path)
    for _ in range(20):
        driver.click_at(driver.position("below"))
        driver.wait(FRESH * 0.8)
    assert not panel.pressed
    driver.press("below")
    assert panel.pressed == ["below"]


def test_a_held_key_presses_once(tmp_path):
    driver, panel = staged(tmp_path)
    for _ in range(5):
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait(1)
    assert panel.pressed == ["first"]


def test_arrows_move_the_focus_by_place_and_it_shows(tmp_path):
    driver, _ = staged(tmp_path)
    plain = driver.pixels()
    visited = []
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_UP, pygame.K_RIGHT):
        driver.key(key)
        visited.append(driver.stack.focused.id)
    assert visited == ["first", "below", "first", "off"]
    assert driver.pixels() != plain


def test_a_slider_follows_the_pointer_and_the_arrows(tmp_path):
    driver, panel = staged(tmp_path, size=(1920, 1080))
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(880, 620), button=1)
    assert panel.level == 2
    driver.send(pygame.MOUSEMOTION, pos=(1900, 100))
    driver.send(pygame.MOUSEBUTTONUP, pos=(1900, 100), button=1)
    driver.send(pygame.MOUSEMOTION, pos=(880, 620))
    assert panel.level == 10
    driver.focus("level")
    driver.key(pygame.K_LEFT)
    assert panel.level == 9


def test_a_list_scrolls_by_wheel_key_and_button_and_stops_at_its_end(tmp_path):
    driver, panel = staged(tmp_path)
    driver.hover("list.down")
    driver.send(pygame.MOUSEWHEEL, y=-2)
    driver.key(pygame.K_PAGEDOWN)
    driver.frame()
    assert panel.rows == list(range(7, 17))
    driver.press("list.down")
    driver.press("list.down")
    assert driver.widgets["list.down"].why_not and panel.rows == list(range(20, 30))


def test_an_input_method_composes_in_place_and_keeps_the_keys_meanwhile(tmp_path):
    driver, panel = staged(tmp_path)
    driver.press("name")
    driver.send(pygame.TEXTEDITING, text="たろう", start=3, length=0)
    assert "たろう" in driver.text and panel.entry.text == ""
    driver.key(pygame.K_RETURN)
    driver.type("太郎")
    assert (panel.entry.text, panel.entry.composing, driver.stack.focused.id) == ("太郎", "", "name")


def test_a_field_is_edited_by_keys_and_takes_a_paste(tmp_path, monkeypatch):
    driver, panel = staged(tmp_path)
    driver.press("name")
    for key, mod in ((pygame.K_END, 0), (pygame.K_LEFT, pygame.KMOD_SHIFT), (pygame.K_DELETE, 0), (pygame.K_HOME, 0)):
        driver.key(key, mod)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "J\0o\r\nB \n")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    assert panel.entry.text == "Jo BAn"
    driver.type("123456")
    assert panel.entry.text == "Jo B1234An" and panel.entry.overflowed


def test_art_for_later_waits_until_a_new_size_has_lasted_a_frame(tmp_path, monkeypatch):
    driver, panel = staged(tmp_path)
    asked = []
    monkeypatch.setattr(panel, "art", lambda: asked.append(driver.stack.sprite_cache.viewport.size))
    for size in ((1100, 620), (1120, 630), (1140, 640), (1140, 640), (1140, 640)):
        driver.stack.paint(pygame.Surface(size, 0, 32))
    assert asked == [(1140, 640)]
