"""What every private screen has: the public table on one side, and the secrets on the other."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.core.settings import Pace
from game.mayday.pieces import Position, Team
from game.mayday.text import facts, secrets, words
from game.mayday.view import MaydayView
from game.session.move_picker import words_of
from scenes.app.parts.answering import Answering
from scenes.app.parts.prompt_bar import PRIVATE_BAR
from scenes.app.screen_context import Screen, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.private import overview
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Column,
    Grid,
    Label,
    Moving,
    Node,
    Panel,
    Paragraph,
    Row,
    Stack,
    Title,
    heading,
)
from scenes.ui.motion import span
from scenes.ui.sizes import (
    EDGE_S,
    EDGE_XL,
    ROUND_L,
    ROUND_S,
    TEXT_L,
    TEXT_M,
    TEXT_S,
    TEXT_XL,
    TEXT_XS,
    TITLE_L,
    TITLE_S,
)
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, INK, LAMPLIGHT, MAUVE, NAVY, PLUM, SAND, SLATE, Shadow
from scenes.ui.widgets import Button, Pressable, disc, styles

TURNING = 0.4  # Seconds.

_PUBLIC_WIDTH = 1010
_ROLE_HEIGHT = 256


def private_screen(left: Node, right: Node, bar: Node, left_width: float = _PUBLIC_WIDTH) -> Node:
    return Stack(Row(left.sized(left_width), right.grow(), gap=20).at(layout.PRIVATE), bar.at(PRIVATE_BAR))


def panel(inside: Node) -> Node:
    return Panel(inside, fill=DEEP_PLUM, radius=ROUND_L, edge=MAUVE, shadow=Shadow.CARD)


def public_table(context: ScreenContext[MaydayView]) -> Node:
    key = Label(Phrase("mayday.private.public_key"), TEXT_XS, CREAM, align="right")
    head = Row(heading(Phrase("mayday.private.public")), key.grow(), gap=20).margin(8, 0).sized(h=38)
    inside = Column(head, overview.public(context.view.table, context.players).grow(), gap=10)
    return Panel(inside.margin(14, 13), fill=NAVY, radius=ROUND_L, edge=SLATE, shadow=Shadow.CARD)


def tiles_so_far(context: ScreenContext[MaydayView], seat: Seat, seen: Position | None = None) -> Node:
    """List what has been claimed of each of a player's cards, and mark the one that is being `seen`."""
    table = context.view.table

    def card(position: Position) -> Node:
        tiles = table.tiles_on(seat, position)
        claims = [parts.claim(context.player(tile.looker), tile.claim, TITLE_S) for tile in tiles]
        none = Label(Phrase("mayday.describe.no_tile"), TEXT_XL, SAND, align="centre")
        pile: Node = Column(*(claim.sized(h=54).grow() for claim in claims), gap=4, justify=CENTRE) if tiles else none
        if len(tiles) > 3:
            pile = Grid(
                *(pieces.tile(context.player(tile.looker).portrait, tile.claim) for tile in tiles), columns=2, gap=4
            )
        place = (
            Phrase("mayday.private.this_card")
            if position is seen
            else words.place(table, context.players, seat, position)
        )
        caption = Title(place, TEXT_XL, AMBER if position is seen else CREAM, align="centre", lines=2, grows=False)
        row = Row(
            Column(pieces.identity(None, Shadow.SMALL).grow(), caption.sized(h=64)).sized(170), pile.grow(), gap=12
        )
        edge = AMBER if position is seen else MAUVE
        shown = Panel(row.margin(10, 8), fill=PLUM, radius=ROUND_L, edge=edge, edge_width=EDGE_S)
        return shown.shows(facts.card(table, context.players, seat, position)).keyed(f"tiles.{seat}.{position}")

    return Grid(*map(card, words.across(table, seat)), columns=1, gap=10)


def radio(chosen: bool) -> Node:
    return pieces.tick() if chosen else Panel(radius=PILL, edge=MAUVE, edge_width=EDGE_S)


def secret_choice(answering: Answering, move: Move, text: Phrase, *, inside: Node, hint: Phrase | None = None) -> Node:
    """Make one of the moves to choose from. Only an outline marks the choice, so that each sheds the same light."""
    picker = answering.picker
    chosen = move == picker.move

    def look(lit: bool) -> Node:
        edge = AMBER if chosen else SAND if lit else MAUVE
        return Panel(inside, fill=PLUM, radius=ROUND_L, edge=edge, edge_width=EDGE_XL if chosen else EDGE_S)

    return Pressable(
        ".".join(words_of(move)),
        text,
        partial(answering.pick, words_of(move)),
        look=look,
        hint=hint,
        why_not=picker.why_not(words_of(move)),
        default=not picker.move,
        chosen=chosen,
        secret=True,
    )


class Private(Screen[MaydayView]):
    """The player's team lies face down until they ask, unless `role_shown`: a glance over a shoulder would catch it."""

    def __init__(self, context: ScreenContext[MaydayView], role_shown: bool) -> None:
        super().__init__(context)
        assert isinstance(context.view.viewer, int)
        self.seat: Seat = context.view.viewer
        self._role_shown = role_shown
        self.turn_cards()

    def turn_cards(self) -> None:
        """Start to turn the screen's cards face up."""
        stack = self.context.stack
        self._shown_at = stack.now
        self._turning = bool(stack.scenes) and self.context.settings.pace is not Pace.REDUCED

    def turned(self) -> float:
        return span(self.context.stack.now, self._shown_at, self._shown_at + TURNING) if self._turning else 1

    def under_role(self, task: Node) -> Node:
        return Column(self._role().sized(h=_ROLE_HEIGHT), panel(task).grow(), gap=18)

    def secret_card(self, id: str, face: Team, hint: Phrase | None = None) -> Node:
        """Make a card that turns face up. Its hint is the same for both faces, since a note's size would show."""
        turning = Moving(lambda: pieces.turning(face, self.turned()))
        look = turning if self._turning else pieces.identity(face)
        hint = hint or Phrase("mayday.explain.either")
        return Pressable(id, words.team(face), look=look, hint=hint, radius=ROUND_S).shaped(pieces.CARD)

    def update(self) -> None:
        if self._turning and self.context.stack.now >= self._shown_at + TURNING:
            self._turning = False
            self.context.stack.refresh()

    def _role(self) -> Node:
        team = self.context.view.known.team(self.seat)
        if self._role_shown and team:
            card = self.secret_card("role", team, Phrase("mayday.role.hint"))
            return _card_and_words(card, self._role_words(team)).keyed("role_panel")
        text = Phrase("mayday.role.show")
        show = Button("show_role", text, self._show_role, style=styles.PLUM, icon="icon/eye", size=TEXT_L)
        hidden = Paragraph(Phrase("mayday.role.hidden"), TEXT_M, SAND)
        offer = Column(hidden.grow(), show.at_least(380).sized(h=72).aligned(START), gap=10)
        return _card_and_words(pieces.identity(None), offer)

    def _role_words(self, team: Team) -> Node:
        """Tell the team. Both teams' panels have the same parts in the same places, and so shed the same light."""
        view = self.context.view
        players = self.context.players
        icons = ["icon/person"] * view.table.counts.infiltrators
        if allies := secrets.allies(view, self.seat):
            icons = [f"crew/emblem-{players[seat - 1].portrait}" for seat in (self.seat, *allies)]
        role = facts.role(team)
        goal = facts.goal(team)
        company = facts.company(view, players, self.seat)
        signs = (disc(icon, AMBER, INK).square(54) for icon in icons)
        return Column(
            Title(role.text, TITLE_L, LAMPLIGHT).shows(role).sized(h=56),
            Paragraph(goal.text, TEXT_S, SAND).shows(goal).grow(),
            Row(*signs, Paragraph(company.text, TEXT_M, CREAM).shows(company).margin(left=6).grow(), gap=8).sized(h=66),
        )

    def _show_role(self) -> None:
        self._role_shown = True


def _card_and_words(card: Node, told: Node) -> Node:
    return panel(Row(card.sized(h=212), told.grow(), gap=26).margin(22, 14))
