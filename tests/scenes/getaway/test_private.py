import pygame
import pytest

from game.getaway.pieces import Card, Laid, Slot
from game.getaway.rules import distrust_after
from game.getaway.text.timing import LINGER
from game.getaway.text.words import explained
from tests.scenes.getaway.hands import in_hand
from tests.scenes.getaway.positions import READY, last_move, move, position, see_secrets, sit, visit


def lay(driver, *cards):
    for card in cards:
        driver.press(in_hand(driver, card))


def glow(driver):
    driver.stack.point(None)
    pixels = pygame.image.tobytes(driver.frame(), "RGB")
    return sum(pixels) / len(pixels)


def assert_alike(glows):
    assert max(glows) <= min(glows) * 1.01


@pytest.mark.parametrize("cards", ["food camera", "light food", "light money"])
def test_the_warning_foretells_the_distrust_that_the_rules_give(cards):
    before = f"{READY}, offer red_car blue_car, open trap"
    effects = {"food camera": ", camera A1"}.get(cards, ", light A")
    after = position(f"{before}, offer {cards}, open both{effects}")
    offer = tuple(map(Laid, Slot, map(Card, cards.split())))
    assert distrust_after(1, offer) == after.view(1).table.distrust


def test_the_offer_glows_alike_whatever_is_held_and_laid(driver):
    glows = []
    for key, discarded, offer in (
        ("red_key", ("light camera", "camera infiltration"), ("money", "food")),
        ("blue_key", ("money food", "red_car blue_car"), ("camera", "camera")),
        ("blue_key", ("money light", "red_key food"), ("red_car", "camera")),
        ("red_key", ("money light", "blue_key food"), ("camera", "red_car")),
    ):
        offers = ", ".join(f"offer {cards}, open none" for cards in discarded)
        visit(driver, f"hide B3, box {key}, {offers}", tenth="camera")
        glows.append([glow(driver)])
        for card in offer:
            lay(driver, card)
            glows[-1].append(glow(driver))
    for stack in zip(*glows, strict=True):
        assert_alike(stack)


@pytest.mark.parametrize(
    ("moves", "choices"), [("", ("hide.A1", "hide.B5")), ("hide B3", ("box.red_key", "box.blue_key"))]
)
def test_hiding_and_boxing_glow_alike_and_start_the_focus_at_random(driver, moves, choices):
    visit(driver, moves)
    assert all(driver.widgets[id].default for id in choices)
    glows = []
    for id in choices:
        driver.press(id)
        glows.append(glow(driver))
    assert_alike(glows)


def test_my_secrets_show_each_role_its_own_and_glow_alike(driver):
    glows = []
    for offer in ("money food", "camera light"):
        sit(driver, f"{READY}, offer {offer}")
        see_secrets(driver, 1)
        glows.append(glow(driver))
    assert_alike(glows)
    assert driver.widgets["slot.safety"].hint == explained(Card.CAMERA)
    assert "the red key is out" in driver.text
    assert "B3" not in driver.text
    driver.press("done")
    driver.settle()
    see_secrets(driver, 2)
    assert "Room B3" in driver.text
    assert "red key" not in driver.text.lower()


def test_a_full_offer_stays_in_sight_for_a_moment_in_which_a_card_can_be_taken_back(driver):
    visit(driver, READY)
    lay(driver, "camera", "money")
    assert "These are two lies" in driver.text
    driver.press("slot.safety")
    driver.wait(10)
    assert last_move(driver) == "box red_key"
    lay(driver, "money")
    assert "This would be a lie" in driver.text
    driver.wait(LINGER + 0.01)
    assert last_move(driver) == "offer money money"


def test_the_trap_slot_can_be_filled_first(driver):
    visit(driver, READY)
    driver.press("slot.trap")
    lay(driver, "light", "food")
    driver.wait(LINGER + 0.01)
    assert last_move(driver) == "offer food light"


def test_the_boxed_key_can_be_changed_until_the_first_offer(driver):
    visit(driver, "hide B3")
    move(driver, "box red_key")
    driver.press("take_back")
    move(driver, "box blue_key")
    assert driver.in_private and "the blue key is out" in driver.text


@pytest.mark.parametrize("spent", ["light camera", "money camera"])
def test_two_equal_cards_in_the_hand_save_no_press(driver, spent):
    visit(
        driver,
        f"{READY}, offer red_car blue_car, open none, offer blue_key infiltration, open none, offer {spent}, open none",
    )
    lay(driver, "food")
    driver.wait(10)
    assert driver.in_private
