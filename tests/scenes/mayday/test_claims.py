"""What has been claimed can be read: on the board, in the cockpit's rows, and under a player's cards."""

from dataclasses import replace
from itertools import product

import pytest

from assets.phrases import LANGUAGES
from game.core.model import TABLE, Peeked, Remark, Stance
from game.mayday.pieces import POSITIONS, Team, Tile, Vote
from game.mayday.text.captions import _last_trial
from scenes.mayday import pieces
from tests.scenes import legibility
from tests.scenes.driver import Driver, players
from tests.scenes.mayday.hands import open_sheet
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


def words_in(driver, box):
    return " ".join(line for label in driver.labels if box.holds(label.box.centre) for line in label.lines)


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
def test_a_crowded_row_keeps_its_words_inside_its_claims_and_names_every_looker(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(999, "mayday-at-ask", players=players(8)))
    target = driver.match_scene.context.view.table.outside[0]
    for piles, clearance in (("HI H I", 3), ("H I III", 3), ("HI HI H", 1), ("HI HI HI", 1)):
        laid = lay(driver, target, piles)
        assert not legibility.faults_as_set(driver, colours=False), piles
        claims = landmarks(driver, "tile.")
        for claim, label in product(claims, driver.labels):
            if claim.holds(label.box.centre):
                room = min(label.box.cy - claim.y, claim.bottom - label.box.cy) - label.size / 2
                assert room >= clearance and label.size > 35, (piles, label)
        frame = driver.stack.canvas.landmarks["newest"]
        (framed,) = (claim for claim in claims if frame.holds(claim.centre))
        new = [label.box for label in driver.labels if label.key == "mayday.close_up.new"]
        assert not any(word.overlaps(claim) for word, claim in product(new, claims))
        if clearance > 1:
            for tile in laid:
                slot = driver.stack.canvas.landmarks[f"tiles.{target}.{tile.position}"]
                assert driver.match.players[tile.looker - 1].name in words_in(driver, slot), piles
            assert driver.match.players[laid[-1].looker - 1].name in words_in(driver, framed)


def test_a_claim_keeps_its_size_as_the_rows_grow_so_that_it_is_not_drawn_again(driver):
    first_admit = 109
    before, after = (
        dict(sit(driver, position(moves, "mayday-8-honest")).stack.canvas.landmarks)
        for moves in (first_admit, first_admit + 1)
    )
    table = driver.match_scene.context.view.table
    keys = after.keys() & {pieces.tile_key(tile) for tile in table.tiles}
    assert len(keys) > 10 and all(before[key][2:] == pytest.approx(after[key][2:]) for key in keys)


def test_a_caught_lie_has_the_largest_words_and_the_band_gives_its_proof_and_the_newest_tile(driver):
    labels = {label.key: label for label in sit(driver, position(FIRST_ASK)).labels}
    assert labels["mayday.close_up.latest"].size > 35
    assert labels["mayday.close_up.lie"].size > labels["mayday.close_up.proof_card"].size > 35


@both_languages
@pytest.mark.parametrize("talk", [False, True])
@pytest.mark.parametrize("moves", [FIRST_ASK, FIRST_ADMIT, FIRST_ADMIT + 1, FIRST_ADMIT + 4])
def test_the_cockpit_always_says_its_newest_tile_in_words(tmp_path, language, moves, talk):
    match = position(moves).note(Remark(2, Stance.ACCUSE, 5)) if talk else position(moves)
    driver = sit(Driver(tmp_path, (480, 270), language), match)
    sayings = ("mayday.close_up.latest", "mayday.close_up.testimony", "mayday.log.marked_card")
    assert any(label.key in sayings and label.size > 35 for label in driver.labels)


def test_a_tied_trial_names_a_vote_and_no_minority():
    votes = ((1, Vote.PROTECT), (2, Vote.PUNCH), (3, Vote.PROTECT), (5, Vote.PUNCH))
    table = position(FIRST_VOTE + 4).view(TABLE).table
    tally = replace(table.tallies[-1], votes=votes, passed=True)
    assert _last_trial(tally, players(5)).say("en").endswith("2 to 2. Ben and Elsa voted Punch.")


def test_new_hangs_from_the_newest_tile_of_a_trial(driver):
    places = sit(driver, position(FIRST_VOTE)).stack.canvas.landmarks
    tile = places[pieces.tile_key(driver.match_scene.context.view.table.tiles[-1])]
    (new,) = (label.box for label in driver.labels if label.key == "mayday.close_up.new")
    assert tile.inset(0, -40).holds(new.centre)
    assert not any(map(new.overlaps, landmarks(driver, ("identity.", "tile."))))


@both_languages
def test_the_sheet_of_hands_repeats_the_claims_that_it_covers(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(FIRST_VOTE))
    open_sheet(driver)
    (claims,) = (label for label in driver.labels if label.key.startswith("mayday.close_up.claims"))
    assert claims.size > 35 and all(name in "".join(claims.lines) for name in ("Dev", "Ana", "Chika", "Elsa"))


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
