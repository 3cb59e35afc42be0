"""A Mayday bot of any level, on either team."""

from random import Random

from game.core.bots import Bot
from game.core.model import Event, Move, Remark, Seat
from game.mayday.bots import crew, infiltrator, pledges, talk
from game.mayday.bots.skill import Skill
from game.mayday.deduction.reading import Reading, read
from game.mayday.pieces import Team
from game.mayday.view import MaydayView, Step, Table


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
            pledged = pledges.pledged_admission(seat, table, view.events)
            return Move.of(step, pledged or crew.admit(skill, table, reading, rng))
        # A word that proof has overturned is taken back in the debate. If there was none, the proof still wins.
        if step == Step.VOTE and (vote := pledges.pledged_vote(seat, table, view.events)):
            return Move.of(step, crew.vote(skill, reading, seat, rng) if abs(reading.margins[seat]) == 1 else vote)
        if view.known.team(seat) is Team.HONEST:
            return Move.of(step, crew.vote(skill, reading, seat, rng))
        gang, skill = infiltrator.gang_of(view), infiltrator.skill_at(skill, table)
        if step == Step.CLAIM:
            return Move.of(step, infiltrator.claim(skill, view, gang, rng))
        return Move.of(step, infiltrator.vote(skill, table, reading, gang, seat, rng, infiltrator.allies_pledges(view)))

    def remark(self, view: MaydayView, rng: Random) -> Remark | None:
        return talk.remark(*self._public(view), rng, self._would_admit(view, rng))

    def reply(self, view: MaydayView, remark: Remark, rng: Random) -> Remark | None:
        """Answer an accusation or a vouch, with a reason from the table."""
        return None if view.table.outcome else talk.reply(*self._public(view), remark, rng)

    def reconsider(self, view: MaydayView, rng: Random) -> Remark | None:
        """Say so if a person's words have changed the vote or admission that this bot announced."""
        return talk.reconsider(*self._public(view), rng, self._would_admit(view, rng))

    def _public(self, view: MaydayView) -> tuple[Seat, Table, list[Event], Reading]:
        """Return all that talk may depend on: the seat and what the whole table knows."""
        assert isinstance(view.viewer, int)
        public = [event for event in view.events if event.audience is None]
        return view.viewer, view.table, public, read(view, self.skill.model)

    def _would_admit(self, view: MaydayView, rng: Random) -> Seat | None:
        decision = view.table.decision
        if decision and (decision.seat, decision.kind) == (view.viewer, Step.ADMIT):
            return crew.admit(self.skill, view.table, read(view, self.skill.model), rng)
        return None
