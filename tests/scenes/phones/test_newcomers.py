"""Joining at set-up by typing a name and picking a face."""

import pytest

from game.core.settings import LastTable
from game.core.setup import PORTRAITS, Level, Player, Voting
from scenes.catalogue import GAME_UIS
from scenes.phones.exchange import GUEST
from tests.scenes.phones.sofa import Sofa


@pytest.fixture
def set_up(tmp_path):
    sofa = Sofa(tmp_path)

    def set_up(game, *names, bots=()):
        if names:
            pairs = zip(names, PORTRAITS, strict=False)
            players = tuple(Player(name, face, Level.EASY if name in bots else None) for name, face in pairs)
            sofa.app.change(tables={game: LastTable(players, {}, Voting.HANDS)})
        sofa.app.set_up(GAME_UIS[game])
        sofa.switch_on()
        return sofa

    yield set_up
    sofa.switch_off()


def table(sofa):
    return [(player.name, player.portrait) for player in sofa.stack.scenes[0].seating.table.players]


def names(sofa):
    return [name for name, _ in table(sofa)]


def test_newcomers_fill_the_unnamed_seats_and_then_new_ones(set_up):
    sofa = set_up("mayday")
    typed = ["<b>{name}</b>", "ゆい", "Ben", "Sam", "Tom", "Uma", "Val", "Wes"]
    for name, face in zip(typed, reversed(PORTRAITS), strict=True):
        sofa.sit(name, face)
    assert table(sofa) == list(zip(typed, reversed(PORTRAITS), strict=True))
    assert [sofa.screen(name)["seat"] for name in typed] == list(range(1, 9))
    assert "Wes" in sofa.text
    sofa.app.change(language="ja")
    assert names(sofa) == typed


@pytest.mark.parametrize(
    ("typed", "face", "reason"),
    [
        (" \u3000\u200b", "sky", "A name cannot be empty"),
        ("x" * 41, "sky", "A name can have at most 40 characters"),
        ("Sam", "sky", "The name “Sam” is repeated"),
        ("ｓａｍ ", "sky", "The name “Sam” is repeated"),
        ("Robo", "sky", "The name “Robo” is repeated"),
        ("Yui", "pink", "Someone else has that face. Pick another."),
        ("Yui", "../box", "Someone else has that face. Pick another."),
    ],
)
def test_a_bad_name_or_face_is_refused_in_the_computers_words_and_changes_nothing(set_up, typed, face, reason):
    sofa = set_up("mayday", "Ana", "Ben", "Chika", "Dev", "Robo", bots=["Robo"])
    sofa.sit("Sam", "pink")
    before = table(sofa)
    assert sofa.sit(typed, face) == reason and table(sofa) == before


@pytest.mark.parametrize(
    ("typed", "seated"),
    [("O’Neil ", "O’Neil"), ("o'neil", "o'neil"), ("Ｏ＇Ｎｅｉｌ", "Ｏ＇Ｎｅｉｌ"), ("O'Neil\n\ud800", "O'Neil")],
)
def test_a_returning_player_gets_their_seat_whatever_the_keyboard_did(set_up, typed, seated):
    sofa = set_up("getaway", "Ana", "O'Neil")
    sofa.sit(typed, "sky")
    assert names(sofa) == ["Ana", seated]


def test_at_a_full_table_a_newcomer_chooses_whose_place_to_take_but_not_a_phones(set_up):
    sofa = set_up("getaway", "Sam", "Robo", bots=["Robo"])
    sofa.claim("Sam")
    assert sofa.sit("Yui", "sky") == {"full": True}
    assert "Another phone has that seat" in sofa.sit("Yui", "sky", instead_of="Sam")
    sofa.sit("Yui", "sky", instead_of="Robo")
    assert names(sofa) == ["Sam", "Yui"] and sofa.screen("Yui")["kind"] == "seated"


def test_a_seated_player_mends_their_name_and_face_until_the_deal(set_up):
    sofa = set_up("getaway")
    sofa.sit("Smm", "sky")
    assert sofa.sit("Sam\U000f0000", "sky", phone="Smm")["caution"].key == "set_up.undrawable"
    sofa.sit("Sam", "blue", phone="Sam\U000f0000")
    assert table(sofa) == [("Sam", "blue"), ("Ben", "sky")] and list(sofa.hub.seats.claims) == ["Sam"]
    sofa.press("start")
    assert "has begun" in sofa.sit("Tom", "pink") and sofa.screen("Sam")["kind"] == "playing"


def test_the_rules_on_a_phone_are_the_computers_with_the_house_rules_in_force(set_up):
    sofa = set_up("mayday")
    seating = sofa.stack.scenes[0].seating
    seating.resize(7)
    seating.options["tie"] = "punch"
    sofa.wait(0)
    pages = sofa.post(GUEST, "rules")["pages"]
    expected = GAME_UIS["mayday"].pages(seating.options, 7)
    assert [(page["title"], page["paragraphs"], page["rulings"]) for page in pages] == [
        (page.title, page.paragraphs, page.rulings) for page in expected
    ]
    assert "a tie fails" in " ".join(text.say("en") for page in pages for text in page["paragraphs"])
