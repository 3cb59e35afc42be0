"""A look: the player sees one card and puts a tile on it. Their first begins with their own role card."""

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import TILES, Look, Team
from game.mayday.text import words
from game.mayday.text.headline import headline
from game.mayday.text.timing import THINKING_TIME
from game.mayday.view import MaydayView
from scenes.app.parts.answering import Answering
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import BAR_BUTTON, PRIVATE_BAR, prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.role import role_card
from scenes.mayday.private.private_frame import (
    Private,
    private_screen,
    public_table,
    radio,
    secret_choice,
    tiles_so_far,
)
from scenes.ui.layout import Caption, Column, Grid, Node, Row, Stack, Title
from scenes.ui.sizes import TEXT_L, TITLE_S
from scenes.ui.theme import CREAM, LAMPLIGHT
from scenes.ui.widgets import OUTLINE, Button

_CARD = 600  # High.
_SIDE = 610


class LookScreen(Private):
    """The team shows by itself only on the role card. After that, both teams' screens look exactly alike."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context, role_shown=False)
        self._answering = Answering(context)
        self._at_role = context.view.table.tiles_left(self.seat) == TILES and not context.snapshot.lone
        self._at_table = False
        self._thinking_until: float | None = None

    def update(self) -> None:
        super().update()
        if self._thinking_until is not None and self.context.stack.now >= self._thinking_until:
            self._thinking_until = None
            self.context.stack.refresh()

    def build(self) -> Node:
        if self._at_role:
            return self._role_card()
        context = self.context
        look = context.view.table.look
        assert look and look.position
        face = context.view.known.face(look.target, look.position)
        assert face
        if self._at_table:
            return private_screen(
                public_table(context), self.under_role(self.secret_card("card", face).margin(24)), self._bar()
            )
        options = (self._option(move, face) for move, _ in self._answering.picker.prompt.options)
        sides = Row(
            tiles_so_far(context, look.target, seen=look.position).sized(_SIDE),
            self.secret_card("card", face).sized(h=_CARD).grow(),
            Grid(*options, columns=1, gap=16).sized(_SIDE),
            gap=20,
        )
        return Stack(
            Column(self._whose(look).sized(h=150), sides.grow(), gap=14).at(layout.PRIVATE), self._bar().at(PRIVATE_BAR)
        )

    def _role_card(self) -> Node:
        context = self.context
        team = context.view.known.team(self.seat)
        assert team
        text = Phrase("mayday.role.done")
        done = Button("role.done", text, self._leave_role, icon="icon/check", size=TITLE_S, default=True)
        bar = prompt_bar(
            context,
            Phrase("mayday.role.title"),
            [Phrase("mayday.role.how")],
            face=portrait(context.player(self.seat)),
            buttons=[done.at_least(BAR_BUTTON)],
        )
        turned = self.turned() == 1
        card = role_card(
            context.view, context.players, self.seat, card=lambda: pieces.turning(team, self.turned()), turned=turned
        )
        return Stack(card, bar.at(PRIVATE_BAR))

    def _leave_role(self) -> None:
        """Go on to the neighbour's card. A liar's time to think starts when that is in sight."""
        self._at_role = False
        self._thinking_until = self.context.stack.now + THINKING_TIME
        self.turn_cards()
        self.context.stack.new_screen()

    def _whose(self, look: Look) -> Node:
        context = self.context
        assert look.position
        title = Title(words.card(context.view.table, context.players, look.target, look.position), 80, CREAM)
        return Row(portrait(context.player(look.target)), title.grow(), gap=24)

    def _option(self, move: Move, face: Team) -> Node:
        claim = Team(move.words[0])
        kind = "true" if claim is face else "false"
        icon = "icon/eye" if claim is face else "icon/mask"
        meaning = Caption(Phrase(f"mayday.look.{kind}"), 36, LAMPLIGHT, icon=icon, align="left", grows=False)
        inside = Column(
            parts.claim(self.context.player(self.seat), claim, 60).sized(h=120).grow(),
            Row(meaning.grow(), radio(move == self._answering.picker.move).square(52), gap=10).sized(h=80),
        )
        hint = Phrase(f"mayday.look.hint_{kind}")
        return secret_choice(self._answering, move, words.team(claim), inside=inside.margin(26, 18), hint=hint)

    def _bar(self) -> Node:
        context = self.context
        _, title, lines = headline(context.snapshot, context.view)
        locked = context.snapshot.locked or self._thinking_until is not None
        confirm = self._answering.confirm_button(
            Phrase("mayday.look.confirm"),
            Phrase("mayday.look.choose"),
            wait=Phrase("mayday.look.wait") if locked else None,
            default=bool(self._answering.picker.move),
        )
        text = Phrase("mayday.look.back" if self._at_table else "mayday.look.table")
        icon = "icon/zoom-in" if self._at_table else "icon/zoom-out"
        table = Button("shot", text, self._switch, style=OUTLINE, icon=icon, size=TEXT_L)
        return prompt_bar(context, title, lines, face=portrait(context.player(self.seat)), buttons=[table, confirm])

    def _switch(self) -> None:
        self._at_table = not self._at_table
