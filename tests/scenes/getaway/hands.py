"""How a person makes each move of Money and a Car on the screen.

They click a choice and then Confirm or, if `driver.holds` is set, hold the choice down.
"""

import pygame

from game.getaway.text.timing import HOLD, LINGER
from game.getaway.text.words import title
from scenes.getaway.board.choices import widget_id


def make_move(driver, move):
    host = driver.match_scene.host
    asked = host.number

    def unanswered():
        return host.number == asked and driver.stack.top is driver.match_scene

    if move.verb == "offer":
        for card in move.words:
            if sum(widget.chosen for widget in driver.widgets.values()) < len(move.words):
                driver.press(in_hand(driver, card))
    elif getattr(driver, "holds", False) and "confirm" in driver.widgets:
        hold(driver, widget_id(move))
    else:
        driver.press(widget_id(move))
    for id in ("warning.yes", "confirm", "warning.yes"):
        if unanswered() and id in driver.widgets:
            driver.press(id)
    if unanswered():
        driver.wait(LINGER + 0.01)


def hold(driver, id, seconds=HOLD + 0.01, release_on=None):
    driver.wait(0.6)
    driver.presses += 1
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.position(id), button=pygame.BUTTON_LEFT)
    driver.wait(0)
    driver.wait(seconds)
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.position(release_on or id), button=pygame.BUTTON_LEFT)


def in_hand(driver, card):
    cards = (widget for id, widget in driver.widgets.items() if id.startswith("hand."))
    return next(widget.id for widget in cards if widget.text == title(card) and not widget.chosen)
