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
from scenes.mayday.private.private_frame import PUBLIC, ROLE, draw_public, panel, radio
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, MAUVE, PLUM, SAND
from scenes.ui.widgets import button


class Ballot(Screen[MaydayView]):
    """It shows no secret but the vote being cast, so it needs no second press."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        assert context.prompt
        self._seat = context.prompt.seat
        self._vote: Vote | None = None

    def draw(self, ui: Canvas) -> None:
        context, table = self.context, self.context.view.table
        assert table.holder
        draw_public(ui, context)
        box, holder = ROLE._replace(h=PUBLIC.h), context.name(table.holder)
        panel(ui, box)
        portrait(ui, context.player(table.holder), box.part(36, 32, 150, 150))
        pieces.skirmish_card(ui, box.part(590, 50, 168, 101))
        ui.text(Phrase("mayday.prompt.trial", name=holder), box.part(206, 32, 370, 150), 46, CREAM, HEAD, lines=2)
        stake = Phrase(f"mayday.prompt.stake_{table.phase}", name=holder, free=table.places - len(table.placed))
        ui.text(stake, box.part(36, 200, box.w - 72, 80), 26, SAND, align="centre", lines=2)
        for vote, cell in zip(Vote, box.trimmed(28, 300, 28, 28).columns(2, 22), strict=True):
            self._draw_token(ui, cell, vote)
        lines = Phrase("mayday.ballot.how"), Phrase(f"mayday.ballot.tie_{table.tie}")
        (end,) = prompt_bar(ui, PRIVATE_BAR, context.player(self._seat), Phrase("mayday.ballot.title"), lines, (380,))
        why_not = None if self._vote else Phrase("mayday.ballot.choose")
        text = Phrase("mayday.ballot.confirm")
        button(ui, "confirm", end, text, self._confirm, icon="icon/check", why_not=why_not, default=not why_not)

    def _draw_token(self, ui: Canvas, box: Box, vote: Vote) -> None:
        chosen, press = vote is self._vote, partial(self._choose, vote)
        lit = ui.add(Widget(f"vote.{vote}", box, words.vote(vote), press, default=not self._vote, chosen=chosen))
        ui.rect(box, PLUM, 20, edge=AMBER if chosen else SAND if lit else MAUVE, width=8 if chosen else 3)
        ui.art(f"mayday/vote-{vote}-private", Box.around((box.cx, box.y + 160), 240))
        ui.text(words.vote(vote), box.part(10, 296, box.w - 20, 64), 52, CREAM, HEAD, "centre")
        radio(ui, Box.around((box.cx, box.bottom - 58), 52), chosen)

    def _choose(self, vote: Vote) -> None:
        self._vote = vote
        self.context.stack.focus("confirm")

    def _confirm(self) -> None:
        self.context.commands.play(Move.of("vote", self._vote))
