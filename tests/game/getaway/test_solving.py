"""The trainer's two ways of solving, on the reduced game, each beside an answer that is found another way."""

from ctypes import byref, c_double
from statistics import fmean

import numpy as np
import pytest

from assets import ROOT
from game.getaway.networks.negotiator_inputs import MONEY
from game.getaway.networks.weight_files import FOLDER
from tools.train_getaway.criminal_network import new_networks
from tools.train_getaway.descent import Course
from tools.train_getaway.drills import new_drill, valued_graph
from tools.train_getaway.graph import Graph
from tools.train_getaway.native import CAN_COMPILE, COMPILER, Lesson, Player, Trainer
from tools.train_getaway.optimiser import flat, optimiser_of

pytestmark = pytest.mark.skipif(not CAN_COMPILE, reason=f"the trainer needs a C compiler, {COMPILER}, and not Windows")
SHIPPED = ROOT / FOLDER


@pytest.fixture(scope="module")
def compiled():
    return Trainer(("-O1",))


@pytest.fixture
def trainer(compiled):
    compiled.c.seed(1)
    return compiled


@pytest.fixture(scope="module")
def graph(compiled):
    return valued_graph(compiled, SHIPPED, MONEY, anytime=False, reduced=True)


def test_the_graphs_best_response_is_the_one_found_by_walking_every_line(trainer):
    slip = 0.5  # Leaves the criminal few moves, so that the walk is short.
    graph = valued_graph(trainer, SHIPPED, MONEY, anytime=False, reduced=True)
    graph.refresh(slip=slip)
    walked = trainer.c.best_response(byref(Player(None, trainer.read_dense(SHIPPED), slip)), 0, False)
    assert 0.5 < walked < 0.99
    assert graph.evaluate() == pytest.approx(walked, abs=1e-4)


def test_descent_lowers_what_the_best_response_wins(trainer):
    rng = np.random.default_rng(1)
    course = Course(Graph(trainer, new_networks(rng), MONEY, anytime=False, reduced=True), rng)
    before = course.graph.evaluate()
    course.learn(3e-3, 0.03)
    course.graph.refresh()
    assert course.graph.evaluate() < before - 0.01


def test_drills_against_a_criminal_who_does_not_lean_give_the_result_of_plain_games(trainer, graph):
    players = Player(trainer.new("negotiator")), trainer.read_hard(SHIPPED)[1]
    played = (c_double * 2)()
    trainer.c.measure(byref(Lesson(players=players, reduced=True)), 10_000, played)
    drill = new_drill(trainer, SHIPPED, players[0])
    drill.softness, drill.doubt, drill.faint, drill.carry = 1e6, 0, 0.05, 1
    assert trainer.c.drill(byref(drill), graph.pointer, 500) == pytest.approx(played[0], abs=0.025)
    drill.softness = 0.001
    assert trainer.c.drill(byref(drill), graph.pointer, 500) < played[0] - 0.05


def test_a_criminal_of_habit_reads_nothing_and_teaches_the_scout_nothing(trainer, graph):
    drill = new_drill(trainer, SHIPPED, trainer.read_hard(SHIPPED)[0])
    drill.softness, drill.faint, drill.carry, drill.habitual = 0.001, 0.05, 1, 1
    against_habits = trainer.c.drill(byref(drill), graph.pointer, 300)
    assert not flat(drill.scout, "gradient").any()
    drill.habitual = 0
    assert trainer.c.drill(byref(drill), graph.pointer, 300) < against_habits - 0.05
    assert flat(drill.scout, "gradient").any()


def test_drills_raise_what_the_negotiator_wins(trainer, graph):
    drill = new_drill(trainer, SHIPPED, Player(trainer.new("negotiator")))
    drill.softness, drill.faint, drill.carry = 0.02, 0.05, 1
    optimiser, chances = optimiser_of(drill.negotiator.network), []
    for _ in range(40):
        chances.append(trainer.c.drill(byref(drill), graph.pointer, 16))
        optimiser.step(5e-3)
    assert fmean(chances[-10:]) > fmean(chances[:10]) + 0.05
