"""What the table shows just now."""

from collections.abc import Callable

from game.core.model import Event
from game.getaway.pieces import Card, Laid, Slot
from game.getaway.view import GetawayView, Secrets, Table
from scenes.app.screen_context import ScreenContext
from scenes.ui.canvas import Canvas

GetawayContext = ScreenContext[GetawayView]


class Moment:
    """While an event plays, all that lies still is as it was before, so that nothing tells the result early."""

    def __init__(self, context: GetawayContext) -> None:
        self.context = context
        self.players = context.players
        self.event: Event | None = context.event
        self.view = context.before
        self.table: Table = context.before.table
        self.after: Table = context.view.table
        # Only a replay lays secrets face up on the table itself.
        self.exposed: Secrets = context.before.known if context.snapshot.replay else Secrets()

    def animate(self, ui: Canvas, draw: Callable[[Canvas, float], None]) -> None:
        ui.moving(lambda frame: draw(frame, self.context.t))

    def laid(self, slot: Slot) -> Laid | None:
        """The card in a slot, if it is face up."""
        return next((laid for laid in self.table.opened + self.exposed.offer if laid.slot is slot), None)

    def card(self, slot: Slot) -> Card | None:
        laid = self.laid(slot)
        return laid.card if laid else None
