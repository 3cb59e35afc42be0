"""What has been claimed can be read: on the board, in the cockpit's rows, and under a player's cards."""

from dataclasses import replace
from itertools import product

import pytest

from assets.phrases import LANGUAGES
from game.core.model import Peeked
from game.mayday.pieces import POSITIONS, Team, Tile
from scenes.mayday import pieces
from tests.scenes import legibility
from tests.scenes.driver import Driver, players
from tests.scenes.mayday.tables import FIRST_ADMIT, FIRST_ASK, FIRST_VOTE, at_the_board, position, sit, switch_shot

CLAIMS = {"H": Team.HONEST, "I": Team.INFILTRATOR}
both_languages = pytest.mark.parametrize("language", LANGUAGES)


def lay(driver, target, piles):
    """Put other tiles on a player's three cards, as in "HI H I". They become the newest, in that order."""
    context = driver.match_scene.context
    table = context.view.table
    lookers = (seat for seat in table.seats if seat != target)
    laid = [
        Tile(next(lookers), target, card, CLAIMS[claim])
        for card, pile in zip(POSITIONS, piles.split(), strict=True)
        for claim in pile
    ]
    kept = [tile for tile in table.tiles if tile.target != target]
    view = replace(context.view, table=table._replace(tiles=(*kept, *laid)))
    context.snapshot = replace(context.snapshot, view=view, before=view)
    driver.stack.refresh()
    return laid


def landmarks(driver, prefix):
    return [box for key, box in driver.stack.canvas.landmarks.items() if key.startswith(prefix)]


@pytest.mark.parametrize("peeked", [(), (1,), (4,), (1, 4)], ids=["clear", "upper", "lower", "both lanes taken"])
def test_the_board_quotes_the_newest_tile_and_tells_a_caught_lie_exactly_once(driver, peeked):
    match = position(FIRST_ASK)
    for seat in peeked:
        match = match.note(Peeked(seat))
    text = at_the_board(driver, match).text
    assert text.count("caught") == 1 and "lied" not in text
    assert "Elsa called Ben’s card Infiltrator, but it is Honest." in text
    assert ("Elsa says “Ben’s middle card is Infiltrator.”" in text) is (len(peeked) < 2)


@both_languages
def test_the_board_lights_the_tile_that_it_quotes_and_its_tabs_are_large(tmp_path, language):
    driver = at_the_board(Driver(tmp_path, language=language), position(FIRST_ADMIT))
    newest = driver.match_scene.context.view.table.tiles[-1]
    places = driver.stack.canvas.landmarks
    assert places["newest"].centre == pytest.approx(places[pieces.tile_key(newest)].centre)
    sizes = {label.key: label.size for label in driver.labels}
    assert min(sizes["mayday.close_up.latest"], sizes["mayday.close_up.lies"]) > 35


@both_languages
def test_a_crowded_row_keeps_its_words_inside_its_claims_and_new_beside_its_looker(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(999, "mayday-at-ask", players=players(8)))
    target = driver.match_scene.context.view.table.outside[0]
    for piles, clearance in (("HI H I", 3), ("H I III", 3), ("HI HI H", 1), ("HI HI HI", 1)):
        newest = lay(driver, target, piles)[-1]
        assert not legibility.faults_as_set(driver, colours=False), piles
        claims = landmarks(driver, "tile.")
        for claim, label in product(claims, driver.labels):
            if claim.holds(label.box.centre):
                room = min(label.box.cy - claim.y, claim.bottom - label.box.cy) - label.size / 2
                assert room >= clearance and label.size > 35, (piles, label)
        if clearance > 1:
            (new,) = (label.box for label in driver.labels if label.key == "mayday.close_up.new")
            (claim,) = (claim for claim in claims if claim.holds(new.centre))
            after = [
                label.lines for label in driver.labels if claim.holds(label.box.centre) and label.box.x > new.right
            ]
            assert after[0][0].rstrip(":") == driver.match.players[newest.looker - 1].name


@both_languages
def test_the_reason_for_a_clash_of_three_covers_no_card_or_tile(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(18, "mayday-8-honest"))
    for piles in ("I I I", "HH H HH", "H HHH H", "II I IIH", "II III II"):
        lay(driver, driver.match_scene.context.view.table.holder, piles)
        (why,) = (label for label in driver.labels if label.key.endswith("_alike"))
        assert not any(map(why.box.overlaps, landmarks(driver, ("identity.", "tile.")))), piles
        assert not legibility.faults_as_set(driver, colours=False), piles
        assert why.size > 35


@both_languages
def test_a_lone_players_seen_cards_lie_clear_of_the_words_and_the_edge(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(FIRST_VOTE, players=players(5, bots=(2, 3, 4, 5))))
    panel = driver.stack.canvas.landmarks["solo_panel"]
    words = max(label.box.bottom for label in driver.labels if panel.holds(label.box.centre))
    cards = [widget.box for id, widget in driver.widgets.items() if id.startswith("seen")]
    assert cards and all(words + 6 <= card.y and card.bottom + 8 <= panel.bottom for card in cards)


def test_the_board_says_whom_the_votes_beside_a_new_captain_were_on(driver):
    driver.open(position(FIRST_ASK))
    driver.settle()
    assert "Ben was punched, 3 to 1. Next: Dev’s cards are turned over" in switch_shot(driver).text
