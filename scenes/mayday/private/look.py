"""A look: the player sees one card and puts a tile on it."""

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import Phase, Team
from game.mayday.text import words
from game.mayday.text.headline import headline
from game.mayday.view import MaydayView
from scenes.app.parts.answering import Answering
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private.private_frame import Private, private_screen, public_table, radio, secret_choice
from scenes.ui.layout import Caption, Column, Grid, Node, Row, Title
from scenes.ui.sizes import TEXT_M, TITLE_S
from scenes.ui.theme import CREAM, LAMPLIGHT


class LookScreen(Private):
    """The team shows by itself only on the first visit. After that, both teams' screens look exactly alike."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context, role_shown=context.view.table.phase is Phase.NEIGHBOURS)
        self._answering = Answering(context)

    def build(self) -> Node:
        context = self.context
        table = context.view.table
        look = table.look
        assert look and look.position
        face = context.view.known.face(look.target, look.position)
        assert face
        title = Title(words.card(table, context.players, look.target, look.position), TITLE_S, CREAM, lines=2)
        options = (self._option(move, face) for move, _ in self._answering.picker.prompt.options)
        task = Column(
            Row(portrait(context.player(look.target)).square(76), title.grow(), gap=16).sized(h=84),
            Row(self.secret_card("card", face).sized(250), Grid(*options, columns=1, gap=16).grow(), gap=30).grow(),
            gap=20,
        )
        return private_screen(public_table(context), self.under_role(task.margin(26, 16, bottom=16)), self._bar())

    def _option(self, move: Move, face: Team) -> Node:
        claim = Team(move.words[0])
        kind = "true" if claim is face else "false"
        icon = "icon/eye" if claim is face else "icon/mask"
        tile = pieces.tile(self.context.player(self.seat).portrait, claim).sized(222, 74)
        meaning = Caption(Phrase(f"mayday.look.{kind}"), TEXT_M, LAMPLIGHT, icon=icon, align="left")
        inside = Column(
            Row(tile, Title(words.team(claim), TITLE_S, CREAM, align="centre").grow(), gap=12),
            Row(meaning.grow(), radio(move == self._answering.picker.move).square(40), gap=10).grow(),
            gap=12,
        )
        hint = Phrase(f"mayday.look.hint_{kind}")
        return secret_choice(self._answering, move, words.team(claim), inside=inside.margin(18), hint=hint)

    def _bar(self) -> Node:
        context = self.context
        _, title, lines = headline(context.snapshot, context.view)
        confirm = self._answering.confirm_button(
            Phrase("mayday.look.confirm"),
            Phrase("mayday.look.choose"),
            wait=Phrase("mayday.look.wait") if context.snapshot.locked else None,
            default=bool(self._answering.picker.move),
        )
        return prompt_bar(context, title, lines, face=portrait(context.player(self.seat)), buttons=[confirm])
