"""A lone negotiator's cards, on the board."""

from itertools import combinations

import pytest

from scenes.getaway.board.layout import SIDE_PANEL
from tests.scenes.getaway.positions import AT_RAID, READY, study

# The fullest hand, the fullest offer's row, and the most unopened cards.
FULLEST = [READY, f"{READY}, offer money light, open none, offer food camera", AT_RAID]


@pytest.mark.parametrize("moves", FULLEST)
def test_all_ten_cards_lie_apart_and_at_full_size(driver, moves):
    study(driver, moves, bots=(2,))
    cards = [widget.box for id, widget in driver.widgets.items() if id.startswith("solo_panel.")]
    assert len(cards) == 10
    assert all(card.w >= 50 and card.h >= 70 for card in cards), cards
    assert all(SIDE_PANEL.holds((card.right, card.bottom)) for card in cards)
    for one, other in combinations(cards, 2):
        assert abs(one.cx - other.cx) > one.w or abs(one.cy - other.cy) > one.h


def test_a_resolved_card_leaves_the_offer_and_folding_brings_back_the_radio(driver):
    study(driver, f"{READY}, offer money light, open both", bots=(2,))
    offer = [widget for id, widget in driver.widgets.items() if id.startswith("solo_panel.offer.")]
    assert [widget.text.key for widget in offer] == ["getaway.card.light.title"]
    driver.press("solo_panel")
    assert "log" in driver.widgets
