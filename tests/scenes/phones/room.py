"""A hub at a windowless table, on a fake clock, with phones that need no network."""

import json
from concurrent.futures import Future

from game.catalogue import text_of
from game.core.host import Host, seat_bots
from game.session.access import access_for
from game.session.match_flow import MatchFlow, Observer
from game.session.states import Over
from scenes.phones.exchange import GUEST, Command, Exchange, Refusal, key_of
from scenes.phones.hub import Hub
from scenes.phones.roster import Table
from scenes.phones.screens import Look
from scenes.phones.store import PhoneStore

LOOK = Look("#000000", lambda player, seat: [f"crew/{player.portrait}"])


class Room(Observer):
    """`keys` has each phone's key by its player's name. Those in `asleep` stop polling."""

    background = None  # Where advice is worked out.
    pause = 10  # Seconds that pass when no phone has anything to do.

    def __init__(self, home, match, keys=None):
        self.now, self.states, self.asleep, self.keys, self.tokens = 0.0, [], set(), dict(keys or {}), {}
        self.home = home
        self.exchange = Exchange()
        self.hub = Hub(self.exchange, PhoneStore(home), lambda: self.now)
        self.flow = None
        self.set_up(match)

    def set_up(self, match):
        self.match, self.text = match, text_of(match.rules.id)
        self.hub.set_table(Table(self.text, LOOK, match.players))

    def resume(self, game_id="game"):
        """Open a saved game."""
        return self.deal(resumed=True, game_id=game_id, dealing=False)

    def deal(self, resumed=False, bots=None, game_id="game", dealing=True):
        """Seat the phones as at a deal, even if the match is `resumed` from a later position."""
        self.host = Host(self.match, seat_bots(self.text.game, self.match) if bots is None else bots)
        more = {"options": self.match.setup.options, "background": self.background}
        self.flow = MatchFlow(self.text, self.host, access_for(self.match), lambda: self.now)
        self.hub.set_table(Table(self.text, LOOK, self.match.players, self.flow, game_id, **more), dealing)
        self.flow.observers.append(self)
        self.flow.begin(resumed)
        return self.wait(0)

    def changed(self, old, new):
        self.states.append(new)

    def frame(self, seconds=0):
        self.now += seconds
        self.exchange.heard.update(key for name, key in self.keys.items() if name not in self.asleep)
        if self.flow:
            self.flow.tick()
        if self.hub.table and self.hub.table.flow:
            self.hub.set_table(self.hub.table._replace(players=self.host.match.players))
        self.hub.pump()
        self.hub.outbox.send_next()

    def wait(self, seconds):
        """Let time pass, and then every screen be built."""
        self.frame(seconds)
        while self.hub.busy:
            self.frame()
        return self

    def post(self, key, command, **fields):
        """Give the status and the answer."""
        reply = Future()
        self.exchange.commands.append(Command(key, command, fields, reply))
        self.wait(0)
        try:
            return 200, reply.result(0)
        except Refusal as refusal:
            return refusal.status, refusal.reason

    def send(self, player, command, **fields):
        return self.post(self.keys[player], command, **fields)[0]

    def join(self, *names):
        for name in names or [player.name for player in self.match.players if not player.bot]:
            self.tokens[name] = self.post(GUEST, "claim", name=name)[1]["token"]
            self.keys[name] = key_of(self.tokens[name])
        return self

    def screen(self, name=None, language="en"):
        screen = self.exchange.screens.get(self.keys[name] if name else GUEST)
        return screen and json.loads(screen.body(language)[1])

    def move(self, name, move):
        screen = self.screen(name)
        return self.send(name, "move", seat=screen["seat"], decision=screen["prompt"]["decision"], move=str(move))

    def step(self, choose):
        """Let one phone do what its screen offers, or else let time pass. `choose(screen)` gives a move."""
        for name in reversed(self.keys):
            data = self.exchange.screens[self.keys[name]].data
            if data["prompt"] and not data["prompt"]["locked"]:
                assert self.move(name, choose(data)) == 200
                return
            if "proceed" in data["may"]:
                assert self.send(name, "proceed", moment=data["moment"]) == 200
                return
        self.wait(self.pause)

    def play_until(self, choose, done=lambda room: False):
        for _ in range(3000):
            if isinstance(self.flow.state, Over) or done(self):
                return self
            self.step(choose)
        raise AssertionError(f"stuck in {self.flow.state}")

    def as_in(self, record):
        def choose(screen):
            waiting = self.host.decision.waiting or (screen["seat"],)
            return record.moves[len(self.host.match.moves) + waiting.index(screen["seat"])]

        return choose


def at_random(rng):
    return lambda screen: rng.choice([option["move"] for option in screen["prompt"]["options"] if not option["barred"]])
