"""What one viewer can deduce, from the worlds that are still possible. Every aid on a screen comes from here.

A world is one way in which the secrets could lie, given all that the viewer has seen. Start from `worlds(view)`, with
the view of the table, of either seat or of hindsight, at any event of a game:

    seen = worlds(view)
    seen.boxed_keys                        # (Card.RED_KEY,) once the blue key has been seen
    seen.count(Card.MONEY, Place.HAND)     # Count(least=1, most=2)
    seen.whereabouts(Card.MONEY)           # (Whereabouts.TO_COME, Whereabouts.UNKNOWN)
    seen.ways                              # (Way(key, car, needs=(Card.MONEY,)),)
    seen.match_point(CRIMINAL)
    seen.throws_game(move, legal)          # ask before playing it
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.model import TABLE, Move, Seat, State, View
from game.getaway import events as ev
from game.getaway.pieces import (
    CRIMINAL,
    KEY_OF,
    KEYS,
    TURNS,
    TYPE,
    Card,
    Cards,
    Room,
    Slot,
    deck,
    escapes,
    in_order,
    without,
)
from game.getaway.rules import DECLARATIONS, RULES
from game.getaway.view import GetawayView, Secrets, Table


class Place(StrEnum):
    HAND = "hand"
    OFFER = "offer"  # Face down in a slot.
    OPENED = "opened"  # Face up in a slot, waiting for its effect.
    DISCARD = "discard"
    LOOT = "loot"
    REMOVED = "removed"
    BOX = "box"


class Whereabouts(StrEnum):
    """What a viewer can say of one copy of a card."""

    LOOT = "loot"
    OPENED = "opened"
    DISCARD = "discard"
    REMOVED = "removed"
    BOX = "box"
    TO_COME = "to_come"  # In the hand or face down in a slot, so it will be offered this turn or has just been.
    UNKNOWN = "unknown"


class Count(NamedTuple):
    """How many copies of a card lie in a place: `least` for certain, and `most` possibly."""

    least: int
    most: int


class Way(NamedTuple):
    """An escape that some world still allows. `needs` is what the loot lacks of the money, the car and the key."""

    key: Card
    car: Card
    needs: Cards


class _Pool(NamedTuple):
    """Unseen cards that may lie in any order: `held` of them in the hand, one in each slot, and the rest discarded."""

    cards: Cards
    held: int = 0
    slots: tuple[Slot, ...] = ()

    def share(self, card: Card, place: Place) -> Count:
        sizes = {Place.HAND: self.held, Place.OFFER: len(self.slots)}
        size = sizes.get(place, len(self.cards) - sum(sizes.values()))
        return self._among(self.cards.count(card), size)

    def unspent(self, kind: Slot) -> Count:
        """Count the cards of a type that are in the hand or face down in a slot."""
        return self._among(sum(TYPE[card] is kind for card in self.cards), self.held + len(self.slots))

    def _among(self, copies: int, size: int) -> Count:
        return Count(max(0, copies + size - len(self.cards)), min(copies, size))


class Worlds:
    """The worlds still possible for one viewer.

    boxed_keys: the keys that may be in the box. Both, until one is known.
    rooms: the rooms that may hold the hostage.
    ways: the escapes that can still happen in some world, if both players allow it. Fewest needs first.
    """

    def __init__(self, view: GetawayView) -> None:
        table = view.table
        known = view.known
        self._table = table
        self._boxed = table.boxed or known.boxed_key is not None
        self._pools = {known.boxed_key: _own_pools(view)} if known.boxed_key else _public_pools(view)
        declarations = [event for event in view.events if isinstance(event, ev.Opened | ev.Cleared)]
        self._declared = bool(declarations) and isinstance(declarations[-1], ev.Opened)
        self.boxed_keys: Cards = tuple(self._pools)
        self.rooms: tuple[Room, ...] = (known.hostage,) if known.hostage else table.possible_rooms
        self.ways: tuple[Way, ...] = () if table.outcome else self._ways(tuple(Slot), hand=True)

    def count(self, card: Card, place: Place) -> Count:
        """Count the copies of a card that lie in a place, certainly and possibly."""
        table = self._table
        if not self._boxed:
            copies = deck(table.tenth).count(card) if place is Place.HAND else 0
            return Count(copies, copies)
        if place is Place.BOX:
            return Count(int(self.boxed_keys == (card,)), int(card in self.boxed_keys))
        face_up = {
            Place.OPENED: tuple(laid.card for laid in table.pending),
            Place.DISCARD: table.discard_seen,
            Place.LOOT: table.loot,
            Place.REMOVED: table.removed,
        }
        seen = face_up.get(place, ()).count(card)
        if place not in (Place.HAND, Place.OFFER, Place.DISCARD):
            return Count(seen, seen)
        by_key = [[pool.share(card, place) for pool in pools] for pools in self._pools.values()]
        least = min(sum(count.least for count in counts) for counts in by_key)
        return Count(seen + least, seen + max(sum(count.most for count in counts) for counts in by_key))

    def whereabouts(self, card: Card) -> tuple[Whereabouts, ...]:
        """Say where each copy of the card is in every world, as far as the worlds agree."""
        copies = deck(self._table.tenth).count(card)
        gone = {place: self.count(card, place) for place in Place if place not in (Place.HAND, Place.OFFER)}
        known = [Whereabouts(place) for place, count in gone.items() for _ in range(count.least)]
        known += [Whereabouts.TO_COME] * (copies - sum(count.most for count in gone.values()))
        return (*known, *[Whereabouts.UNKNOWN] * (copies - len(known)))

    def possible(self, place: Place) -> Cards:
        """List the cards that are in a place in some world, each as often as it can be there."""
        return in_order(card for card in Card for _ in range(self.count(card, place).most))

    @property
    def escape_impossible(self) -> bool:
        """Whether the game goes on although no world allows an escape. Only a failed raid can then lose it."""
        return not self.ways and not self._table.outcome

    @property
    def winning_cards(self) -> Cards:
        """The cards that would each complete an escape."""
        return in_order({way.needs[0] for way in self.ways if len(way.needs) == 1})

    def match_point(self, seat: Seat) -> bool:
        """Tell whether a seat is one step from winning.

        The criminal is, with at most one card missing from an escape that is still possible. The negotiator is, from
        the game's last offer on, or once the table knows the room and a raid or a camera may still reach it.
        """
        table = self._table
        if table.outcome:
            return False
        if seat == CRIMINAL:
            return any(len(way.needs) <= 1 for way in self.ways)
        if table.turn < TURNS:
            return len(table.possible_rooms) == 1
        if table.hand_size <= (0 if table.slots else len(Slot)):
            return True
        return len(table.possible_rooms) == 1 and self._can_open((Card.CAMERA,), tuple(Slot), hand=True)

    def ruled_out(self, move: Move) -> bool:
        """Tell whether a camera or a raid names a room that cannot hold the hostage."""
        return move.verb in ("camera", "raid") and move.words[0] not in self.rooms

    def loses(self, move: Move) -> bool:
        """Tell whether a legal move loses in every world, whatever follows, before another offer can be made."""
        table = self._table
        card = next((Card(word) for word in move.words if word in list(Card)), None)
        match move.verb:
            case "raid":
                return self.ruled_out(move)
            case "camera" if not self.ruled_out(move):
                return False
            case "take" | "light" | "camera":
                loot = without(table.loot, card) if card else table.loot
                later = [laid.card for laid in table.pending[1:]]
                stoppable = Card.INFILTRATION in later and not all(escapes(without(loot, one)) for one in loot)
                return escapes(loot) and not stoppable and Card.CAMERA not in later
            case "open" | "remove" | "outburst" | "wait":
                if table.turn < TURNS or table.hand_size > (card is not None):
                    return False
                return not self._ways(DECLARATIONS[move.words[0]] if move.verb == "open" else tuple(Slot), hand=False)
        return False

    def throws_game(self, move: Move, legal: Sequence[Move]) -> bool:
        """Tell whether a move `loses` although another legal one does not, so that it is worth asking first."""
        return self.loses(move) and not all(map(self.loses, legal))

    def _ways(self, slots: tuple[Slot, ...], hand: bool) -> tuple[Way, ...]:
        ways = []
        for car, key in KEY_OF.items():
            needs = in_order(card for card in (Card.MONEY, car, key) if card not in self._table.loot)
            if self._can_open(needs, slots, hand, boxed=without(KEYS, key)):
                ways.append(Way(key, car, needs))
        return tuple(sorted(ways, key=lambda way: len(way.needs)))

    def _can_open(self, cards: Cards, slots: tuple[Slot, ...], hand: bool, boxed: Cards = KEYS) -> bool:
        """Tell whether these different cards can all still turn up in one world, from those slots or the hand."""
        table = self._table
        worlds = [self._pools[key] for key in boxed if key in self._pools]
        if table.turn < TURNS:
            return bool(worlds) and all(table.removed.count(card) < deck(table.tenth).count(card) for card in cards)
        wanted = [card for card in cards if all(card is not laid.card for laid in table.pending)]
        for pools in worlds:
            room = [pool.held * hand + (not self._declared) * len(set(slots) & set(pool.slots)) for pool in pools]
            for sources in product(*([at for at, pool in enumerate(pools) if card in pool.cards] for card in wanted)):
                if all(sources.count(at) <= room[at] for at in sources):
                    return True
        return False


def worlds(view: GetawayView) -> Worlds:
    """Work out the worlds still possible for a view's viewer. It is quick enough for every redraw."""
    return Worlds(view)


def public(view: GetawayView) -> GetawayView:
    """Give the table's view of the same moment."""
    return View(TABLE, view.table, Secrets(), events=tuple(event for event in view.events if event.audience is None))


@lru_cache(maxsize=64)  # Each drawing of the log asks again of every offer.
def held_for(slot: Slot, view: GetawayView) -> Count:
    """Count the cards of a slot's type that the last declared offer was chosen from, as the table knew on declaring."""
    events = view.events
    declared = max(at for at, event in enumerate(events) if isinstance(event, ev.Opened))
    offered = max(at for at, event in enumerate(events[:declared]) if isinstance(event, ev.Offered))
    face_up: list[Card] = []
    for event in events[offered : declared + 1]:
        match event:
            case ev.Removed(Card() as card):
                face_up.append(card)
            case ev.Opened(cards):
                face_up += (laid.card for laid in cards)
    seen = sum(TYPE[card] is slot for card in face_up)
    then = replace(view, events=events[: declared + 1])
    by_key = [[pool.unspent(slot) for pool in pools] for pools in _public_pools(then).values()]
    least = min(sum(count.least for count in counts) for counts in by_key)
    return Count(seen + least, seen + max(sum(count.most for count in counts) for counts in by_key))


def is_final(table: Table, move: Move) -> bool:
    """Tell whether a legal move reveals a secret or ends the game, so that it can never be taken back."""
    if move.verb in ("hide", "box", "offer"):
        return False
    if RULES.reveals(move):
        return True
    # The other moves read no secret, so the rules can play them without any.
    after, _ = RULES.apply(State(table, Secrets()), move)
    return after.table.outcome is not None or after.table.escape_is_sure


def _own_pools(view: GetawayView) -> list[_Pool]:
    known = view.known
    face_down = [_Pool((laid.card,), slots=(laid.slot,)) for laid in known.offer if laid not in view.table.opened]
    return [_Pool(known.hand, len(known.hand)), _Pool(known.discard_unseen), *face_down]


def _public_pools(view: GetawayView) -> dict[Card, list[_Pool]]:
    """Follow the unseen cards under each key that may be boxed."""
    seen = set(_cards_seen(view))
    return {key: _follow(view, without(deck(view.table.tenth), key)) for key in KEYS if key not in seen}


def _cards_seen(view: GetawayView) -> Iterator[Card]:
    for event in view.events:
        if isinstance(event, ev.Opened):
            yield from (laid.card for laid in event.cards)
        elif isinstance(event, ev.Outburst):
            yield from event.hand


def _follow(view: GetawayView, in_play: Cards) -> list[_Pool]:
    """Split the unseen cards into pools. The last holds the hand, and each shown hand starts a new one."""
    pools = [_Pool(in_play, len(in_play))]
    for event in view.events:
        last = pools[-1]
        match event:
            case ev.Offered(slots):
                pools[-1] = _Pool(last.cards, last.held - len(slots), slots)
            case ev.Opened(cards):
                for slot, card in cards:
                    at, pool = next((at, pool) for at, pool in enumerate(pools) if slot in pool.slots)
                    pools[at] = _Pool(without(pool.cards, card), pool.held, tuple(s for s in pool.slots if s != slot))
            case ev.Cleared():
                pools = [_Pool(pool.cards, pool.held) for pool in pools]
            case ev.Outburst(hand):
                pools[-1:] = _Pool(without(last.cards, *hand), 0, last.slots), _Pool(hand, len(hand))
            case ev.Removed(Card() as card):
                pools[-1] = _Pool(without(last.cards, card), last.held - 1)
                in_play = without(in_play, card)
            case ev.Looted(laid):
                in_play = without(in_play, laid.card)
            case ev.Infiltrated(_, Card() as card):
                in_play = (*in_play, card)
            case ev.Continued():
                pools = [_Pool(in_play, len(in_play))]
    return pools
