"""Every kind of decision fits the smallest phone, with eight long names, in both languages.

HOTSEAT_PICTURES names a folder in which to save the screens.
"""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.getaway.view import Step as GetawayStep
from game.mayday.view import Step as MaydayStep
from tests.playing import begin, random_game
from tests.scenes.phones.client import keys_to
from tests.window.shown_phone import screen_when_asked

NAMES = {
    "en": (
        "Alexandria Montgomery-Featherstonehaugh",
        "Alexandria Montgomery-Lindqvist",
        "Wolfeschlegelsteinhausenbergerdorff",
        "Maximiliana Wollstonecraft",
        "Bartholomew Oyelaran-Whitcombe",
        "Guðmundur Þorvaldsson",
        "Christopher Wren the Elder",
        "Christopher Wren the Younger",
    ),
    "ja": (
        "勅使河原三郎左衛門尉景久",
        "勅使河原三郎左衛門尉景虎",
        "アレクサンドリア・モンゴメリー",
        "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末",
        "武者小路 実篤之介",
        "クリストファー・ウィリアムズ",
        "西園寺公望左近衛中将",
        "マクシミリアーナ・ウルストンクラフト",
    ),
}
COLOURS = {"getaway": "var(--navy)", "mayday": "var(--cabin)"}
KINDS = [*(("getaway", step) for step in GetawayStep), *(("mayday", step) for step in MaydayStep)]

_OUT_OF_SIGHT = """[...document.querySelectorAll('.decision button, body:not(.looking) #action button')]
.filter((button) => {
  const { x, y, width, height, top, bottom } = button.getBoundingClientRect();
  const stage = button.closest('#stage, footer').getBoundingClientRect();
  const reached = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return !reached || top < stage.top || bottom > Math.min(stage.bottom, innerHeight) + 1;
}).map((button) => button.dataset.key)"""
_SCROLLS = """[...document.querySelectorAll('html, body, main, #hand, .secret-face')]
  .filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.id || part.className)"""


@cache
def positions(game, language):
    """Give each kind of decision where it is fullest: with the most choices, and then the latest."""
    seats = 8 if game == "mayday" else 2
    named = zip(begin(game, seats).players, NAMES[language], strict=False)
    players = tuple(replace(player, name=name) for player, name in named)
    tables = [{}] * 3 if game == "mayday" else [{"outburst": when} for when in ("windows", "anytime")] * 12
    starts = [begin(game, seats, seed=seed, players=players, options=options) for seed, options in enumerate(tables)]
    every = (match for seed, start in enumerate(starts) for match in random_game(start, seed))
    asked = [match for match in every if match.decision and not match.decision.forced]
    asked.sort(key=lambda match: (len(match.legal), len(match.moves)))
    return {match.decision.kind: match for match in asked}


def asked_screen(home, game, kind, language):
    match = positions(game, language)[kind]
    screen = screen_when_asked(home, match, language, match.players[match.decision.seat - 1].name)
    screen["game"]["colour"] = COLOURS[game]
    return screen


def check_in_sight(phone, name):
    if folder := os.environ.get("HOTSEAT_PICTURES"):
        pygame.image.save(phone.picture(), Path(folder) / f"{name}.png")
    assert phone.run(f"[{_SCROLLS}, {_OUT_OF_SIGHT}]") == [[], []]
    phone.check_words_fit()
    phone.check_layout()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_the_choices_and_confirm_are_in_sight_with_no_scrolling(game, kind, language, phone, tmp_path):
    screen = asked_screen(tmp_path, game, kind, language)
    prompt = screen["prompt"]
    screen["may"] = ["take_back", "hint"]
    screen["talk"] = ["vouch"] if game == "mayday" else []
    option = next(option for option in prompt["options"][1:] if not option["barred"])
    presses = [f"pick.{key}" for key in keys_to(prompt["step"], option["move"])]
    phone.show(screen, language)
    for number, key in enumerate(["open", *presses] if prompt["secret"] else presses):
        check_in_sight(phone, f"{language}-{kind}-{number}")
        phone.press(key)
    check_in_sight(phone, f"{language}-{kind}-chosen")
    assert phone.run("document.querySelector('[data-key=confirm]:not([aria-disabled])')")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "kind", "card"),
    [
        ("mayday", "claim", "peel.subject"),
        ("mayday", "admit", "hold.apart"),
        ("mayday", "admit", "hold"),
        ("getaway", "offer", "hold"),
        ("getaway", "light", "hold"),
    ],
)
def test_a_peeled_card_shows_all_that_is_on_it(game, kind, card, language, phone, tmp_path):
    phone.show(asked_screen(tmp_path, game, kind, language), language)
    if card.startswith("peel"):
        phone.press("open")
    phone.press(card)
    assert phone.run("document.querySelector('#peeled img.masked')")
    check_in_sight(phone, f"{language}-{kind}-{card}")
    phone.let_go()
    assert phone.run("document.getElementById('peeled').innerHTML") == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_header_tells_every_long_name_from_the_others(language, phone, tmp_path):
    screen = asked_screen(tmp_path, "mayday", "look", language)
    headers = set()
    for player in screen["players"]:
        phone.show(screen | {"seat": player["seat"]}, language)
        phone.check_words_fit()
        headers.add(phone.run("document.querySelector('header strong').innerText"))
    assert len(headers) == len(screen["players"])


@pytest.mark.skipif(os.environ.get("HOTSEAT_BROWSER") == "webkit", reason="only Chromium forces a dark mode")
def test_a_forced_dark_mode_changes_nothing(phone, tmp_path):
    screen = asked_screen(tmp_path, "mayday", "claim", "en")
    pictures = []
    for scheme in ("dark", "light"):
        preference = {"name": "prefers-color-scheme", "value": scheme}
        phone.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [preference]})
        phone.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {"enabled": scheme == "dark"})
        phone.go_home()
        phone.show(screen, "en")
        phone.press("open")
        pictures.append(pygame.transform.average_color(phone.picture()))
    assert pictures[0] == pictures[1]
