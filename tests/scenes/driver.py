"""The windowless app, with what a test needs to know about the match on its screen."""

from game.core.host import Host, seat_bots
from game.core.setup import PORTRAITS, Player
from game.session.states import AllClear, Opening, Over, Showing, Thinking
from scenes.app.match.curtain import Curtain
from scenes.app.match.match_scene import MatchScene
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.replay.debrief import Debrief
from scenes.catalogue import GAME_UIS
from tests.playing import NAMES
from tests.scenes.app_driver import AppDriver

LONGEST_NAMES = tuple(letter * 40 for letter in "W漢M鬱Q名Oあ")


def players(count, bots=(), names=NAMES, level="normal"):
    return tuple(Player(names[i], PORTRAITS[i], level if i + 1 in bots else None) for i in range(count))


class Driver(AppDriver):
    def open(self, match, resumed=True):
        """Play on from a match, with no store."""
        game_ui = GAME_UIS[match.rules.id]
        self.stack.show(MatchScene(self.app, game_ui, Host(match, seat_bots(game_ui.game, match)), resumed))
        self.wait(0)

    @property
    def match_scene(self):
        return self.stack.scenes[0] if isinstance(self.stack.scenes[0], MatchScene) else None

    @property
    def match(self):
        return self.match_scene.host.match

    @property
    def in_private(self):
        return bool(self.match_scene) and isinstance(self.match_scene.front, PrivateFrame)

    @property
    def at_curtain(self):
        return bool(self.match_scene) and isinstance(self.match_scene.front, Curtain)

    @property
    def busy(self):
        match_scene = self.match_scene
        moving = Opening | Showing | Thinking | AllClear | Over
        top = self.stack.top
        if isinstance(top, MatchScene | Debrief) and top.context.switching:
            return True
        return top is match_scene and isinstance(match_scene.flow.running, moving)

    def settle(self, step=10.0):
        """Let animations and bots run until the table waits for someone."""
        self.wait(0)
        for _ in range(100_000):
            if not self.busy:
                return
            self.wait(step)
        raise AssertionError("the table never came to rest")
