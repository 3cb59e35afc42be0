"""What the table shows just now."""

from collections.abc import Callable

from game.core.model import Event
from game.getaway import events as ev
from game.getaway.pieces import TURNS, Card, Laid, Slot, escapes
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
        self.exposed: Secrets = context.before.known if context.replay else Secrets()

    def animate(self, ui: Canvas, draw: Callable[[Canvas, float], None]) -> None:
        ui.moving(lambda frame: draw(frame, self.context.t))

    def laid(self, slot: Slot) -> Laid | None:
        """The card in a slot, if it is face up."""
        return next((laid for laid in self.table.opened + self.exposed.offer if laid.slot is slot), None)

    def card(self, slot: Slot) -> Card | None:
        laid = self.laid(slot)
        return laid.card if laid else None


def this_turn(view: GetawayView) -> tuple[Event, ...]:
    starts = [index for index, event in enumerate(view.events) if isinstance(event, ev.Continued)]
    return view.events[starts[-1] if starts else 0 :]


def last_offer(view: GetawayView) -> dict[Slot, Laid | None]:
    """The slots of this turn's latest declared offer, each with its card if that was opened."""
    slots: tuple[Slot, ...] = ()
    declared: dict[Slot, Laid | None] = {}
    for event in this_turn(view):
        if isinstance(event, ev.Offered):
            slots, declared = event.slots, {}
        elif isinstance(event, ev.Opened):
            declared = dict.fromkeys(slots) | {laid.slot: laid for laid in event.cards}
    return declared


def last_word(view: GetawayView) -> str | None:
    """Why the game is about to end, if nothing else remains to be shown."""
    table, event = view.table, view.events[-1] if view.events else None
    if isinstance(event, ev.Raided) or table.found:
        return "found" if table.found else "missed"
    settled = isinstance(event, ev.Distrusted) or not any(laid.lie for laid in table.opened)
    if escapes(table.loot) and not table.pending and settled:
        return "escape"
    over = table.turn == TURNS and not table.hand_size
    return "time" if over and isinstance(event, ev.Cleared | ev.Removed) and not table.slots else None
