"""A Mayday bot of any level, on either team."""

from random import Random

from game.core.bots import Bot
from game.core.model import Move, Remark
from game.mayday.bots import crew, infiltrator, talk
from game.mayday.bots.skill import Skill
from game.mayday.deduction.reading import read
from game.mayday.pieces import Team
from game.mayday.view import MaydayView, Step


class Reasoner(Bot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def move(self, view: MaydayView, legal: tuple[Move, ...], rng: Random) -> Move:
        if len(legal) == 1:
            return legal[0]
        skill, table, seat, step = self.skill, view.table, view.viewer, legal[0].verb
        assert isinstance(seat, int)
        reading = read(view, skill.model)
        if step == Step.LOOK:
            return Move.of(step, crew.pick(skill, table, reading, rng))
        if step == Step.ASK:
            return Move.of(step, *crew.ask(skill, table, reading, rng))
        if step == Step.ADMIT:
            return Move.of(step, crew.admit(skill, table, reading, rng))
        if view.known.team(seat) is Team.HONEST:
            return Move.of(step, crew.vote(skill, reading, seat, rng))
        gang = frozenset(other for other in table.seats if view.known.team(other) is Team.INFILTRATOR)
        if table.counts.honest >= 2 * len(gang):
            skill = skill.outnumbered or skill
        if step == Step.CLAIM:
            return Move.of(step, infiltrator.claim(skill, view, gang, rng))
        return Move.of(step, infiltrator.vote(skill, table, reading, gang, seat, rng))

    def remark(self, view: MaydayView, rng: Random) -> Remark | None:
        assert isinstance(view.viewer, int)
        public = [event for event in view.events if event.audience is None]
        return talk.remark(view.viewer, view.table, public, read(view, self.skill.model), rng)
