"""What each public event gives a bot to talk about. Every view here is the table's."""

from collections.abc import Iterator
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Event, Seat
from game.getaway import events as ev
from game.getaway.deduction.worlds import Way, worlds
from game.getaway.pieces import CRIMINAL, KEYS, LOOT, NEGOTIATOR, SIDES, TURNS, TYPE, Card, Laid, Slot, escapes
from game.getaway.text.honesty import Honesty, worst
from game.getaway.text.words import the
from game.getaway.view import GetawayView, Table

_FEW_ROOMS = 2  # With no more than these left, even a search that misses has come close.


class Topic(NamedTuple):
    name: str  # Its key in getaway_banter.yaml.
    card: Phrase | None = None


def topics(seat: Seat, event: Event, view: GetawayView) -> Iterator[Topic]:
    """Yield the topics that suit the view's last event, the most telling first."""
    match event:
        case ev.Hid():
            yield Topic("greeting")
        case ev.Offered():
            yield from _pitches(view) if seat == NEGOTIATOR else _demands(view)
        case ev.Opened(cards):
            yield from _reactions(seat, cards, view)
        case ev.Infiltrated(_, Card() as taken):
            yield Topic("taken_back", the(taken))
        case ev.Lit(_, _, found) | ev.Filmed(_, _, found):
            close = found or len(view.table.possible_rooms) <= _FEW_ROOMS
            yield Topic("closing_in" if close else "search_missed")
        case ev.Outburst():
            yield Topic("outburst")
        case ev.Removed(Card() as card) if seat == CRIMINAL:
            yield Topic("removed", the(card))
        case ev.Continued():
            yield Topic("new_turn")


def winner(event: Event, table: Table) -> str | None:
    """Name the winning side as soon as the table can see it, since the debrief follows straight on the game's end."""
    if table.outcome:
        return table.outcome.winner
    negotiator, criminal = SIDES
    if table.found:
        return negotiator
    if isinstance(event, ev.Raided) or (escapes(table.loot) and not table.pending):
        return criminal
    return negotiator if table.turn == TURNS and not table.hand_size and not table.slots else None


def _pitches(view: GetawayView) -> Iterator[Topic]:
    if len(view.table.slots) == 1:
        yield Topic("last_card")
        return
    ways = worlds(view).ways
    if ways and len(ways[0].needs) == 1:
        yield Topic("tempt", _wanted(ways, view.table))
    last = next((event for event in reversed(view.events) if isinstance(event, ev.Opened)), None)
    if last and view.table.offers > 1 and worst(last.cards, view) is Honesty.LIE:
        yield Topic("make_amends")
    yield Topic("pitch")


def _demands(view: GetawayView) -> Iterator[Topic]:
    if ways := worlds(view).ways:
        card = _wanted(ways, view.table)
        if len(ways[0].needs) == 1:
            yield Topic("one_short", card)
        # Some offers get no demand, so that the demands last the game.
        if view.table.offers % 3:
            yield Topic("demand", card)
    yield Topic("wary")


def _wanted(ways: tuple[Way, ...], table: Table) -> Phrase:
    """Name one card that the nearest escape lacks, a different one from offer to offer."""
    needs = ways[0].needs
    card = needs[-table.offers % len(needs)]
    either_colour = len(ways) > 1 and len(ways[1].needs) == len(needs)
    if card is Card.MONEY or not either_colour:
        return the(card)
    return Phrase("getaway_banter.any_key" if card in KEYS else "getaway_banter.any_car")


def _reactions(seat: Seat, cards: tuple[Laid, ...], view: GetawayView) -> Iterator[Topic]:
    if not cards:
        yield Topic("refused")
    lied = worst(cards, view) is Honesty.LIE
    traps = [laid for laid in cards if TYPE[laid.card] is Slot.TRAP]
    if traps and seat == NEGOTIATOR:
        yield Topic("trap_opened")
    if lied:
        yield Topic("lie_caught")
    # The criminal's lines on a trap rue having opened one that lay in its own slot.
    if seat == CRIMINAL and any(not laid.lie for laid in traps):
        yield Topic("trap_opened")
    if traps:
        return
    loot = [laid.card for laid in cards if laid.card in LOOT]
    if loot and seat == CRIMINAL:
        needed = {card for way in worlds(view).ways for card in way.needs}
        useful = [card for card in loot if card in needed]
        yield Topic("looted", the(useful[0])) if useful else Topic("spare", the(loot[0]))
    elif loot:
        yield Topic("looted", the(loot[0]))
    if any(laid.card is Card.FOOD for laid in cards):
        yield Topic("fed")
