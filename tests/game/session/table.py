"""A match flow on a fake clock, with no window, and people who answer it."""

from dataclasses import replace

from game.catalogue import text_of
from game.core.host import Host, seat_bots
from game.core.match import Match
from game.core.setup import Level
from game.session.access import SeatAccess, access_for
from game.session.match_flow import MatchFlow, Observer
from game.session.snapshot import Cue
from game.session.states import AllClear, AtCurtain, InPrivate, Opening, Over, Resting, Showing, Thinking
from tests.playing import played


class OwnScreens(SeatAccess):
    def __init__(self, *seats):
        super().__init__(own_screens=frozenset(seats))
        self.seats = self.own_screens


def reseated(record, moves=0, bots=(), **setup):
    """The same game after that many moves, with bots in some seats."""
    seated = enumerate(record.setup.players, 1)
    players = tuple(replace(player, bot=Level.EASY if seat in bots else None) for seat, player in seated)
    return played(Match.begin(record.rules, replace(record.setup, players=players, **setup)), *record.moves[:moves])


class Table(Observer):
    def __init__(self, match, access=None, bots=None, resumed=False, background=None):
        self.now, self.saved, self.states, self.sounds = 0.0, [], [], []
        self.text = text_of(match.rules.id)
        self.host = Host(match, seat_bots(self.text.game, match) if bots is None else bots, self.saved.append)
        self.flow = MatchFlow(self.text, self.host, access or access_for(match), lambda: self.now, background)
        self.flow.observers.append(self)
        self.flow.begin(resumed)

    def changed(self, old, new):
        self.states.append(new)

    def sounded(self, name):
        self.sounds.append(name)

    def wait(self, seconds, idle=0):
        self.now += seconds
        self.flow.tick(idle)

    def settle(self):
        while isinstance(self.flow.state, Opening | Showing | Thinking | AllClear):
            self.wait(10)
        return self

    def step(self, choose):
        """Do the one thing that the flow waits for. `choose(prompt)` gives a move."""
        flow = self.flow
        self.wait(10)
        state, snapshot = flow.state, flow.snapshot()
        if isinstance(state, AtCurtain):
            flow.visits.open_curtain()
        elif isinstance(state, Resting):
            flow.proceed()
        elif isinstance(state, InPrivate):
            self.answer(flow.seat_snapshot(state.visit.seat).prompt, choose)
        elif snapshot.cue is Cue.HANDING:
            flow.visits.hand_over()
        elif snapshot.cue is Cue.WAITING:
            self.answer(flow.seat_snapshot(snapshot.asked[-1]).prompt, choose)
        elif snapshot.prompt:
            flow.submit_together({each.seat: choose(each) for each in snapshot.prompts}, snapshot.prompt.number)

    def answer(self, prompt, choose):
        self.flow.submit(prompt.seat, choose(prompt), prompt.number)

    def play_until(self, choose, done=lambda table: False):
        for _ in range(3000):
            if isinstance(self.settle().flow.state, Over) or done(self):
                return self
            self.step(choose)
        raise AssertionError(f"stuck in {self.flow.state}")

    def as_in(self, record):
        def choose(prompt):
            decision = self.host.decision
            return record.moves[len(self.host.match.moves) + (decision.waiting or (prompt.seat,)).index(prompt.seat)]

        return choose
