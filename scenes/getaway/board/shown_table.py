"""What the table shows just now."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from assets.phrases import Phrase
from game.core.model import Event, Seat
from game.getaway.deduction.worlds import Whereabouts, Worlds
from game.getaway.pieces import Card, Laid, Slot
from game.getaway.text import aids, facts, log, recent, timing
from game.getaway.text.headline import call
from game.getaway.text.honesty import Honesty, public_honesty
from game.getaway.view import GetawayView, Secrets, Table
from game.session.description import Fact, Headline
from scenes.app.screen_context import ScreenContext
from scenes.ui.layout import Child, Moving, Node, Travel
from scenes.ui.motion import span


class ShownTable:
    """While an event plays, all that lies still is as it was before, so that nothing tells the result early."""

    def __init__(self, context: ScreenContext[GetawayView], over: bool = False) -> None:
        """With `over`, the event's own animation has ended, and the table is as it leaves it."""
        self.context = context
        self.source = context.snapshot
        self.over = over
        self.snapshot = replace(self.source, before=self.source.view, event=None) if over else self.source
        self.own_share = timing.own_share(context.event, self.source) if context.event else 1
        self.players = context.players
        self.event: Event | None = self.snapshot.event
        self.step = context.prompt.kind if context.prompt else None
        self.view = self.snapshot.before
        self.table: Table = self.view.table
        self.after: Table = context.view.table
        self.live = not context.snapshot.replay
        # A replay lays the viewer's secrets face up on the table. A lone player's are kept in a panel.
        self.exposed: Secrets = Secrets() if self.live else self.view.known

    @property
    def t(self) -> float:
        """The progress of the event's own animation. It is rounded, so that a shift to follow changes no frame."""
        return round(span(self.context.t, 0, self.own_share), 6) if self.own_share else 1

    @property
    def large_text(self) -> bool:
        return self.context.stack.large_text

    @cached_property
    def worlds(self) -> Worlds:
        return aids.table_worlds(self.view)

    @cached_property
    def outlook(self) -> dict[Seat, Phrase]:
        return aids.outlook(self.view, self.worlds, self.players)

    @cached_property
    def tracker(self) -> tuple[tuple[Card, Whereabouts], ...]:
        return tuple(aids.tracker(self.worlds))

    @cached_property
    def offer(self) -> dict[Slot, Fact]:
        return facts.offer(self.view)

    @cached_property
    def last_offer(self) -> dict[Slot, Laid | None]:
        return recent.last_offer(self.view)

    @cached_property
    def call(self) -> Headline:
        return call(self.source)

    @property
    def on_the_spot(self) -> Seat | None:
        return None if self.over else self.call.seat

    def moving(self, build: Callable[[float], Child]) -> Node:
        """Build a small tree on every frame, from the event's progress."""
        return Moving(lambda: build(self.t))

    def travel(self, before: Node, after: Node, *, during: tuple[float, float] = (0, 1), lift: float = 0) -> Node:
        """Move keyed pieces to their new places, during that part of the event."""
        return Travel(before, after, lambda: span(self.t, *during), lift=lift)

    def laid(self, slot: Slot) -> Laid | None:
        """Give the card in a slot, if it is face up."""
        return next((laid for laid in self.table.opened + self.exposed.offer if laid.slot is slot), None)

    def card(self, slot: Slot) -> Card | None:
        laid = self.laid(slot)
        return laid.card if laid else None

    def honesty(self, laid: Laid) -> Honesty:
        """Judge a card of the latest offer. A replay that shows the hand always knows whether it was a lie."""
        if self.exposed.boxed_key:
            return log.offers(self.view)[-1].honesty(laid)
        return public_honesty(laid, self.context.view)
