"""Typing names, with events shaped like those that fcitx5 with Anthy and a Russian layout send under X11."""

import os

import pygame
import pytest

from assets.phrases import LANGUAGES
from scenes.ui.input.editing import Edit, TextEditor
from scenes.ui.text import fonts
from scenes.ui.theme import BOLD
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults

FAMILY = "👩\u200d👩\u200d👧"


@pytest.fixture
def typist(tmp_path):
    driver = Driver(tmp_path)
    driver.press("play.getaway")
    driver.press("seat.1.name")
    return driver


def entry(driver):
    return driver.widgets["seat.1.name"].entry


def compose(driver, text, start, length):
    driver.send(pygame.TEXTEDITING, text=text, start=start, length=length)


@pytest.mark.parametrize("start", [-1, 0, 1, 99])
@pytest.mark.parametrize("length", [-1, 0, 1, 99])
def test_a_composition_shows_whatever_its_caret(typist, start, length):
    compose(typist, "あ", start, length)
    assert "あ" in typist.text.splitlines()


def test_a_long_composition_is_put_together_from_its_parts(typist):
    assert os.environ["SDL_IME_SUPPORT_EXTENDED_TEXT"] == "0"
    for tail in ("さ", "さs", "さし"):
        compose(typist, "あいうえおかきくけこ", 0, 10)
        compose(typist, tail, 10, len(tail))
        assert entry(typist).composing == "あいうえおかきくけこ" + tail
    assert "こさし" in typist.text
    typist.type("あいうえおか菊毛越さ")
    typist.type("し")
    assert entry(typist).with_composition == "あいうえおか菊毛越さし"


def test_a_composition_that_is_cut_short_with_its_caret_at_the_end_is_no_sequel(typist):
    for _ in range(2):
        compose(typist, "あいうえおかきくけこ", 10, 0)
    assert entry(typist).composing == "あいうえおかきくけこ"


@pytest.mark.parametrize("presses", [["start"], ["seat.2.name", "start"], ["back", "play.getaway", "start"]])
def test_leaving_the_field_keeps_the_composition(typist, presses):
    compose(typist, "やまだ", 0, 3)
    assert "empty" not in typist.text
    for id in presses:
        typist.press(id)
        compose(typist, "", 0, 0)
    assert [player.name for player in typist.match.setup.players] == ["やまだ", "Ben"]


def shortcut(driver, letter, scancode, mod=pygame.KMOD_LCTRL):
    driver.send(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod)
    if not letter.isascii():
        driver.type(letter)
    driver.send(pygame.KEYUP, key=ord(letter), scancode=scancode, mod=mod)


@pytest.mark.parametrize(
    ("letter", "scancode", "result"),
    [("м", pygame.KSCAN_V, "Даша"), ("v", pygame.KSCAN_PERIOD, "Даша"), ("k", pygame.KSCAN_V, "Ana")],
    ids=["russian", "dvorak v", "dvorak k"],
)
def test_shortcuts_work_on_any_layout_and_type_nothing(typist, monkeypatch, letter, scancode, result):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Даша")
    shortcut(typist, letter, scancode)
    assert entry(typist).text == result
    typist.key(pygame.K_END)
    typist.type("м")
    assert entry(typist).text == result + "м"


def test_altgr_still_types(typist):
    shortcut(typist, "ą", pygame.KSCAN_A, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert entry(typist).text == "ą"


@pytest.mark.parametrize("name", ["علی\u200cرضا", FAMILY])
def test_joiners_reach_the_saved_game_but_direction_overrides_do_not(typist, tmp_path, name):
    for character in "\u202e" + name:
        typist.type(character)
    typist.press("start")
    again = Driver(tmp_path)
    again.press("continue")
    assert again.match.setup.players[0].name == name


def test_the_caret_and_backspace_take_an_emoji_whole():
    editor = TextEditor(f"a{FAMILY}b{FAMILY}", 40)
    for edit in (Edit.BACKSPACE, Edit.LEFT, Edit.LEFT):
        editor.edit(edit)
    assert (editor.text, editor.caret) == (f"a{FAMILY}b", 1)


def test_a_click_on_the_left_of_a_right_to_left_name_puts_the_caret_at_its_end(typist):
    typist.type("שלום")
    box, viewport = typist.widgets["seat.1.name"].box, typist.stack.sprite_cache.viewport
    for x, caret in ((fonts.width("שלום", BOLD, 40) + 16, 0), (16, 4)):
        typist.click_at(viewport.to_pixel((box.x + x, box.cy)))
        assert entry(typist).caret == caret


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", ["ibus", "fcitx"])
def test_under_ibus_the_field_says_that_pasting_works(typist, monkeypatch, method, language):
    monkeypatch.setenv("XMODIFIERS", f"@im={method}")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    typist.app.change(language=language)
    typist.send(pygame.MOUSEMOTION, pos=(1, 1))
    assert ("Ctrl+V" in typist.text) == (method == "ibus") and faults(typist) == []


@pytest.mark.parametrize(
    ("key", "mod", "toggles"),
    [
        (pygame.K_f, pygame.KMOD_LGUI, True),
        (pygame.K_RETURN, pygame.KMOD_LALT, True),
        (pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL, False),
        (pygame.K_f, 0, False),
    ],
)
def test_fullscreen_has_keys_that_a_mac_lets_through(typist, key, mod, toggles):
    typist.key(key, mod)
    assert typist.app.settings.fullscreen == toggles
