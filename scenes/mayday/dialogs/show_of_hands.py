"""A vote in the open: a countdown, then one sheet on which someone enters every hand."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.pieces import Vote
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.table.prompt_bar import BAR, draw_count
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.theme import AMBER, BRASS, CABIN, CREAM, HEAD, INK, PAPER, SAND, UMBER, Shadow
from scenes.ui.widgets import CORAL, OUTLINE, button

COUNT = 3
# Seconds to get ready, for each number, and to show hands. People keep this time, so no setting stretches it.
READY, BEAT, SHOW = 1.2, 0.9, 1.1
_COUNTDOWN = Box(1506, 106, 390, 830)  # Over the cockpit, which is empty while there are votes.


class ShowOfHands(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context
        self._votes: dict[Seat, Vote] = {}
        self._count_down()

    def _count_down(self) -> None:
        self._count: int | None = COUNT + 1  # Getting ready; 0 is the showing, and None the sheet.
        self._until = self.stack.now + READY
        self.dim = 0  # The tiles stay in sight until the hands are up.

    def update(self) -> None:
        while self._count is not None and self.stack.now >= self._until:
            self._count = self._count - 1 if self._count else None
            self._until += BEAT if self._count else SHOW
            if self._count is None:
                self._open_sheet()
            elif self.stack.now < self._until:
                self.stack.play("tick" if self._count else "vote")
            self.stack.refresh()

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
            box = Box.around(STAGE.centre, max(1240, len(self._context.snapshot.asked) * 226 + 66), 800)
            self._draw_sheet(ui, card(ui, box, title, "mayday/icon-hand", self.back))
        else:
            self._draw_countdown(ui, _COUNTDOWN, self._count)
            self._draw_call(ui, BAR, holder, title)

    def _draw_countdown(self, ui: Canvas, box: Box, count: int) -> None:
        ui.rect(box, CREAM, 26, edge=AMBER, width=5, shadow=Shadow.DEEP)
        disc = Box.around((box.cx, box.y + 220), 350)
        ui.pill(disc, CABIN if count else AMBER, edge=BRASS, width=12, shadow=Shadow.DEEP)
        if 0 < count <= COUNT:
            ui.text(str(count), disc.inset(40), 250, AMBER, HEAD, "centre")
        else:
            call = Phrase("mayday.hands.ready" if count else "mayday.hands.show")
            ui.text(call, disc.inset(36), 84, PAPER if count else INK, HEAD, "centre")
        for vote, row in zip(Vote, box.trimmed(18, 440, 14, 30).rows(2, 10), strict=True):
            pieces.token(ui, Box.around((row.x + 72, row.cy), 144), vote)
            name = Box(row.x + 154, row.cy - 50, row.w - 154, 58)
            ui.text(words.vote(vote), name, 48, pieces.VOTE_COLOUR[vote], HEAD)
            ui.text(Phrase(f"mayday.hands.{vote}"), name.moved(0, 48), 28, INK)

    def _draw_call(self, ui: Canvas, box: Box, holder: Seat, title: Phrase) -> None:
        context, voters = self._context, self._context.snapshot.asked
        ui.rect(box, CREAM, 20, edge=AMBER, width=5)
        portrait(ui, context.player(holder), box.part(20, 15, 88, 88))
        faces = box.trimmed(left=box.w - 84 * len(voters) - 20, right=20)
        for seat, cell in zip(voters, faces.columns(len(voters)), strict=True):
            portrait(ui, context.player(seat), Box.around(cell.centre, 76))
        rest = box.trimmed(left=124, right=faces.w + 36)
        ui.text(title, rest.part(0, 14, rest.w, 48), 40, INK, HEAD)
        ui.text(Phrase("mayday.hands.how"), rest.part(0, 64, rest.w, 36), 25, CABIN)

    def _draw_sheet(self, ui: Canvas, box: Box) -> None:
        context = self._context
        others = len(context.view.table.seats) - 1 > len(context.snapshot.asked)
        ui.text(Phrase("mayday.hands.enter_some" if others else "mayday.hands.enter"), box._replace(h=36), 26, INK)
        missing = [seat for seat in context.snapshot.asked if seat not in self._votes]
        columns = box.part(0, 52, box.w, 446).spread(len(context.snapshot.asked), 212, 14)
        for seat, column in zip(context.snapshot.asked, columns, strict=True):
            ui.rect(column, PAPER, 20, edge=SAND, shadow=Shadow.SMALL)
            portrait(ui, context.player(seat), Box.around((column.cx, column.y + 76), 120))
            ui.text(context.name(seat), column.part(10, 142, column.w - 20, 48), 34, INK, HEAD, "centre")
            for vote, cell in zip(Vote, column.trimmed(10, 200, 10, 12).rows(2, 10), strict=True):
                self._draw_hand(ui, cell, seat, vote, default=missing[:1] == [seat] and vote is Vote.PROTECT)
        foot = Box(box.x, box.bottom - 118, box.w, 118)
        entered = list(self._votes.values())
        draw_count(ui, foot._replace(w=376), {vote: entered.count(vote) for vote in Vote})
        again, confirm = Box(foot.right - 700, foot.y + 20, 700, 78).columns(2, 20)
        button(ui, "hands.again", again, Phrase("mayday.hands.again"), self._count_down, OUTLINE, "icon/undo", size=30)
        why_not = Phrase("mayday.hands.missing", names=words.names(context.players, missing)) if missing else None
        text = Phrase("mayday.hands.confirm")
        button(
            ui,
            "confirm",
            confirm,
            text,
            self._confirm,
            CORAL,
            "icon/check",
            why_not=why_not,
            default=not missing,
            size=30,
        )

    def _draw_hand(self, ui: Canvas, box: Box, seat: Seat, vote: Vote, default: bool) -> None:
        chosen, press = self._votes.get(seat) is vote, partial(self._enter, seat, vote)
        lit = ui.add(Widget(f"hand.{seat}.{vote}", box, words.vote(vote), press, default=default, chosen=chosen))
        colour = pieces.VOTE_COLOUR[vote]
        ui.rect(box, colour if chosen else pieces.SLOT, 16, edge=AMBER if lit or chosen else None, width=5)
        sign = Box.around((box.x + 50, box.cy), 84)
        if chosen:
            ui.pill(sign, PAPER)
            pieces.token(ui, sign, vote)
        else:
            ui.art(pieces.VOTE_ICON[vote], sign.inset(16), UMBER)
        ui.text(words.vote(vote), box.trimmed(left=94, right=6), 26, PAPER if chosen else INK, HEAD, "centre")

    def _enter(self, seat: Seat, vote: Vote) -> None:
        self._votes[seat] = vote
        self.stack.focus("confirm" if len(self._votes) == len(self._context.snapshot.asked) else None)

    def _confirm(self) -> None:
        moves = {seat: Move.of("vote", vote) for seat, vote in self._votes.items()}
        self.close_then(partial(self._context.commands.play_together, moves))
