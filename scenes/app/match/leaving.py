"""The dialog for a player who has to go: a bot takes their seat, or they resign."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat, Substituted
from game.core.setup import Level
from scenes.app.portraits import portrait
from scenes.flow.match_flow import MatchFlow
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.dialog import Answer, Dialog, Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, TEXT_M, TITLE_S
from scenes.ui.theme import HEAD, INK, PAPER, SAND, SLATE
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, Segment, button, segmented

_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
_WIDTH, _ROW, _GAP, _FRAME = 1400, 84, 8, 260
_BUTTONS = 720


class Leaving(Overlay):
    """`done` closes the menu beneath, once something has changed."""

    def __init__(self, stack: SceneStack, flow: MatchFlow, done: Action) -> None:
        super().__init__(stack)
        self._flow, self._done = flow, done
        self._level = Level.NORMAL
        self._seats = [seat for seat, player in enumerate(flow.host.match.setup.players, 1) if not player.bot]

    def draw(self, ui: Canvas) -> None:
        box = Box.around(STAGE.centre, _WIDTH, _FRAME + len(self._seats) * (_ROW + _GAP))
        inside = card(ui, box, Phrase("pause.leaving.title"), "icon/flag", self.back)
        head = inside._replace(h=_ROW - 16)
        ui.text(Phrase("pause.leaving.level"), head.trimmed(right=_BUTTONS + 36), TEXT_M, SLATE, lines=2)
        levels = [(level, Segment(level, Phrase(f"table.level.{level}"))) for level in _LEVELS]
        segmented(ui, "level", head.trimmed(left=head.w - _BUTTONS - 12), levels, self._level, self._choose_level)
        for seat, row in zip(self._seats, inside.trimmed(top=_ROW + _GAP).rows(len(self._seats), _GAP), strict=True):
            self._draw_seat(ui, row, seat)

    def _draw_seat(self, ui: Canvas, row: Box, seat: Seat) -> None:
        player = self._flow.host.match.players[seat - 1]
        ui.rect(row, PAPER, ROUND_L, edge=SAND)
        portrait(ui, player, row.inset(_GAP)._replace(w=row.h - 2 * _GAP), costume=self._flow.text.costume(seat))
        ui.text(player.name, row.trimmed(left=row.h + 12, right=_BUTTONS + 36), TITLE_S, INK, HEAD)
        swap, resign = row.trimmed(left=row.w - _BUTTONS - 24).inset(12).columns(2, 16)
        change = partial(
            self._act, partial(self._flow.substitute, Substituted(seat, None if player.bot else self._level))
        )
        if player.bot:
            button(ui, f"return.{seat}", swap, Phrase("pause.leaving.hand_back"), change, MAIN, "icon/person")
            return
        button(ui, f"substitute.{seat}", swap, Phrase("pause.leaving.substitute"), change, OUTLINE, "icon/robot")
        ask = partial(self._ask_to_resign, seat, player.name)
        button(ui, f"resign.{seat}", resign, Phrase("pause.leaving.resign"), ask, DANGER, "icon/flag")

    def _choose_level(self, level: Level) -> None:
        self._level = level

    def _ask_to_resign(self, seat: Seat, name: str) -> None:
        resign = partial(self._act, partial(self._flow.resign, seat))
        answers = (
            Answer("no", Phrase("pause.keep_playing")),
            Answer("yes", Phrase("pause.leaving.resign"), resign, DANGER),
        )
        title, text = Phrase("pause.ask.resign.title", name=name), Phrase("pause.ask.resign.text", name=name)
        self.stack.push(Dialog(self.stack, title, text, answers, "icon/flag"))

    def _act(self, action: Action) -> None:
        self.close_then(self._done)
        action()
