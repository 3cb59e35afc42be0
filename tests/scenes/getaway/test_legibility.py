import re

import pytest

from assets.phrases import LANGUAGES
from game.core.host import Host
from game.getaway.pieces import TENTHS
from scenes.app.match.ending import Ending
from scenes.catalogue import GAME_UIS
from scenes.getaway.board.layout import PROMPT_BAR
from scenes.ui.geometry import STAGE
from tests.playing import random_game
from tests.scenes.driver import LONGEST_NAMES, NAMES, Driver
from tests.scenes.getaway.hands import in_hand
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    QUIET_TURN,
    READY,
    RICH,
    move,
    position,
    see_secrets,
    sit,
    to_board,
    visit,
)
from tests.scenes.legibility import faults, other_text_size

# What no decision needs, and so may be smaller in a close-up. The toolbar has no words.
NOT_NEEDED = {
    "lettering on a card": r"getaway\.(card\.(\w+\.title|\w+\.rule|spent)|slot\.\w+|seat\.(any_\w+|copies))",
    "the optional pitch and reply": r"getaway_talk\.(invitation|button\.\w+|reply\.\w+)",
    "undoing a move": r"table\.take_back|getaway\.box\.again",
}
DECIDED_ON = r"(laid|hand|take|remove)\.(?!none).+"
ROUNDING = 1  # Stage pixels, since the test's window is small.

# Distrust peaks as the first turn ends, so that the outburst shows the largest hand that it can.
FULL_FAN = (
    f"{READY}, offer infiltration money, open none, offer red_car blue_car, open none, offer blue_key money, "
    "open none, offer light food, open both, light A, offer camera, open safety, camera A1"
)
TABLES = {
    "start": ("", ()),
    "declare": (f"{READY}, offer light camera, open both, light 4, camera A2, offer food money", ("open.safety",)),
    "window": (AT_WINDOW, ("outburst",)),
    "facing": (FACING_OFFER, ("outburst",)),
    "remove": (f"{AT_WINDOW}, outburst", ()),
    "full fan": (f"{FULL_FAN}, continue, outburst", ()),
    "take": (f"{RICH}, offer blue_key infiltration, open both", ()),
    "light": (f"{READY}, offer light money, open both", ("light.B",)),
    "camera": (f"{READY}, offer camera food, open safety", ("camera.B5",)),
    "result": (f"{RICH}, offer food light, open safety", ()),
    "caught": (f"{READY}, offer food money, open trap", ()),
    "raid": (AT_RAID, ("raid.A2",)),
    "react": (f"{FACING_OFFER}, open both", ("outburst",)),
    "every mark": (f"{AT_WINDOW}, wait, offer food light, outburst, remove infiltration, open trap", ()),
    "four places": ("hide B3, box blue_key, offer money blue_car, open both, offer red_key food, open safety", ()),
    "useless car": (f"{READY}, offer blue_key red_car, open both, offer food light", ()),
    "no escape": (f"{AT_WINDOW}, outburst, remove blue_key, offer food light", ()),
    "forced": (f"{READY}, {QUIET_TURN.removesuffix('none')}safety", ()),
    "warning": (f"{READY}, offer light camera, open both, light 4", ("camera.A4",)),
}


@pytest.fixture(params=[(language, names) for language in LANGUAGES for names in (NAMES, LONGEST_NAMES)])
def reader(request, tmp_path):
    language, names = request.param
    driver = Driver(tmp_path, language=language)
    driver.names = names
    return driver, names


def check(driver, where, area=STAGE):
    driver.look_away()
    assert faults(driver) == [], where
    if driver.names is NAMES:  # A sentence shrinks rather than lose a part of a very long name.
        assert too_small_for_the_sofa(driver, area) == [], where
        with other_text_size(driver):
            assert small_labels(driver, area) == [], where


def too_small_for_the_sofa(driver, area):
    """List what is under its size in a close-up. The board has only its headline and its bar to answer for."""
    places = driver.stack.canvas.landmarks
    if "seat.1" not in places or "warning.yes" in driver.widgets:
        return []
    labels = [label for label in driver.labels if area.holds(label.box.centre)]
    headline = next(label for label in labels if label.key.startswith(("getaway.call.", "getaway.now.")))
    sizes = [("headline", headline.size, 60 if "out" in driver.widgets else 80)]
    if "out" in driver.widgets:
        labels = [label for label in labels if PROMPT_BAR.holds(label.box.centre)]
        cards = {}
    else:
        sizes.append(("face", max(places["seat.1"].h, places["seat.2"].h), 340))
        cards = places | {id: widget.box for id, widget in driver.widgets.items()}
    needed = (label for label in labels if not re.fullmatch("|".join(NOT_NEEDED.values()), label.key))
    sizes += [(label.key or label.lines, label.size, 36) for label in needed]
    sizes += [(id, box.h, 280) for id, box in cards.items() if re.fullmatch(DECIDED_ON, id)]
    return [(name, round(size)) for name, size, least in sizes if size < least - ROUNDING]


def small_labels(driver, area):
    assert driver.stack.large_text
    own = [label for label in driver.labels if label.key.startswith("getaway") and area.holds(label.box.centre)]
    return [(label.key, label.size) for label in own if label.size < 26]


def test_the_table(reader):
    driver, names = reader
    for where, (moves, presses) in TABLES.items():
        sit(driver, moves, names=names, outburst="anytime" if where == "react" else "windows")
        for id in presses:
            driver.press(id)
        check(driver, where)
        if "shot" in driver.widgets and "warning.yes" not in driver.widgets:
            to_board(driver)
            check(driver, (where, "board"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_decision_that_an_offer_has_led_to_says_what_it_claimed_in_both_shots(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    positions = {where: TABLES[where][0] for where in ("window", "remove", "light", "camera")}
    positions["raid"] = AT_RAID.removesuffix("none") + "safety"
    positions["react"] = f"{AT_WINDOW}, wait, offer infiltration blue_key, open safety"
    for where, moves in positions.items():
        sit(driver, moves, outburst="anytime" if where == "react" else "windows")
        assert driver.match.decision.kind == where
        for shot in ("close-up", "board"):
            assert any(label.key.startswith("getaway.claim.") for label in driver.labels), (where, shot)
            to_board(driver)


def test_the_table_alone_and_without_memory_aids(reader):
    driver, names = reader
    for aids in (True, False):
        driver.app.change(memory_aids=aids)
        for bot in (1, 2):
            sit(driver, FACING_OFFER, names=names, bots=(bot,))
            check(driver, (aids, bot))
            to_board(driver)
            check(driver, (aids, bot, "board"))
        driver.press("solo_panel")
        check(driver, (aids, "folded"))


def test_the_face_off_with_every_button(reader):
    driver, names = reader
    visit(driver, f"{AT_WINDOW}, wait", names=names)
    move(driver, "offer food light")
    driver.settle()
    assert {"take_back", "outburst"} <= set(driver.widgets)
    check(driver, "offered")
    to_board(driver)
    assert "getaway.claim.face_down" in [label.key for label in driver.labels]


def test_a_lone_negotiators_hand_and_hotel(reader):
    driver, names = reader
    for moves in (READY, f"{RICH}, offer food light, open none"):
        sit(driver, moves, names=names, bots=(2,))
        check(driver, moves)
        driver.press("hand.camera")
        check(driver, (moves, "laid"))
    sit(driver, f"{RICH}, offer light camera, open both", names=names, bots=(2,))
    check(driver, "hotel")


def test_the_private_screens(reader):
    driver, names = reader
    for moves, id in (("", "hide.B3"), ("hide B3", "box.red_key")):
        visit(driver, moves, names=names)
        driver.press(id)
        check(driver, id)
    visit(driver, f"{RICH}, offer food light, open none", names=names)
    check(driver, "offer")
    for card in ("infiltration", "camera"):
        driver.press(in_hand(driver, card))
        check(driver, card)
    for moves in ("", f"{RICH}, offer food light"):
        for seat in (1, 2):
            sit(driver, moves, names=names)
            see_secrets(driver, seat)
            check(driver, (moves, seat))


def test_the_ending_shows_all_fifteen_offers_and_the_replay_reads(reader):
    driver, names = reader
    moves = f"{AT_RAID}, continue, {QUIET_TURN}, continue, {QUIET_TURN}"
    sit(driver, moves, names=names)
    check(driver, "recap")
    driver.press("ending.turn")
    assert sum(id.startswith("reveal.") and id.endswith(".safety") for id in driver.widgets) == 15
    check(driver, "ending")
    driver.app.open_debrief(position(moves, names=names))
    driver.press("debrief.next_lie")
    for _ in range(3):
        driver.wait(10)
    assert driver.widgets["slot.trap"].hint
    check(driver, "replay", STAGE.trimmed(bottom=140))


@pytest.mark.parametrize("offers", [2, 6, 8, 12])
def test_the_ending_fits_its_offers_to_the_panel(reader, offers):
    driver, names = reader
    matches = (random_game(position(names=names), seed)[-1] for seed in range(400))
    match = next(match for match in matches if sum(move.verb == "offer" for move in match.moves) == offers)
    driver.stack.show(Ending(driver.app, GAME_UIS["getaway"], Host(match, {}), ()))
    driver.settle()
    driver.press("ending.turn")
    assert sum(label.key == "getaway.reveal.offer" for label in driver.labels) == offers
    check(driver, offers)


@pytest.mark.parametrize("language", LANGUAGES)
def test_how_to_play(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.names = NAMES
    driver.app.open_help(GAME_UIS["getaway"], {"tenth": "infiltration"}, 2)
    for page in range(1, 7):
        driver.press(f"page.{page}")
        check(driver, page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_house_rules(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.press("play.getaway")
    for id in (*(f"tenth.{card}" for card in TENTHS), "outburst.windows"):
        driver.press(id)
        with other_text_size(driver):
            assert small_labels(driver, STAGE) == [], id
