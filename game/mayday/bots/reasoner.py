"""A Mayday bot of any level, on either team."""

from random import Random

from game.core.bots import Bot
from game.core.model import Move, Remark, Seat
from game.mayday.bots import crew, infiltrator
from game.mayday.bots.levels import Skill
from game.mayday.bots.talk import pledges, story
from game.mayday.bots.talk.speaker import Speaker
from game.mayday.deduction.reading import read
from game.mayday.pieces import Team
from game.mayday.view import MaydayView, Step


class Reasoner(Bot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def move(self, view: MaydayView, legal: tuple[Move, ...], rng: Random) -> Move:
        if len(legal) == 1:
            return legal[0]
        skill = self.skill
        table = view.table
        seat = view.viewer
        step = legal[0].verb
        assert isinstance(seat, int)
        reading = read(view, skill.model)
        if step == Step.LOOK:
            return Move.of(step, crew.pick(skill, table, reading, rng=rng))
        if step == Step.ASK:
            return Move.of(step, *crew.ask(skill, table, reading, rng=rng))
        if step == Step.ADMIT:
            pledged = pledges.pledged_admission(seat, table, view.events)
            return Move.of(step, pledged or crew.admit(skill, table, reading, rng=rng))
        # A word that proof has overturned is taken back in the debate. If there was none, the proof still wins.
        if step == Step.VOTE and (vote := pledges.pledged_vote(seat, table, view.events)):
            margin = reading.margins[seat]
            proven = abs(margin) == 1 and table.holder not in story.liars(seat, table.tiles)
            return Move.of(step, crew.vote(skill, margin, rng) if proven else vote)
        if view.known.team(seat) is Team.HONEST:
            return Move.of(step, crew.vote(skill, reading.margins[seat], rng))
        skill = infiltrator.skill_at(skill, table)
        if step == Step.CLAIM:
            return Move.of(step, infiltrator.claim(skill, view, rng))
        return Move.of(step, infiltrator.vote(skill, view, rng))

    def remark(self, view: MaydayView, rng: Random) -> Remark | None:
        assert isinstance(view.viewer, int)
        # The one secret that talk draws on. It can change whom a bot picks on, but never whether it speaks.
        allies = infiltrator.gang_of(view) if view.known.team(view.viewer) is Team.INFILTRATOR else frozenset()
        return self._speaker(view, rng).remark(self._would_admit(view, rng), allies)

    def reply(self, view: MaydayView, remark: Remark, rng: Random) -> Remark | None:
        """Answer a question, an accusation or a vouch, with a reason from the table."""
        return None if view.table.outcome else self._speaker(view, rng).reply(remark)

    def reconsider(self, view: MaydayView, rng: Random) -> Remark | None:
        """Call out a clash or a slip, tell what it has just seen, or say that it has changed its mind."""
        return self._speaker(view, rng).reconsider(self._would_admit(view, rng))

    def _speaker(self, view: MaydayView, rng: Random) -> Speaker:
        """Hand over the seat and what the whole table knows."""
        assert isinstance(view.viewer, int)
        public = [event for event in view.events if event.audience is None]
        return Speaker(view.viewer, view.table, public=public, reading=read(view, self.skill.model), rng=rng)

    def _would_admit(self, view: MaydayView, rng: Random) -> Seat | None:
        decision = view.table.decision
        if decision and (decision.seat, decision.kind) == (view.viewer, Step.ADMIT):
            return crew.admit(self.skill, view.table, read(view, self.skill.model), rng=rng)
        return None
