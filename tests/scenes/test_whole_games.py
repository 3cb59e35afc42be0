"""From the title screen, or a deal, to the ending, by nothing but pressing what is on the screen."""

from dataclasses import replace

import pytest

from game.catalogue import GAMES
from game.core.match import Match
from game.core.settings import Pace
from game.core.setup import Setup, Voting
from scenes.app.match.ending import Ending
from scenes.catalogue import GAME_UIS
from tests.playing import TABLES, example, position
from tests.scenes.crowd import as_in, at_random, play_to_the_end, play_until
from tests.scenes.driver import Driver, players


def count_hand_overs(driver):
    visits, inside = [], [False]

    def watch(driver):
        if driver.in_private and not inside[0]:
            visits.append(driver.match_scene.front.seat)
        inside[0] = driver.in_private

    driver.watchers.append(watch)
    return visits


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("game", GAMES)
def test_from_the_title_to_the_ending_and_a_rematch(tmp_path, game, keyboard):
    driver = Driver(tmp_path, keyboard=keyboard, language="ja" if keyboard else "en")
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
    "name",
    [
        "getaway-two-outbursts",
        "getaway-outburst-facing-offer",
        "getaway-tenth-light",
        "getaway-criminal-escape",
        "getaway-negotiator-raid",
        "getaway-camera-beats-escape",
        "mayday-5-no-looker",
        "mayday-6-honest",
        "mayday-7-house-rules",
        "mayday-8-honest",
    ],
)
def test_the_screens_make_exactly_the_moves_of_a_record(tmp_path, name):
    record, driver = example(name), Driver(tmp_path)
    driver.open(position(record, 0), resumed=False)
    visits = count_hand_overs(driver)
    assert play_to_the_end(driver, as_in(record)).moves == record.moves
    assert len(visits) <= 23


def test_a_secret_ballot_makes_the_same_moves_with_a_hand_over_for_each_vote(tmp_path):
    record, driver = example("mayday-5-honest"), Driver(tmp_path)
    driver.open(Match.begin(record.rules, replace(record.setup, voting=Voting.BALLOT)), resumed=False)
    visits = count_hand_overs(driver)
    assert play_to_the_end(driver, as_in(record)).moves == record.moves
    verbs = [move.verb for move in record.moves]
    assert len(visits) == 5 + verbs.count("look") + verbs.count("vote")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_lone_human_never_meets_the_curtain(tmp_path, game, seats):
    driver = Driver(tmp_path, seed=seats, keyboard=seats == 6)
    curtains = []
    driver.watchers.append(lambda driver: curtains.append(driver.at_curtain))
    driver.app.start(GAME_UIS[game], Setup(players(seats, bots=range(2, seats + 1))))
    assert play_to_the_end(driver, at_random(seats)).outcome
    assert not any(curtains)


@pytest.mark.parametrize(
    ("game", "seats", "bots", "voting"),
    [
        ("getaway", 2, (1,), Voting.HANDS),
        ("getaway", 2, (1, 2), Voting.HANDS),
        ("mayday", 8, (1, 3, 4, 6, 8), Voting.HANDS),
        ("mayday", 6, (1, 3, 4), Voting.BALLOT),
        ("mayday", 5, (2, 3, 5), Voting.BALLOT),
        ("mayday", 5, (1, 2, 3, 4, 5), Voting.HANDS),
    ],
)
def test_any_mix_of_humans_and_bots_reaches_the_ending(tmp_path, game, seats, bots, voting):
    driver = Driver(tmp_path)
    driver.app.start(GAME_UIS[game], Setup(players(seats, bots), voting=voting))
    match = play_to_the_end(driver, at_random(2))
    (entry,) = driver.app.library.entries()
    assert driver.app.library.open(entry.id)[0].view(1) == match.view(1)


@pytest.mark.parametrize("name", ["getaway-two-outbursts", "mayday-5-honest"])
def test_skipping_every_pace_and_resuming_rest_on_the_same_frame(tmp_path, name):
    record = example(name)
    frames = set()
    for way in ("skip", "resume", *Pace):
        driver = Driver(tmp_path / way)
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
