"""Ways to a given moment of a game, on screen."""

from dataclasses import replace

from game.catalogue import GAMES
from game.core.match import Match
from game.records import load_record
from scenes.app.screen_context import SWITCH
from tests.playing import EXAMPLES, example, played

# Moves made in mayday-5-honest. Ana, Chika and Dev are honest, and Dev goes first.
FIRST_PICK, FIRST_VOTE, FIRST_ASK, FIRST_ADMIT = 10, 12, 52, 55
# Its 65th move, an admission, proves that Femi lied.
CLASH = load_record(EXAMPLES.parent / "cases" / "clash.yaml", GAMES).match


def position(moves, record="mayday-5-honest", **setup):
    whole = example(record)
    return played(Match.begin(whole.rules, replace(whole.setup, **setup)), *whole.moves[:moves])


def sit(driver, match):
    """Resume the match, and go on to its next decision."""
    driver.open(match)
    driver.settle()
    if driver.at_curtain:
        return driver
    context = driver.match_scene.context
    while len(context.view.events) < len(match.view(context.view.viewer).events):
        driver.press("proceed")
        driver.settle()
    return driver


def until(driver, kind):
    """Let the table play on to the start of the next event of that kind."""
    for _ in range(100):
        if isinstance(driver.match_scene.context.event, kind):
            return driver
        driver.wait(10)
    raise AssertionError(f"no {kind.__name__} was shown")


def at_the_board(driver, match):
    return switch_shot(sit(driver, match))


def switch_shot(driver):
    driver.press("shot")
    driver.settle(step=SWITCH)
    driver.stack.point(None)
    return driver


def go_behind_the_curtain(driver):
    if not driver.at_curtain:
        driver.press("hand_over")
    driver.press("curtain.open")


def go_past_the_role_card(driver):
    go_behind_the_curtain(driver)
    driver.press("role.done")


def open_secrets(driver, seat):
    for id in ("secrets", f"whose.{seat}", "curtain.open"):
        driver.press(id)
    driver.wait(1)
