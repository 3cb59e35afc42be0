"""Names in every script that the game promises to draw."""

import subprocess
import sys
from dataclasses import replace

import pygame
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from assets import ROOT
from assets.phrases import LANGUAGES, Phrase
from game.catalogue import GAMES
from game.core.match import Match
from game.records import load_record
from scenes.ui.text import font_files, fonts, shaping, typeset
from scenes.ui.theme import BODY, BOLD, FONT_FILES, Face
from tests.assets.test_text import templates
from tests.playing import example
from tests.scenes.crowd import at_random, play_until
from tests.scenes.driver import Driver, players
from tests.scenes.legibility import faults

NAMES = (
    *("민준", "똠", "张伟", "陳喆", "Νίκος", "Дарья", "𠮷田", "髙橋", "辻\U000e0100", "Nguyễn", "Ɗanjuma"),
    *("محمد", "علی\u200cرضا", "עֲדִי", "น้ำผึ้ง", "लक्ष्मी", "Արամ", "ნინო", "শ্রী", "தமிழ்", "Ana😀", "❤️🇯🇵👍🏽"),
)


@pytest.fixture(autouse=True)
def fonts_ready():
    pygame.font.init()


def drawn(text, face=BOLD, pixels=24):
    line = fonts.render(text, face, pixels, "#000000")
    return pygame.image.tobytes(line.subsurface(line.get_bounding_rect()), "RGBA")


def seen(text):
    """List a line's runs from left to right."""
    return [run.text for run in shaping.runs(text, BOLD)]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_whole_in_every_face(name):
    assert fonts.undrawable(name) == ""
    for face in Face:
        line = fonts.render(name, face, 40, "#000000")
        ink = line.get_bounding_rect()
        assert ink.top > 0 and ink.bottom < line.height and abs(ink.centery - line.height / 2) < 12
        assert all(run.kind != "code" for run in shaping.runs(name, face))


def test_no_two_names_look_alike_even_where_they_cannot_be_drawn():
    odd = (
        "ሰ",
        "ላ",
        "\U00012000",
        "\U00012001",
        "1230",
        "A",
        "A\ufe0f",
        "A\u034f",
        "A\u3164",
        "辻",
        "👍",
        "👍🏽",
        "👍🏿",
    )
    assert len({drawn(name, pixels=18) for name in NAMES + odd}) == len(NAMES + odd)


ALIKE = (
    *("Christopher Robin Anderson", "Christopher Robin Andersen", "Christopher Robin", "Christopher Marlowe Junior"),
    *(
        "Mary Ann Elizabeth Smithson",
        "Mary Sue Elizabeth Smithson",
        "عبد الرحمن بن خالد الأول",
        "عبد الرحمن بن خالد الثاني",
    ),
)


@pytest.mark.parametrize("longest", [3, 5, 9, 12, 16])
def test_names_that_begin_alike_still_differ_when_shortened(longest):
    rivals = typeset.rivals_among(ALIKE)
    short = [typeset.as_read(typeset.worded(name, "en", longest, rivals)) for name in ALIKE]
    assert len(set(short)) == len(ALIKE) and max(map(len, short)) <= longest


def test_every_seat_of_a_table_shows_a_name_of_its_own(tmp_path):
    match, driver = example("mayday-at-vote"), Driver(tmp_path)
    driver.open(Match.begin(match.rules, replace(match.setup, players=players(8, names=ALIKE))))
    driver.settle()
    shown = {label.lines for label in driver.labels if not label.key and label.lines[0][0] in "CMع"}
    assert len(shown) == 8 and faults(driver) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_and_the_curtain_read_with_names_from_round_the_world(tmp_path, language):
    match, driver = (
        load_record(ROOT.parent / "tests/cases/names.yaml", GAMES).match,
        Driver(tmp_path, language=language),
    )
    driver.open(match)
    driver.settle()
    assert all(player.name in driver.text for player in match.setup.players) and faults(driver) == []
    play_until(driver, at_random(1), lambda driver: driver.at_curtain)
    assert "민준" in driver.text and faults(driver) == []


def test_every_shipped_character_can_stand_beside_a_shaped_name():
    characters = {character for language in LANGUAGES for text in templates(language).values() for character in text}
    for face in Face:
        line = "민준" + "".join(sorted(characters - {"\n"}))
        assert {run.file for run in shaping.runs(line, face)[1:]} <= {*FONT_FILES[face], *FONT_FILES[BOLD]}


def test_characters_that_no_font_has_are_reported():
    assert fonts.undrawable("Zoë 髙橋 😀 ሰ דן ላ") == "ሰላ"


def test_letters_are_shaped_together():
    strokes = pygame.mask.from_surface(fonts.render("محمد", BOLD, 40, "#000000")).connected_components()
    assert len(strokes) == 1
    assert fonts.width("क्ष", BOLD, 40) < 0.8 * fonts.width("क्\u200cष", BOLD, 40)


def test_a_hebrew_name_begins_on_the_right():
    line = fonts.render("לדדדד", BOLD, 60, "#000000")  # The first letter is the tall one.
    left, right = (line.subsurface(x, 0, line.width // 3, line.height) for x in (0, line.width * 2 // 3))
    assert right.get_bounding_rect().top < left.get_bounding_rect().top - 5
    assert "".join(seen("דן (2) Lee")) == "Lee (2) דן"


def test_right_to_left_names_keep_their_places_in_a_sentence():
    sentence = Phrase("curtain.pass", name=("דנה", "علي", "2 דן"))
    assert "".join(seen(typeset.worded(sentence, "en"))) == "Pass to דנה, علي and דן 2."
    for language in LANGUAGES:
        assert typeset.as_read(typeset.worded(sentence, language)) == sentence.say(language)


@pytest.mark.parametrize("name", ["Nguyễn Ɗ", "Ɗanjuma", "Дарья", "Νίκος"])
def test_a_word_keeps_to_one_proportional_font(name):
    word = name.split()[0]
    for face in Face:
        (run,) = shaping.runs(word, face)
        assert not run.file.startswith("BIZ")


def test_accents_look_the_same_however_they_were_typed():
    assert drawn("Nguye\u0302\u0303n") == drawn("Nguyễn")


@pytest.mark.parametrize("cluster", ["น้ำ", "👍🏽", "🇯🇵"])
def test_a_long_name_is_never_cut_inside_a_character(cluster):
    for text in (cluster * 20, Phrase("curtain.pass", name=cluster * 20)):
        for w in range(200, 240, 7):
            (line,) = typeset.fit(text, typeset.Style("en", BODY, 24), (w, 30)).lines
            assert typeset.as_read(line).replace(cluster, "") in ("…", "Pass to ….")


def test_the_caret_runs_backwards_through_arabic_and_steps_over_marks():
    assert [begins > ends for begins, ends in fonts.extents("علي Al", BOLD, 30)] == [True] * 4 + [False] * 2
    assert fonts.extents("علي", BOLD, 30)[0][0] == fonts.width("علي", BOLD, 30)
    assert set(fonts.extents("👍🏽", BOLD, 30)) == {(0, fonts.width("👍🏽", BOLD, 30))}


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.text(
        st.characters() | st.sampled_from("".join(NAMES) + " (1\u200d\u2068\u2069\u202e\u0301\ufe0f\n"), max_size=12
    )
)
def test_any_text_at_all_can_be_drawn(text):
    assert fonts.render(text, BODY, 12, "#000000").width == max(1, fonts.width(text, BODY, 12))
    assert len(fonts.extents(text, BODY, 12)) == len(text)


@pytest.mark.parametrize("path", sorted((ROOT / "fonts").glob("*.[ot]tf")), ids=lambda path: path.name)
def test_what_a_font_is_found_to_have_is_its_character_map(path):
    mapped = TTFont(path, lazy=True).getBestCmap().keys() - set(range(0x20)) - set(range(0x7F, 0xA0))
    # Ideographs and syllables are sampled. Only a plain box is likely to measure the same as the placeholder.
    tried = {code for code in mapped if code < 0x3400 or code % 20 == 0} | set(range(0x20, 0x21000, 499))
    assert {code for code in tried if font_files.has(path.name, chr(code)) != (code in mapped)} == set()
    family = "Noto" if path.name.startswith("Noto") else path.stem.split("-")[0]
    assert (path.parent / f"OFL-{family}.txt").is_file()


def test_a_font_is_opened_only_for_a_name_that_needs_it():
    script = """
import sys, pygame
from scenes.ui.text import fonts
opened, Font = set(), pygame.font.Font
pygame.font.Font = lambda path, size: opened.add(path.name) or Font(path, size)
for name in ("Zoë 髙橋です", "민준"):
    fonts.render(name, "bold", 20, "#000000")
    print(sorted({"regex", "bidi"} & sys.modules.keys()), [file for file in opened if "Noto" in file])
"""
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-"], input=script.encode(), cwd=ROOT.parent, capture_output=True
    )
    assert run.stdout.decode().splitlines()[-2:] == ["[] []", "['regex'] ['NotoSansKR-Bold.otf']"]
