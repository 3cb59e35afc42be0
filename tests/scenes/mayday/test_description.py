"""The table and its description hold the same facts, at every rest of whole games."""

from collections import Counter
from dataclasses import replace

import pytest

from game.core.model import Peeked, Remark, Stance
from game.session.snapshot import at_rest
from scenes.app.screen_context import Commands, ScreenContext
from scenes.catalogue import GAME_UIS
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE
from scenes.ui.input.controls import Attention
from scenes.ui.survey import Survey
from tests.playing import example
from tests.scenes.mayday.tables import FIRST_VOTE, position

GAME_UI = GAME_UIS["mayday"]
# Rules, which the help tells, and a lone player's notes that have their place under My secrets.
WORDS_ONLY = {"teams", "tie", "role.goal", "own_vote"}


def shown(driver, snapshot, on_board=True):
    canvas = Survey(Canvas(driver.stack.sprite_cache, "en", Attention()))
    GAME_UI.table(ScreenContext(driver.stack, Commands(), snapshot, on_board=on_board)).build().place(canvas, STAGE)
    return {(id, text.say("en")) for id, text in canvas.facts}


def told(snapshot):
    sections = GAME_UI.sections(snapshot)
    facts = {(fact.id, fact.text.say("en")) for section in sections for fact in section.facts}
    return {(id, text) for id, text in facts if id not in WORDS_ONLY}


def differences(driver, snapshot, described=None):
    """List the facts that are only shown, and those that are only told."""
    pictured = shown(driver, snapshot)
    said = told(described or snapshot)
    return pictured - said, said - pictured


def rests(record, seat):
    whole = example(record)
    match = position(0, record)
    for number, move in enumerate(whole.moves):
        talking = match.note(Peeked(2)).note(Remark(3, Stance.ACCUSE, 1)) if number % 10 == 0 else match
        yield replace(at_rest(talking, seat), lone=bool(seat), prompts=(), own_screens=() if seat else (3, 4))
        match = match.play(move)


@pytest.mark.parametrize(("record", "seat"), [("mayday-8-honest", None), ("mayday-5-honest", 2)])
def test_every_piece_has_its_fact_and_every_fact_its_piece(driver, record, seat):
    met = Counter()
    for snapshot in rests(record, seat):
        assert differences(driver, snapshot) == (set(), set())
        close_up = shown(driver, snapshot, on_board=False)
        assert close_up and close_up <= told(snapshot)
        met.update(id.split(".")[2 if id.startswith("seat") else 0] for id, _ in told(snapshot))
    assert met["card"] > 500
    assert set(met) >= {"sideways", "tiles", "status", "trial", "mood", "peeks", "phase", "aboard", "arrow"}
    assert set(met) >= {"vote", "skirmish", "looker", "shown", "remark", "aside", *(["role", "seen"] if seat else [])}


def test_a_tile_that_only_one_of_them_has_is_caught(driver):
    whole = at_rest(position(FIRST_VOTE))
    table = whole.view.table
    lacking = replace(whole, view=replace(whole.view, table=table._replace(tiles=table.tiles[1:])))
    card = f"seat.{table.tiles[0].target}.card.{table.tiles[0].position}"
    for facts in (*differences(driver, whole, lacking), *differences(driver, lacking, whole)):
        assert card in dict(facts)
