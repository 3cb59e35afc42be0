"""What the aids say."""

import pygame
import pytest

from game.core.model import TABLE
from game.getaway.text import aids
from game.getaway.text.game_text import GetawayText
from game.session.snapshot import at_rest
from game.session.translation import as_lines
from tests.scenes.getaway.hands import hold
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    LAST_CHANCE,
    QUIET_TURN,
    READY,
    RICH,
    last_move,
    position,
    sit,
    to_board,
    visit,
)

TEXT = GetawayText()
LIT = f"{READY}, offer light food, open safety, light A"
LIT_TURN = f"{LIT}, offer money money, open none, offer red_car blue_car, open none, offer blue_key camera"
NO_ESCAPE = f"{AT_WINDOW}, outburst, remove blue_key"


def words(match, seat=None):
    return "\n".join(as_lines(TEXT.describe(at_rest(match, seat)), "en"))


@pytest.mark.parametrize(
    ("moves", "shown"),
    [
        (READY, "-money -car -key"),
        (f"{READY}, offer red_car food, open safety", "-money red_car -red_key"),
        (f"{READY}, offer red_car blue_key, open both", "-money (red_car) -blue_car blue_key"),
        (f"{READY}, offer blue_key infiltration, open both, take blue_key", "-money -blue_car -blue_key"),
        (RICH, "money money red_car blue_car -key"),
        (NO_ESCAPE, "(money) (money) (blue_car)"),
    ],
)
def test_the_loot_asks_only_for_cards_that_can_still_make_an_escape(moves, shown):
    view = position(moves).view(TABLE)
    places = aids.loot_places(view.table.loot, aids.table_worlds(view).ways)
    names = [[f"({place.card})" if place.useless else place.card] * place.held for place in places]
    gaps = [[f"-{place.card or place.kind}"] for place in places]
    assert " ".join(word for held, gap in zip(names, gaps, strict=True) for word in held or gap) == shown


def tracked(driver):
    to_board(driver)
    return {widget.text.say("en") for id, widget in driver.widgets.items() if id.startswith("tracker.")}


def test_the_tracker_follows_a_card_taken_back_and_a_hand_shown_in_an_outburst(driver):
    sit(driver, f"{READY}, offer red_car infiltration, open both, take red_car")
    assert "Red car: in the discard pile." in tracked(driver)
    unseen = f"{READY}, offer food infiltration, open none, offer camera money, open both, camera A1"
    sit(driver, unseen)
    assert "Food: not seen, so it may or may not come." in tracked(driver)
    sit(driver, f"{unseen}, offer money red_car, open trap, outburst, remove none")
    assert {"Food: in the discard pile.", "Blue key: still to come this turn.", "Red key: in the box."} < tracked(
        driver
    )


@pytest.mark.parametrize(
    ("moves", "tags", "said"),
    [
        (f"{READY}, offer money food", [], "Ben, which do you open?"),
        (FACING_OFFER, ["Match point"], "Match point for Ben: the blue key completes the escape."),
        (f"{NO_ESCAPE}, offer food light", ["No escape"], "No escape is possible any more."),
        (
            f"{LIT_TURN}, open none, offer infiltration, open none, continue, offer light food, open safety, light 3",
            ["Match point"],
            "Match point for Ana: only B3 is left, and opening it wins.",
        ),
        (LAST_CHANCE, ["Match point"] * 2, "Match point for Ana: Ben must escape on this last offer."),
    ],
)
def test_the_table_shows_match_point_and_an_escape_that_has_become_impossible(driver, moves, tags, said):
    sit(driver, moves)
    assert [widget.text.say("en") for id, widget in driver.widgets.items() if id.startswith("outlook.")] == tags
    assert said in driver.text


def test_only_the_negotiator_is_told_of_an_escape_that_only_they_know_to_be_over(driver):
    moves = f"{AT_RAID}, continue, {QUIET_TURN}, continue, offer blue_key light, open none"
    assert "no escape" in words(position(moves), 1).lower()
    assert "no escape" not in (words(position(moves)) + words(position(moves), 2)).lower()
    visit(driver, moves)
    assert "Only you can tell" in driver.text


@pytest.mark.parametrize(
    ("moves", "id", "warning"),
    [
        (f"{LIT_TURN}, open trap", "camera.A1", "Room A1 has been ruled out"),
        (f"{LIT_TURN}, open none, offer infiltration, open none", "raid.A1", "this raid loses the game"),
        (f"{RICH}, offer blue_key infiltration, open both", "take.red_car", "Ben escapes and wins"),
        (LAST_CHANCE, "open.none", "Ana wins on time"),
    ],
)
def test_a_move_that_throws_the_game_or_names_a_room_ruled_out_is_asked_about_once(driver, moves, id, warning):
    sit(driver, moves)
    start = driver.match
    assert warning in words(start)
    hold(driver, id)
    assert warning in driver.text and driver.match == start
    driver.key(pygame.K_ESCAPE)
    assert warning not in driver.text and driver.stack.top is driver.match_scene
    driver.press(id)
    driver.press("warning.yes")
    assert last_move(driver) == id.replace(".", " ")


def test_a_raid_on_an_empty_room_that_the_player_cannot_know_of_gets_no_warning(driver):
    sit(driver, AT_RAID)
    driver.press("raid.A1")
    assert "warning.yes" not in driver.widgets
