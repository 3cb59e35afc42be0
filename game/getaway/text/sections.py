"""All that lies on the table, and all that a seat knows besides, in words."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, ROOMS
from game.getaway.text import aids, facts
from game.getaway.text.words import phrase, told
from game.getaway.view import GetawayView
from game.session.description import Fact, Section
from game.session.log import Players

_Part = tuple[str, Phrase, Iterable[Fact | None]]  # A section's id, title and facts.


def sections(view: GetawayView, players: Players) -> tuple[Section, ...]:
    """List the secrets first, then the table from what changes most to what changes least. Empty parts are left out."""
    every = (
        Section(id, name, tuple(filter(None, listed)), secret=id.startswith("own"), aid=id == "tracker")
        for id, name, listed in _secrets(view) + _table(view, players)
    )
    return tuple(section for section in every if section.facts)


def _table(view: GetawayView, players: Players) -> list[_Part]:
    table = view.table
    seen = aids.table_worlds(view)
    outlook = [facts.outlook(seat, said) for seat, said in aids.outlook(view, seen, players).items()]
    piles = [facts.hand(table.hand_size), facts.discard(table.discard_size), *facts.out_of_play(table)]
    hotel = [*(facts.room(table, room) for room in ROOMS), facts.searchlight(view)]
    tracker = [facts.tracked(index, card, where) for index, (card, where) in enumerate(aids.tracker(seen))]
    seats: list[Fact | None] = []
    for seat in (NEGOTIATOR, CRIMINAL):
        seats += facts.player(players, seat), facts.mood(view, players, seat)
    return [
        ("outlook", phrase("outlook.title"), outlook),
        ("offer", phrase("describe.offer" if table.slots else "street.last"), facts.offer(view).values()),
        ("shown", phrase("describe.shown"), facts.shown(table)),
        ("loot", told(players, "describe.loot"), map(facts.loot, aids.loot_places(table.loot, seen.ways))),
        ("boards", phrase("describe.boards"), [facts.turn(table), facts.offers(table), facts.distrust(table)]),
        ("piles", told(players, "describe.piles"), piles),
        ("hotel", phrase("describe.hotel"), hotel),
        ("tracker", phrase("tracker.name"), [facts.may_be(view), *tracker]),
        ("players", phrase("describe.players"), seats),
    ]


def _secrets(view: GetawayView) -> list[_Part]:
    known = view.known
    kept = [
        facts.own_hostage(known.hostage) if known.hostage else None,
        facts.own_box(known.boxed_key) if known.boxed_key else None,
        (facts.own_outlook(view) or _shared_outlook(view)) if known.boxed_key and not view.table.outcome else None,
    ]
    return [
        ("own_offer", phrase("describe.own_offer"), facts.own_offer(view).values()),
        ("own_hand", phrase("describe.own_hand"), facts.own_hand(view)),
        ("own_unseen", phrase("describe.own_unseen"), facts.own_unseen(view)),
        ("own", phrase("solo_panel.title"), kept),
    ]


def _shared_outlook(view: GetawayView) -> Fact:
    """Fill the line that is kept for the negotiator's own news, so that its presence tells nothing."""
    impossible = aids.table_worlds(view).escape_impossible
    return Fact("own.outlook", phrase("outlook.impossible" if impossible else "outlook.possible"))
