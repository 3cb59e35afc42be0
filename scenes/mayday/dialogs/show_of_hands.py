"""A vote in the open: a countdown, then one sheet on which someone enters the hands."""

from collections.abc import Mapping
from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Vote
from game.mayday.text import captions, words
from game.mayday.view import MaydayView, Step
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import coach_task
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.close_ups import layout as close_up_layout
from scenes.ui.layout import CENTRE, PILL, Art, Child, Column, Label, Node, Panel, Paragraph, Row, Stack, Title
from scenes.ui.sizes import (
    EDGE_L,
    ROUND_L,
    ROUND_M,
    ROUND_XL,
    TEXT_L,
    TEXT_M,
    TEXT_S,
    TEXT_SOFA,
    TITLE_L,
    TITLE_M,
    TITLE_S,
)
from scenes.ui.theme import AMBER, BOLD, BRASS, CABIN, CREAM, INK, PAPER, SAND, UMBER, Shadow
from scenes.ui.widgets import DANGER, OUTLINE, Button, Pressable, Style
from scenes.ui.widgets.dialog import Overlay, dialog_card

COUNT = 3
# Seconds to get ready, for each number, and to show hands. People keep this time, so no setting stretches it.
READY = 1.2
BEAT = 0.9
SHOW = 1.1

_VOTER = 212
_VOTER_GAP = 14
_REST_STYLE = {Vote.PROTECT: Style(pieces.DEEP_TEAL, PAPER), Vote.PUNCH: DANGER}


class ShowOfHands(Overlay):
    """No hand is assumed. The press that enters the last one casts them all, since they can be taken back."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context
        self._voters = [prompt.seat for prompt in context.snapshot.prompts]
        self._number = context.prompt and context.prompt.number
        self._votes: dict[Seat, Vote] = {}
        self._count_down()

    def _count_down(self) -> None:
        self._count: int | None = COUNT + 1  # Getting ready; 0 is the showing, and None the sheet.
        self._until = self.stack.now + READY
        self.dim = 0  # The tiles stay in sight until the hands are up.

    def update(self) -> None:
        if not self._still_asked():
            self.back()
            return
        while self._count is not None and self.stack.now >= self._until:
            self._count = self._count - 1 if self._count else None
            self._until += BEAT if self._count else SHOW
            if self._count is None:
                self._open_sheet()
            elif self.stack.now < self._until:
                self.stack.play("tick" if self._count else "vote")
            self.stack.refresh()

    def _still_asked(self) -> bool:
        """Tell whether the vote is still the table's to enter. A phone that joins makes it a secret one."""
        return [(each.seat, each.number) for each in self._context.snapshot.prompts] == [
            (seat, self._number) for seat in self._voters
        ]

    def intercept(self) -> bool:
        counting = self._count is not None
        self._open_sheet()
        return counting

    def _open_sheet(self) -> None:
        self._count = None
        self.dim = 0.55

    def build(self) -> Node:
        holder = self._context.view.table.holder
        assert holder
        title = Phrase("mayday.hands.title", name=self._context.name(holder))
        if self._count is None:
            width = max(1400, len(self._voters) * (_VOTER + _VOTER_GAP) + 66)
            return dialog_card(title, self._sheet(holder), icon="mayday/icon-hand", close=self.back).sized(width)
        upright = self._context.on_board
        place = layout.COUNTDOWN if upright else close_up_layout.COUNTDOWN
        return Stack(_countdown(self._count, upright).at(place), self._call(holder, title).at(layout.BAR))

    def _call(self, holder: Seat, title: Phrase) -> Node:
        player = self._context.player
        told = Column(Title(title, TITLE_M, grows=False), Label(Phrase("mayday.hands.how"), TEXT_M, CABIN))
        voters = (portrait(player(seat)).square(76) for seat in self._voters)
        row = Row(portrait(player(holder)), told.margin(8, 0).grow(), *voters, gap=8)
        return Panel(row.margin(15), fill=CREAM, radius=ROUND_L, edge=AMBER, edge_width=EDGE_L)

    def _sheet(self, holder: Seat) -> Node:
        task = self._context.commands.task()
        bots = len(self._voters) < self._context.view.table.size - 1
        how = Paragraph(Phrase("mayday.hands.enter_some" if bots else "mayday.hands.enter"), TEXT_M)
        text = Phrase("mayday.hands.again")
        again = Button("hands.again", text, self._count_down, style=OUTLINE, icon="icon/undo", size=TEXT_M)
        missing = [seat for seat in self._voters if seat not in self._votes]
        voters = (self._voter(seat, due=missing[:1] == [seat]) for seat in self._voters)
        entered = list(self._votes.values())
        foot = Row(
            _count({vote: entered.count(vote) for vote in Vote}), *(self._rest(missing, vote) for vote in Vote), gap=20
        )
        return Column(
            self._claims(holder),
            Row((coach_task(task) if task else how).grow(), again.sized(h=60), gap=20),
            Row(*voters, gap=_VOTER_GAP, justify=CENTRE),
            foot.sized(h=118),
            gap=14,
        )

    def _claims(self, holder: Seat) -> Child:
        """Repeat the tiles that the sheet covers."""
        context = self._context
        text = captions.claims(context.view.table, context.players, holder)
        if not text:
            return None
        said = Label(text, TEXT_SOFA, CREAM, face=BOLD, lines=2, grows=False)
        row = Row(portrait(context.player(holder)).square(84), said.grow(), gap=18)
        return Panel(row.margin(12, 2), fill=CABIN, radius=ROUND_L).sized(h=100)

    def _rest(self, missing: list[Seat], vote: Vote) -> Node:
        text = Phrase("mayday.hands.rest" if self._votes else "mayday.hands.all", vote=words.vote(vote))
        press = partial(self._enter, dict.fromkeys(missing, vote))
        return (
            Button(f"hands.{vote}", text, press, style=_REST_STYLE[vote], icon=pieces.VOTE_ICON[vote])
            .sized(h=82)
            .grow()
        )

    def _voter(self, seat: Seat, due: bool) -> Node:
        player = self._context.player(seat)
        hands = (self._hand(seat, vote, default=due and vote is Vote.PROTECT) for vote in Vote)
        inside = Column(
            portrait(player).square(120), Title(player.name, TITLE_S, align="centre").sized(h=48), *hands, gap=10
        )
        return Panel(inside.margin(10, 12), fill=PAPER, radius=ROUND_L, edge=SAND, shadow=Shadow.SMALL).sized(_VOTER)

    def _hand(self, seat: Seat, vote: Vote, default: bool) -> Node:
        chosen = self._votes.get(seat) is vote
        text = words.vote(vote)

        def look(lit: bool) -> Node:
            shown = Panel(pieces.token(vote), fill=PAPER, radius=PILL)
            sign = shown if chosen else Stack(Art(pieces.VOTE_ICON[vote], UMBER).margin(14))
            row = Row(sign.square(78), Title(text, TEXT_M, PAPER if chosen else INK, align="centre").grow(), gap=2)
            fill = pieces.VOTE_COLOUR[vote] if chosen else pieces.SLOT
            edge = AMBER if lit or chosen else None
            return Panel(row.margin(8), fill=fill, radius=ROUND_M, edge=edge, edge_width=EDGE_L)

        press = partial(self._enter, {seat: vote})
        name = self._context.name(seat)
        hand = Pressable(f"hand.{seat}.{vote}", text, press, look=look, default=default, chosen=chosen, group=name)
        return hand.sized(h=116)

    def _enter(self, votes: dict[Seat, Vote]) -> None:
        self._votes |= votes
        self.stack.focus(None)
        if len(self._votes) == len(self._voters) and self._still_asked():
            moves = {seat: Move.of(Step.VOTE, vote) for seat, vote in self._votes.items()}
            self.close_then(partial(self._context.commands.play_together, moves))


def _countdown(count: int, upright: bool) -> Node:
    """Make the dial and the two gestures: `upright` beside the board, or else along the foot of a close-up."""

    def gesture(vote: Vote) -> Node:
        name = Title(words.vote(vote), TITLE_L, pieces.VOTE_COLOUR[vote])
        told = Column(name, Label(Phrase(f"mayday.hands.{vote}"), TEXT_L if upright else TEXT_SOFA), justify=CENTRE)
        return Row(pieces.token(vote).square(144), told.grow() if upright else told, gap=10, justify=CENTRE).grow()

    if 0 < count <= COUNT:
        call = Title(str(count), 250 if upright else 150, AMBER, align="centre")
    elif count:
        call = Title(Phrase("mayday.hands.ready"), 84, PAPER, align="centre")
    else:
        call = Title(Phrase("mayday.hands.show"), 84, align="centre")
    fill = CABIN if count else AMBER
    dial = Panel(
        call.margin(36, 36 if upright else 4), fill=fill, radius=PILL, edge=BRASS, edge_width=12, shadow=Shadow.DEEP
    )
    protect, punch = map(gesture, Vote)
    inside: Node
    if upright:
        inside = Column(dial.sized(350, 350).margin(0, 15), protect, punch, gap=10).margin(18, 30)
    else:
        inside = Row(protect, dial.sized(460), punch, gap=10).margin(16)
    return Panel(inside, fill=CREAM, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_L, shadow=Shadow.DEEP)


def _count(counts: Mapping[Vote, int]) -> Node:
    """Make the two tokens, with the number of votes for each between them."""

    def number(vote: Vote) -> Node:
        colour = pieces.VOTE_COLOUR[vote]
        figure = Title(str(counts[vote]), 62, colour, align="centre")
        return Column(figure.grow(), Title(words.vote(vote), TEXT_S, colour, align="centre").sized(h=32)).margin(2, 8)

    protect, punch = Vote
    middle = Row(number(protect).grow(), Panel(fill=SAND).sized(3).margin(0, 22), number(punch).grow())
    row = Row(pieces.token(protect).grow(), middle.sized(198), pieces.token(punch).grow())
    return row.margin(6, 0).sized(364)
