"""Makes a move of Money and a Car by pressing what is on the screen."""

from game.getaway.rules import DECLARATIONS
from scenes.getaway.text.words import title


def make_move(driver, move):
    if move.verb == "offer":
        for card in move.words:
            driver.press(in_hand(driver, card))
    elif move.verb == "open":
        for slot in driver.match_scene.context.view.table.slots:
            driver.press(f"declare.{slot}.{'open' if slot in DECLARATIONS[move.words[0]] else 'leave'}")
    else:
        driver.press(".".join((move.verb, *move.words)))
    driver.press("confirm")


def in_hand(driver, card):
    cards = (widget for id, widget in driver.widgets.items() if id.startswith("hand."))
    return next(widget.id for widget in cards if widget.text == title(card) and not widget.chosen)
