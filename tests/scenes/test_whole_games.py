"""From the title screen, or a deal, to the ending, by nothing but pressing what is on the screen.

Every example and every mix of players is played on the flow alone, in tests/game/session/test_match_flow.py.
"""

import pytest

from game.catalogue import GAMES
from game.core.settings import Pace
from game.core.setup import Setup, Voting
from scenes.app.match.ending import Ending
from scenes.catalogue import GAME_UIS
from tests.playing import example, position
from tests.scenes.crowd import as_in, at_random, play_to_the_end, play_until
from tests.scenes.driver import Driver, players

SMALL = (320, 180)


@pytest.mark.parametrize("game", GAMES)
def test_from_the_title_to_the_ending_and_a_rematch(tmp_path, game):
    driver = Driver(tmp_path, SMALL, "ja")
    driver.turn_shelf_to(game)
    driver.press(f"play.{game}")
    driver.press("start")
    match = play_to_the_end(driver, at_random(1))
    assert isinstance(driver.stack.top, Ending)
    (entry,) = driver.app.library.entries()
    assert (entry.outcome, entry.moves) == (match.outcome, len(match.moves))
    driver.press("ending.rematch")
    winners = {
        match.setup.players[seat - 1].name for seat, side in match.sides().items() if side == match.outcome.winner
    }
    assert {player.name for player in driver.match.setup.players if player.score == 1} == winners
    assert not driver.match.moves and len(driver.app.library.entries()) == 2


@pytest.mark.parametrize(
    ("game", "seats", "bots", "voting"),
    [("getaway", 2, (2,), Voting.HANDS), ("getaway", 2, (1, 2), Voting.HANDS), ("mayday", 5, (2, 3), Voting.BALLOT)],
)
def test_people_and_bots_reach_the_ending_and_only_company_meets_the_curtain(tmp_path, game, seats, bots, voting):
    driver, curtains = Driver(tmp_path, SMALL), []
    driver.watchers.append(lambda driver: curtains.append(driver.at_curtain))
    driver.app.start(GAME_UIS[game], Setup(players(seats, bots, level="easy"), voting=voting))
    match = play_to_the_end(driver, at_random(2))
    (entry,) = driver.app.library.entries()
    assert driver.app.library.open(entry.id)[0].view(1) == match.view(1)
    assert any(curtains) is (seats - len(bots) > 1)


@pytest.mark.parametrize("name", ["getaway-two-outbursts", "mayday-5-honest"])
def test_skipping_every_pace_and_resuming_rest_on_the_same_frame(tmp_path, name):
    record = example(name)
    frames = set()
    for way in ("skip", "resume", *Pace):
        driver = Driver(tmp_path / way, SMALL)
        driver.app.change(pace=way if way in list(Pace) else Pace.NORMAL)
        driver.open(position(record, 11 if way == "resume" else 10))
        if way == "skip":
            driver.watchers.append(lambda driver: driver.busy and driver.stack.top.intercept())
        play_until(driver, as_in(record), lambda driver: len(driver.match.moves) == 11, frame=0.3)
        while driver.at_curtain:
            driver.press("curtain.table")
            driver.settle(0.3)
        driver.match_scene.host.seal()  # Nothing can be taken back after a restart.
        driver.match_scene.flow.refresh()
        driver.stack.point(None)
        frames.add(driver.pixels())
    assert len(frames) == 1
