"""The board: the whole cabin, where a phase opens and where players study."""

from collections.abc import Iterator, Mapping

from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.text import captions, facts, reactions, shots
from game.mayday.view import MaydayView, Secrets, Table
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import animations, cabin, layout, seats, vote_history
from scenes.mayday.board.aisle import Aisle, neighbours
from scenes.mayday.board.bar import bar
from scenes.mayday.board.bubbles import bubbles
from scenes.mayday.board.controls import Controls
from scenes.ui.geometry import Box
from scenes.ui.layout import Child, Node, Stack


class Board:
    """A live board has controls. A replay has none, and lays its viewer's secrets face up instead."""

    def __init__(self, context: ScreenContext[MaydayView], controls: Controls | None) -> None:
        self.context = context
        self._controls = controls

    def build(self, tools: Node) -> Node:
        context = self.context
        controls = self._controls
        view = context.before if isinstance(context.event, ev.Claimed) else context.view  # Until the tile lands.
        table = view.table
        face_up = None if controls else view.known
        moods = reactions.moods(view, context.snapshot.memory_aids)
        aisle = Aisle(context.snapshot, view, face_up)
        said = controls.headline(view) if controls else None
        told = said.lines if said and not context.commands.task() else ()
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
            bubbles(context, view, self._taken(aisle), told=told),
            bar(context, view, said, button=controls.onward(table)) if controls and said else None,
            tools.margin(bottom=14).at(layout.HEADER),
            animations.in_motion(context),
        )

    def _seats(self, view: MaydayView, face_up: Secrets | None, moods: Mapping[Seat, str]) -> Iterator[Node]:
        table = view.table
        snapshot = self.context.snapshot
        event = snapshot.event
        players = snapshot.players
        dealt = table.first and not isinstance(event, ev.Dealt)
        peeks = reactions.peeks(view)
        proven = reactions.known_lies(snapshot, table)
        newest = None if snapshot.replay else captions.newest_tile(table)
        on_the_spot = shots.on_the_spot(table)
        # A status shows on the seat once its card has arrived there.
        seated = snapshot.before.table if isinstance(event, ev.Promoted | ev.Dropped) else table
        for seat, mat in layout.cabin(table.size).items():
            lit = bool(dealt) and seat == on_the_spot
            yield seats.seat(mat, seated, players, mood=moods.get(seat), lit=lit)
            if lit:
                yield seats.ring(mat)
            if dealt:
                yield seats.cards(mat, table, face_up)
            yield seats.tiles(mat, table, players, known=face_up, proven=proven, newest=newest)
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
