"""Positions that the tests share, and short ways to reach their screens."""

from scenes.app.screen_context import SWITCH
from tests.playing import begin, played
from tests.scenes import crowd
from tests.scenes.driver import NAMES, players
from tests.scenes.getaway.hands import make_move

READY = "hide B3, box red_key"
AT_WINDOW = f"{READY}, offer camera blue_car, open both, camera A1, offer money money, open both"
FACING_OFFER = f"{AT_WINDOW}, wait, offer blue_key infiltration"
# Both cars and both bundles of money, with the key still to come.
RICH = f"{READY}, offer money money, open both, offer red_car blue_car, open both"
UNOPENED = ("money money", "blue_car red_car", "blue_key food", "light camera", "infiltration")
QUIET_TURN = ", ".join(f"offer {cards}, open none" for cards in UNOPENED)
AT_RAID = f"{READY}, {QUIET_TURN}"
# The game's last card is on the table, and only the money is missing from the loot.
LAST_CHANCE = (
    f"{AT_RAID}, continue, {QUIET_TURN}, continue, offer blue_key blue_car, open both, offer red_car food, open none, "
    "offer light camera, open none, offer infiltration money, open none, offer money"
)


def position(moves="", bots=(), names=NAMES, **options):
    match = begin("getaway", players=players(2, bots, names), options=options)
    return played(match, moves) if moves else match


def sit(driver, moves="", **table):
    driver.open(position(moves, **table))
    driver.settle()


def to_board(driver):
    """Leave any close-up."""
    if "shot" in driver.widgets:
        driver.press("shot")
        driver.settle(step=SWITCH)


def study(driver, moves="", **table):
    """The board, at a position that may have a close-up."""
    sit(driver, moves, **table)
    to_board(driver)


def visit(driver, moves="", **table):
    """The private screen of whoever moves next."""
    sit(driver, moves, **table)
    crowd.play_until(driver, None, lambda driver: driver.in_private)


def see_secrets(driver, seat):
    for id in ("secrets", f"whose.{seat}", "curtain.open"):
        driver.press(id)


def move(driver, text):
    make_move(driver, driver.match.rules.parse(text))


def last_move(driver):
    return str(driver.match.moves[-1])
