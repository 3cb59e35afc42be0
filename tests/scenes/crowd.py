"""People at the table, who play whole games by pressing what is on the screen.

Each game's `tests/scenes/<game>/hands.py` knows its own widgets: `make_move(driver, move)` for a decision that is on
screen, public or private, and, if the game votes, `vote(driver, moves)`. Given a secret ballot, that only calls it.
"""

from importlib import import_module
from random import Random

from game.core.model import Mode
from game.session.snapshot import Cue


def hands(driver):
    return import_module(f"tests.scenes.{driver.match.rules.id}.hands")


def at_random(seed):
    rng = Random(seed)
    return lambda match: rng.choice(match.legal)


def as_in(record):
    return lambda match: record.moves[len(match.moves)]


def votes(match, voters, choose):
    moves = {}
    for seat in match.decision.waiting:
        move = choose(match)
        if seat in voters:
            moves[seat] = move
        match = match.play(move)
    return moves


def step(driver, choose, frame=10.0):
    """Do the one thing that the screen waits for. `choose(match)` gives the next move."""
    driver.settle(frame)
    match_scene = driver.match_scene
    if not match_scene:
        return
    if "coach.next" in driver.widgets:
        driver.press("coach.next")
    elif "debrief.close" in driver.widgets:
        driver.press("debrief.close")
    elif driver.at_curtain:
        driver.press("curtain.open")
    elif driver.in_private and not driver.match_scene.prompts:
        driver.press("hide")
    elif driver.in_private:
        hands(driver).make_move(driver, choose(driver.match))
    elif match_scene.context.cue is Cue.RESTING:
        driver.press("proceed")
    elif match_scene.context.cue is Cue.HANDING:
        driver.press("hand_over")
    elif driver.match.decision.mode is Mode.SIMULTANEOUS:
        hands(driver).vote(driver, votes(driver.match, match_scene.context.snapshot.asked, choose))
    else:
        hands(driver).make_move(driver, choose(driver.match))


def play_until(driver, choose, done, frame=10.0):
    for _ in range(3000):
        driver.settle(frame)
        if not driver.match_scene or done(driver):
            return
        step(driver, choose, frame)
    raise AssertionError(f"stuck at: {driver.text}")


def play_to_the_end(driver, choose, frame=10.0):
    """Returns the finished match, with the ending on screen."""
    host = driver.match_scene.host
    play_until(driver, choose, lambda _: False, frame)
    assert host.match.outcome
    return host.match
