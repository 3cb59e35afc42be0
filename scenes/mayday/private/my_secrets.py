"""My secrets: a player's team, allies and the cards they have seen, with their own notebook."""

from itertools import starmap

from assets.phrases import Phrase
from game.mayday.pieces import TILES, Team, Tile
from game.mayday.text import facts, secrets, words
from game.mayday.view import MaydayView
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import BAR_BUTTON, prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.dialogs.notebook import NotebookPage
from scenes.mayday.private.private_frame import Private, private_screen, public_table
from scenes.ui.layout import Column, Grid, Label, Node, Panel, Paragraph, Title, heading
from scenes.ui.sizes import EDGE_S, ROUND_S, TEXT_XS, TITLE_S, TITLE_XS
from scenes.ui.theme import CREAM, MAUVE, SAND
from scenes.ui.widgets import OUTLINE, Button

_CARD = 220  # High.


class MySecrets(Private):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context, role_shown=True)
        self._notebook: NotebookPage | None = None

    def build(self) -> Node:
        looks = list(starmap(self._look, secrets.seen(self.context.view)))
        looks += [_unused() for _ in range(TILES - len(looks))]
        seen = Column(
            heading(Phrase("mayday.secrets.seen")).margin(8, 0).sized(h=40),
            Grid(*looks, columns=TILES, gap=8).grow(),
            gap=8,
        )
        left = self._notebook.build() if self._notebook else public_table(self.context)
        return private_screen(left, self.under_role(seen.margin(16)), self._bar())

    def _look(self, tile: Tile, face: Team) -> Node:
        table = self.context.view.table
        players = self.context.players
        fact = facts.seen(table, players, tile, face)
        place = words.place(table, players, tile.target, tile.position)
        above = Column(
            Title(self.context.name(tile.target), TITLE_XS, CREAM, align="centre").sized(h=44),
            Label(place, TEXT_XS, SAND, align="centre", lines=2, top=True).grow(),
        )
        below = Column(
            pieces.tile(players[self.seat - 1].portrait, tile.claim).sized(_CARD * pieces.CARD, 48),
            Label(Phrase("mayday.secrets.yours"), TEXT_XS, SAND, align="centre").grow(),
        )
        return _round_card(above, self.secret_card(fact.id, face).shows(fact), below)

    def _bar(self) -> Node:
        context = self.context
        page = Phrase("mayday.secrets.table" if self._notebook else "mayday.tool.notebook")
        icon = "mayday/icon-tiles" if self._notebook else "icon/notebook"
        turn = Button("notebook", page, self._turn_page, style=OUTLINE, icon=icon, size=TITLE_S)
        text = Phrase("mayday.secrets.done")
        done = Button("done", text, context.commands.hide, icon="icon/check", size=TITLE_S, default=True)
        return prompt_bar(
            context,
            Phrase("table.secrets"),
            [Phrase("mayday.secrets.how")],
            face=portrait(context.player(self.seat)),
            buttons=[turn.at_least(BAR_BUTTON) if context.settings.notebook else None, done.at_least(BAR_BUTTON)],
        )

    def _turn_page(self) -> None:
        self._notebook = None if self._notebook else NotebookPage(self.context.view, self.context.players)


def _unused() -> Node:
    note = Paragraph(Phrase("mayday.secrets.unused"), TEXT_XS, SAND, align="centre").margin(12)
    outline = Panel(note, radius=ROUND_S, edge=MAUVE, edge_width=EDGE_S, dashed=True)
    return _round_card(Node(), outline.shaped(pieces.CARD), Node())


def _round_card(above: Node, card: Node, below: Node) -> Node:
    return Column(above.grow(), card.sized(h=_CARD), below.sized(h=84), gap=10)
