"""The shared table."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Remark, Seat
from game.mayday import events as ev
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import corner_buttons
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.mayday import pieces
from scenes.mayday.dialogs import talk
from scenes.mayday.dialogs.dossier import Dossier
from scenes.mayday.dialogs.notebook import NotebookOverlay
from scenes.mayday.table import animations, bubbles, cabin, door, layout, prompt_bar, seats
from scenes.mayday.table.choices import Choices
from scenes.mayday.table.solo_panel import SoloPanel
from scenes.mayday.text import recent
from scenes.mayday.text.headline import headline
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.geometry import Box
from scenes.ui.theme import AQUA, HEAD, PAPER
from scenes.ui.widgets import DANGER, PLAIN, button

# While one of these plays, the table and all its words still show the moment before.
_WITHHELD = (ev.Claimed, ev.Tallied, ev.Entered)


class MaydayTable(TableScreen[MaydayView]):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._choices = Choices(context)
        self._solo_panel = SoloPanel(context)

    def reset(self) -> None:
        self._choices.clear()

    def back(self) -> bool:
        return self._choices.clear()

    def draw(self, ui: Canvas) -> None:
        context, event = self.context, self.context.event
        view = context.before if isinstance(event, _WITHHELD) else context.view
        cabin.draw_plane(ui, view.table)
        cabin.draw_cockpit(ui, view.table, context.players)
        self._draw_seats(ui, view)
        taken = self._draw_aisle(ui, view)
        if context.snapshot.replay:
            taken += [mat.label for mat in layout.cabin(view.table.size).values()]
        else:
            self._draw_controls(ui, view)
        bubbles.draw_bubbles(ui, context, view, taken)
        self._draw_door(ui, view)
        if event and not isinstance(event, Remark | ev.VoteCast | ev.Dropped | ev.LookSkipped):
            ui.moving(lambda frame: animations.draw_frame(frame, context, event))

    def _draw_seats(self, ui: Canvas, view: MaydayView) -> None:
        context, table, event = self.context, view.table, self.context.event
        known = view.known if context.snapshot.replay else None
        dealt = table.first and not isinstance(event, ev.Dealt)
        # A status shows on the seat once its card has arrived there.
        seated = context.before.table if isinstance(event, ev.Promoted) else table
        for seat, mat in layout.cabin(table.size).items():
            seats.draw_seat(ui, mat, seated, context.player(seat))
            if dealt and seat == (table.at_door or (table.holder if table.untried or recent.tally(view) else None)):
                pieces.ring(ui, mat.box.inset(-2), 24)
            if dealt and not (isinstance(event, ev.Tallied) and event.holder == seat):
                seats.draw_cards(ui, mat, table, known)
            seats.draw_tiles(ui, mat, table, context.players, known)
            if known and (team := known.team(seat)):
                pieces.team_tag(ui, mat.label, team)
            if not context.snapshot.replay and not self._choices.picks_seats:
                text = Phrase("mayday.seat.open", name=context.name(seat))
                if ui.add(Widget(f"seat.{seat}", mat.box, text, partial(self._enlarge, seat), radius=22)):
                    ui.rect(mat.box.inset(-4), None, 26, edge=AQUA, width=4)
                    pieces.magnifier(ui, mat.corner)
        if not context.snapshot.replay:
            self._choices.draw_on_table(ui)
        cabin.draw_neighbours(ui, table, context.players)
        if dealt and (look := table.look) and not isinstance(event, ev.LookCalled | ev.Picked):
            place = Box.around(animations.glass_place(table, look), 46)
            pieces.looking_glass(ui, place, context.player(look.looker).portrait)

    def _draw_aisle(self, ui: Canvas, view: MaydayView) -> list[Box]:
        """Returns the places in it that are taken."""
        context, table, event = self.context, view.table, self.context.event
        tally = recent.tally(view) if recent.result(view) else None
        seen = dict(tally.votes if tally else view.known.votes if context.snapshot.replay else ())
        voters = list(seen) if tally else recent.cast(view, context.snapshot.answered)
        for voter in voters:
            crew = context.player(voter).portrait
            box = cabin.draw_tab(ui, table.size, voter, crew)
            if not isinstance(event, ev.Tallied):
                cabin.draw_vote(ui, box, crew, seen.get(voter))
        holder = tally.holder if tally else table.holder
        if holder and not isinstance(event, ev.SkirmishBegan | ev.Dealt):
            pieces.skirmish_card(ui, layout.skirmish_place(table.size, holder))
        cabin.draw_shown(ui, table, context.players)
        if table.at_door and not isinstance(event, ev.Admitted):
            animations.at_door(ui, context.players, table.at_door)
        seats = (*voters, *table.cockpit, *self._choices.seats, *([holder] if holder else ()))
        return [layout.tab(table.size, seat) for seat in seats]

    def _draw_door(self, ui: Canvas, view: MaydayView) -> None:
        """The panel stays for the entry that decides the game."""
        context, table = self.context, view.table
        if isinstance(context.event, ev.Entered):
            door.draw_panel(ui, context.player(context.event.seat))
        elif recent.decided(table) and not table.outcome and not context.snapshot.replay:
            player, team = context.player(table.cockpit[-1]), Team.INFILTRATOR if table.intruder else Team.HONEST
            ui.widgets[:] = [widget for widget in ui.widgets if not widget.box.overlaps(door.PANEL)]
            door.draw_panel(ui, player)
            door.draw_reveal(ui, player, team, 1)
            door.explain(ui, team)

    def _draw_controls(self, ui: Canvas, view: MaydayView) -> None:
        context, choices = self.context, self._choices
        if choices.picks_seats:
            self._draw_magnifiers(ui, view)
        room = prompt_bar.draw_bar(
            ui,
            context,
            choices.worded(headline(context.snapshot, view)),
            recent.tally(view) if recent.result(view) else None,
            choices.room,
        )
        choices.draw_buttons(ui, room)
        if context.settings.memory_aids:
            prompt_bar.draw_log(ui, context, view)
        self._draw_tools(ui)
        if context.snapshot.lone:
            self._solo_panel.draw(ui, view)
        corner_buttons(ui, context, 1896, 22, pieces.SKY_BUTTON)

    def _draw_magnifiers(self, ui: Canvas, view: MaydayView) -> None:
        """While a press on a seat picks it, these enlarge it."""
        for seat, mat in layout.cabin(view.table.size).items():
            text = Phrase("mayday.seat.open", name=self.context.name(seat))
            lit = ui.add(Widget(f"seat.{seat}", mat.corner, text, partial(self._enlarge, seat), text, radius=20))
            pieces.magnifier(ui, mat.corner, lit)
        ui.text(Phrase("mayday.seat.enlarge"), Box(1756, 196, 94, 36), 23, PAPER, HEAD, "right")
        pieces.magnifier(ui, Box(1858, 196, 36, 36))

    def _draw_tools(self, ui: Canvas) -> None:
        context, stack = self.context, self.context.stack
        tools = (
            ("notebook", "icon/notebook", context.settings.notebook, lambda: stack.push(NotebookOverlay(context))),
            ("talk", "icon/speech", context.snapshot.may_talk, lambda: stack.push(talk.Speak(context))),
            ("correct", "icon/undo", context.snapshot.may_take_back, self._ask_to_correct),
        )
        places = iter((Box(1712, 880, 184, 54), Box(1518, 880, 184, 54), Box(1712, 818, 184, 54)))
        for id, icon, offered, press in tools:
            if offered:
                text, hint = Phrase(f"mayday.tool.{id}"), Phrase(f"mayday.tool.{id}_hint")
                button(ui, id, next(places), text, press, PLAIN, icon, hint=hint, size=24)

    def _enlarge(self, seat: Seat) -> None:
        self.context.stack.push(Dossier(self.context, seat))

    def _ask_to_correct(self) -> None:
        stack = self.context.stack
        answers = (
            Answer("no", Phrase("mayday.correct.keep")),
            Answer("yes", Phrase("mayday.correct.redo"), self.context.commands.take_back, DANGER),
        )
        stack.push(Dialog(stack, Phrase("mayday.correct.title"), Phrase("mayday.correct.text"), answers, "icon/undo"))
