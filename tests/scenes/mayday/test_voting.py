import pygame

from game.core.model import Corrected, Move
from game.core.setup import Voting
from game.mayday.events import Tallied
from scenes.mayday.dialogs.show_of_hands import BEAT, READY
from scenes.mayday.table.layout import CABIN_FLOOR
from tests.playing import played
from tests.scenes.driver import players
from tests.scenes.mayday import hands
from tests.scenes.mayday.tables import FIRST_VOTE, go_behind_the_curtain, position, sit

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


def test_the_sheet_has_no_defaults_keeps_a_tally_and_saves_all_votes_together(driver):
    sheet(sit(driver, position(FIRST_VOTE)))
    assert not any(widget.chosen for widget in driver.widgets.values())
    for id in ("hand.5.punch", "hand.1.punch", "hand.2.punch", "hand.1.protect"):
        driver.press(id)
    assert counts(driver) == ["1", "2"]
    assert driver.widgets["confirm"].why_not.say("en") == "Still to enter: Chika."
    assert len(driver.match.moves) == FIRST_VOTE
    driver.press("hand.3.punch")
    driver.press("confirm")
    assert driver.match.moves[FIRST_VOTE:] == (PUNCH, PROTECT, PUNCH, PUNCH)


def test_escape_leaves_the_sheet_with_no_vote_cast(driver):
    sheet(sit(driver, position(FIRST_VOTE)))
    driver.press("hand.5.punch")
    driver.key(pygame.K_ESCAPE)
    assert "call_vote" in driver.widgets
    assert len(driver.match.moves) == FIRST_VOTE


def test_bots_are_not_on_the_sheet(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 5))))
    assert sheet(driver) == {"hand.1.protect", "hand.1.punch", "hand.3.protect", "hand.3.punch"}


def test_a_single_human_voter_just_clicks(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 3, 5))))
    assert "call_vote" not in driver.widgets
    driver.press("vote.punch")
    assert driver.match.moves[FIRST_VOTE + 1] == PUNCH


def test_a_stray_enter_casts_no_vote_for_a_single_voter(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(2, 3, 5))))
    made = len(driver.match.moves)
    for _ in range(3):
        driver.wait(1)
        driver.key(pygame.K_RETURN)
    assert len(driver.match.moves) == made
    driver.key(pygame.K_RIGHT)
    driver.wait(1)
    driver.key(pygame.K_RETURN)
    assert driver.match.moves[FIRST_VOTE + 1] == PUNCH


def test_hurried_clicks_that_skip_the_talk_cast_no_vote(driver):
    match = position(FIRST_VOTE, players=players(5, bots=(2, 3, 5)))
    spot, made = sit(driver, match).position("vote.punch"), len(driver.match.moves)
    driver.open(match)
    for _ in range(40):
        driver.click_at(spot)
        driver.wait(0.2)
    assert "vote.punch" in driver.widgets
    assert len(driver.match.moves) == made


def test_the_tiles_stay_in_sight_during_the_countdown(driver):
    def seats():
        viewport = driver.stack.sprite_cache.viewport
        area = pygame.Rect(viewport.to_pixel(CABIN_FLOOR[:2]), viewport.pixels(CABIN_FLOOR.w - 20, CABIN_FLOOR.h))
        return pygame.image.tobytes(driver.frame().subsurface(area), "RGB")

    sit(driver, position(FIRST_VOTE))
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
        driver.open(played(position(FIRST_VOTE), *[vote] * 4))
        while not isinstance(driver.match_scene.context.event, Tallied):
            driver.wait(1)
        driver.wait(0.9)
        frames.append(driver.pixels())
        driver.settle()
        assert f"The crew {'protects' if vote is PROTECT else 'punches'} Dev" in driver.text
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
