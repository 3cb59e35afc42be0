"""The trainer has its own copy of the rules, in C. These tests hold it to the game's."""

from random import Random

import pytest

from assets import ROOT
from game.getaway.networks.weight_files import FOLDER
from game.getaway.view import Step
from tools.train_getaway.check import Drift, check
from tools.train_getaway.native import CAN_COMPILE, COMPILER, SOURCES, Player, Trainer

pytestmark = pytest.mark.skipif(not CAN_COMPILE, reason=f"the trainer needs a C compiler, {COMPILER}, and not Windows")
QUICK = ("-O0",)


def test_the_trainer_plays_by_the_games_rules():
    compared = check(Trainer(QUICK), 40, Random(1))
    assert all(compared[step] >= 3 for step in set(Step) - {Step.HIDE, Step.BOX})


def test_the_policy_that_is_exploited_is_the_one_that_hard_plays():
    trainer = Trainer(QUICK)
    players = trainer.read_hard(ROOT / FOLDER)
    assert check(trainer, 10, Random(2), players).total() > 200
    with pytest.raises(Drift, match="frequencies"):
        check(trainer, 1, Random(2), (players[0], Player(trainer.read(ROOT / FOLDER, "criminal"))))


@pytest.mark.parametrize(
    ("right", "wrong", "what"),
    [
        ("(card >= INFILTRATION) != slot", "(card > INFILTRATION) != slot", "inputs"),
        ("ALLOW(TAKE_NONE, true)", "ALLOW(TAKE_NONE, false)", "legal moves"),
        ("else end(table, false);", "else end(table, true);", "winners"),
        ("LEAVE(2, 1, 0, 0)", "LEAVE(1, 1, 0, 0)", "results of a search"),
    ],
)
def test_a_fault_planted_in_the_trainers_rules_is_found(tmp_path, right, wrong, what):
    for path in SOURCES.glob("*.[ch]"):
        (tmp_path / path.name).write_text(path.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(Drift, match=what):
        check(Trainer(QUICK, tmp_path), 60, Random(1))
