"""A vote behind the curtain."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import Vote
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.portraits import portrait
from scenes.app.screen_context import Screen, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private.private_frame import BUTTON_WIDTH, PUBLIC, ROLE, draw_public, panel, radio
from scenes.mayday.text import words
from scenes.mayday.text.headline import stake
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, TEXT_M, TITLE_L, TITLE_XL
from scenes.ui.theme import AMBER, CREAM, HEAD, MAUVE, PLUM, SAND
from scenes.ui.widgets import button

_PANEL = ROLE._replace(h=PUBLIC.h)
_HOLDER = _PANEL.part(36, 32, 150, 150)
_TITLE = _PANEL.part(206, 32, 370, 150)
_SKIRMISH = _PANEL.part(590, 50, 168, 101)
_STAKE = _PANEL.part(36, 200, _PANEL.w - 72, 80)
_OPTIONS = _PANEL.trimmed(28, 300, 28, 28)
_TOKEN = 240


class Ballot(Screen[MaydayView]):
    """Both tokens are always in sight and only an outline marks the choice, so either vote sheds the same light."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._move: Move | None = None

    def draw(self, ui: Canvas) -> None:
        context, table, prompt = self.context, self.context.view.table, self.context.prompt
        assert prompt and table.holder
        draw_public(ui, context)
        panel(ui, _PANEL)
        portrait(ui, context.player(table.holder), _HOLDER)
        pieces.skirmish_card(ui, _SKIRMISH)
        ui.text(Phrase("mayday.prompt.trial", name=context.name(table.holder)), _TITLE, TITLE_L, CREAM, HEAD, lines=2)
        ui.text(stake(table, context.players), _STAKE, TEXT_M, SAND, align="centre", lines=2)
        for move, cell in zip(prompt.legal, _OPTIONS.columns(2, 22), strict=True):
            self._draw_option(ui, cell, move)
        title, lines = (
            Phrase("mayday.ballot.title"),
            (Phrase("mayday.ballot.how"), Phrase(f"mayday.ballot.tie_{table.tie}")),
        )
        (end,) = prompt_bar(ui, PRIVATE_BAR, context.player(prompt.seat), title, lines, (BUTTON_WIDTH,))
        why_not = None if self._move else Phrase("mayday.choice.first_vote")
        text, ready = Phrase("mayday.button.vote"), not why_not
        button(ui, "confirm", end, text, self._confirm, icon="icon/check", why_not=why_not, default=ready, guarded=True)

    def _draw_option(self, ui: Canvas, box: Box, move: Move) -> None:
        vote, chosen, press = Vote(move.words[0]), move == self._move, partial(self._choose, move)
        widget = Widget(
            f"vote.{vote}", box, words.vote(vote), press, default=not self._move, chosen=chosen, secret=True
        )
        lit = ui.add(widget)
        ui.rect(box, PLUM, ROUND_L, edge=AMBER if chosen else SAND if lit else MAUVE, width=8 if chosen else 3)
        token = Box(box.cx - _TOKEN / 2, box.y + 40, _TOKEN, _TOKEN)
        pieces.token(ui, token, vote)
        word, mark = box.trimmed(10, token.bottom + 10 - box.y, 10, 20).rows(2)
        ui.text(words.vote(vote), word, TITLE_XL, CREAM, HEAD, "centre")
        radio(ui, Box.around(mark.centre, 52), chosen)

    def _choose(self, move: Move) -> None:
        self._move = move
        self.context.stack.focus("confirm")

    def _confirm(self) -> None:
        assert self._move
        self.context.commands.play(self._move)
