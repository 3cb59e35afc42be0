"""A position at rest, for a picture."""

from assets.phrases import Phrase
from game.core.errors import GameError
from game.core.match import Match
from game.core.model import TABLE, Mode, Seat
from game.core.settings import Settings
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.shell.booth import Booth
from scenes.shell.client import AnyClient
from scenes.shell.sitting import Acts, Cue, Sitting


class Still(Scene):
    """The shared table, or a seat's private screen with its secrets face up."""

    def __init__(self, stage: Stage, client: AnyClient, match: Match, seat: Seat | None) -> None:
        decision = match.decision
        private = decision is not None and decision.mode is Mode.PRIVATE
        view = match.view(seat or TABLE)
        cue = Cue.HANDING if private else Cue.DECIDING if decision else Cue.STILL
        voters = decision.waiting if decision else ()
        sitting = Sitting(stage, Acts(), Settings(), match.setup.players, view, view, cue, voters=voters, face_up=True)
        if seat is None:
            self._draw = client.table(sitting).draw
        elif decision and decision.seat == seat and decision.mode is not Mode.PUBLIC:
            self._draw = Booth(client.private(sitting, decision), seat, client.role(seat)).draw
        else:
            raise GameError(Phrase("app.no_private_move", seat=seat))

    def draw(self, ui: Canvas) -> None:
        self._draw(ui)
