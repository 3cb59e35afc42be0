"""A vote in the open: a countdown, then one sheet on which someone enters the hands."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Vote
from game.mayday.view import MaydayView, Step
from scenes.app.match.coach import draw_task
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.table.layout import NOSE
from scenes.mayday.table.prompt_bar import BAR, COUNT_WIDTH, draw_count
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.sizes import EDGE_L, ROUND_L, ROUND_M, ROUND_XL, TEXT_L, TEXT_M, TEXT_XL, TITLE_L, TITLE_M, TITLE_S
from scenes.ui.theme import AMBER, BRASS, CABIN, CREAM, HEAD, INK, PAPER, SAND, UMBER, Shadow
from scenes.ui.widgets import DANGER, OUTLINE, Style, button

COUNT = 3
# Seconds to get ready, for each number, and to show hands. People keep this time, so no setting stretches it.
READY, BEAT, SHOW = 1.2, 0.9, 1.1

_COUNTDOWN = NOSE._replace(y=106, h=830)
_DISC = Box.around((_COUNTDOWN.cx, _COUNTDOWN.y + 220), 350)
_GESTURES = _COUNTDOWN.trimmed(18, 440, 14, 30)
_GESTURE = 144
_SHEET = (1400, 820)  # At its narrowest.
_COLUMN, _COLUMN_GAP = 212, 14
_HEAD, _FOOT, _AGAIN = 60, 118, 270
_VOTER = 84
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
        self._count, self.dim = None, 0.55

    def draw(self, ui: Canvas) -> None:
        holder = self._context.view.table.holder
        assert holder
        title = Phrase("mayday.hands.title", name=self._context.name(holder))
        if self._count is None:
            w, h = _SHEET
            box = Box.around(STAGE.centre, max(w, len(self._voters) * (_COLUMN + _COLUMN_GAP) + 66), h)
            self._draw_sheet(ui, card(ui, box, title, "mayday/icon-hand", self.back))
        else:
            self._draw_countdown(ui, self._count)
            self._draw_call(ui, holder, title)

    def _draw_countdown(self, ui: Canvas, count: int) -> None:
        ui.rect(_COUNTDOWN, CREAM, ROUND_XL, edge=AMBER, width=EDGE_L, shadow=Shadow.DEEP)
        ui.pill(_DISC, CABIN if count else AMBER, edge=BRASS, width=12, shadow=Shadow.DEEP)
        if 0 < count <= COUNT:
            ui.text(str(count), _DISC.inset(40), 250, AMBER, HEAD, "centre")
        else:
            call = Phrase("mayday.hands.ready" if count else "mayday.hands.show")
            ui.text(call, _DISC.inset(36), 84, PAPER if count else INK, HEAD, "centre")
        for vote, row in zip(Vote, _GESTURES.rows(2, 10), strict=True):
            pieces.token(ui, row._replace(w=_GESTURE), vote)
            name, gesture = row.trimmed(left=_GESTURE + 10).inset(0, 34).rows(2)
            ui.text(words.vote(vote), name, TITLE_L, pieces.VOTE_COLOUR[vote], HEAD)
            ui.text(Phrase(f"mayday.hands.{vote}"), gesture, TEXT_L, INK)

    def _draw_call(self, ui: Canvas, holder: Seat, title: Phrase) -> None:
        context, inside = self._context, BAR.inset(20, 15)
        ui.rect(BAR, CREAM, ROUND_L, edge=AMBER, width=EDGE_L)
        portrait(ui, context.player(holder), inside._replace(w=inside.h))
        faces = inside.trimmed(left=inside.w - _VOTER * len(self._voters))
        for seat, cell in zip(self._voters, faces.columns(len(self._voters)), strict=True):
            portrait(ui, context.player(seat), Box.around(cell.centre, _VOTER - 8))
        above, below = inside.trimmed(left=inside.h + 16, right=faces.w + 16).rows(2)
        ui.text(title, above, TITLE_M, INK, HEAD)
        ui.text(Phrase("mayday.hands.how"), below, TEXT_M, CABIN)

    def _draw_sheet(self, ui: Canvas, box: Box) -> None:
        context, head = self._context, box._replace(y=box.y - 12, h=_HEAD)
        if task := context.commands.task():
            draw_task(ui, head.trimmed(right=_AGAIN + 20), task)
        else:
            bots = len(self._voters) < context.view.table.size - 1
            how = Phrase("mayday.hands.enter_some" if bots else "mayday.hands.enter")
            ui.text(how, head.trimmed(right=_AGAIN + 20), TEXT_M, INK, lines=2)
        missing = [seat for seat in self._voters if seat not in self._votes]
        columns = box.trimmed(top=_HEAD + 4, bottom=_FOOT + 12).spread(len(self._voters), _COLUMN, _COLUMN_GAP)
        for seat, column in zip(self._voters, columns, strict=True):
            self._draw_voter(ui, column, seat, due=missing[:1] == [seat])
        foot, entered = box.trimmed(top=box.h - _FOOT), list(self._votes.values())
        draw_count(ui, foot._replace(w=COUNT_WIDTH), {vote: entered.count(vote) for vote in Vote})
        for vote, cell in zip(Vote, foot.trimmed(left=COUNT_WIDTH + 24).inset(0, 18).columns(2, 20), strict=True):
            text = Phrase("mayday.hands.rest" if self._votes else "mayday.hands.all", vote=words.vote(vote))
            press = partial(self._enter, dict.fromkeys(missing, vote))
            button(ui, f"hands.{vote}", cell, text, press, _REST_STYLE[vote], pieces.VOTE_ICON[vote], size=TEXT_XL)
        again = head.trimmed(left=head.w - _AGAIN)
        button(
            ui, "hands.again", again, Phrase("mayday.hands.again"), self._count_down, OUTLINE, "icon/undo", size=TEXT_M
        )

    def _draw_voter(self, ui: Canvas, box: Box, seat: Seat, due: bool) -> None:
        name, face = self._context.name(seat), Box.around((box.cx, box.y + 76), 120)
        ui.rect(box, PAPER, ROUND_L, edge=SAND, shadow=Shadow.SMALL)
        portrait(ui, self._context.player(seat), face)
        label = Box(box.x + 10, face.bottom + 6, box.w - 20, 48)
        ui.text(name, label, TITLE_S, INK, HEAD, "centre")
        for vote, cell in zip(Vote, box.trimmed(10, label.bottom + 10 - box.y, 10, 12).rows(2, 10), strict=True):
            chosen, press = self._votes.get(seat) is vote, partial(self._enter, {seat: vote})
            text, first = words.vote(vote), due and vote is Vote.PROTECT
            lit = ui.add(Widget(f"hand.{seat}.{vote}", cell, text, press, default=first, chosen=chosen, group=name))
            fill = pieces.VOTE_COLOUR[vote] if chosen else pieces.SLOT
            ui.rect(cell, fill, ROUND_M, edge=AMBER if lit or chosen else None, width=EDGE_L)
            sign = Box.around((cell.x + 50, cell.cy), 84)
            if chosen:
                ui.pill(sign, PAPER)
                pieces.token(ui, sign, vote)
            else:
                ui.art(pieces.VOTE_ICON[vote], sign.inset(16), UMBER)
            ui.text(text, cell.trimmed(left=sign.w + 10, right=6), TEXT_M, PAPER if chosen else INK, HEAD, "centre")

    def _enter(self, votes: dict[Seat, Vote]) -> None:
        self._votes |= votes
        self.stack.focus(None)
        if len(self._votes) == len(self._voters) and self._still_asked():
            moves = {seat: Move.of(Step.VOTE, vote) for seat, vote in self._votes.items()}
            self.close_then(partial(self._context.commands.play_together, moves))
