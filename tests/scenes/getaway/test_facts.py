"""The pieces on a screen and the facts of its description are the same things."""

import pytest

from game.getaway.view import Step
from tests.playing import example
from tests.scenes import crowd
from tests.scenes.getaway.positions import READY, RICH, position, see_secrets, sit

# The description keeps a line for the negotiator's own news, and fills it with one of these while there is none.
FILLERS = ("getaway.outlook.possible", "getaway.outlook.impossible")


def described(driver, secret=False):
    flow = driver.match_scene.flow
    snapshot = flow.seat_snapshot(flow.running.visit.seat) if driver.in_private else flow.snapshot()
    sections = [section for section in flow.text.describe(snapshot).sections if section.secret == secret]
    facts = {(fact.id, fact.text) for section in sections for fact in section.facts}
    return {(id, text) for id, text in facts if not (id == "own.outlook" and text.key in FILLERS)}


def compare(driver):
    """Hold the screen to its description. Returns the kinds of fact that it shows."""
    pictured = set(driver.stack.canvas.facts)
    public = described(driver)
    secrets = described(driver, secret=True)
    if driver.in_private:  # It has all the secrets, and only a sketch of the table.
        assert secrets <= pictured <= secrets | public
        return {id.split(".")[1] for id, _ in secrets}
    context = driver.match_scene.context
    if "shot" in driver.widgets:  # A close-up has what its decision needs, and the board has the rest.
        assert pictured <= public | secrets
        context.switch_shot()
        driver.stack.refresh()
        pictured = {fact for fact in pictured if fact[0] == "may_be"} | set(driver.stack.canvas.facts)
        context.switch_shot()
        driver.stack.refresh()
    prompt = context.prompt
    if prompt and prompt.kind in (Step.WINDOW, Step.RAID):  # The two ways lie where the last offer did.
        public = {(id, text) for id, text in public if not id.startswith("slot.")}
    if not driver.match_scene.context.view.known.boxed_key:  # A lone negotiator is dealt no hand before that.
        secrets = {(id, text) for id, text in secrets if not id.startswith("own.hand.")}
    assert pictured == public | {(id, text) for id, text in secrets if id != "own.outlook"}
    return {id.split(".")[0] for id, _ in pictured}


def play_and_compare(driver, choose):
    kinds = set()
    driver.settle()
    while driver.match_scene:
        if not driver.at_curtain:
            kinds |= compare(driver)
        crowd.step(driver, choose)
        driver.settle()
    return kinds


def test_every_piece_is_described_and_every_fact_is_pictured_in_whole_games(driver):
    record = example("getaway-outburst-facing-offer")
    driver.open(position(**record.setup.options))
    kinds = play_and_compare(driver, crowd.as_in(record))
    for seed, bots in enumerate([(), (1,), (2,)]):
        driver.open(position(f"{READY}, offer light food, open both", bots=bots))
        kinds |= play_and_compare(driver, crowd.at_random(seed))
    assert kinds >= {
        *("outlook", "slot", "shown", "loot", "missing", "turn", "offers", "distrust", "hand", "discard", "box"),
        *("removed", "room", "searchlight", "tracker", "seat", "mood", "banter", "own", "unseen", "may_be"),
    }


@pytest.mark.parametrize(("seat", "kinds"), [(1, {"hand", "unseen", "box", "safety", "trap"}), (2, {"hostage"})])
def test_my_secrets_picture_all_that_is_told(driver, seat, kinds):
    sit(driver, f"{RICH}, offer food light, open none, offer camera infiltration")
    see_secrets(driver, seat)
    assert compare(driver) == kinds
