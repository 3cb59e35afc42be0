import pytest

from assets.phrases import Phrase
from scenes.cli.environment import load_pygame
from scenes.ui.text import font_files, fonts
from scenes.ui.text.typeset import SMALLEST, Style, fit, wrap
from scenes.ui.theme import FONT_FILES, HEAD, Face


@pytest.fixture(autouse=True)
def fonts_ready():
    load_pygame()


def fitted(text, w):
    setting = fit(text, Style("en", HEAD, 30), (w, 40))
    assert fonts.width(setting.lines[0], HEAD, setting.pixels) <= w
    return setting


def test_a_long_name_shrinks_and_then_takes_an_ellipsis():
    whole = fitted("Bartholomew", 400)
    assert (whole.lines, whole.pixels, whole.cut) == (("Bartholomew",), 30, False)
    shrunk = fitted("Bartholomew", 140)
    assert shrunk.lines == ("Bartholomew",) and shrunk.pixels < 30
    cut = fitted("Bartholomew", 80)
    assert cut.lines[0].endswith("…") and cut.pixels == SMALLEST


def test_a_sentence_gives_up_its_name_before_its_words():
    setting = fitted(Phrase("curtain.open", name="W" * 40), 480)
    assert setting.lines[0].endswith("…. Show me") and not setting.cut


def test_japanese_breaks_inside_a_phrase_before_it_loses_words():
    text = "ありがとう。私は、正規クルーだったDevを防御したよ。"
    width = fonts.width(text, HEAD, SMALLEST) * 11 // 20
    setting = fit(text, Style("ja", HEAD, SMALLEST, lines=2), (width, 200))
    assert "".join(setting.lines) == text and len(setting.lines) == 2 and not setting.cut


def test_no_scrap_is_left_alone_on_the_last_line():
    assert wrap("Places left: 4.", lambda line: len(line) <= 13) == ["Places", "left: 4."]


@pytest.mark.parametrize("text", ["", " ", "a\0b", "😀", "\u200b", "e\u0301"])
def test_any_text_can_be_drawn(text):
    assert fonts.render(text, HEAD, 20, "#000000").width == max(1, fonts.width(text, HEAD, 20))


@pytest.mark.parametrize("face", Face)
def test_a_faces_first_font_has_all_of_ascii_as_the_choice_of_a_font_assumes(face):
    assert [code for code in range(32, 127) if not font_files.has(FONT_FILES[face][0], chr(code))] == []


def test_a_short_last_word_stays_with_its_neighbour_only_if_neither_is_broken_for_it():
    assert wrap("The red car", lambda line: len(line) <= 8) == ["The", "red car"]
    assert wrap("Red car", lambda line: len(line) <= 5) == ["Red", "car"]
