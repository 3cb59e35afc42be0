"""All that can be pressed on a live table. A replay has none of it."""

from collections.abc import Iterator
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.text import facts, recent
from game.mayday.text.captions import under_the_board
from game.mayday.view import MaydayView, Table
from game.session.description import Headline
from game.session.snapshot import Cue
from scenes.app.parts.prompt_bar import BAR_BUTTON, hand_over_button, proceed_button
from scenes.app.screen_context import ScreenContext
from scenes.mayday.board import layout, seats
from scenes.mayday.board.choices import Choices
from scenes.mayday.board.layout import Mat
from scenes.mayday.board.solo_panel import SoloPanel
from scenes.mayday.dialogs.notebook import NotebookOverlay
from scenes.mayday.dialogs.show_of_hands import ShowOfHands
from scenes.mayday.dialogs.talk import Faces, face_label, press_face
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import END, PILL, START, ByNeed, Child, Column, FirstFit, Node, Panel, Row, Stack
from scenes.ui.sizes import EDGE_M, TEXT_S, TEXT_SOFA
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, INK
from scenes.ui.widgets import CORAL, DANGER, PLAIN, Button, Pressable, disc
from scenes.ui.widgets.dialog import Answer, Dialog

_VOTE_HEIGHT = 432
_TOOL = (184, 60)  # At least that wide.
_FINGER = 68


class Controls:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self.choices = Choices(context)
        self.solo_panel = SoloPanel(context) if context.snapshot.lone else None

    def on_table(self, view: MaydayView) -> Node:
        """Make what lies among the pieces, and the column beside them."""
        table = view.table
        vote = self.choices.vote_choices()
        buttons = list(self.tools(view))
        pairs = (buttons[first : first + 2] for first in range(0, len(buttons), 2))
        tools = Column(
            *(FirstFit(Row(*pair, gap=6, justify=END), ByNeed(*pair, gap=6), across_only=True) for pair in pairs), gap=8
        )
        side = Column(
            Stack(vote and vote.sized(h=_VOTE_HEIGHT).aligned(y=START)).grow(),
            self.solo_panel.build(view) if self.solo_panel and table.first else None,
            tools.margin(left=-22, right=-12).at_least(h=_TOOL[1]),
            gap=9,
        )
        return Stack(
            self.choices.seat_choices(),
            *map(self._magnifier, layout.cabin(table.size).values()),
            self.choices.card_choices(),
            self.enter(table, layout.DOOR, layout.ENTER),
            side.at(layout.SIDE),
        )

    def headline(self, view: MaydayView) -> Headline:
        """Word the board's bar."""
        return self.choices.worded(under_the_board(self._context.snapshot, view))

    def tools(self, view: MaydayView) -> Iterator[Node]:
        context = self._context
        if context.settings.notebook:
            yield _tool("notebook", "icon/notebook", lambda: context.stack.push(NotebookOverlay(context)))
        if context.snapshot.may_talk:
            yield _tool("talk", "icon/speech", lambda: context.stack.push(Faces(context)))
        if context.snapshot.may_take_back and recent.tally(view):
            yield _tool("correct", "icon/undo", self._ask_to_correct)
        elif context.snapshot.may_take_back:
            yield _tool("take_back", "icon/undo", context.commands.take_back)

    def onward(self, table: Table) -> Child:
        """Make the bar's button, if it has one."""
        context = self._context
        call = Phrase("mayday.button.call")
        if context.cue is Cue.RESTING and not table.at_door:
            return proceed_button(context, CORAL, call if table.voters and not table.look else None)
        if len(context.snapshot.prompts) > 1:
            icon = "mayday/icon-hand"
            button = Button("call_vote", call, self._call_vote, style=CORAL, icon=icon, size=TEXT_SOFA, default=True)
            return button.at_least(BAR_BUTTON)
        if context.cue is Cue.HANDING:
            return hand_over_button(context, CORAL)
        return self.choices.confirm_button() if self.choices.confirms_in_bar else None

    def _magnifier(self, mat: Mat) -> Node:
        """Make the way to talk to a seat or enlarge it: all of it or, while seats are being chosen, only its corner."""
        whole = not self.choices.picks_seats
        icon = "icon/speech" if self._context.snapshot.may_talk else "mayday/icon-magnifier"

        def look(lit: bool) -> Node:
            outline = Panel(radius=seats.RADIUS + 4, edge=AQUA, edge_width=EDGE_M).margin(-4)
            glass = disc(icon, AMBER if lit else CABIN, INK if lit else CREAM, edge=CREAM)
            return Stack(outline if lit and whole else None, glass.at(mat.corner))

        text = face_label(self._context, mat.seat)
        button = Pressable(f"seat.{mat.seat}", text, partial(self.press_seat, mat.seat), look=look, radius=seats.RADIUS)
        return button.at(mat.box if whole else Box.around(mat.corner.centre, _FINGER))

    def enter(self, table: Table, face: Box, place: Box) -> Child:
        """Make the button that opens the door. The focus starts on the player beside it, where Enter does nothing."""
        if not table.at_door or self._context.cue is not Cue.RESTING:
            return None
        waiting = facts.door(self._context.players, table.at_door).text
        text = Phrase("mayday.button.enter")
        proceed = self._context.commands.proceed
        enter = Button("proceed", text, proceed, style=CORAL, icon="mayday/icon-key", size=TEXT_SOFA, guarded=True)
        return Stack(
            Pressable("door", waiting, why_not=Phrase("mayday.door.how"), default=True, radius=PILL).at(face),
            Node().covering().margin(8).at(place),
            enter.at(place),
        )

    def _call_vote(self) -> None:
        self._context.stack.push(ShowOfHands(self._context))

    def press_seat(self, seat: Seat) -> None:
        """Answer a press on a player's seat or face, on the board or in any close-up."""
        press_face(self._context, seat)

    def _ask_to_correct(self) -> None:
        stack = self._context.stack
        answers = (
            Answer("no", Phrase("mayday.correct.keep")),
            Answer("yes", Phrase("mayday.correct.redo"), self._context.commands.take_back, style=DANGER),
        )
        title = Phrase("mayday.correct.title")
        stack.push(Dialog(stack, title, Phrase("mayday.correct.text"), answers=answers, icon="icon/undo"))


def _tool(id: str, icon: str, press: Action) -> Node:
    hint = Phrase(f"mayday.tool.{id}_hint")
    button = Button(id, Phrase(f"mayday.tool.{id}"), press, style=PLAIN, icon=icon, hint=hint, size=TEXT_S)
    return button.at_least(_TOOL[0]).sized(h=_TOOL[1])
