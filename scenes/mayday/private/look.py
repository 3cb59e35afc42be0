"""A look: the player sees one card and puts a tile on it."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import TILES, Phase, Team
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private.private_frame import TASK, Private, radio
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, LAMPLIGHT, MAUVE, PLUM, SAND
from scenes.ui.widgets import button, caption


class LookScreen(Private):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._claim: Team | None = None

    def draw_task(self, ui: Canvas) -> None:
        context, table = self.context, self.context.view.table
        assert table.look and table.look.position
        _, target, position = table.look
        face = context.view.known.face(target, table.look.position)
        assert face and position
        portrait(ui, context.player(target), TASK.part(24, 20, 76, 76))
        card = words.card(table, context.players, target, position)
        ui.text(card, TASK.part(116, 16, 650, 84), 36, CREAM, HEAD, lines=2)
        self.draw_card(ui, "card", TASK.part(28, 130, 250, 350), face)
        for claim, box in zip(Team, TASK.trimmed(310, 120, 24, 32).rows(2, 16), strict=True):
            self._draw_tile(ui, box, claim, face)
        self._draw_bar(ui)

    def _draw_tile(self, ui: Canvas, box: Box, claim: Team, face: Team) -> None:
        honest = self.context.view.known.team(self.seat) is Team.HONEST
        kind = "true" if claim is face else "barred" if honest else "false"
        note, chosen = Phrase(f"mayday.look.hint_{kind}"), claim is self._claim
        why_not, press = note if kind == "barred" else None, partial(self._choose, claim)
        lit = ui.add(
            Widget(f"claim.{claim}", box, words.team(claim), press, note, why_not, not self._claim, chosen=chosen)
        )
        ui.rect(box, PLUM, 18, edge=AMBER if chosen else SAND if lit else MAUVE, width=6 if chosen else 3)
        pieces.tile(ui, box.part(22, 22, 222, 74), self.context.player(self.seat).portrait, claim)
        ui.text(words.team(claim), box.part(258, 22, box.w - 272, 74), 34, CREAM, HEAD, "centre")
        icon = {"true": "icon/eye", "false": "icon/mask", "barred": "icon/lock"}[kind]
        caption(ui, Phrase(f"mayday.look.{kind}"), box.part(24, 112, box.w - 96, 46), 26, LAMPLIGHT, icon, "left")
        radio(ui, box.part(box.w - 62, 115, 40, 40), chosen)

    def _draw_bar(self, ui: Canvas) -> None:
        context, table = self.context, self.context.view.table
        title = Phrase("mayday.look.title")
        if table.phase is Phase.NEIGHBOURS:
            title = Phrase("mayday.look.neighbour", number=TILES - table.tiles_left(self.seat) + 1)
        lines = Phrase("mayday.look.how"), Phrase("mayday.look.public")
        (box,) = prompt_bar(
            ui, PRIVATE_BAR, context.player(self.seat), title, lines, (380,), task=context.commands.task()
        )
        why_not = (
            None
            if self._claim and not context.snapshot.locked
            else Phrase(f"mayday.look.{'wait' if self._claim else 'choose'}")
        )
        text = Phrase("mayday.look.confirm")
        button(ui, "confirm", box, text, self._confirm, icon="icon/check", why_not=why_not, default=bool(self._claim))

    def _choose(self, claim: Team) -> None:
        self._claim = claim
        self.context.stack.focus("confirm")

    def _confirm(self) -> None:
        self.context.commands.play(Move.of("claim", self._claim))
