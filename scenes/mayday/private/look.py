"""A look: the player sees one card and puts a tile on it."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.core.prompts import Option
from game.mayday.pieces import Phase, Team
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private.private_frame import BUTTON_WIDTH, TASK, Private, radio
from scenes.mayday.text import words
from scenes.mayday.text.headline import headline
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, TEXT_M, TITLE_S
from scenes.ui.theme import AMBER, CREAM, HEAD, LAMPLIGHT, MAUVE, PLUM, SAND
from scenes.ui.widgets import button, caption

_OWNER = TASK.part(24, 20, 76, 76)
_TITLE = TASK.part(116, 16, 650, 84)
_CARD = TASK.part(28, 130, 250, 350)
_OPTIONS = TASK.trimmed(310, 120, 24, 32)
_TILE_WIDTH = 222
_RADIO = 40


class LookScreen(Private):
    """The team shows by itself only on the first visit. After that, both teams' screens look exactly alike."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context, role_shown=context.view.table.phase is Phase.NEIGHBOURS)
        self._move: Move | None = None

    def draw_task(self, ui: Canvas) -> None:
        context, table, prompt = self.context, self.context.view.table, self.context.prompt
        assert prompt and table.look and table.look.position
        target, position = table.look.target, table.look.position
        face = context.view.known.face(target, position)
        assert face
        portrait(ui, context.player(target), _OWNER)
        ui.text(words.card(table, context.players, target, position), _TITLE, TITLE_S, CREAM, HEAD, lines=2)
        self.draw_card(ui, "card", _CARD, face)
        for option, box in zip(prompt.options, _OPTIONS.rows(2, 16), strict=True):
            self._draw_option(ui, box, option, face)
        self._draw_bar(ui)

    def _draw_option(self, ui: Canvas, box: Box, option: Option, face: Team) -> None:
        claim, chosen = Team(option.move.words[0]), option.move == self._move
        kind, icon = ("true", "icon/eye") if claim is face else ("false", "icon/mask")
        hint, press = Phrase(f"mayday.look.hint_{kind}"), partial(self._choose, option.move)
        widget = Widget(
            f"claim.{claim}",
            box,
            words.team(claim),
            press,
            hint,
            option.barred,
            not self._move,
            chosen=chosen,
            secret=True,
        )
        lit = ui.add(widget)
        ui.rect(box, PLUM, ROUND_L, edge=AMBER if chosen else SAND if lit else MAUVE, width=6 if chosen else 3)
        above, below = box.inset(22, 18).rows(2, 4)
        pieces.tile(
            ui, above._replace(w=_TILE_WIDTH, h=_TILE_WIDTH / 3), self.context.player(self.seat).portrait, claim
        )
        ui.text(words.team(claim), above.trimmed(left=_TILE_WIDTH + 12, right=-8), TITLE_S, CREAM, HEAD, "centre")
        below = below.trimmed(top=18)
        caption(ui, Phrase(f"mayday.look.{kind}"), below.trimmed(right=_RADIO + 10), TEXT_M, LAMPLIGHT, icon, "left")
        radio(ui, Box.around((below.right - _RADIO / 2, below.cy), _RADIO), chosen)

    def _draw_bar(self, ui: Canvas) -> None:
        context = self.context
        _, title, lines = headline(context.snapshot, context.view)
        player, task = context.player(self.seat), context.commands.task()
        (box,) = prompt_bar(ui, PRIVATE_BAR, player, title, lines, (BUTTON_WIDTH,), task=task)
        why_not = Phrase("mayday.look.wait") if context.snapshot.locked else None
        why_not = why_not if self._move else Phrase("mayday.look.choose")
        text, ready = Phrase("mayday.look.confirm"), bool(self._move)
        button(ui, "confirm", box, text, self._confirm, icon="icon/check", why_not=why_not, default=ready, guarded=True)

    def _choose(self, move: Move) -> None:
        self._move = move
        self.context.stack.focus("confirm")

    def _confirm(self) -> None:
        assert self._move
        self.context.commands.play(self._move)
