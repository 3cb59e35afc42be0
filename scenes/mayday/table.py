"""The shared table."""

from collections.abc import Iterator
from functools import partial

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat
from game.mayday import events as ev
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Widget
from scenes.kit.geometry import Box
from scenes.kit.rehearsal import Draw
from scenes.kit.theme import AQUA, HEAD, PAPER
from scenes.kit.widgets import DANGER, PLAIN, button
from scenes.mayday import animations, bar, bubbles, cabin, door, layout, mats, pacing, pieces, story, talk
from scenes.mayday.choices import Choices
from scenes.mayday.dossier import Dossier
from scenes.mayday.notebook import NotebookOverlay
from scenes.mayday.pocket import Pocket
from scenes.mayday.prompts import prompt
from scenes.mayday.show_of_hands import ShowOfHands
from scenes.shell.dialog import Answer, Dialog
from scenes.shell.furniture import corner_buttons
from scenes.shell.sitting import Beat, Rest, Sitting, TableScreen

# While one of these plays, the table and all its words still show the moment before.
_WITHHELD = (ev.Claimed, ev.Tallied, ev.Entered)


class MaydayTable(TableScreen[MaydayView]):
    def __init__(self, sitting: Sitting[MaydayView]) -> None:
        super().__init__(sitting)
        self._choices = Choices(sitting)
        self._pocket = Pocket(sitting)

    def beat(self, event: Event) -> Beat | None:
        return pacing.beat(event, self.sitting)

    def rest(self, event: Event) -> Rest:
        return pacing.rest(event, self.sitting)

    def dialogs(self) -> Iterator[Draw]:
        if len(self.sitting.voters) > 1:
            hands = ShowOfHands(self.sitting)
            yield hands.draw
            hands.intercept()  # On from the countdown to the sheet.
            yield hands.draw

    def reset(self) -> None:
        self._choices.clear()

    def back(self) -> bool:
        return self._choices.clear()

    def draw(self, ui: Canvas) -> None:
        sitting, event = self.sitting, self.sitting.event
        view = sitting.before if isinstance(event, _WITHHELD) else sitting.view
        cabin.draw_plane(ui, view.table)
        cabin.draw_cockpit(ui, view.table, sitting.players)
        self._draw_seats(ui, view)
        taken = self._draw_aisle(ui, view)
        if sitting.replay:
            taken += [mat.label for mat in layout.cabin(view.table.size).values()]
        else:
            self._draw_controls(ui, view)
        bubbles.draw_bubbles(ui, sitting, view, taken)
        self._draw_door(ui, view)
        if event and not isinstance(event, Remark | ev.VoteCast | ev.Dropped | ev.LookSkipped):
            ui.moving(lambda frame: animations.draw_frame(frame, sitting, event))

    def _draw_seats(self, ui: Canvas, view: MaydayView) -> None:
        sitting, table, event = self.sitting, view.table, self.sitting.event
        known = view.known if sitting.replay else None
        dealt = table.first and not isinstance(event, ev.Dealt)
        # A status shows on the seat once its card has arrived there.
        seated = sitting.before.table if isinstance(event, ev.Promoted) else table
        for seat, mat in layout.cabin(table.size).items():
            mats.draw_seat(ui, mat, seated, sitting.player(seat))
            if dealt and seat == (table.at_door or (table.holder if table.untried or story.tally(view) else None)):
                pieces.ring(ui, mat.box.inset(-2), 24)
            if dealt and not (isinstance(event, ev.Tallied) and event.holder == seat):
                mats.draw_cards(ui, mat, table, known)
            mats.draw_tiles(ui, mat, table, sitting.players, known)
            if known and (team := known.team(seat)):
                pieces.team_tag(ui, mat.label, team)
            if not sitting.replay and not self._choices.picks_seats:
                text = Phrase("mayday.seat.open", name=sitting.name(seat))
                if ui.add(Widget(f"seat.{seat}", mat.box, text, partial(self._enlarge, seat), radius=22)):
                    ui.rect(mat.box.inset(-4), None, 26, edge=AQUA, width=4)
                    pieces.magnifier(ui, mat.corner)
        if not sitting.replay:
            self._choices.draw_on_table(ui)
        cabin.draw_neighbours(ui, table, sitting.players)
        if dealt and (look := table.look) and not isinstance(event, ev.LookCalled | ev.Picked):
            place = Box.around(animations.glass_place(table, look), 46)
            pieces.looking_glass(ui, place, sitting.player(look.looker).portrait)

    def _draw_aisle(self, ui: Canvas, view: MaydayView) -> list[Box]:
        """Returns the places in it that are taken."""
        sitting, table, event = self.sitting, view.table, self.sitting.event
        tally = story.tally(view)
        seen = dict(tally.votes if tally else view.known.votes if sitting.replay else ())
        voters = list(seen) if tally else story.cast(view)
        for voter in voters:
            crew = sitting.player(voter).portrait
            box = cabin.draw_tab(ui, table.size, voter, crew)
            if not isinstance(event, ev.Tallied):
                cabin.draw_vote(ui, box, crew, seen.get(voter))
        holder = tally.holder if tally else table.holder
        if holder and not isinstance(event, ev.SkirmishBegan | ev.Dealt):
            pieces.skirmish_card(ui, layout.skirmish_place(table.size, holder))
        cabin.draw_shown(ui, table, sitting.players)
        if table.at_door and not isinstance(event, ev.Admitted):
            animations.at_door(ui, sitting.players, table.at_door)
        seats = (*voters, *table.cockpit, *self._choices.seats, *([holder] if holder else ()))
        return [layout.tab(table.size, seat) for seat in seats]

    def _draw_door(self, ui: Canvas, view: MaydayView) -> None:
        """The panel stays for the entry that decides the game."""
        sitting, table = self.sitting, view.table
        if isinstance(sitting.event, ev.Entered):
            door.draw_panel(ui, sitting.player(sitting.event.seat))
        elif story.decided(table) and not table.outcome and not sitting.replay:
            player, team = sitting.player(table.cockpit[-1]), Team.INFILTRATOR if table.intruder else Team.HONEST
            ui.widgets[:] = [widget for widget in ui.widgets if not widget.box.overlaps(door.PANEL)]
            door.draw_panel(ui, player)
            door.draw_reveal(ui, player, team, 1)
            door.explain(ui, team)

    def _draw_controls(self, ui: Canvas, view: MaydayView) -> None:
        sitting, choices = self.sitting, self._choices
        if choices.picks_seats:
            self._draw_magnifiers(ui, view)
        room = bar.draw_bar(ui, sitting, choices.worded(prompt(sitting, view)), story.tally(view), choices.room)
        choices.draw_buttons(ui, room)
        if sitting.settings.memory_aids:
            bar.draw_log(ui, sitting, view)
        self._draw_tools(ui)
        if sitting.lone:
            self._pocket.draw(ui, view)
        corner_buttons(ui, sitting, 1896, 22, pieces.SKY_BUTTON)

    def _draw_magnifiers(self, ui: Canvas, view: MaydayView) -> None:
        """While a press on a seat picks it, these enlarge it."""
        for seat, mat in layout.cabin(view.table.size).items():
            text = Phrase("mayday.seat.open", name=self.sitting.name(seat))
            lit = ui.add(Widget(f"seat.{seat}", mat.corner, text, partial(self._enlarge, seat), text, radius=20))
            pieces.magnifier(ui, mat.corner, lit)
        ui.text(Phrase("mayday.seat.enlarge"), Box(1756, 196, 94, 36), 23, PAPER, HEAD, "right")
        pieces.magnifier(ui, Box(1858, 196, 36, 36))

    def _draw_tools(self, ui: Canvas) -> None:
        sitting, stage = self.sitting, self.sitting.stage
        tools = (
            ("notebook", "icon/notebook", sitting.settings.notebook, lambda: stage.push(NotebookOverlay(sitting))),
            ("talk", "icon/speech", sitting.may_talk, lambda: stage.push(talk.Speak(sitting))),
            ("correct", "icon/undo", sitting.may_correct, self._ask_to_correct),
        )
        places = iter((Box(1712, 880, 184, 54), Box(1518, 880, 184, 54), Box(1712, 818, 184, 54)))
        for id, icon, offered, press in tools:
            if offered:
                text, hint = Phrase(f"mayday.tool.{id}"), Phrase(f"mayday.tool.{id}_hint")
                button(ui, id, next(places), text, press, PLAIN, icon, hint=hint, size=24)

    def _enlarge(self, seat: Seat) -> None:
        self.sitting.stage.push(Dossier(self.sitting, seat))

    def _ask_to_correct(self) -> None:
        stage = self.sitting.stage
        answers = (
            Answer("no", Phrase("mayday.correct.keep")),
            Answer("yes", Phrase("mayday.correct.redo"), self.sitting.acts.correct, DANGER),
        )
        stage.push(Dialog(stage, Phrase("mayday.correct.title"), Phrase("mayday.correct.text"), answers, "icon/undo"))
