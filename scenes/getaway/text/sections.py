"""All that lies on the table, and all that a seat knows besides, in words."""

from collections.abc import Iterable, Iterator

from assets.phrases import Phrase
from game.getaway.deduction.worlds import Worlds
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, OUTBURST_AT, ROOMS, TURNS, Cards, deck
from game.getaway.view import GetawayView, Table
from scenes.flow.description import Fact, Section
from scenes.flow.log import Players
from scenes.getaway.text import aids, recent
from scenes.getaway.text.honesty import public_honesty
from scenes.getaway.text.words import BACK, costume, line_name, phrase, picture, role, slot_name, the, title, told


def sections(view: GetawayView, players: Players) -> tuple[Section, ...]:
    """List the secrets first, then the table from what changes most to what changes least. Empty parts are left out."""
    table, seen = view.table, aids.table_worlds(view)
    outlook = aids.outlook(view, seen, players)
    offer = phrase("describe.offer" if table.slots else "street.last")
    parts: list[tuple[str, Phrase, Iterable[Fact]]] = [
        ("outlook", phrase("outlook.title"), (Fact(f"outlook.{seat}", said) for seat, said in outlook.items())),
        ("offer", offer, _offer(view)),
        ("shown", phrase("describe.shown"), _cards("shown", table.shown)),
        ("loot", told(players, "describe.loot"), _loot(table, seen)),
        ("boards", phrase("describe.boards"), _boards(table)),
        ("piles", told(players, "describe.piles"), _piles(table)),
        ("hotel", phrase("describe.hotel"), _hotel(view)),
        ("tracker", phrase("tracker.name"), _tracker(seen)),
        ("players", phrase("describe.players"), _players(view, players)),
    ]
    every = [*_secrets(view), *(Section(id, name, tuple(facts), aid=id == "tracker") for id, name, facts in parts)]
    return tuple(section for section in every if section.facts)


def _cards(id: str, cards: Cards) -> tuple[Fact, ...]:
    return tuple(Fact(f"{id}.{index}", title(card), picture(card)) for index, card in enumerate(cards))


def _offer(view: GetawayView) -> Iterator[Fact]:
    declared = recent.last_offer(view)
    for slot in declared or view.table.slots:
        id, name = f"slot.{slot}", slot_name(slot)
        if laid := declared.get(slot):
            honesty = phrase(f"street.{public_honesty(laid, view)}")
            text = phrase("describe.face_up", slot=name, card=title(laid.card), honesty=honesty)
            yield Fact(id, text, picture(laid.card))
        else:
            yield Fact(id, phrase("describe.unopened" if declared else "describe.face_down", slot=name), BACK)


def _loot(table: Table, seen: Worlds) -> Iterator[Fact]:
    for place in aids.loot_places(table.loot, seen.ways):
        if place.card and place.held:
            held = phrase("describe.held", card=place.name, count=place.held)
            text = phrase("describe.useless", card=held) if place.useless else held
            yield Fact(f"loot.{place.card}", text, picture(place.card))
        else:
            text = phrase("describe.missing", card=place.name)
            yield Fact(f"missing.{place.kind}", text, f"getaway/missing-{place.kind}")


def _boards(table: Table) -> Iterator[Fact]:
    yield Fact("turn", phrase("progress", turn=table.turn, turns=TURNS), "getaway/chip-turn")
    yield Fact("offers", aids.offer_count(table))
    distrust = phrase("describe.distrust", level=table.distrust, most=OUTBURST_AT)
    yield Fact("distrust", distrust, "getaway/chip-distrust")


def _piles(table: Table) -> Iterator[Fact]:
    yield Fact("hand", phrase("seat.hand", number=table.hand_size), BACK)
    yield Fact("discard", phrase("seat.discard", number=table.discard_size), BACK)
    if table.boxed:
        yield Fact("box", phrase("describe.boxed"), "getaway/box-lid")
    for index, card in enumerate(table.removed):
        yield Fact(f"removed.{index}", phrase("describe.removed", card=title(card)), picture(card))


def _hotel(view: GetawayView) -> Iterator[Fact]:
    for room in ROOMS:
        state = aids.room_state(view.table, room)
        yield Fact(f"room.{room}", phrase(f"hotel.hint.{state}", room=room), aids.room_art(state))
    if line := recent.last_lit(view):
        yield Fact("searchlight", phrase("describe.searchlight", line=line_name(line)), "getaway/searchlight")


def _tracker(seen: Worlds) -> Iterator[Fact]:
    for index, (card, where) in enumerate(aids.tracker(seen)):
        yield Fact(f"tracker.{index}", aids.tracked(card, where), picture(card))


def _players(view: GetawayView, players: Players) -> Iterator[Fact]:
    for seat in (NEGOTIATOR, CRIMINAL):
        player, mood = players[seat - 1], recent.mood(view, seat)
        text = phrase("describe.bot" if player.bot else "describe.seat", name=player.name, role=role(seat))
        yield Fact(f"seat.{seat}", text, costume(seat))
        if mood != "calm":
            yield Fact(f"mood.{seat}", phrase(f"mood.{mood}", name=player.name))


def _shared_outlook(view: GetawayView) -> Phrase:
    """Fill the line that is kept for the negotiator's own news, so that its presence tells nothing."""
    return phrase("outlook.impossible" if aids.table_worlds(view).escape_impossible else "outlook.possible")


def _secrets(view: GetawayView) -> Iterator[Section]:
    table, known = view.table, view.known
    kept = []
    if known.hostage:
        kept.append(Fact("own.hostage", phrase("hotel.hint.hostage", room=known.hostage), aids.room_art("hostage")))
    if known.boxed_key:
        kept.append(Fact("own.box", phrase("overview.boxed", card=the(known.boxed_key)), picture(known.boxed_key)))
    if known.boxed_key and not table.outcome:
        kept.append(Fact("own.outlook", aids.own_outlook(view) or _shared_outlook(view)))
    hand = deck(table.tenth) if view.viewer == NEGOTIATOR and not known.boxed_key else known.hand
    offer = tuple(
        Fact(f"own.{slot}", phrase("describe.own_laid", slot=slot_name(slot), card=title(card)), picture(card))
        for slot, card in known.offer
        if slot in table.slots
    )
    yield Section("own_offer", phrase("describe.own_offer"), offer, secret=True)
    yield Section("own_hand", phrase("describe.own_hand"), _cards("own.hand", hand), secret=True)
    yield Section("own_unseen", phrase("describe.own_unseen"), _cards("own.unseen", known.discard_unseen), secret=True)
    yield Section("own", phrase("solo_panel.title"), tuple(kept), secret=True)
