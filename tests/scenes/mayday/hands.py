"""How a person makes each move of Mayday! Mayday! on the screen."""

from collections import Counter

from game.mayday.text.timing import THINKING_TIME
from scenes.mayday.dialogs.show_of_hands import BEAT, COUNT, READY, SHOW

_WIDGETS = {"ask": "pick", "admit": "pick", "look": "card"}


def make_move(driver, move):
    """Press each word of the move, and then confirm it unless that has made it already."""
    if "role.done" in driver.widgets:
        driver.press("role.done")
    host = driver.match_scene.host
    before = host.match.moves, dict(host.held)
    for word in move.words:
        driver.press(f"{_WIDGETS.get(move.verb, move.verb)}.{word}")
    if move.verb == "claim":
        wait_for(driver, THINKING_TIME, lambda: not driver.widgets["confirm"].why_not)
    if (host.match.moves, host.held) == before and "confirm" in driver.widgets:
        driver.press("confirm")


def open_sheet(driver):
    driver.press("call_vote")
    wait_for(driver, READY + COUNT * BEAT + SHOW, lambda: "hands.again" in driver.widgets)


def vote(driver, moves):
    """Call the vote, sit through the countdown, enter the smaller side, and then all the rest."""
    if "call_vote" not in driver.widgets:
        make_move(driver, *moves.values())
        return
    open_sheet(driver)
    ((most, _),) = Counter(moves.values()).most_common(1)
    for seat, move in moves.items():
        if move != most:
            driver.press(f"hand.{seat}.{move.words[0]}")
    driver.press(f"hands.{most.words[0]}")


def wait_for(driver, seconds, ready):
    for _ in range(8):
        if ready():
            return
        driver.wait(seconds / 2 + 0.05)
    raise AssertionError(f"still waiting after {4 * seconds} seconds")
