import pytest

from assets.phrases import Phrase
from scenes.cli.environment import load_pygame
from scenes.ui import fonts
from scenes.ui.sprites import Cache
from scenes.ui.theme import HEAD
from scenes.ui.typeset import SMALLEST, fit, wrap


@pytest.fixture(autouse=True)
def fonts_ready():
    load_pygame()


def fitted(text, w):
    setting = fit(text, "en", HEAD, 30, 0, w, 40, 1, 1)
    assert fonts.width(setting.lines[0], HEAD, setting.pixels) <= w
    return setting


def test_a_long_name_shrinks_and_then_takes_an_ellipsis():
    assert fitted("Bartholomew", 400) == (("Bartholomew",), 30, False)
    shrunk = fitted("Bartholomew", 140)
    assert shrunk.lines == ("Bartholomew",) and shrunk.pixels < 30
    cut = fitted("Bartholomew", 80)
    assert cut.lines[0].endswith("…") and cut.pixels == SMALLEST


def test_a_sentence_gives_up_its_name_before_its_words():
    setting = fitted(Phrase("curtain.open", name="W" * 40), 480)
    assert setting.lines[0].endswith("…. Open the curtain") and not setting.cut


def test_no_scrap_is_left_alone_on_the_last_line():
    assert wrap("Places left: 4.", lambda line: len(line) <= 13) == ["Places", "left: 4."]


@pytest.mark.parametrize("text", ["", " ", "a\0b", "😀", "\u200b", "e\u0301"])
def test_any_text_can_be_drawn(text):
    assert fonts.render(text, HEAD, 20, "#000000").height == 30


def test_characters_that_no_font_has_are_reported():
    assert fonts.undrawable("Zoë 髙橋 😀") == "😀"


def test_a_cache_forgets_what_was_used_longest_ago():
    cache = Cache(budget=10)
    cache.put("a", 1, 4)
    cache.put("b", 2, 4)
    cache.get("a")
    cache.put("c", 3, 4)
    assert [cache.get(key) for key in "abc"] == [1, None, 3] and cache.weight == 8
