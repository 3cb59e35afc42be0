"""Draws again whatever one seat has not seen: the room, or the boxed key and every card that stayed face down."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.core.analyst import Past
from game.core.model import Move
from game.getaway import events as ev
from game.getaway.deduction.worlds import worlds
from game.getaway.pieces import NEGOTIATOR, Card, Slot, deck, in_order
from game.getaway.view import GetawayView

_Offer = dict[Slot, Card | None]


class _Stretch(NamedTuple):
    """The offers between two moments at which the criminal knew the whole hand, and the cards that stayed unseen."""

    unseen: list[Card]
    offers: list[_Offer]


def redraw(view: GetawayView, moves: Sequence[Move], rng: Random) -> Past:
    """Every possible room is as likely as any other. So is each possible key, and each order of the unseen cards."""
    seen = worlds(view)
    if view.viewer == NEGOTIATOR:
        drawn = {"hide": [Move.of("hide", rng.choice(seen.rooms))]}
    else:
        key = rng.choice(seen.boxed_keys)
        offers = [offer for stretch in _stretches(view, key) for offer in _filled(stretch, rng)]
        drawn = {"box": [Move.of("box", key)], "offer": offers}
    return Past({}, [drawn[move.verb].pop(0) if move.verb in drawn else move for move in moves])


def _stretches(view: GetawayView, boxed: Card) -> list[_Stretch]:
    in_play = list(deck(view.table.tenth))
    in_play.remove(boxed)
    stretches = [_Stretch(list(in_play), [])]
    for event in view.events:
        match event:
            case ev.Offered(slots):
                stretches[-1].offers.append(dict.fromkeys(slots))
            case ev.Opened(cards):
                # An outburst may have come between the offer and its opening.
                source = next(stretch for stretch in reversed(stretches) if stretch.offers)
                for slot, card in cards:
                    source.offers[-1][slot] = card
                    source.unseen.remove(card)
            case ev.Outburst(hand):
                for card in hand:
                    stretches[-1].unseen.remove(card)
                stretches.append(_Stretch(list(hand), []))
            case ev.Removed(Card() as card):
                stretches[-1].unseen.remove(card)
                in_play.remove(card)
            case ev.Looted(laid):
                in_play.remove(laid.card)
            case ev.Infiltrated(_, Card() as card):
                in_play.append(card)
            case ev.Continued():
                stretches.append(_Stretch(list(in_order(in_play)), []))
    return stretches


def _filled(stretch: _Stretch, rng: Random) -> list[Move]:
    shuffled = rng.sample(stretch.unseen, len(stretch.unseen))
    return [Move.of("offer", *(card or shuffled.pop() for card in offer.values())) for offer in stretch.offers]
