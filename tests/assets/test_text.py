import ast
import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from assets import ROOT
from assets.phrases import LANGUAGES, Phrase, chapter
from scenes.ui import fonts
from scenes.ui.theme import CREW, Face
from scenes.ui.typeset import CLOSING, OPENING, wrap
from tests.scenes.legibility import contrast

CHAPTERS = sorted({path.stem for path in (ROOT / "text").glob("*/*.yaml")})


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("name", CHAPTERS)
def test_both_languages_have_the_same_keys_and_placeholders(name):
    english, japanese = (chapter(language, name) for language in LANGUAGES)
    assert english.keys() == japanese.keys()
    for key, template in english.items():
        assert isinstance(template, str) and isinstance(japanese[key], str), key
        # "one card" need not spell its count out in either language.
        spare = {"count"} if key.endswith(".one") else set()
        assert placeholders(template) - spare == placeholders(japanese[key]) - spare, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_character_is_in_the_fonts(language):
    characters = {character for name in CHAPTERS for text in chapter(language, name).values() for character in text}
    for face in Face:
        assert {character for character in characters - {"\n"} if not fonts.file_for(face, character)} == set()


@pytest.mark.parametrize("font", sorted((ROOT / "fonts").glob("*.[ot]tf")), ids=lambda path: path.name)
def test_a_fonts_listed_coverage_is_its_character_map(font):
    assert fonts.coverage(font.name) == {chr(code) for code in TTFont(font).getBestCmap() if code >= 32}
    assert (font.parent / f"OFL-{font.stem.split('-')[0]}.txt").is_file()


def test_every_key_named_in_the_source_exists_and_gets_its_values():
    checked = 0
    for path in (path for package in ("game", "scenes") for path in (ROOT.parent / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            named = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Phrase"
            if named and isinstance(call.args[0], ast.Constant):
                key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
                templates = chapter("en", key.partition(".")[0])
                template = templates.get(key) or templates.get(f"{key}.other")
                assert template, f"{path.name}: {key}"
                assert None in given or placeholders(template) <= given, f"{path.name}: {key}"
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("width", [9, 14, 23])
def test_no_japanese_line_starts_with_closing_punctuation(width):
    for text in (text for name in CHAPTERS for text in chapter("ja", name).values() if "\n" not in text):
        lines = wrap(text, lambda line: len(line) <= width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert not any(line[0] in CLOSING for line in lines[1:]), lines
        assert not any(line[-1] in OPENING for line in lines[:-1]), lines


def test_english_never_guesses_a_gender():
    for key, text in (entry for name in CHAPTERS for entry in chapter("en", name).items()):
        assert not re.search(r"\b(he|she|his|her|him|hers)\b", text, re.IGNORECASE), key


@pytest.mark.parametrize("name", ["{0}", "%s", "{name}", "{", "no"])
def test_a_name_is_only_ever_text(name):
    assert Phrase("curtain.pass", name=name).say("en") == f"Pass to {name}."


def test_lists_are_joined_in_each_language():
    names = Phrase("curtain.pass", name=("Ana", "Ben", "Chika"))
    assert names.say("en") == "Pass to Ana, Ben and Chika."
    assert "Ana、Ben、Chika" in names.say("ja")


def test_names_read_on_every_players_colour():
    assert min(contrast(*livery) for livery in CREW.values()) >= 4.5
