"""What decided a finished game, from a view in hindsight."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.getaway import events as ev
from game.getaway.pieces import KEY_OF, Card, Cards, Room
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import Offer, history, offers
from game.getaway.text.words import the, told
from game.getaway.view import GetawayView
from game.session.log import Players


class LastOffer(NamedTuple):
    """The offer that completed the escape, or whose camera found the hostage."""

    words: Phrase
    offer: Offer
    deciding: Cards


class Raid(NamedTuple):
    words: Phrase
    room: Room


class Shortfall(NamedTuple):
    """How near the criminal was to an escape, when time ran out or somebody resigned."""

    words: Phrase
    needed: Cards
    missing: Cards


def decider(view: GetawayView, players: Players) -> LastOffer | Raid | Shortfall:
    table = view.table
    assert table.outcome
    before = {type(event): earlier.table for event, earlier in history(view)}  # The last event of each kind.
    needed = _nearest_escape(view)
    match table.outcome.reason:
        case "escape":
            deciding = _lacking(needed, before[ev.Opened].loot)
            words = told(players, "recap.escape", cards=tuple(map(the, deciding)))
            return LastOffer(words, offers(view)[-1], deciding)
        case "camera":
            return LastOffer(told(players, "recap.camera", room=table.found), offers(view)[-1], (Card.CAMERA,))
        case "raid":
            room = table.open_rooms[-1]
            rooms_left = len(before[ev.Raided].possible_rooms)
            return Raid(told(players, "recap.raid", room=room, count=rooms_left), room)
    missing = _lacking(needed, table.loot)
    words = told(players, "recap.short" if missing else "recap.complete", cards=tuple(map(the, missing)))
    return Shortfall(words, needed, missing)


def _nearest_escape(view: GetawayView) -> Cards:
    """Give the money, car and key of which the loot lacks fewest. In a tie, the key is the one in play."""
    escapes = ((Card.MONEY, car, key) for car, key in KEY_OF.items())
    return min(escapes, key=lambda cards: (len(_lacking(cards, view.table.loot)), view.known.boxed_key in cards))


def _lacking(needed: Cards, loot: Cards) -> Cards:
    return tuple(card for card in needed if card not in loot)


def lies_caught(view: GetawayView) -> tuple[int, int]:
    """Count the cards laid as lies that were opened, and all of them."""
    opened = [
        laid in offer.opened
        for offer in offers(view)
        for laid in offer.event.offer
        if offer.honesty(laid) is Honesty.LIE
    ]
    return sum(opened), len(opened)
