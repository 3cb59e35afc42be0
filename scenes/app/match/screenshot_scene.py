"""A position at rest, for a picture."""

from assets.phrases import Phrase
from game.core.errors import GameError
from game.core.match import Match
from game.core.model import TABLE, Mode, Seat
from game.core.settings import Settings
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.screen_context import Commands, Cue, ScreenContext
from scenes.ui.canvas import Canvas
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack


class ScreenshotScene(Scene):
    """The shared table, or a seat's private screen with its secrets face up."""

    def __init__(self, stack: SceneStack, game_ui: AnyGameUI, match: Match, seat: Seat | None) -> None:
        decision = match.decision
        private = decision is not None and decision.mode is Mode.PRIVATE
        view = match.view(seat or TABLE)
        cue = Cue.HANDING if private else Cue.DECIDING if decision else Cue.STILL
        voters = decision.waiting if decision else ()
        context = ScreenContext(
            stack, Commands(), Settings(), match.setup.players, view, view, cue, voters=voters, face_up=True
        )
        if seat is None:
            self._draw = game_ui.table(context).draw
        elif decision and decision.seat == seat and decision.mode is not Mode.PUBLIC:
            self._draw = PrivateFrame(game_ui.private(context, decision), seat, game_ui.role(seat)).draw
        else:
            raise GameError(Phrase("app.no_private_move", seat=seat))

    def draw(self, ui: Canvas) -> None:
        self._draw(ui)
