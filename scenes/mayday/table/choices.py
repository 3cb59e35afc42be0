"""What people decide in the open, and the buttons that move the table on."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Position, Vote
from game.mayday.view import MaydayView, Step
from scenes.app.match.table_controls import hand_over_button, proceed_button
from scenes.app.screen_context import ScreenContext
from scenes.flow.description import Headline
from scenes.flow.snapshot import Cue
from scenes.mayday import pieces
from scenes.mayday.dialogs.show_of_hands import ShowOfHands
from scenes.mayday.table import layout, seats
from scenes.mayday.text import recent, words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CABIN, INK, PAPER, faded
from scenes.ui.widgets import CORAL, DANGER, Style, button, tag

_VOTE_STYLE = {Vote.PROTECT: Style(pieces.DEEP_TEAL, PAPER), Vote.PUNCH: DANGER}


class Choices:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._position: Position | None = None
        self.seats: list[Seat] = []  # A looker and then a target, or the one to admit.

    def clear(self) -> bool:
        """Returns whether anything had been chosen."""
        chosen = bool(self._position or self.seats)
        self._position, self.seats = None, []
        return chosen

    @property
    def step(self) -> Step | None:
        decision = self._context.view.table.decision
        return Step(decision.kind) if decision and self._context.cue is Cue.DECIDING else None

    @property
    def picks_seats(self) -> bool:
        return self.step in (Step.ASK, Step.ADMIT)

    @property
    def room(self) -> float:
        """How much of the bar the buttons need."""
        context = self._context
        if context.cue in (Cue.PLAYING, Cue.THINKING, Cue.STILL):
            return 0
        if self._one_voter:
            return 470
        return 240 if recent.tally(context.view) and not context.view.table.at_door else 340

    @property
    def _one_voter(self) -> bool:
        return self.step is Step.VOTE and len(self._context.snapshot.asked) == 1

    @property
    def _move(self) -> Move | None:
        if self.step is Step.LOOK:
            return Move.of("look", self._position) if self._position else None
        return Move.of(str(self.step), *self.seats) if len(self.seats) == (2 if self.step is Step.ASK else 1) else None

    def worded(self, prompt: Headline) -> Headline:
        """The prompt, with the choice so far."""
        context, table = self._context, self._context.view.table
        chosen = [context.name(seat) for seat in self.seats]
        match self.step, chosen:
            case Step.LOOK, _ if self._position and table.look:
                card = words.card(table, context.players, table.look.target, self._position)
                line = Phrase("mayday.choice.card", card=card)
            case Step.ASK, [looker]:
                line = Phrase("mayday.choice.looker", looker=looker)
            case Step.ASK, [looker, target]:
                line = Phrase("mayday.choice.pair", looker=looker, target=target)
            case Step.ADMIT, [name]:
                line = Phrase("mayday.choice.admit", name=name)
            case _:
                return prompt
        return prompt._replace(lines=(line,))

    def draw_on_table(self, ui: Canvas) -> None:
        if self.step is Step.LOOK:
            self._draw_cards(ui)
        elif self.picks_seats:
            self._draw_seats(ui)

    def _draw_cards(self, ui: Canvas) -> None:
        context, table = self._context, self._context.view.table
        assert table.look
        mat = layout.cabin(table.size)[table.look.target]
        for position in mat.order:
            box = Box.around(mat.card(position).centre, 96, 92)
            text, chosen = words.place(table, context.players, mat.seat, position), position is self._position
            press, first = partial(self._pick_card, position), position is Position.MIDDLE and not self._move
            lit = ui.add(Widget(f"card.{position}", box, text, press, text, default=first, chosen=chosen, radius=10))
            fill = faded(AMBER, 0.9 if chosen else 0.6 if lit else 0.3)
            ui.rect(box.inset(-3), fill, 12, edge=INK if chosen else CABIN, width=3, dashed=not chosen)
            pieces.identity(ui, mat.card(position), None, seats.lie_of(table, mat.seat, position))
            if chosen:
                pieces.looking_glass(ui, box.part(58, -12, 46, 46), context.player(table.look.looker).portrait)

    def _pick_card(self, position: Position) -> None:
        self._position = position
        self._context.stack.focus("confirm")

    def _draw_seats(self, ui: Canvas) -> None:
        context, table = self._context, self._context.view.table
        first = next((seat for seat in table.seats if seat not in self.seats and not self._why_not(seat)), None)
        for seat, mat in layout.cabin(table.size).items():
            why_not, chosen = self._why_not(seat), seat in self.seats
            press = partial(self._pick_seat, seat)
            widget = Widget(
                f"pick.{seat}", mat.box, context.name(seat), press, None, why_not, seat == first and not self._move
            )
            if (ui.add(widget) and not why_not) or chosen:
                pieces.ring(ui, mat.box.inset(-2), 24)
            elif not why_not:
                ui.rect(mat.box.inset(-7), None, 29, edge=AMBER, width=4, dashed=True)
            if chosen:
                part = "admitted" if self.step is Step.ADMIT else ("looks", "shows")[self.seats.index(seat)]
                label = Box.around(layout.tab(table.size, seat).centre, 176, 50).moved(0, -14 if mat.upper else 14)
                icon = {"admitted": "mayday/icon-key", "looks": "icon/eye", "shows": "mayday/icon-magnifier"}[part]
                tag(ui, Phrase(f"mayday.choice.tag_{part}"), label, AMBER, INK, icon)

    def _why_not(self, seat: Seat) -> Phrase | None:
        table, name = self._context.view.table, self._context.name(seat)
        if seat in table.cockpit:
            return Phrase("mayday.choice.inside", name=name)
        if self.step is Step.ADMIT or seat in self.seats:
            return None
        if self.seats:
            looker = self.seats[0]
            seen = Phrase("mayday.choice.has_seen", looker=self._context.name(looker), name=name)
            return None if table.can_look(looker, seat) else seen
        if not table.tiles_left(seat):
            return Phrase("mayday.choice.no_tiles", name=name)
        return None if any(looker == seat for looker, _ in table.pairs) else Phrase("mayday.choice.seen_all", name=name)

    def _pick_seat(self, seat: Seat) -> None:
        """Pressing a chosen seat again lets it go."""
        if seat in self.seats:
            del self.seats[self.seats.index(seat) :]
        else:
            self.seats = [*self.seats[:1], seat] if self.step is Step.ASK else [seat]
        self._context.stack.focus("confirm" if self._move else None)

    def draw_buttons(self, ui: Canvas, box: Box) -> None:
        context, table, call = self._context, self._context.view.table, Phrase("mayday.button.call")
        if context.cue is Cue.RESTING:
            text = Phrase("mayday.button.enter") if table.at_door else call if table.voters and not table.look else None
            proceed_button(ui, context, box, CORAL, text, guarded=bool(table.at_door))
        elif context.cue is Cue.HANDING:
            hand_over_button(ui, context, box, CORAL)
        elif self._one_voter:
            self._draw_votes(ui, box)
        elif self.step is Step.VOTE:
            button(ui, "call_vote", box, call, self._call_vote, CORAL, "mayday/icon-hand", default=True)
        elif self.step:
            why_not = None if self._move else Phrase(f"mayday.choice.first_{self.step}")
            text = Phrase(f"mayday.button.{self.step}")
            button(ui, "confirm", box, text, self._confirm, CORAL, "icon/check", why_not=why_not, default=not why_not)

    def _draw_votes(self, ui: Canvas, box: Box) -> None:
        """One press casts the vote, so the keyboard waits between the two, where a stray Enter casts none."""
        context = self._context
        for vote, half in zip(Vote, box.columns(2, 56), strict=True):
            cast = partial(context.commands.play_together, {context.snapshot.asked[0]: Move.of("vote", vote)})
            look = _VOTE_STYLE[vote], pieces.VOTE_ICON[vote]
            button(ui, f"vote.{vote}", half, words.vote(vote), cast, *look, guarded=True, size=32)
            if vote is Vote.PROTECT:
                between, how = Box.around(box.centre, 40), Phrase("mayday.choice.first_vote")
                ui.add(Widget("undecided", between, how, why_not=how, default=True, radius=20))
                for way, side in zip(("left", "right"), between.columns(2), strict=True):
                    ui.art(f"icon/chevron-{way}", Box.around(side.centre, 20), CABIN)

    def _call_vote(self) -> None:
        self._context.stack.push(ShowOfHands(self._context))

    def _confirm(self) -> None:
        if move := self._move:
            self._context.commands.play(move)
