from itertools import pairwise

import pygame
import pytest

from game.core.model import TABLE, Ended
from game.getaway.pieces import TENTHS, Card
from scenes.flow.snapshot import Cue
from scenes.getaway.table.animations import TURN_UP
from scenes.getaway.table.rooms import ANSWER
from scenes.getaway.table.seats import wants
from scenes.getaway.text.recent import last_word
from scenes.getaway.text.words import explained
from tests.playing import example, random_game
from tests.scenes import crowd
from tests.scenes.driver import Driver
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    READY,
    RICH,
    last_move,
    move,
    position,
    sit,
)


def test_a_declaration_needs_an_answer_for_each_card_and_can_be_changed(driver):
    sit(driver, f"{READY}, offer money food")
    driver.press("declare.safety.open")
    assert driver.widgets["confirm"].why_not
    driver.press("declare.trap.leave")
    assert "open the SAFETY slot, leave the TRAP slot" in driver.text
    driver.press("declare.trap")
    driver.press("declare.safety.leave")
    assert last_move(driver) == "offer money food"
    driver.press("confirm")
    assert last_move(driver) == "open trap"


def test_an_outburst_is_offered_facing_an_offer_only_at_the_peak_of_distrust(driver):
    sit(driver, f"{READY}, offer money food")
    assert "outburst" not in driver.widgets
    sit(driver, FACING_OFFER)
    move(driver, "outburst")
    driver.settle()
    assert {id for id in driver.widgets if id.startswith("remove.")} == {
        f"remove.{word}" for word in ("red_car", "food", "light", "none")
    }
    move(driver, "remove light")
    driver.settle()
    assert driver.widgets["out.1"].hint == explained(Card.LIGHT)
    assert "declare.trap.open" in driver.widgets


def test_an_open_room_says_why_it_cannot_be_chosen(driver):
    sit(driver, f"{READY}, offer camera camera, open both, camera A1", tenth="camera")
    assert driver.widgets["camera.A1"].why_not.say("en") == "Room A1 has been opened. It is empty."
    assert not driver.widgets["camera.A2"].why_not


def test_a_raid_cannot_be_confirmed_without_a_room(driver):
    sit(driver, AT_RAID)
    driver.press("continue")
    driver.press("raid")
    assert driver.widgets["confirm"].why_not
    move(driver, "raid B3")
    driver.settle()
    assert "The hostage is found!" in driver.text
    driver.press("proceed")
    driver.settle()
    assert "The hostage was in B3" in driver.text


@pytest.mark.parametrize(
    ("loot", "shown"),
    [
        ("", "-money -car -key"),
        ("blue_car", "-money blue_car -blue_key"),
        ("red_key blue_car", "-money -red_car blue_car red_key"),
        ("money red_car blue_car", "money red_car blue_car -key"),
        ("money money red_car blue_car blue_key", "money money red_car blue_car blue_key"),
    ],
)
def test_the_loot_shows_every_card_and_what_is_missing(loot, shown):
    places = wants(tuple(map(Card, loot.split())))
    words = [word for want in places for word in [want.card] * want.held or [f"-{want.card or want.kind}"]]
    assert " ".join(words) == shown


@pytest.mark.parametrize(
    ("twins", "made", "until"),
    [
        ((f"{READY}, offer money food", f"{READY}, offer camera light"), "open both", TURN_UP - 0.02),
        ([f"hide {room}, box red_key, offer food light, open trap" for room in ("A1", "B1")], "light A", ANSWER - 0.02),
        ([f"hide {room}, box red_key, offer food camera, open trap" for room in ("A1", "B1")], "camera A1", 0.56),
        ((AT_RAID, AT_RAID.replace("B3", "A1")), "raid A1", 0.56),
    ],
)
def test_a_reveal_gives_nothing_away_until_its_moment(tmp_path, twins, made, until):
    films = []
    for moves in twins:
        driver = Driver(tmp_path)
        sit(driver, moves)
        move(driver, made)
        context, early = driver.match_scene.context, []
        while context.t < until:
            hints = [widget.hint for widget in driver.widgets.values()]
            early.append((hash(driver.pixels()), hints, tuple(driver.ear.heard)))
            driver.wait(0.2)
        driver.wait(0.5)
        films.append((early, hash(driver.pixels())))
    assert len(films[0][0]) > 4
    assert films[0][0] == films[1][0]
    assert films[0][1] != films[1][1]


@pytest.mark.parametrize("tenth", TENTHS)
def test_the_table_has_a_last_word_just_before_the_end_and_never_else(tenth):
    for seed in range(30):
        match = random_game(position(tenth=str(tenth)), seed)[-1]
        view = match.blank_view(TABLE)
        for event, following in pairwise(match.view(TABLE).events):
            view = view.after(event)
            assert bool(last_word(view)) == isinstance(following, Ended)


def test_the_table_rests_on_the_result_before_the_curtain_falls(driver):
    sit(driver, f"{READY}, offer food money")
    move(driver, "open trap")
    driver.settle()
    assert driver.match_scene.context.cue is Cue.HANDING
    assert not driver.at_curtain
    assert "That was a lie" in driver.text
    assert "Not opened" in driver.text


def test_a_lone_criminal_never_presses_continue_until_the_end(driver):
    sit(driver, "hide B3", bots=(1,))
    driver.press("proceed")
    crowd.play_until(driver, crowd.at_random(1), lambda driver: "proceed" in driver.widgets)
    assert driver.match.outcome


def test_a_lone_players_secrets_fold_away_and_show_nowhere_else(tmp_path):
    frames = []
    for moves in ("box red_key, offer money light", "box blue_key, offer camera food"):
        driver = Driver(tmp_path)
        sit(driver, f"hide B3, {moves}", bots=(2,))
        unfolded = driver.pixels()
        driver.press("solo_panel")
        frames.append((unfolded, driver.pixels()))
    assert frames[0][0] != frames[1][0]
    assert frames[0][1] == frames[1][1]


def test_memory_aids_give_way_to_rule_cards(driver):
    sit(driver, AT_WINDOW)
    assert {"log", "seen.0"} <= set(driver.widgets)
    driver.app.change(memory_aids=False)
    assert not {"log", "seen.0", "discard"} & set(driver.widgets)
    assert "HOW TO WIN" in driver.text


def test_the_seen_strip_tells_this_turn_from_earlier_loot(driver):
    rest = "offer blue_key food, open none, offer light camera, open none, offer infiltration, open none"
    sit(driver, f"{RICH}, {rest}, continue, offer food light, open safety")
    marks = [driver.widgets[f"seen.{index}"].hint.key.rpartition(".")[2] for index in range(10)]
    assert marks == ["unseen"] * 2 + ["looted"] * 4 + ["opened"] + ["unseen"] * 3
    assert "1 of 5 cards" in driver.text


def test_enter_alone_carries_a_declaration_through(driver):
    sit(driver, f"{READY}, offer money food")
    for _ in range(3):
        driver.wait(1)
        driver.key(pygame.K_RETURN)
    assert last_move(driver) == "open both"


@pytest.mark.parametrize("name", ["getaway-outburst-facing-offer", "getaway-tenth-light"])
def test_a_recorded_game_can_be_played_by_keyboard(tmp_path, name):
    record, driver = example(name), Driver(tmp_path, keyboard=True)
    driver.open(position(**record.setup.options))
    assert crowd.play_to_the_end(driver, crowd.as_in(record)).moves == record.moves


@pytest.mark.parametrize(
    ("moves", "count"),
    [
        (RICH, "Offer 3 of 5"),
        (f"{RICH}, offer blue_key food, open both", "Offer 3 of 5"),
        (f"{READY}, offer camera food, open both, camera B3", "Offer 1 of 5"),
    ],
)
def test_the_turn_board_counts_on_only_if_another_offer_is_due(driver, moves, count):
    sit(driver, moves)
    assert count in driver.text


def test_an_offer_is_the_last_one_only_once_it_has_resolved(driver):
    sit(driver, f"{READY}, offer light money, open both")
    assert "This offer" in driver.text
    assert "Last offer" not in driver.text
    move(driver, "light A")
    driver.settle()
    assert "Last offer" in driver.text


def test_a_card_in_the_trap_slot_reads_upright(driver):
    sit(driver, f"{READY}, offer money camera, open both")
    slot = driver.widgets["slot.trap"].box
    # A tilted piece reports no labels.
    assert ("Camera",) in [label.lines for label in driver.labels if slot.holds(label.box.centre)]
