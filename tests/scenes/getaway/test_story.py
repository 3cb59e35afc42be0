import pytest

from assets.phrases import LANGUAGES
from game.core.model import HINDSIGHT, TABLE
from game.getaway.pieces import TENTHS
from scenes.getaway.game_ui import GetawayUI
from scenes.ui.art import natural_size
from tests.playing import example, random_game
from tests.scenes.driver import players
from tests.scenes.getaway.positions import READY, position

CLIENT, PLAYERS = GetawayUI(), players(2)


def test_a_lie_is_each_card_in_the_wrong_slot_opened_or_not():
    match = position(f"{READY}, offer money light, open none, offer camera red_car, open trap").abandon()
    assert [lie.text.say("en") for lie in CLIENT.lies(match.view(HINDSIGHT), PLAYERS)] == [
        "Ana laid the camera in the SAFETY slot, and got away with it.",
        "Ana laid the red car in the TRAP slot, and was caught.",
    ]


@pytest.mark.parametrize("tenth", TENTHS)
def test_the_log_is_public_and_reads_in_every_language(tenth):
    for seed in range(10):
        match = random_game(position(tenth=str(tenth)), seed)[-1]
        lines = CLIENT.log(match.view(TABLE), PLAYERS)
        assert lines == CLIENT.log(match.view(HINDSIGHT), PLAYERS)
        sentences = [text for line in lines for text in (line.text, line.detail) if text]
        assert all("None" not in text.say(language) for text in sentences for language in LANGUAGES)


@pytest.mark.parametrize(
    ("name", "winner", "picture"),
    [
        ("negotiator-camera", 0, "rescue"),
        ("negotiator-raid", 0, "rescue"),
        ("negotiator-time", 0, "time"),
        ("criminal-escape", 1, "escape"),
        ("criminal-raid", 1, "wrong-room"),
    ],
)
def test_each_ending_names_its_winner_and_has_its_picture(name, winner, picture):
    verdict = CLIENT.verdict(example(f"getaway-{name}").view(HINDSIGHT), PLAYERS)
    assert verdict.headline.say("en") == f"{PLAYERS[winner].name} wins!"
    assert verdict.art == f"getaway/ending-{picture}"
    assert natural_size(verdict.art) == (900, 620)


def test_a_rematch_swaps_the_roles():
    assert CLIENT.rematch(PLAYERS) == (PLAYERS[1], PLAYERS[0])
