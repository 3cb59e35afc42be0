"""What the table knows, what a seat knows besides, and how each event adds to them."""

from enum import StrEnum
from typing import NamedTuple

from game.core.model import Decision, Ended, Event, Mode, Outcome, View
from game.getaway import events as ev
from game.getaway.pieces import (
    CRIMINAL,
    NEGOTIATOR,
    OUTBURST_AT,
    ROOMS,
    TURNS,
    Card,
    Cards,
    Laid,
    Room,
    Slot,
    deck,
    escapes,
    in_order,
    without,
)


class Step(StrEnum):
    """The kinds of decision."""

    HIDE = "hide"
    BOX = "box"
    WINDOW = "window"
    OFFER = "offer"
    DECLARE = "declare"
    REMOVE = "remove"
    TAKE = "take"
    LIGHT = "light"
    CAMERA = "camera"
    RAID = "raid"
    REACT = "react"  # Outburst or wait, between a declaration and its effects.


EFFECT_STEP = {Card.INFILTRATION: Step.TAKE, Card.LIGHT: Step.LIGHT, Card.CAMERA: Step.CAMERA}


class Table(NamedTuple):
    tenth: Card
    hand_size: int
    hidden: bool = False
    boxed: bool = False
    turn: int = 1
    offers: int = 0  # Made this turn.
    distrust: int = 0
    waited: bool = False
    slots: tuple[Slot, ...] = ()  # Those that hold a card, face up or down.
    opened: tuple[Laid, ...] = ()  # Of this offer.
    pending: tuple[Laid, ...] = ()  # Opened and still in their slots, next to resolve first.
    shown: Cards = ()  # The hand, during an outburst.
    loot: Cards = ()
    removed: Cards = ()
    seen: Cards = ()  # Opened this turn.
    discard_seen: Cards = ()
    discard_size: int = 0
    open_rooms: tuple[Room, ...] = ()
    possible_rooms: tuple[Room, ...] = ROOMS
    found: Room | None = None
    outcome: Outcome | None = None
    anytime: bool = False  # The option `outburst: anytime`.
    reacting: bool = False  # The declared cards are face up, and their effects wait for the criminal.

    @property
    def may_burst(self) -> bool:
        return self.distrust == OUTBURST_AT and (self.hand_size > 0 or (self.anytime and bool(self.slots)))

    @property
    def single(self) -> bool:
        """Whether the offer on the table is a turn's last card, which has no choice of slot."""
        return len({*self.slots, *(laid.slot for laid in self.opened)}) == 1

    @property
    def escape_is_sure(self) -> bool:
        """Whether the loot is complete, and no opened card can still take from it or find the hostage."""
        stoppable = any(laid.card in (Card.INFILTRATION, Card.CAMERA) for laid in self.pending)
        return escapes(self.loot) and not stoppable and not self.found

    @property
    def effect_is_idle(self) -> bool:
        """Whether the next opened card's choice can no longer change who wins."""
        card = self.pending[0].card
        last_turn = self.turn == TURNS
        if card is Card.INFILTRATION:
            return last_turn and not self.hand_size and not escapes(self.loot)
        if card is not Card.LIGHT:
            return False
        # No raid follows the last turn, so only a camera can use what a scan finds.
        cameras = deck(self.tenth).count(Card.CAMERA) - (self.removed + self.discard_seen).count(Card.CAMERA)
        to_come = any(laid.card is Card.CAMERA for laid in self.pending) or (self.hand_size > 0 and cameras > 0)
        return self.escape_is_sure or (last_turn and not to_come)

    @property
    def decision(self) -> Decision | None:
        if self.outcome:
            return None
        if not self.hidden:
            return Decision(CRIMINAL, Step.HIDE, Mode.PRIVATE, unseen=True)
        if not self.boxed:
            return Decision(NEGOTIATOR, Step.BOX, Mode.PRIVATE)
        if self.shown:
            return Decision(CRIMINAL, Step.REMOVE, Mode.PUBLIC)
        if self.reacting:
            return Decision(CRIMINAL, Step.REACT, Mode.PUBLIC)
        if self.pending:
            # Between two events of one move, the next card may be one that resolves by itself.
            step = EFFECT_STEP.get(self.pending[0].card)
            return Decision(NEGOTIATOR, step, Mode.PUBLIC, forced=self.effect_is_idle) if step else None
        if self.slots:
            return Decision(CRIMINAL, Step.DECLARE, Mode.PUBLIC, debated=True)
        if not self.hand_size:
            return Decision(NEGOTIATOR, Step.RAID, Mode.PUBLIC)
        if self.may_burst and not self.waited:
            return Decision(CRIMINAL, Step.WINDOW, Mode.PUBLIC)
        first = self.turn == 1 and not self.offers
        return Decision(NEGOTIATOR, Step.OFFER, Mode.PRIVATE, continues=first, forced=self.hand_size == 1)

    def after(self, event: Event) -> "Table":
        match event:
            case ev.Resolved():
                return self._resolved(event)
            case ev.Hid():
                return self._replace(hidden=True)
            case ev.Boxed():
                return self._replace(boxed=True, hand_size=self.hand_size - 1)
            case ev.Waited():
                return self._replace(waited=not self.reacting, reacting=False)
            case ev.Offered(slots):
                hand_size = self.hand_size - len(slots)
                return self._replace(slots=slots, hand_size=hand_size, offers=self.offers + 1, waited=False)
            case ev.Outburst(hand):
                return self._replace(shown=hand, distrust=0, reacting=False)
            case ev.Removed(card):
                gone = (card,) if card else ()
                return self._replace(shown=(), removed=self.removed + gone, hand_size=self.hand_size - len(gone))
            case ev.Opened(cards):
                seen = self.seen + tuple(laid.card for laid in cards)
                reacting = self.anytime and self.may_burst and bool(cards)
                return self._replace(opened=cards, pending=cards, seen=seen, reacting=reacting)
            case ev.Distrusted(_, distrust):
                return self._replace(distrust=distrust)
            case ev.Cleared(slots):
                return self._replace(slots=(), opened=(), discard_size=self.discard_size + len(slots))
            case ev.Raided(room, found):
                return self._room_opened(room, found)
            case ev.Continued(turn):
                size = self.discard_size
                return self._replace(turn=turn, offers=0, hand_size=size, discard_size=0, discard_seen=(), seen=())
            case Ended(outcome):
                return self._replace(outcome=outcome)
        return self

    def _resolved(self, event: ev.Resolved) -> "Table":
        slots = tuple(slot for slot in self.slots if slot is not event.laid.slot)
        table = self._replace(slots=slots, pending=self.pending[1:])
        match event:
            case ev.Looted():
                return table._replace(loot=(*table.loot, event.laid.card))
            case ev.Fed(_, distrust):
                table = table._replace(distrust=distrust)
            case ev.Infiltrated(_, Card() as taken):
                table = table._replace(loot=without(table.loot, taken))._discarded(taken)
            case ev.Lit(_, line, found):
                table = table._replace(possible_rooms=tuple(r for r in table.possible_rooms if (line in r) == found))
            case ev.Filmed(_, room, found):
                table = table._room_opened(room, found)
        return table._discarded(event.laid.card)

    def _discarded(self, card: Card) -> "Table":
        return self._replace(discard_seen=(*self.discard_seen, card), discard_size=self.discard_size + 1)

    def _room_opened(self, room: Room, found: bool) -> "Table":
        return self._replace(
            open_rooms=(*self.open_rooms, room),
            possible_rooms=tuple(other for other in self.possible_rooms if (other == room) == found),
            found=room if found else None,
        )


class Secrets(NamedTuple):
    """The criminal learns the first and the negotiator the rest."""

    hostage: Room | None = None
    boxed_key: Card | None = None
    hand: Cards = ()
    offer: tuple[Laid, ...] = ()
    discard_unseen: Cards = ()

    def after(self, event: Event, table: Table) -> "Secrets":
        match event:
            case ev.RoomChosen(room):
                return self._replace(hostage=room)
            case ev.KeyChosen(key):
                return self._replace(boxed_key=key, hand=without(deck(table.tenth), key))
            case ev.OfferChosen(offer):
                return self._replace(offer=offer, hand=without(self.hand, *(laid.card for laid in offer)))
            case ev.Removed(Card() as card) if self.boxed_key:
                return self._replace(hand=without(self.hand, card))
            case ev.Cleared(slots):
                unseen = tuple(laid.card for laid in self.offer if laid.slot in slots)
                return self._replace(offer=(), discard_unseen=self.discard_unseen + unseen)
            case ev.Continued() if self.boxed_key:
                return self._replace(hand=in_order(table.discard_seen + self.discard_unseen), discard_unseen=())
        return self


GetawayView = View[Table, Secrets]
