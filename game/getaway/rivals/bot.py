"""A rival at the table: its habit first, and a level's judgement among the moves that fit it."""

from collections.abc import Sequence
from random import Random

from game.core.bots import Bot
from game.core.model import Move, Remark
from game.getaway import events as ev
from game.getaway.bots.sensible_moves import Moves
from game.getaway.pieces import NEGOTIATOR, Slot, offer_of
from game.getaway.rivals.habits import Habits
from game.getaway.talk import Reply, awaited, exchanges, replying
from game.getaway.view import GetawayView, Step


class RivalBot(Bot):
    def __init__(self, habits: Habits, levels: Sequence[Bot], strength: float) -> None:
        self.habits = habits
        self._levels = levels
        self._strength = strength

    def move(self, view: GetawayView, legal: Moves, rng: Random) -> Move:
        weaker, share = divmod(self._strength, 1)
        inspired = bool(share) and rng.random() < share
        return self._levels[int(weaker) + inspired].move(view, self._in_character(view, legal) or legal, rng)

    def remark(self, view: GetawayView, rng: Random) -> Remark | None:
        made = exchanges(view.events)
        now = awaited(made)
        if not now:
            return None
        if view.viewer == NEGOTIATOR:
            just_laid = isinstance(view.events[-1], ev.Offered)
            patter = rng.choice(self.habits.offering.says(made, view.known.offer)) if just_laid else None
            return patter.remark if patter else None
        if not now.pitch or now.reply:
            return None
        answers = {now.pitch: Reply.TRUST, now.pitch.opposite: Reply.DOUBT}
        declared = self.habits.declaring(made)
        return replying(next((reply for pitch, reply in answers.items() if pitch == declared), Reply.SCORN))

    def _in_character(self, view: GetawayView, legal: Moves) -> Moves:
        table = view.table
        assert table.decision
        if table.decision.kind == Step.OFFER and table.hand_size >= len(Slot):
            return tuple(move for move in legal if self.habits.offering.lays(table.offers + 1, offer_of(move)))
        if table.decision.kind == Step.DECLARE and len(table.slots) == len(Slot):
            word = self.habits.declaring(exchanges(view.events))
            return tuple(move for move in legal if not word or move.verb != "open" or move.words == (word,))
        return legal
