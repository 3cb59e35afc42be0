"""Game controllers, through SDL's virtual joystick."""

from random import Random

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.setup import Setup, Voting
from scenes.app.match.ending import Ending
from scenes.app.match.pause import Pause
from scenes.app.menus.help import Help
from scenes.app.menus.title import TitleScreen
from scenes.catalogue import GAME_UIS
from scenes.ui.input.controls import Device, Direction
from scenes.ui.input.gamepads import REPEAT_AFTER
from scenes.ui.input.pad_prompts import prompts
from scenes.ui.text import fonts
from scenes.ui.widgets.screen_keyboard import PAGES, next_form
from tests.scenes.crowd import at_random, play_to_the_end, play_until, step
from tests.scenes.driver import players
from tests.scenes.hardware import D_PAD, A, B, PadDriver, X, Y, d_pad_routes, spell
from tests.scenes.legibility import faults
from tests.scenes.ui.test_input_router import DEFAULT, FINAL, HERE, Pages
from tests.scenes.ui.test_scene_stack import Panel

START = pygame.CONTROLLER_BUTTON_START


@pytest.fixture
def sofa(tmp_path):
    with PadDriver(tmp_path) as driver:
        yield driver


def show(driver, scene):
    driver.stack.show(scene)
    driver.wait(5)
    return scene


def at_curtain(driver, game="getaway", **setup):
    driver.app.start(GAME_UIS[game], Setup(players(GAMES[game].rules.seat_counts[0]), **setup))
    play_until(driver, at_random(0), lambda driver: driver.at_curtain)


@pytest.mark.parametrize("game", GAMES)
def test_a_pad_alone_plays_from_the_title_to_the_ending_and_its_d_pad_reaches_every_control(sofa, game):
    press, stranded = sofa.press, set()

    def look_then_press(id):
        sofa.focus(id)
        widgets = sofa.stack.canvas.widgets
        stranded.update({each.id for each in widgets} - d_pad_routes(widgets, sofa.stack.focused).keys())
        press(id)

    sofa.press = look_then_press
    for id in ("settings", "done", "help", "back"):
        sofa.press(id)
    sofa.turn_shelf_to(game)
    for id in (f"play.{game}", "start"):
        sofa.press(id)
    play_to_the_end(sofa, at_random(1))
    assert isinstance(sofa.stack.top, Ending)
    for id in ("ending.debrief", "debrief.close", "ending.home"):
        sofa.press(id)
    assert isinstance(sofa.stack.top, TitleScreen) and stranded == set()


def test_a_pad_writes_names_in_letters_and_in_kana(sofa):
    for id in ("play.getaway", "seat.1.name"):
        sofa.press(id)
    spell(sofa, "Zoo")
    sofa.push(X)
    sofa.press("letters.accents")
    spell(sofa, "ë")
    sofa.push(START)
    assert sofa.stack.focused.id == "seat.1.name"
    sofa.press("seat.2.name")
    sofa.press("letters.katakana")
    for kana in "シユ":
        spell(sofa, kana)
        sofa.press("shift")
    sofa.focus("typed")
    spell(sofa, "ン")
    sofa.push(B)
    sofa.press("start")
    assert [player.name for player in sofa.match.setup.players] == ["Zoë", "ジュン"]


@pytest.mark.parametrize("forms", ["はばぱは", "つっづつ", "ウゥヴウ", "ヤャヤ", "んん", "かがか"])
def test_a_kana_steps_through_its_forms(forms):
    assert "".join(map(next_form, forms[:-1])) == forms[1:]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_the_keyboard_is_legible(sofa, language):
    sofa.app.change(language=language)
    for id in ("play.mayday", "seat.1.name"):
        sofa.press(id)
    for name, page in PAGES.items():
        sofa.press(f"letters.{name}")
        letters = "".join(page.rows)
        assert faults(sofa) == [] and not fonts.undrawable(letters + letters.upper())


def test_a_held_or_doubled_button_presses_once(sofa):
    pressed = show(sofa, Pages([[("pick", HERE, DEFAULT)], [("confirm", HERE, DEFAULT)]])).pressed
    sofa.push(A)
    sofa.wait(0.13)
    sofa.hold(A)
    for _ in range(10):
        sofa.wait(0.5)
        sofa.pump()
    sofa.hold(A, False)
    assert pressed == ["pick"]
    sofa.push(A)
    assert pressed == ["pick", "confirm"]


@pytest.mark.parametrize("arrival", ["pad", "window"])
def test_a_button_that_is_down_as_its_pad_or_the_window_arrives_presses_nothing(sofa, arrival):
    pressed = show(sofa, Pages([[("go", HERE, DEFAULT)]])).pressed
    if arrival == "pad":
        sofa.pad = sofa.plug_in()
    else:
        sofa.send(pygame.WINDOWFOCUSGAINED)
    sofa.push(A)
    assert pressed == []
    sofa.wait(1)
    sofa.push(A)
    assert pressed == ["go"]


def test_pulling_out_the_pad_in_use_closes_the_curtain_and_another_carries_on(sofa):
    at_curtain(sofa)
    idle, spare = sofa.plug_in(), sofa.plug_in()
    assert "Controller connected. A presses" in sofa.text
    sofa.press("curtain.open")
    idle.pull_out()
    sofa.pump()
    assert sofa.in_private
    sofa.pad.pull_out()
    sofa.pump()
    assert sofa.at_curtain and "Controller disconnected" in sofa.text and not prompts(sofa.stack.canvas)
    sofa.wait(6)
    sofa.pad = spare
    sofa.press("curtain.open")
    assert sofa.in_private and "Controller" not in sofa.text


def test_the_stick_steps_once_then_repeats_and_ignores_drift(sofa):
    panel = show(sofa, Panel())
    sofa.focus("level")
    for share in (0.2, -0.5, 0.7, 0.9, 0.5, 0.8):
        sofa.tilt(pygame.CONTROLLER_AXIS_LEFTX, share)
    sofa.tilt(pygame.CONTROLLER_AXIS_LEFTY, 0.7)
    assert (panel.level, sofa.stack.focused.id) == (6, "level")
    sofa.wait(REPEAT_AFTER + 0.01)
    assert panel.level == 7
    sofa.pad.pull_out()
    sofa.pump()
    sofa.wait(5)
    assert panel.level == 7


def test_the_right_stick_and_the_triggers_scroll(sofa):
    panel = show(sofa, Panel())
    for axis, rest in ((pygame.CONTROLLER_AXIS_RIGHTY, 0), (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, -1)):
        sofa.tilt(axis, 1)
        sofa.tilt(axis, rest)
    sofa.wait(5)
    assert panel.position.first == 6


def test_the_prompts_follow_the_device_in_use(sofa):
    sofa.press("play.getaway")
    assert prompts(sofa.stack.canvas) == {"start": "A", "back": "B", "help": "Y"}
    assert {"A", "B", "Y"} <= set(sofa.text.splitlines()) and not pygame.display.get_allow_screensaver()
    sofa.devices.router.use(Device.PLAYSTATION_PAD)
    assert {"○", "△"} <= set(sofa.text.splitlines())
    sofa.key(pygame.K_TAB)
    sofa.wait(0)
    assert not {"A", "B", "Y", "○"} & set(sofa.text.splitlines()) and pygame.display.get_allow_screensaver()


def test_the_marked_buttons_do_what_they_mark(sofa):
    at_curtain(sofa)
    sofa.press("curtain.open")
    sofa.push(B)
    sofa.press("curtain.table")
    sofa.settle()
    sofa.push(START)
    assert isinstance(sofa.stack.top, Pause)
    sofa.push(Y)
    assert isinstance(sofa.stack.top, Help)


def test_holding_a_direction_into_a_final_button_does_not_count_as_aiming_at_it(sofa):
    pressed = show(sofa, Pages([[("continue", HERE, DEFAULT)], [("punch", HERE, FINAL)]])).pressed
    sofa.hold(D_PAD[Direction.UP])
    sofa.push(A)
    sofa.wait(0.7)
    sofa.push(A)
    assert pressed == ["continue"]


@pytest.mark.parametrize(("game", "expected"), [("getaway", 3), ("mayday", 2)])
def test_the_focus_starts_anywhere_among_secret_choices_is_silent_and_leaves_with_them(sofa, game, expected):
    at_curtain(sofa, game, voting=Voting.BALLOT)
    choose, kinds = at_random(0), set()
    for _ in range(40):
        sofa.settle()
        if "role.done" in sofa.widgets:
            sofa.press("role.done")
        prompt = sofa.match_scene.front.screen.context.prompt if sofa.in_private else None
        if prompt and len(prompt.options) > 1 and prompt.kind not in kinds:
            kinds.add(prompt.kind)
            starts = set()
            for seed in range(40):
                sofa.stack.rng = Random(seed)
                sofa.stack.focus(None)
                starts.add(sofa.stack.focused.id)
            assert len(starts) > 1, prompt.kind
            heard = len(sofa.ear.heard)
            for button in (*D_PAD.values(), B):
                assert len(sofa.ear.heard) == heard
                sofa.push(button)
            assert sofa.at_curtain and sofa.stack.focused.id == "curtain.open"
        step(sofa, choose)
        if len(kinds) == expected:
            break
    assert len(kinds) == expected
