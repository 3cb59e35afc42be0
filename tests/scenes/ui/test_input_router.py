"""Only a deliberate press acts, from any device."""

from functools import partial

import pygame
import pytest

from scenes.ui.geometry import Box
from scenes.ui.layout import Panel
from scenes.ui.scene import Scene
from scenes.ui.theme import INK
from scenes.ui.widgets import Button
from tests.scenes.ambushes import Ambushes
from tests.scenes.app_driver import AppDriver

HERE, THERE = Box(100, 100, 400, 100), Box(100, 400, 400, 100)
DEFAULT, GUARDED = {"default": True}, {"guarded": True}
FINAL = DEFAULT | GUARDED


class Pages(Scene):
    """Each press turns to the next page of buttons, and the last page stays."""

    def __init__(self, pages):
        self.pages, self.pressed = pages, []

    def build(self):
        buttons = (
            Button(id, id, partial(self.pressed.append, id), **more).at(box)
            for id, box, more in self.pages[min(len(self.pressed), len(self.pages) - 1)]
        )
        return Panel(*buttons, fill=INK)


@pytest.fixture
def show(tmp_path):
    def show(*pages):
        driver, scene = AppDriver(tmp_path), Pages(pages)
        driver.stack.show(scene)
        assert driver.widgets
        driver.wait(5)
        return driver, scene.pressed

    return show


def click(driver, box=HERE):
    driver.click_at(driver.stack.sprite_cache.viewport.to_pixel(box.centre))


def enter(driver):
    driver.key(pygame.K_RETURN)


def space(driver):
    driver.key(pygame.K_SPACE)


def button_event(driver, kind, id):
    driver.send(kind, pos=driver.position(id), button=pygame.BUTTON_LEFT)


@pytest.mark.parametrize("first_repeat", [0.03, 0.66])
def test_a_key_held_since_before_the_window_had_the_focus_confirms_nothing(show, first_repeat):
    driver, pressed = show([("open", HERE, FINAL)])
    driver.send(pygame.WINDOWFOCUSGAINED)
    driver.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    driver.send(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    driver.wait(first_repeat)
    for _ in range(4):
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait(0.6)
    driver.send(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    assert pressed == []
    enter(driver)
    assert pressed == ["open"]


def test_a_click_that_comes_with_the_focus_does_nothing_final(show):
    driver, pressed = show([("open", HERE, FINAL)])
    driver.send(pygame.WINDOWFOCUSGAINED)
    click(driver)
    assert pressed == []


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE])
def test_a_key_with_a_modifier_confirms_nothing_but_a_lock_is_no_modifier(show, key):
    driver, pressed = show([("go", HERE, DEFAULT)])
    for mod in (pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT):
        driver.key(key, mod)
    assert pressed == []
    driver.key(key, pygame.KMOD_NUM | pygame.KMOD_CAPS)
    assert pressed == ["go"]


def test_a_click_with_a_modifier_does_nothing_final(show, monkeypatch):
    driver, pressed = show([("open", HERE, FINAL)])
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LALT)
    click(driver)
    assert pressed == []


@pytest.mark.parametrize(("first", "again"), [(enter, enter), (space, enter), (click, click), (click, enter)])
@pytest.mark.parametrize("gap", [0.12, 0.45])
def test_a_run_of_presses_never_reaches_a_second_widget(show, first, again, gap):
    driver, pressed = show([("pick", HERE, DEFAULT)], [("confirm", HERE, DEFAULT)])
    first(driver)
    for _ in range(6):
        driver.wait(gap)
        again(driver)
    assert pressed == ["pick"]
    driver.wait(0.6)
    again(driver)
    assert pressed == ["pick", "confirm"]


def test_a_slow_frame_does_not_part_a_doubled_press(show):
    driver, pressed = show([("pick", HERE, DEFAULT)], [("confirm", HERE, DEFAULT)])
    enter(driver)
    driver.wait(0.8)
    driver.devices.router.lag = 0.8
    enter(driver)
    assert pressed == ["pick"]


@pytest.mark.parametrize("press", [enter, click])
def test_a_widget_repeats_but_its_namesake_on_the_next_screen_does_not(show, press):
    driver, pressed = show([("more", HERE, DEFAULT)])
    press(driver)
    press(driver)
    driver.stack.new_screen()
    press(driver)
    assert pressed == ["more", "more"]


@pytest.mark.parametrize("more", [{}, GUARDED])
def test_quick_play_works_when_each_press_is_aimed(show, more):
    driver, pressed = show([("a", HERE, DEFAULT), ("b", THERE, more)])
    for _ in range(2):
        driver.key(pygame.K_TAB)
        enter(driver)
    for box in (HERE, THERE):
        click(driver, box)
    assert pressed == ["a", "b", "a", "b"]


def test_a_button_looks_pressed_and_acts_on_release(show):
    driver, pressed = show([("vote", HERE, GUARDED)])
    driver.hover("vote")
    hovered = driver.pixels()
    button_event(driver, pygame.MOUSEBUTTONDOWN, "vote")
    assert pressed == [] and driver.pixels() != hovered
    button_event(driver, pygame.MOUSEBUTTONUP, "vote")
    assert pressed == ["vote"] and driver.pixels() == hovered


def test_dragging_off_cancels_and_dragging_back_does_not(show):
    driver, pressed = show([("a", HERE, {}), ("b", THERE, {})])
    button_event(driver, pygame.MOUSEBUTTONDOWN, "a")
    driver.hover("b")
    button_event(driver, pygame.MOUSEBUTTONUP, "b")
    assert (pressed, driver.ear.heard) == ([], [])
    button_event(driver, pygame.MOUSEBUTTONDOWN, "a")
    driver.hover("b")
    driver.hover("a")
    button_event(driver, pygame.MOUSEBUTTONUP, "a")
    assert pressed == ["a"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.stack.new_screen(),
        lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.key(pygame.K_ESCAPE),
    ],
)
def test_an_interrupted_click_does_nothing(show, interrupt):
    driver, pressed = show([("a", HERE, {})])
    button_event(driver, pygame.MOUSEBUTTONDOWN, "a")
    interrupt(driver)
    driver.wait(5)
    button_event(driver, pygame.MOUSEBUTTONUP, "a")
    assert pressed == []


@pytest.mark.parametrize("name", ["punch", "continue"])
@pytest.mark.parametrize("mean_it", [lambda driver: driver.wait(1), lambda driver: driver.hover("other")])
def test_a_final_button_that_appears_under_the_pointer_waits_for_a_move_or_a_long_look(show, name, mean_it):
    driver, pressed = show([("continue", HERE, {})], [(name, HERE, GUARDED), ("other", THERE, {})])
    click(driver)
    driver.frame()
    driver.wait(0.9)
    click(driver)
    assert pressed == ["continue"]
    mean_it(driver)
    click(driver)
    assert pressed == ["continue", name]


def test_closing_the_window_asks_the_app(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("scenes.app.app.App.quit", lambda app: asked.append(app))
    driver = AppDriver(tmp_path)
    driver.send(pygame.WINDOWCLOSE)
    driver.send(pygame.QUIT)
    assert len(asked) == 2 and driver.stack.running


@pytest.mark.parametrize(
    ("arrival", "exempt", "found"),
    [
        (("punch", HERE, GUARDED), (), ["punch appeared under the pointer"]),
        (("punch", THERE, FINAL), (), ["punch appeared under the focus"]),
        (("punch", THERE, FINAL), ["pun*"], []),
        (("punch", THERE, GUARDED), (), []),
        (("punch", HERE, FINAL | {"why_not": "not yet"}), (), []),
        (("next", HERE, DEFAULT), (), []),
    ],
)
def test_the_watcher_reports_ambushes_and_nothing_else(show, arrival, exempt, found):
    driver, _ = show([("continue", HERE, DEFAULT)], [arrival])
    ambushes = Ambushes(driver, exempt)
    driver.press("continue")
    assert ambushes.found == found


def test_a_final_button_that_takes_the_focus_waits_longer_and_says_why(show):
    driver, pressed = show([("continue", HERE, DEFAULT)], [("punch", THERE, FINAL)])
    enter(driver)
    driver.wait(0.7)
    enter(driver)
    assert pressed == ["continue"] and "only just appeared" in driver.text
    driver.wait(0.7)
    enter(driver)
    assert pressed == ["continue", "punch"] and "only just appeared" not in driver.text


@pytest.mark.parametrize("press", [enter, click])
def test_any_button_refuses_a_press_that_was_on_its_way_before_it_appeared(show, press):
    driver, pressed = show([("continue", HERE, DEFAULT)], [])
    press(driver)
    driver.frame()
    driver.wait(3)  # An animation, which the player is about to skip.
    driver.stack.top.pages[1].append(("choice", HERE, DEFAULT))
    driver.stack.refresh()
    driver.wait(0.1)
    press(driver)
    assert pressed == ["continue"]
    driver.wait(0.6)
    press(driver)
    assert pressed == ["continue", "choice"]
