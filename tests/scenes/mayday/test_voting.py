import pygame
import pytest

from game.core.model import Corrected, Move
from game.core.setup import Voting
from game.mayday.events import Tallied
from game.mayday.text.counting import GATHERING
from scenes.mayday.board.layout import CABIN_FLOOR
from scenes.mayday.close_ups.layout import EVIDENCE
from scenes.mayday.dialogs.show_of_hands import BEAT, READY
from tests.playing import example, played
from tests.scenes import crowd
from tests.scenes.ambushes import Ambushes
from tests.scenes.driver import Driver, players
from tests.scenes.mayday import hands
from tests.scenes.mayday.tables import (
    FIRST_ASK,
    FIRST_PICK,
    FIRST_VOTE,
    at_the_board,
    go_behind_the_curtain,
    position,
    sit,
)

PUNCH, PROTECT = Move.of("vote", "punch"), Move.of("vote", "protect")


def sheet(driver):
    driver.press("call_vote")
    driver.wait(10)
    return {id for id in driver.widgets if id.startswith("hand.")}


def counts(driver):
    return [label.lines[0] for label in driver.labels if label.lines[0].isdigit()]


def test_the_countdown_says_three_two_one_before_the_sheet(driver):
    sit(driver, position(FIRST_VOTE)).press("call_vote")
    driver.wait(READY + 0.01)
    seen = []
    for _ in range(3):
        assert not driver.widgets
        seen += counts(driver)
        driver.wait(BEAT)
    assert seen == ["3", "2", "1"]
    assert "Show!" in driver.text
    assert driver.ear.heard[-4:] == ["tick", "tick", "tick", "vote"]


def test_the_sheet_has_no_defaults_keeps_a_tally_and_the_last_hand_saves_them_all(driver):
    sheet(sit(driver, position(FIRST_VOTE)))
    assert not any(widget.chosen for widget in driver.widgets.values())
    for id in ("hand.5.punch", "hand.1.punch", "hand.2.punch", "hand.1.protect"):
        driver.press(id)
    assert counts(driver) == ["1", "2"]
    assert len(driver.match.moves) == FIRST_VOTE
    driver.press("hand.3.punch")
    assert driver.match.moves[FIRST_VOTE:] == (PUNCH, PROTECT, PUNCH, PUNCH)


def test_one_press_enters_all_the_hands_that_are_left(driver):
    sheet(sit(driver, position(FIRST_VOTE)))
    driver.press("hand.1.protect")
    driver.press("hands.punch")
    assert driver.match.moves[FIRST_VOTE:] == (PUNCH, PROTECT, PUNCH, PUNCH)


def test_a_trial_of_five_takes_nine_presses_even_with_every_hand_entered_singly(driver):
    sit(driver, position(FIRST_PICK))
    crowd.play_until(driver, crowd.as_in(example("mayday-5-honest")), lambda driver: "call_vote" in driver.widgets)
    hands.open_sheet(driver)
    for seat in (5, 1, 2, 3):
        driver.press(f"hand.{seat}.punch")
    driver.settle()
    assert driver.presses == 9 and "card.middle" in driver.widgets
    assert "Dev was punched, 4 to 0." in driver.text and "correct" in driver.widgets


def test_escape_leaves_the_sheet_with_no_vote_cast(driver):
    sheet(sit(driver, position(FIRST_VOTE)))
    driver.press("hand.5.punch")
    driver.key(pygame.K_ESCAPE)
    assert "call_vote" in driver.widgets
    assert len(driver.match.moves) == FIRST_VOTE


def test_bots_are_not_on_the_sheet(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 5))))
    assert sheet(driver) == {"hand.1.protect", "hand.1.punch", "hand.3.protect", "hand.3.punch"}


def test_a_single_human_voter_can_change_their_mind_until_they_cast_the_vote(driver):
    made = len(sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 3, 5)))).match.moves)
    assert "call_vote" not in driver.widgets
    for id in ("vote.protect", "vote.punch"):
        driver.press(id)
    assert len(driver.match.moves) == made
    driver.press("confirm")
    assert driver.match.moves[FIRST_VOTE + 1] == PUNCH


def test_stray_enters_cast_no_vote_for_a_single_voter(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 3, 5))))
    made = len(driver.match.moves)
    for _ in range(4):
        driver.wait(1)
        driver.key(pygame.K_RETURN)
    assert len(driver.match.moves) == made and not any(widget.chosen for widget in driver.widgets.values())


@pytest.mark.parametrize("aids", [True, False])
@pytest.mark.parametrize("bots", [(), (2, 3, 4, 5)])
def test_nothing_final_appears_under_the_press_before_it(tmp_path, bots, aids):
    driver = Driver(tmp_path, (480, 270), keyboard=not aids)
    driver.app.change(memory_aids=aids)
    record = example("mayday-5-honest")
    driver.open(position(FIRST_ASK - 6, players=players(5, bots)))
    # Choosing a move sends the focus on to its confirmation, and a curtain has one thing to press.
    ambushes = Ambushes(driver, exempt=("confirm", "curtain.open", "ending.*"), exempt_clicks=("ending.*",))
    crowd.play_to_the_end(driver, crowd.at_random(0) if bots else crowd.as_in(record))
    assert ambushes.found == []


def test_hurried_clicks_that_skip_the_talk_cast_no_vote(driver):
    match = position(FIRST_VOTE, players=players(5, bots=(2, 3, 5)))
    spot, made = sit(driver, match).position("vote.punch"), len(driver.match.moves)
    driver.open(match)
    for _ in range(40):
        driver.click_at(spot)
        driver.wait(0.2)
    assert "vote.punch" in driver.widgets
    assert len(driver.match.moves) == made


@pytest.mark.parametrize(
    ("go", "tiles"), [(sit, EVIDENCE.trimmed(bottom=30)), (at_the_board, CABIN_FLOOR.trimmed(right=20))]
)
def test_the_tiles_stay_in_sight_during_the_countdown(driver, go, tiles):
    def seats():
        viewport = driver.stack.sprite_cache.viewport
        area = pygame.Rect(viewport.to_pixel(tiles[:2]), viewport.pixels(tiles.w, tiles.h))
        return pygame.image.tobytes(driver.frame().subsurface(area), "RGB")

    go(driver, position(FIRST_VOTE))
    before = seats()
    driver.press("call_vote")
    driver.wait(READY + BEAT)
    assert seats() == before


def test_resuming_mid_vote_hides_the_votes_cast_and_asks_only_the_rest(driver):
    frames = []
    for vote in (PUNCH, PROTECT):
        sit(driver, position(FIRST_VOTE).play(vote).play(vote))
        frames.append(driver.pixels())
    assert frames[0] == frames[1]
    assert {id.split(".")[1] for id in sheet(driver)} == {"2", "3"}


def test_a_ballot_goes_from_curtain_to_curtain(driver):
    go_behind_the_curtain(sit(driver, position(FIRST_VOTE, voting=Voting.BALLOT)))
    assert driver.widgets["confirm"].why_not
    hands.make_move(driver, PUNCH)
    assert driver.at_curtain
    assert "Pass to Ana." in driver.text
    assert driver.match.moves[FIRST_VOTE:] == (PUNCH,)


def test_nothing_gives_the_result_away_before_the_votes_turn(driver):
    frames = []
    for vote in (PUNCH, PROTECT):
        driver.open(played(position(FIRST_VOTE, voting=Voting.BALLOT), *[vote] * 4))
        while not isinstance(driver.match_scene.context.event, Tallied):
            driver.wait(1)
        driver.wait(GATHERING)
        frames.append(driver.pixels())
        driver.settle()
        assert f"Dev was {'protected' if vote is PROTECT else 'punched'}, 4 to 0." in driver.text
    assert frames[0] == frames[1]


def test_a_show_of_hands_is_corrected_only_after_asking_and_the_table_is_told(driver):
    hands.vote(sit(driver, position(FIRST_VOTE)), dict.fromkeys((5, 1, 2, 3), PUNCH))
    driver.settle()
    driver.press("correct")
    driver.press("no")
    assert len(driver.match.moves) == FIRST_VOTE + 4
    driver.press("correct")
    driver.press("yes")
    assert len(driver.match.moves) == FIRST_VOTE
    assert [aside for _, aside in driver.match.asides] == [Corrected()]
    assert "The last choice was taken back." in driver.text
    assert "call_vote" in driver.widgets
    assert "correct" not in driver.widgets
