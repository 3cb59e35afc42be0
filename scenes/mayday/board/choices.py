"""What people choose in the open. The prompt says what can be chosen, and why the rest cannot."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Look, Position, Vote
from game.mayday.text import timing, words
from game.mayday.text.wording import wording
from game.mayday.view import MaydayView, Step
from game.session.description import Headline
from game.session.move_picker import MovePicker, Words
from scenes.app.parts.answering import Answering
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout, seats
from scenes.mayday.board.layout import Mat
from scenes.ui.layout import END, START, Child, Column, Grid, Node, Panel, Stack, Title
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_S, ROUND_L, ROUND_S, ROUND_XL, ROUND_XS, TEXT_SOFA, TEXT_XL, TITLE_M
from scenes.ui.theme import AMBER, CABIN, CREAM, INK, PAPER, SAND, Shadow, faded
from scenes.ui.widgets import CORAL, Pressable, tag

_SEAT_ICON = {"admitted": "mayday/icon-key", "looks": "icon/eye", "shows": "mayday/icon-magnifier"}


class Choices:
    """A move is chosen word by word. The last word makes a move that can be taken back; any other is confirmed."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._kept: Answering | None = None

    def clear(self) -> bool:
        """Forget the choice so far. Returns whether there was one."""
        return bool(self._kept and self._kept.picker.clear())

    @property
    def step(self) -> Step | None:
        """The kind of decision that one player makes on this screen. A show of hands has its own dialog."""
        prompts = self._context.snapshot.prompts
        return Step(prompts[0].kind) if len(prompts) == 1 else None

    @property
    def picks_seats(self) -> bool:
        return self.step in (Step.ASK, Step.ADMIT)

    @property
    def seats(self) -> list[Seat]:
        return [int(word) for word in self._picker.words[1:]] if self.picks_seats else []

    @property
    def confirms_in_bar(self) -> bool:
        """Whether the bar needs the button that confirms. A vote is confirmed beside its tokens."""
        return self.step not in (None, Step.VOTE) and self._picker.needs_confirming

    def worded(self, headline: Headline) -> Headline:
        """Put the choice so far in place of the headline's advice."""
        if self.step not in (None, Step.VOTE) and (move := self._picker.move):
            label, _, note, warning = wording(self._context.snapshot, move)
            made = Phrase("mayday.choice.made", move=label)
            return headline._replace(lines=(made, *filter(None, [warning or note])))
        if self.seats:
            return headline._replace(lines=(Phrase("mayday.choice.looker", looker=self._context.name(self.seats[0])),))
        return headline

    def confirm_button(self) -> Node:
        """Make the button that makes the choice final. The focus starts on it, so a stray Enter picks nothing."""
        need = Phrase(f"mayday.choice.first_{self.step}")
        return self._answering.confirm_button(Phrase(f"mayday.button.{self.step}"), need, style=CORAL, default=True)

    def seat_choices(self) -> Child:
        if not self.picks_seats:
            return None
        mats = layout.cabin(self._context.view.table.size).values()
        return Stack(*(self.seat_choice(mat.seat, partial(self._seat, mat)).at(mat.box) for mat in mats))

    def seat_choice(self, seat: Seat, look: Callable[[bool], Child]) -> Node:
        """Make the way to choose a seat. It has its `look` unless it is barred."""
        seats = self._context.view.table.seats
        free = (other for other in seats if other not in self.seats and not self.why_not(other))
        why_not = self.why_not(seat)
        return Pressable(
            f"pick.{seat}",
            self._context.name(seat),
            partial(self._pick, str(seat)),
            look=None if why_not else look,
            why_not=why_not,
            default=not self.confirms_in_bar and seat == next(free, None),
            chosen=seat in self.seats,
        )

    def why_not(self, seat: Seat) -> Phrase | None:
        return None if seat in self.seats else self._picker.why_not(self._with(str(seat)))

    def seat_tag(self, seat: Seat, size: float) -> Child:
        """Say what a seat has been chosen for."""
        if seat not in self.seats:
            return None
        part = "admitted" if self.step is Step.ADMIT else ("looks", "shows")[self.seats.index(seat)]
        return tag(Phrase(f"mayday.choice.tag_{part}"), AMBER, INK, icon=_SEAT_ICON[part], size=size)

    def card_choice(self, position: Position, look: Callable[[bool, bool], Node]) -> Node:
        """Make the way to pick a card. Its `look` depends on whether it is chosen, and whether it is lit."""
        table = self._context.view.table
        assert table.look
        chosen = position in self._picker.words
        text = words.place(table, self._context.players, table.look.target, position)
        return Pressable(
            f"card.{position}",
            text,
            partial(self._pick, position),
            look=partial(look, chosen),
            hint=text,
            default=position is Position.MIDDLE and not self.confirms_in_bar,
            chosen=chosen,
            radius=ROUND_XS,
        )

    def card_choices(self) -> Child:
        table = self._context.view.table
        if self.step is not Step.LOOK or not table.look:
            return None
        mat = layout.cabin(table.size)[table.look.target]
        return Stack(*(self._card(table.look, mat, position) for position in mat.order))

    def vote_choices(self) -> Child:
        """Make the only human voter's tokens, far from the bar's button, which was the last thing pressed."""
        if self.step is not Step.VOTE:
            return None
        ballot = Column(
            Title(Phrase("mayday.describe.own_vote"), TITLE_M, align="centre").sized(h=56),
            Grid(*map(self.vote_choice, Vote), columns=2, gap=12).grow(),
            self.confirm_button().sized(h=78),
            gap=14,
        )
        panel = Panel(ballot.margin(16), fill=CREAM, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_L, shadow=Shadow.DEEP)
        return panel.covering()

    @property
    def _answering(self) -> Answering:
        context = self._context
        if not self._kept or self._kept.picker.prompt != context.prompt:
            self._kept = Answering(context, at_once=lambda move: timing.undoable(context.snapshot, move))
        return self._kept

    @property
    def _picker(self) -> MovePicker:
        return self._answering.picker

    def _with(self, word: str) -> Words:
        return self._picker.with_word(self._picker.prompt.kind, word)

    def _pick(self, word: str) -> None:
        """Take a word. Pressing a chosen seat again lets it go."""
        picked = self._picker.words
        if self.picks_seats and word in picked:
            kept = picked[: picked.index(word)]
            self._answering.pick(kept if len(kept) > 1 else ())
        else:
            self._answering.pick(self._with(word))

    def _seat(self, mat: Mat, lit: bool) -> Node:
        label = self.seat_tag(mat.seat, TEXT_XL)
        if not lit and not label:
            return Panel(radius=seats.RADIUS + 7, edge=AMBER, edge_width=EDGE_M, dashed=True).margin(-7)
        tab = layout.tab(self._context.view.table.size, mat.seat)
        return Stack(seats.ring(mat), label and label.margin(-16, 17).moved(0, -14 if mat.upper else 14).at(tab))

    def _card(self, look: Look, mat: Mat, position: Position) -> Node:
        context = self._context
        table = context.view.table
        card = pieces.identity(None, Shadow.SMALL).posed(seats.card_pose(table, mat.seat, position))
        card.keyed(pieces.card_key(mat.seat, position))
        eye = pieces.eye(context.player(look.looker).portrait)

        def outlined(chosen: bool, lit: bool) -> Node:
            return Panel(
                card.at(mat.card(position)),
                eye.at(layout.eye(table.size, look._replace(position=position))) if chosen else None,
                fill=faded(AMBER, 0.9 if chosen else 0.6 if lit else 0.3),
                radius=ROUND_S,
                edge=INK if chosen else CABIN,
                edge_width=EDGE_S,
                dashed=not chosen,
            )

        return self.card_choice(position, outlined).at(mat.round_card(position))

    def vote_choice(self, vote: Vote) -> Node:
        chosen = vote in self._picker.words
        colour = pieces.VOTE_COLOUR[vote]

        def look(lit: bool) -> Node:
            word = Title(words.vote(vote), TEXT_SOFA, colour, align="centre")
            return Panel(
                Column(pieces.token(vote).grow(), word.sized(h=46)).margin(8),
                pieces.tick().square(44).aligned(END, START) if chosen else None,
                fill=PAPER,
                radius=ROUND_L,
                edge=colour if chosen else AMBER if lit else SAND,
                edge_width=7 if chosen else EDGE_S,
            )

        return Pressable(f"vote.{vote}", words.vote(vote), partial(self._pick, vote), look=look, chosen=chosen)
