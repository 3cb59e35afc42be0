"""The shared table."""

from collections.abc import Iterator, Mapping

from game.core.model import Ended, Seat
from game.mayday import events as ev
from game.mayday.text import facts, reactions, recent
from game.mayday.view import MaydayView, Secrets, Table
from game.session.snapshot import Cue
from scenes.app.parts.toolbar import toolbar
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.mayday import pieces
from scenes.mayday.board import animations, cabin, door, layout, role_reveal, seats, vote_history
from scenes.mayday.board.aisle import Aisle, neighbours
from scenes.mayday.board.bubbles import bubbles
from scenes.mayday.board.controls import Controls
from scenes.ui.geometry import Box
from scenes.ui.layout import Child, Moving, Node, Stack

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

    def build(self) -> Node:
        context = self.context
        controls = self._controls
        view = context.before if isinstance(context.event, _WITHHELD) else context.view
        table = view.table
        face_up = None if controls else view.known
        moods = reactions.moods(view)
        aisle = Aisle(context.snapshot, view, face_up)
        tools = toolbar(context, pieces.SKY_BUTTON)
        return Stack(
            cabin.plane(table, tools),
            cabin.cockpit(table, context.players, moods),
            *self._seats(view, face_up, moods),
            aisle.tabs(),
            animations.skirmish(context, aisle.skirmish()),
            aisle.shown_cards(),
            controls.on_table(view) if controls else None,
            neighbours(table, context.players),
            animations.eye(context, table, table.look) if table.look else None,
            self._at_door(table),
            bubbles(context, view, self._taken(aisle)),
            self._reveal(view),
            controls.bar(view) if controls else None,
            tools.margin(bottom=14).at(layout.HEADER),
            animations.in_motion(context, face_up),
        )

    def _seats(self, view: MaydayView, face_up: Secrets | None, moods: Mapping[Seat, str]) -> Iterator[Node]:
        table = view.table
        snapshot = self.context.snapshot
        event = snapshot.event
        players = snapshot.players
        dealt = table.first and not isinstance(event, ev.Dealt)
        peeks = reactions.peeks(view)
        on_the_spot = table.at_door or (table.holder if table.untried or recent.tally(view) else None)
        # A status shows on the seat once its card has arrived there.
        seated = snapshot.before.table if isinstance(event, ev.Promoted | ev.Dropped) else table
        for seat, mat in layout.cabin(table.size).items():
            yield seats.seat(mat, seated, players, mood=moods.get(seat))
            if dealt and seat == on_the_spot:
                yield seats.ring(mat)
            if dealt and not (isinstance(event, ev.Tallied) and event.holder == seat):
                yield seats.cards(mat, table, face_up)
            yield seats.tiles(mat, table, players, known=face_up)
            yield vote_history.history(mat, table, players)
            if face_up and (team := face_up.team(seat)):
                yield pieces.team_tag(team).at(mat.label)
            if seat in snapshot.own_screens:
                yield seats.phone(mat, awaited=seat in snapshot.asked)
            if peeks[seat]:
                yield seats.peeks(mat, peeks[seat])

    def _at_door(self, table: Table) -> Child:
        if not table.at_door or isinstance(self.context.event, ev.Admitted):
            return None
        face = cabin.at_door(self.context.player(table.at_door))
        return face.shows(facts.door(self.context.players, table.at_door)).at(layout.DOOR)

    def _taken(self, aisle: Aisle) -> list[Box]:
        """List the places that a speech bubble must leave in sight."""
        size = self.context.view.table.size
        if self._controls:
            return [layout.tab(size, seat) for seat in aisle.seats + self._controls.choices.seats]
        return [layout.tab(size, seat) for seat in aisle.seats] + [mat.label for mat in layout.cabin(size).values()]

    def _reveal(self, view: MaydayView) -> Child:
        """Make the reveal that covers the cabin, if one does."""
        context = self.context
        match context.event, view.viewer:
            case ev.Entered(seat, team), _:
                return door.entry(context.player(seat), team, lambda: context.t)
            case Ended(), _ if recent.decided(view.table):
                return door.finale(view, context.players, lambda: context.t)
            case ev.Briefed(), int(own):
                return role_reveal.panel(Moving(lambda: role_reveal.reveal(view, context.players, own, t=context.t)))
            case _, int(own) if context.cue is Cue.RESTING and not view.table.first:
                return role_reveal.panel(role_reveal.reveal(view, context.players, own))
        return None
