"""A stored position at rest, for a picture."""

from dataclasses import replace

from assets.phrases import Phrase
from game.core.errors import GameError
from game.core.match import Match
from game.core.model import Mode, Seat
from game.session.snapshot import at_rest
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.screen_context import Commands, ScreenContext
from scenes.ui.layout import Node, TellingApart
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack


class ScreenshotScene(Scene):
    """The shared table, or the private screen of a seat that has a secret decision to make."""

    def __init__(self, stack: SceneStack, game_ui: AnyGameUI, match: Match, seat: Seat | None) -> None:
        # A picture shows the position, whether or not the game was abandoned there.
        context = ScreenContext(stack, Commands(), at_rest(replace(match, abandoned=False), seat))
        self._names = [player.name for player in context.players]
        if seat is None:
            self._screen = game_ui.table(context).build
        elif context.prompt and context.prompt.mode is not Mode.PUBLIC:
            self._screen = PrivateFrame(game_ui.private(context, context.prompt), seat, game_ui).build
        else:
            raise GameError(Phrase("app.no_private_move", seat=seat))

    def build(self) -> Node:
        return TellingApart(self._names, self._screen())
