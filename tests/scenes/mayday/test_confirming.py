"""A choice made with the mouse can be confirmed with Enter, which never changes it."""

import pygame
import pytest

from game.core.setup import Voting
from tests.scenes.driver import players
from tests.scenes.mayday.tables import (
    FIRST_ADMIT,
    FIRST_PICK,
    FIRST_VOTE,
    go_behind_the_curtain,
    go_past_the_role_card,
    position,
    sit,
)


def choose_then_enter(driver, *ids):
    made = len(driver.match.moves)
    for id in ids:
        driver.press(id)
    driver.wait(10)
    driver.key(pygame.K_RETURN)
    return [str(move) for move in driver.match.moves[made:]]


@pytest.mark.parametrize(("moves", "prefix"), [(FIRST_PICK, "card"), (FIRST_ADMIT, "pick")])
def test_on_the_table(driver, moves, prefix):
    match = position(moves)
    others = set(match.seats) - {match.decision.seat}
    move = sit(driver, position(moves, players=players(5, others))).match.legal[-1]
    assert choose_then_enter(driver, f"{prefix}.{move.words[0]}") == [str(move)]


def test_a_ballot(driver):
    go_behind_the_curtain(sit(driver, position(FIRST_VOTE, voting=Voting.BALLOT)))
    assert choose_then_enter(driver, "vote.punch") == ["vote punch"]


def test_a_tile(driver):
    go_past_the_role_card(sit(driver, position(0)))
    move = driver.match.legal[0]
    driver.wait(1)
    assert choose_then_enter(driver, f"claim.{move.words[0]}") == [str(move)]
