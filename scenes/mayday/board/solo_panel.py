"""A lone player's secrets, in a panel on the table that folds away."""

from assets.phrases import Phrase
from game.mayday.pieces import TILES, Team, Tile
from game.mayday.text import facts, secrets, words
from game.mayday.view import MaydayView, Table
from scenes.app.parts.faces import emblem
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.ui.layout import START, Child, Column, Grid, Label, Node, Panel, Row, Stack, Title
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_XS, TEXT_L, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, CREAM, LAMPLIGHT, PLUM, SAND, Shadow
from scenes.ui.widgets import Button, IconButton, Pressable, styles

_HEIGHT = 230


class SoloPanel:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._open = True

    def build(self, view: MaydayView, size: float = TEXT_XS) -> Child:
        seat = view.viewer
        if not isinstance(seat, int) or not (team := view.known.team(seat)):
            return None
        if not self._open:
            show = Phrase("mayday.solo_panel.show")
            return Button(
                "fold", show, self._toggle, style=styles.PLUM, icon="icon/chevron-up", size=max(size, TEXT_L)
            ).sized(h=60)
        role = facts.role(team)
        company = facts.company(view, self._context.players, seat)
        hide = Phrase("mayday.solo_panel.hide")
        fold = IconButton("fold", hide, self._toggle, icon="icon/chevron-down", style=styles.PLUM)
        seen = [self._card(view.table, *saw) for saw in secrets.seen(view)]
        none_seen = Label(Phrase("mayday.secrets.none_seen"), size, SAND, lines=2)
        inside = Column(
            Row(Title(role.text, max(size, TEXT_XL), LAMPLIGHT).shows(role).grow(), fold.moved(8, 0)).sized(h=50),
            Label(company.text, size, CREAM, lines=2).shows(company).grow(),
            Grid(*seen, columns=TILES).sized(h=62).margin(0, 4, bottom=9) if seen else none_seen.sized(h=72),
        )
        panel = Panel(
            inside.margin(16, 6, bottom=2), fill=PLUM, radius=ROUND_L, edge=AMBER, edge_width=EDGE_S, shadow=Shadow.CARD
        )
        return panel.keyed("solo_panel").covering().sized(h=_HEIGHT)

    def _card(self, table: Table, tile: Tile, face: Team) -> Node:
        players = self._context.players
        fact = facts.seen(table, players, tile, face)
        hint = Phrase(f"mayday.explain.seen_{face}", card=words.card(table, players, tile.target, tile.position))
        look = Stack(pieces.identity(face, Shadow.SMALL), emblem(players[tile.target - 1]).square(36).pinned(1.15, 0.7))
        card = Pressable(fact.id, words.team(face), look=look, hint=hint, radius=ROUND_XS)
        return card.shows(fact).shaped(pieces.CARD).aligned(START)

    def _toggle(self) -> None:
        self._open = not self._open
