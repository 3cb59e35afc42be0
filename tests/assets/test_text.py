import re
from functools import cache
from string import Formatter

import pytest

from assets import ROOT
from assets.phrases import LANGUAGES, Phrase, chapter
from scenes.ui.text import fonts
from scenes.ui.text.typeset import CLOSING, OPENING, wrap
from scenes.ui.theme import CREW, Face
from tests.assets.text_keys import ANY, Source
from tests.scenes.legibility import contrast

CHAPTERS = sorted({path.stem for path in (ROOT / "text").glob("*/*.yaml")})
# Keys that the trace arrives at, but that a condition or the rules keep the code from.
NEVER_ASKED = {
    "cli..about",
    *("set_up.level.random", "set_up.level_hint.random", "getaway.seal.forced", "getaway.seal.misplaced"),
    *("getaway.offer.long_misplaced", "getaway.offer.short_misplaced"),
    *("mayday.status_card.none", "mayday.status_card.punched", "mayday.aim.neighbours"),
    *("mayday.choice.first_claim", "mayday.button.claim", "mayday.button.vote", "mayday.prompt.failed_captain"),
    *(f"mayday.prompt.{key}_{phase}" for key in ("stake", "failed") for phase in ("neighbours", "cockpit")),
    *(f"record.discreet.name.{key}" for key in ("empty", "too_long", "control")),
}
_FORMS = r"(\.one|\.other)?"


def templates(language):
    return {key: text for name in CHAPTERS for key, text in chapter(language, name).items()}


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
def test_every_shipped_character_is_in_each_faces_own_fonts(language):
    characters = set("".join(templates(language).values()))
    for face in Face:
        assert {character for character in characters if not fonts.is_plain(character, face)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_blank(language):
    assert [key for key, text in templates(language).items() if not text.strip()] == []


@cache
def requests():
    paths = (path for package in ("assets", "game", "scenes") for path in (ROOT.parent / package).rglob("*.py"))
    names = {path: ".".join(path.relative_to(ROOT.parent).with_suffix("").parts) for path in paths}
    return Source({name.removesuffix(".__init__"): path.read_bytes() for path, name in names.items()}).requests()


def matches(pattern, texts):
    """List the keys that answer a request, in all their forms. ANY stands for one part of a key."""
    if ANY not in pattern:
        return [key for key in (pattern, f"{pattern}.one", f"{pattern}.other") if key in texts]
    return list(filter(re.compile(re.escape(pattern).replace(re.escape(ANY), "[^.]+") + _FORMS).fullmatch, texts))


def key_faults(asked, texts):
    for key, given, place in asked:
        found = matches(key, texts)
        if not found and key not in NEVER_ASKED:
            yield f"{place}: no text for {key}"
        elif found and ANY not in key and key not in texts and len(found) < 2:
            yield f"{place}: {key} needs both one and other"
        needs = [
            placeholders(texts[one]) | ({"count"} if one[len(key) :] in (".one", ".other") else set()) for one in found
        ]
        # Which keys a pattern really reaches is unknown, so only what all of them need must be given.
        needed = (set.intersection if ANY in key else set.union)(*needs) if needs else set()
        if given is not None and needed - given:
            yield f"{place}: {key} gets no {', '.join(sorted(needed - given))}"


def unused(asked, texts):
    return sorted(
        texts.keys() - {key for pattern in {request.key for request in asked} for key in matches(pattern, texts)}
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_that_the_source_can_ask_for_exists_and_gets_its_values(language):
    assert len(requests()) > 500
    assert sorted(set(key_faults(requests(), templates(language)))) == [], "add the text, or add to NEVER_ASKED"


def test_every_key_is_asked_for():
    assert unused(requests(), templates("en")) == []


_WORDS = """
class Side(StrEnum):
    CREW = "crew"
    FOE = auto()

def phrase(key, **values):
    return Phrase(f"g.{key}", **values)

def told(key, **values):
    return phrase(f"log.{key}", turn=1, **values)
"""


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("Phrase('g.a')", None),
        ("Phrase('g.c')", "no text for g.c"),
        ("phrase('c')", "no text for g.c"),
        ("words.told('won', name=1)", None),
        ("words.told('lost', name=1)", "no text for g.log.lost"),
        ("words.told('won')", "g.log.won gets no name"),
        ("phrase('a' if x else 'c')", "no text for g.c"),
        ("for key, icon in {'a': 1, 'c': 2}.items(): phrase(key)", "no text for g.c"),
        ("[phrase(key) for key in ('a', 'c')]", "no text for g.c"),
        ("map(phrase, ['a', 'c'])", "no text for g.c"),
        ("def f(side: words.Side): phrase(f'side.{side}')", "no text for g.side.foe"),
        ("class A:\n def _say(self, key): phrase(key)\n def f(self): self._say('c')", "no text for g.c"),
        ("phrase(f'side.{unknown()}')", None),
        ("phrase(f'sides.{unknown()}')", "no text for g.sides.*"),
        ("phrase('cards')", "g.cards gets no count"),
    ],
)
def test_the_check_of_keys_finds_a_planted_fault(code, fault):
    texts = {"g.a": "A", "g.log.won": "{name} {turn}", "g.side.crew": "C", "g.cards.one": "1", "g.cards.other": "2"}
    user = f"from g import words\nfrom g.words import phrase\n{code}"
    asked = [request for request in Source({"g.words": _WORDS, "g.user": user}).requests() if "user" in request.place]
    assert [found.partition(": ")[2] for found in key_faults(asked, texts)] == ([fault] if fault else [])
    assert ("g.cards.one" in unused(asked, texts)) == ("cards" not in code)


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
