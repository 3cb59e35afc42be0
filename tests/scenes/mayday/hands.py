"""How a person makes each move of Mayday! Mayday! on the screen."""

from scenes.mayday.dialogs.show_of_hands import BEAT, COUNT, READY, SHOW
from scenes.mayday.text.timing import THINKING_TIME


def make_move(driver, move):
    if move.verb in ("ask", "admit"):
        for seat in move.words:
            driver.press(f"pick.{seat}")
    else:
        driver.press(f"{'card' if move.verb == 'look' else move.verb}.{move.words[0]}")
    if move.verb == "claim":
        wait_for(driver, THINKING_TIME, lambda: not driver.widgets["confirm"].why_not)
    driver.press("confirm")


def vote(driver, moves):
    if "call_vote" not in driver.widgets:
        (move,) = moves.values()
        driver.press(f"vote.{move.words[0]}")
        return
    driver.press("call_vote")
    wait_for(driver, READY + COUNT * BEAT + SHOW, lambda: "confirm" in driver.widgets)
    for seat, move in moves.items():
        driver.press(f"hand.{seat}.{move.words[0]}")
    driver.press("confirm")


def wait_for(driver, seconds, ready):
    for _ in range(8):
        if ready():
            return
        driver.wait(seconds / 2 + 0.05)
    raise AssertionError(f"still waiting after {4 * seconds} seconds")
