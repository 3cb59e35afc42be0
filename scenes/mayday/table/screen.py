"""The shared table."""

from collections.abc import Mapping

from game.core.model import Ended, Seat
from game.mayday import events as ev
from game.mayday.view import MaydayView, Secrets
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.flow.snapshot import Cue
from scenes.mayday import pieces
from scenes.mayday.table import aisle, animations, bubbles, cabin, door, layout, role_reveal, seats, vote_history
from scenes.mayday.table.controls import Controls
from scenes.mayday.text import reactions, recent
from scenes.ui.canvas import Canvas

# While one of these plays, the table and all its words still show the moment before.
_WITHHELD = (ev.Claimed, ev.Tallied, ev.Entered)


class MaydayTable(TableScreen[MaydayView]):
    """A live table has controls. A replay has none, and lays its viewer's secrets face up instead."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._controls = None if context.snapshot.replay else Controls(context)

    def reset(self) -> None:
        self.back()

    def back(self) -> bool:
        return bool(self._controls and self._controls.choices.clear())

    def draw(self, ui: Canvas) -> None:
        context, event, controls = self.context, self.context.event, self._controls
        view = context.before if isinstance(event, _WITHHELD) else context.view
        table, face_up, moods = view.table, None if controls else view.known, reactions.moods(view)
        cabin.draw_plane(ui, table)
        cabin.draw_cockpit(ui, table, context.players, moods)
        self._draw_seats(ui, view, face_up, moods)
        taken = [layout.tab(table.size, seat) for seat in aisle.draw_aisle(ui, context.snapshot, view, face_up)]
        if controls:
            controls.draw_on_table(ui, view)
            taken += [layout.tab(table.size, seat) for seat in controls.choices.seats]
        else:
            taken += [mat.label for mat in layout.cabin(table.size).values()]
        self._draw_markers(ui, view)
        bubbles.draw_bubbles(ui, context, view, taken)
        self._draw_panel(ui, view)
        if controls:
            controls.draw_bar(ui, view)
        if isinstance(event, animations.ANIMATED):
            ui.moving(lambda frame: animations.draw_frame(frame, context, event, face_up))

    def _draw_seats(self, ui: Canvas, view: MaydayView, face_up: Secrets | None, moods: Mapping[Seat, str]) -> None:
        context, table, event, snapshot = self.context, view.table, self.context.event, self.context.snapshot
        dealt, peeks = table.first and not isinstance(event, ev.Dealt), reactions.peeks(view)
        # A status shows on the seat once its card has arrived there.
        seated = context.before.table if isinstance(event, ev.Promoted | ev.Dropped) else table
        for seat, mat in layout.cabin(table.size).items():
            seats.draw_seat(ui, mat, seated, context.player(seat), moods.get(seat, "calm"))
            if dealt and seat == (table.at_door or (table.holder if table.untried or recent.tally(view) else None)):
                pieces.ring(ui, mat.box.inset(-2), seats.RADIUS + 2)
            if dealt and not (isinstance(event, ev.Tallied) and event.holder == seat):
                seats.draw_cards(ui, mat, table, face_up)
            seats.draw_tiles(ui, mat, table, context.players, face_up)
            vote_history.draw_history(ui, mat, table, context.players)
            if face_up and (team := face_up.team(seat)):
                pieces.team_tag(ui, mat.label, team)
            if seat in snapshot.own_screens:
                seats.draw_phone(ui, mat, seat in snapshot.asked)
            if peeks[seat]:
                seats.draw_peeks(ui, mat, peeks[seat])

    def _draw_markers(self, ui: Canvas, view: MaydayView) -> None:
        """Draw the small things that lie on top of the seats."""
        table, event, players = view.table, self.context.event, self.context.players
        aisle.draw_neighbours(ui, table, players)
        if table.look and not isinstance(event, ev.LookCalled | ev.Picked):
            animations.draw_eye(ui, players, table.look, animations.eye_place(table, table.look))
        if table.at_door and not isinstance(event, ev.Admitted):
            animations.at_door(ui, players, table.at_door)

    def _draw_panel(self, ui: Canvas, view: MaydayView) -> None:
        """Draw the reveal that covers the cabin, if one does."""
        context, event = self.context, self.context.event
        if isinstance(event, ev.Entered):
            door.draw_panel(ui, context.player(event.seat))
        elif isinstance(event, Ended) and recent.decided(view.table):
            door.draw_finale(ui, view, context.players)
        elif isinstance(event, ev.Briefed):
            role_reveal.draw_panel(ui)
        elif context.cue is Cue.RESTING and not view.table.first and isinstance(view.viewer, int):
            role_reveal.draw_panel(ui)
            role_reveal.draw_reveal(ui, view, context.players, view.viewer, 1)
