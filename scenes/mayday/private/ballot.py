"""A vote behind the curtain."""

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import Vote
from game.mayday.text import words
from game.mayday.text.headline import stake
from game.mayday.view import MaydayView
from scenes.app.parts.answering import Answering
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import prompt_bar
from scenes.app.screen_context import Screen, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private.private_frame import panel, private_screen, radio, secret_choice, tiles_so_far
from scenes.ui.layout import Column, Grid, Node, Paragraph, Row, Title
from scenes.ui.theme import CREAM, SAND


class Ballot(Screen[MaydayView]):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._answering = Answering(context)

    def build(self) -> Node:
        context = self.context
        table = context.view.table
        prompt = self._answering.picker.prompt
        assert table.holder
        title = Title(Phrase("mayday.prompt.trial", name=context.name(table.holder)), 80, CREAM)
        trial = Column(
            Row(portrait(context.player(table.holder)), title.grow(), gap=20).sized(h=220),
            Paragraph(stake(table, context.players), 36, SAND, align="centre").at_least(h=80),
            Grid(*map(self._option, prompt.legal), columns=2, gap=22).grow(),
            gap=19,
        )
        confirm = self._answering.confirm_button(
            Phrase("mayday.button.vote"), Phrase("mayday.choice.first_vote"), default=bool(self._answering.picker.move)
        )
        lines = Phrase("mayday.ballot.how"), Phrase(f"mayday.ballot.tie_{table.tie}")
        face = portrait(context.player(prompt.seat))
        bar = prompt_bar(context, Phrase("mayday.ballot.title"), lines, face=face, buttons=[confirm])
        return private_screen(tiles_so_far(context, table.holder), panel(trial.margin(30)), bar, left_width=680)

    def _option(self, move: Move) -> Node:
        vote = Vote(move.words[0])
        inside = Column(
            pieces.token(vote).grow(),
            Title(words.vote(vote), 64, CREAM, align="centre"),
            radio(move == self._answering.picker.move).square(52),
            gap=18,
        )
        return secret_choice(self._answering, move, words.vote(vote), inside=inside.margin(34))
