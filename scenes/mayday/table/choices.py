"""What people choose in the open. The prompt says what can be chosen, and why the rest cannot."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Position, Vote
from game.mayday.view import MaydayView, Step
from scenes.app.screen_context import ScreenContext
from scenes.flow.description import Headline
from scenes.mayday import pieces
from scenes.mayday.table import layout, seats
from scenes.mayday.table.animations import EYE
from scenes.mayday.text import timing, words
from scenes.mayday.text.wording import wording
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_S, ROUND_L, ROUND_S, ROUND_XL, ROUND_XS, TITLE_M, TITLE_S
from scenes.ui.theme import AMBER, CABIN, CREAM, HEAD, INK, PAPER, SAND, Shadow, faded
from scenes.ui.widgets import CORAL, button, tag

_SEAT_TAG = (176, 50)
_SEAT_ICON = {"admitted": "mayday/icon-key", "looks": "icon/eye", "shows": "mayday/icon-magnifier"}
_VOTE_TITLE = layout.NOSE.part(16, 14, layout.NOSE.w - 32, 56)
_VOTE_TOKENS = layout.NOSE.trimmed(16, 80, 16, 112)
_VOTE_CONFIRM = layout.NOSE.trimmed(16, layout.NOSE.h - 96, 16, 18)


class Choices:
    """A move is chosen word by word. The last word makes a move that can be taken back; any other is confirmed."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._words: tuple[str, ...] = ()

    def clear(self) -> bool:
        """Forget the choice so far. Returns whether there was one."""
        chosen, self._words = bool(self._words), ()
        return chosen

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
        return [int(word) for word in self._words] if self.picks_seats else []

    @property
    def confirms_in_bar(self) -> bool:
        """Whether a move that is still within reach would need confirming. A vote is confirmed beside its tokens."""
        prompt, snapshot = self._context.prompt, self._context.snapshot
        if not prompt or self.step in (None, Step.VOTE):
            return False
        return not all(timing.undoable(snapshot, move) for move in prompt.legal if self._leads_to(self._words, move))

    def worded(self, headline: Headline) -> Headline:
        """Put the choice so far in place of the headline's advice."""
        if self._move and self.step is not Step.VOTE:
            label, _, note, warning = wording(self._context.snapshot, self._move)
            return headline._replace(
                lines=(Phrase("mayday.choice.made", move=label), *filter(None, (warning or note,)))
            )
        if self.seats:
            return headline._replace(lines=(Phrase("mayday.choice.looker", looker=self._context.name(self.seats[0])),))
        return headline

    # Choosing.

    @staticmethod
    def _leads_to(start: tuple[str, ...], move: Move) -> bool:
        return move.words[: len(start)] == start

    @property
    def _move(self) -> Move | None:
        prompt = self._context.prompt
        return next((move for move in prompt.legal if move.words == self._words), None) if prompt else None

    def _with(self, word: str) -> tuple[str, ...]:
        """Add a word to the choice or, if that is whole, replace its last."""
        return (*(self._words[:-1] if self._move else self._words), word)

    def _why_not(self, word: str) -> Phrase | None:
        assert self._context.prompt
        if word in self._words:
            return None
        reasons = [barred for move, barred in self._context.prompt.options if self._leads_to(self._with(word), move)]
        return reasons[0] if all(reasons) else None

    def _choose(self, word: str) -> None:
        """Take a word. Pressing a chosen seat again lets it go."""
        before, context = self._words, self._context
        self._words = before[: before.index(word)] if word in before and self.picks_seats else self._with(word)
        if (move := self._move) and timing.undoable(context.snapshot, move):
            self._words = before
            context.commands.play(move)
        else:
            context.stack.focus("confirm" if move else None)

    def _confirm(self) -> None:
        if move := self._move:
            self._context.commands.play(move)

    # Drawing.

    def draw_on_table(self, ui: Canvas) -> None:
        if self.step is Step.LOOK:
            self._draw_cards(ui)
        elif self.step is Step.VOTE:
            self._draw_vote(ui)
        elif self.picks_seats:
            self._draw_seats(ui)

    def draw_confirm(self, ui: Canvas, box: Box) -> None:
        """Draw the button that makes the choice final. The focus starts on it, so a stray Enter picks nothing."""
        why_not = None if self._move else Phrase(f"mayday.choice.first_{self.step}")
        text, icon = Phrase(f"mayday.button.{self.step}"), "icon/check"
        button(ui, "confirm", box, text, self._confirm, CORAL, icon, why_not=why_not, default=True, guarded=True)

    def _draw_cards(self, ui: Canvas) -> None:
        context, table = self._context, self._context.view.table
        assert table.look
        mat = layout.cabin(table.size)[table.look.target]
        for position in mat.order:
            card, text = mat.card(position), words.place(table, context.players, mat.seat, position)
            box, chosen = Box.around(card.centre, mat.column(position).w - 4, card.h + 6), position in self._words
            press, first = partial(self._choose, position), position is Position.MIDDLE and not self.confirms_in_bar
            lit = ui.add(
                Widget(f"card.{position}", box, text, press, text, default=first, chosen=chosen, radius=ROUND_XS)
            )
            fill = faded(AMBER, 0.9 if chosen else 0.6 if lit else 0.3)
            ui.rect(box, fill, ROUND_S, edge=INK if chosen else CABIN, width=EDGE_S, dashed=not chosen)
            pieces.identity(ui, card, None, seats.card_pose(table, mat.seat, position))
            if chosen:
                pieces.eye(ui, Box.around((card.right, card.y + 12), EYE), context.player(table.look.looker).portrait)

    def _draw_seats(self, ui: Canvas) -> None:
        context, size = self._context, self._context.view.table.size
        barred = {seat: self._why_not(str(seat)) for seat in layout.cabin(size)}
        free = [seat for seat, why_not in barred.items() if not why_not and seat not in self.seats]
        for seat, mat in layout.cabin(size).items():
            press, chosen = partial(self._choose, str(seat)), seat in self.seats
            first = free[:1] == [seat] and not self.confirms_in_bar
            widget = Widget(
                f"pick.{seat}", mat.box, context.name(seat), press, None, barred[seat], first, chosen=chosen
            )
            if (ui.add(widget) and not barred[seat]) or chosen:
                pieces.ring(ui, mat.box.inset(-2), seats.RADIUS + 2)
            elif not barred[seat]:
                ui.rect(mat.box.inset(-7), None, seats.RADIUS + 7, edge=AMBER, width=EDGE_M, dashed=True)
            if chosen:
                part = "admitted" if self.step is Step.ADMIT else ("looks", "shows")[self.seats.index(seat)]
                label = Box.around(layout.tab(size, seat).centre, *_SEAT_TAG).moved(0, -14 if mat.upper else 14)
                tag(ui, Phrase(f"mayday.choice.tag_{part}"), label, AMBER, INK, _SEAT_ICON[part])

    def _draw_vote(self, ui: Canvas) -> None:
        """Draw the only human voter's tokens, far from the bar's button, which was the last thing pressed."""
        pieces.conceal(ui, layout.NOSE)
        ui.rect(layout.NOSE, CREAM, ROUND_XL, edge=AMBER, width=EDGE_L, shadow=Shadow.DEEP)
        ui.text(Phrase("mayday.describe.own_vote"), _VOTE_TITLE, TITLE_M, INK, HEAD, "centre")
        for vote, box in zip(Vote, _VOTE_TOKENS.columns(2, 12), strict=True):
            chosen, colour = vote in self._words, pieces.VOTE_COLOUR[vote]
            lit = ui.add(Widget(f"vote.{vote}", box, words.vote(vote), partial(self._choose, vote), chosen=chosen))
            ui.rect(box, PAPER, ROUND_L, edge=colour if chosen else AMBER if lit else SAND, width=7 if chosen else 3)
            pieces.token(ui, box.inset(12)._replace(h=box.w - 24), vote)
            ui.text(words.vote(vote), box.trimmed(10, box.w - 6, 10, 14), TITLE_S, colour, HEAD, "centre")
            if chosen:
                pieces.tick(ui, Box.around((box.right - 22, box.y + 22), 44))
        self.draw_confirm(ui, _VOTE_CONFIRM)
