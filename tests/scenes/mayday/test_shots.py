"""From one shot to the next: pieces travel, nothing that matters is lost on the way, and the debrief has them too."""

import math

import pytest
from pygame import Color

from game.core.model import TABLE, Remark, Stance
from game.core.settings import Pace
from game.mayday import events as ev
from scenes.app.replay.debrief import BAR, Debrief
from scenes.app.screen_context import SWITCH
from scenes.catalogue import GAME_UIS
from scenes.mayday import pieces
from scenes.mayday.board.layout import cabin
from scenes.mayday.close_ups import layout, talk
from scenes.ui.theme import AMBER
from tests.playing import example
from tests.scenes import legibility
from tests.scenes.driver import Driver, players
from tests.scenes.mayday.tables import FIRST_PICK, FIRST_VOTE, at_the_board, position, sit, until


def a_face_is_on_its_way(driver):
    """Tell whether a face is drawn at a size between the board's and the limelight's."""
    scale = driver.stack.sprite_cache.viewport.scale
    canvas = driver.stack.canvas
    moving = [blit[1] for blit in canvas.blits() if blit not in canvas.layers]
    return any(w == h and 2 * pieces.SMALL_FACE < w / scale < layout.SUBJECT.w - 60 for _, _, w, h in moving)


@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.REDUCED])
def test_the_switch_moves_the_accused_both_ways_unless_motion_is_reduced(driver, pace):
    driver.app.change(pace=pace)
    sit(driver, position(FIRST_VOTE))
    for _ in range(2):
        driver.press("shot")
        driver.wait(SWITCH / 2)
        assert a_face_is_on_its_way(driver) is (pace is Pace.NORMAL)
        driver.wait(SWITCH)
        assert not driver.stack.canvas.movers


def test_a_close_up_grows_out_of_the_board_and_goes_back_to_it_wherever_the_table_changes_shot(driver):
    def crossings():
        seen = []
        was_board = "legend" in driver.stack.canvas.landmarks
        while driver.busy:
            driver.wait(10)
            if ("legend" in driver.stack.canvas.landmarks) is not was_board:
                was_board = not was_board
                driver.wait(SWITCH / 2)
                seen.append((was_board, a_face_is_on_its_way(driver)))
        return seen

    driver.open(position(0, players=players(5, bots=(4,))), resumed=False)
    until(driver, ev.Dealt)
    assert crossings() == [(False, True)]
    driver.open(position(FIRST_VOTE + 22))
    assert crossings() == [(True, True), (False, True)]
    at_the_board(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5)))).press("card.left")
    driver.press("confirm")
    driver.wait(SWITCH / 2)
    assert a_face_is_on_its_way(driver)


def test_every_remark_has_its_turn_and_comes_back_when_its_face_is_pointed_at(driver):
    match = position(FIRST_VOTE, players=players(5, bots=(2, 3, 4, 5)))
    for seat in range(1, 6):
        match = match.note(Remark(seat, Stance.ACCUSE, seat % 5 + 1, "disputes_me"))

    def speakers():
        return {int(id[-1]) for id, _ in driver.stack.canvas.facts if id.startswith("remark.")}

    sit(driver, match).stack.point(None)
    turns = []
    prose = driver.stack.prose
    for _ in range(5):
        turns.append(speakers())
        assert driver.stack.prose == prose  # Or each turn would be read aloud again.
        driver.wait(talk.TURN)
    assert len(turns[0]) < 5 and set().union(*turns) == {1, 2, 3, 4, 5}
    for seat in range(1, 6):
        driver.hover(f"seat.{seat}")
        assert seat in speakers()


def test_the_next_shot_keeps_the_verdict_and_the_ending_the_unmasked_lies(driver):
    sit(driver, position(FIRST_VOTE + 22))
    assert "Last trial: Ben was protected, 3 to 1. Outvoted: Dev." in driver.text
    driver.open(example("mayday-5-honest"))
    driver.settle()
    assert not driver.match_scene and "Elsa lied that Ben’s card was Infiltrator." in driver.text


@pytest.mark.parametrize("moves", [FIRST_PICK, FIRST_VOTE])
def test_the_board_frames_the_seat_on_trial_and_no_other(driver, moves):
    at_the_board(driver, position(moves))
    table = driver.match.view(TABLE).table
    frame, viewport = driver.frame(), driver.stack.sprite_cache.viewport
    beside = {seat: viewport.to_pixel((mat.box.x - 9, mat.box.bottom - 60)) for seat, mat in cabin(table.size).items()}
    amber = [seat for seat, pixel in beside.items() if math.dist(frame.get_at(pixel), Color(AMBER)) < 40]
    assert amber == [table.holder]


def test_the_board_says_in_words_what_was_claimed_of_whoever_is_on_trial(driver):
    at_the_board(driver, position(FIRST_VOTE))
    assert "Of Dev’s cards, Ana says “Honest”; Elsa and Chika say “Infiltrator”." in driver.text
    assert driver.text.count("On trial") == 1


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_debrief_stops_at_close_ups_that_are_clear_of_its_bar_and_show_what_its_viewer_knew(tmp_path, language):
    driver = Driver(tmp_path, (640, 360), language)
    debrief = Debrief(driver.app, GAME_UIS["mayday"], example("mayday-5-honest"))
    driver.stack.show(debrief)
    stops = {type(stop.line.event): at for at, stop in enumerate(debrief.timeline.stops) if stop.line}

    def keys_at(kind):
        debrief.replay.jump(stops[kind])
        driver.wait(SWITCH + 0.1)
        return [label.key for label in driver.labels]

    headlines = {
        ev.SkirmishBegan: "mayday.prompt.trial",
        ev.Tallied: "mayday.prompt.result_punch",
        ev.Admitted: "mayday.prompt.last_door",
        ev.Entered: "mayday.log.entered_honest",
    }
    for kind, headline in headlines.items():
        assert headline in keys_at(kind) and "legend" not in driver.stack.canvas.landmarks
        assert [key for key, box in driver.stack.canvas.landmarks.items() if box.overlaps(BAR)] == []
        assert legibility.faults_as_set(driver, colours=False) == []
    # Ben, an infiltrator, is on trial, and of his cards Chika has seen one.
    assert keys_at(ev.SkirmishBegan).count("mayday.team.infiltrator") == 3
    debrief.replay.watch_as(3)
    assert sum(key.startswith("mayday.team.") for key in keys_at(ev.SkirmishBegan)) == 1
