"""Positions with a right answer."""

from collections import Counter
from random import Random

import pytest

from game.getaway.bots import BOTS
from game.getaway.bots.frequencies import frequencies
from game.getaway.pieces import TENTHS
from tests.playing import begin, played

LEVELS = ("easy", "normal", "hard")
START = "hide B3, box blue_key"
DISTRUSTED = f"{START}, offer infiltration food, open both, offer light red_car, open safety, light A"


def shares(level, *moves, tenth="money"):
    match = played(begin("getaway", options={"tenth": str(tenth)}), *moves)
    bot, view, legal, rng = BOTS[level](), match.view(match.decision.seat), match.legal, Random(3)
    counts = Counter(str(bot.move(view, legal, rng)) for _ in range(100))
    return Counter({move: count / 100 for move, count in counts.items()})


def hard_chances(*moves, tenth="money"):
    match = played(begin("getaway", options={"tenth": str(tenth)}), *moves)
    chances = frequencies(match.view(match.decision.seat), match.legal)
    return dict(zip(map(str, match.legal), chances, strict=True))


def turn(declaration):
    offers = ("red_key red_car", "blue_car money", "money food", "infiltration light")
    return ", ".join(f"offer {offer}, open {declaration}" for offer in offers)


@pytest.mark.parametrize("level", LEVELS)
def test_infiltration_stops_an_escape(level):
    loot = "offer red_key light, open safety, offer money camera, open safety, offer money blue_car, open both"
    assert set(shares(level, START, loot, "offer red_car infiltration, open both")) <= {"take red_key", "take red_car"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_known_room_is_raided(level):
    found = "offer light light, open both, light B, light 3"
    rest = "offer red_key red_car, open none, offer blue_car money, open none, offer food camera, open none"
    assert shares(level, START, found, rest, "offer infiltration, open none", tenth="light") == {"raid B3": 1}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_raids_blind(level):
    assert shares(level, START, turn("none"), "offer camera, open none") == {"continue": 1}


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_card_of_the_game_is_opened(level):
    whole = f"{turn('none')}, offer camera, open none, continue"
    assert shares(level, START, whole, whole, turn("none"), "offer camera") == {"open safety": 1}


@pytest.mark.parametrize("level", ("normal", "hard"))
def test_an_outburst_removes_the_camera(level):
    assert shares(level, DISTRUSTED, "outburst")["remove camera"] > 0.9


@pytest.mark.parametrize("level", ("normal", "hard"))
@pytest.mark.parametrize(("lone", "other", "answer"), [("camera", "money", "none"), ("money", "camera", "safety")])
def test_a_lone_card_is_known_from_the_hand_shown(level, lone, other, answer):
    start = f"{START}, offer infiltration food, open both, offer red_key money, open safety"
    shown = f"offer light red_car, open both, light A, wait, offer blue_car {other}, outburst, remove none, open none"
    assert shares(level, start, shown, f"offer {lone}")[f"open {answer}"] > 0.9


@pytest.mark.parametrize("tenth", TENTHS)
def test_hard_mixes_its_first_offer(tenth):
    assert max(hard_chances(START, tenth=tenth).values()) < 0.7


def test_hard_plays_both_colours_alike():
    red = hard_chances(START, "offer red_car light, open safety")
    blue = hard_chances("hide B3, box red_key, offer blue_car light, open safety")
    assert {move.replace("red", "*").replace("blue", "red").replace("*", "blue"): red[move] for move in red} == (
        pytest.approx(blue)
    )
