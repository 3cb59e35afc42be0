"""All that can be pressed on a live table. A replay has none of it."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import corner_buttons, hand_over_button, proceed_button
from scenes.app.screen_context import ScreenContext
from scenes.flow.snapshot import Cue
from scenes.mayday import pieces
from scenes.mayday.dialogs.notebook import NotebookOverlay
from scenes.mayday.dialogs.seat_details import SeatDetails
from scenes.mayday.dialogs.show_of_hands import ShowOfHands
from scenes.mayday.dialogs.talk import Speak
from scenes.mayday.table import layout, prompt_bar, seats
from scenes.mayday.table.choices import Choices
from scenes.mayday.table.solo_panel import SoloPanel
from scenes.mayday.text import recent
from scenes.mayday.text.headline import headline
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_M, TEXT_S, TITLE_S
from scenes.ui.theme import AQUA
from scenes.ui.widgets import CORAL, DANGER, PLAIN, button

_CORNER_BUTTONS = (1896, 22)
_TOOLS = Box(1712, 876, 184, 60), Box(1518, 876, 184, 60), Box(1712, 808, 184, 60)
_ENTER = Box(1506, 252, 360, 94)  # Over the cockpit's title, so never under the press before it.
_FINGER = 68


class Controls:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self.choices = Choices(context)
        self._solo_panel = SoloPanel(context) if context.snapshot.lone else None

    def draw_on_table(self, ui: Canvas, view: MaydayView) -> None:
        """Draw what lies among the pieces. A press on a seat enlarges it, unless seats are being chosen."""
        mats = layout.cabin(view.table.size)
        if self.choices.picks_seats:
            self.choices.draw_on_table(ui)
        for seat, mat in mats.items():
            box = Box.around(mat.corner.centre, _FINGER) if self.choices.picks_seats else mat.box
            text = Phrase("mayday.seat.open", name=self._context.name(seat))
            lit = ui.add(Widget(f"seat.{seat}", box, text, partial(self._enlarge, seat), radius=seats.RADIUS))
            if lit and box is mat.box:
                ui.rect(box.inset(-4), None, seats.RADIUS + 4, edge=AQUA, width=EDGE_M)
            pieces.magnifier(ui, mat.corner, lit)
        if not self.choices.picks_seats:
            self.choices.draw_on_table(ui)
        if view.table.at_door and self._context.cue is Cue.RESTING:
            self._draw_enter(ui, view.table.at_door)
        self._draw_tools(ui, view)
        if self._solo_panel and view.table.first:
            self._solo_panel.draw(ui, view)

    def draw_bar(self, ui: Canvas, view: MaydayView) -> None:
        context, table, call = self._context, view.table, Phrase("mayday.button.call")
        resting, hands = context.cue is Cue.RESTING and not table.at_door, len(context.snapshot.prompts) > 1
        buttoned = resting or hands or context.cue is Cue.HANDING or self.choices.confirms_in_bar
        tally = recent.tally(view) if recent.result(view) else None
        box = prompt_bar.draw_bar(ui, context, self.choices.worded(headline(context.snapshot, view)), tally, buttoned)
        if resting:
            proceed_button(ui, context, box, CORAL, call if table.voters and not table.look else None)
        elif hands:
            button(ui, "call_vote", box, call, self._call_vote, CORAL, "mayday/icon-hand", default=True)
        elif context.cue is Cue.HANDING:
            hand_over_button(ui, context, box, CORAL)
        elif buttoned:
            self.choices.draw_confirm(ui, box)
        if context.settings.memory_aids:
            prompt_bar.draw_log(ui, context, view)
        corner_buttons(ui, context, *_CORNER_BUTTONS, pieces.SKY_BUTTON)

    def _draw_enter(self, ui: Canvas, seat: Seat) -> None:
        """Draw the button that opens the door. The focus starts on the player beside it, where Enter does nothing."""
        waiting = Phrase("mayday.prompt.door", name=self._context.name(seat))
        ui.add(Widget("door", layout.DOOR, waiting, why_not=Phrase("mayday.door.how"), default=True, radius=38))
        pieces.conceal(ui, _ENTER.inset(8))
        text, proceed = Phrase("mayday.button.enter"), self._context.commands.proceed
        button(ui, "proceed", _ENTER, text, proceed, CORAL, "mayday/icon-key", guarded=True, size=TITLE_S)

    def _draw_tools(self, ui: Canvas, view: MaydayView) -> None:
        context, stack = self._context, self._context.stack
        undo, votes_last = context.snapshot.may_take_back, bool(recent.tally(view))
        tools = (
            ("notebook", "icon/notebook", context.settings.notebook, lambda: stack.push(NotebookOverlay(context))),
            ("talk", "icon/speech", context.snapshot.may_talk, lambda: stack.push(Speak(context))),
            ("correct", "icon/undo", undo and votes_last, self._ask_to_correct),
            ("take_back", "icon/undo", undo and not votes_last, context.commands.take_back),
        )
        places = iter(_TOOLS)
        for id, icon, offered, press in tools:
            if offered:
                text, hint = Phrase(f"mayday.tool.{id}"), Phrase(f"mayday.tool.{id}_hint")
                button(ui, id, next(places), text, press, PLAIN, icon, hint=hint, size=TEXT_S)

    def _call_vote(self) -> None:
        self._context.stack.push(ShowOfHands(self._context))

    def _enlarge(self, seat: Seat) -> None:
        self._context.stack.push(SeatDetails(self._context, seat))

    def _ask_to_correct(self) -> None:
        stack = self._context.stack
        answers = (
            Answer("no", Phrase("mayday.correct.keep")),
            Answer("yes", Phrase("mayday.correct.redo"), self._context.commands.take_back, DANGER),
        )
        stack.push(Dialog(stack, Phrase("mayday.correct.title"), Phrase("mayday.correct.text"), answers, "icon/undo"))
