"""The fact for each piece. The description lists them, and each piece on a screen shows its own."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.deduction.worlds import Whereabouts
from game.getaway.pieces import NEGOTIATOR, OUTBURST_AT, Card, Cards, Laid, Room, Slot, deck
from game.getaway.text import aids, recent
from game.getaway.text.honesty import public_honesty
from game.getaway.text.progress import progress
from game.getaway.text.words import BACK, costume, line_name, phrase, picture, role, slot_name, the, title, titles
from game.getaway.view import GetawayView, Table
from game.session.description import Fact
from game.session.log import Players


def outlook(seat: Seat, said: Phrase) -> Fact:
    return Fact(f"outlook.{seat}", said)


def offer(view: GetawayView) -> dict[Slot, Fact]:
    """Tell what lies in each slot, or lay there last."""
    declared = recent.last_offer(view)

    def fact(slot: Slot, laid: Laid | None) -> Fact:
        if not laid:
            text = phrase("describe.unopened" if declared else "describe.face_down", slot=slot_name(slot))
            return Fact(f"slot.{slot}", text, BACK)
        honesty = phrase(f"street.{public_honesty(laid, view)}")
        text = phrase("describe.face_up", slot=slot_name(slot), card=title(laid.card), honesty=honesty)
        return Fact(f"slot.{slot}", text, picture(laid.card))

    return {slot: fact(slot, declared.get(slot)) for slot in declared or view.table.slots}


def may_be(view: GetawayView) -> Fact | None:
    """Tell which cards may lie face down, until the offer is declared."""
    if not view.table.slots or recent.last_offer(view):
        return None
    return Fact("may_be", phrase("describe.may_be", cards=titles(aids.may_be_offered(view))), BACK)


def shown(table: Table) -> list[Fact]:
    return _cards("shown", table.shown)


def loot(place: aids.LootPlace) -> Fact:
    if not (place.card and place.held):
        return Fact(
            f"missing.{place.kind}", phrase("describe.missing", card=place.name), f"getaway/missing-{place.kind}"
        )
    held = phrase("describe.held", card=place.name, count=place.held)
    text = phrase("describe.useless", card=held) if place.useless else held
    return Fact(f"loot.{place.card}", text, picture(place.card))


def turn(table: Table) -> Fact:
    return Fact("turn", progress(table), "getaway/chip-turn")


def offers(table: Table) -> Fact:
    return Fact("offers", aids.offer_count(table))


def distrust(table: Table) -> Fact:
    return Fact(
        "distrust", phrase("describe.distrust", level=table.distrust, most=OUTBURST_AT), "getaway/chip-distrust"
    )


def hand(size: int) -> Fact:
    return Fact("hand", phrase("seat.hand", number=size), BACK)


def discard(size: int) -> Fact:
    return Fact("discard", phrase("seat.discard", number=size), BACK)


def out_of_play(table: Table) -> list[Fact]:
    boxed = [Fact("box", phrase("describe.boxed"), "getaway/box-lid")] if table.boxed else []
    return boxed + [
        Fact(f"removed.{index}", phrase("describe.removed", card=title(card)), picture(card))
        for index, card in enumerate(table.removed)
    ]


def room(table: Table, name: Room) -> Fact:
    return room_in_state(name, aids.room_state(table, name))


def room_in_state(name: Room, state: str) -> Fact:
    return Fact(f"room.{name}", phrase(f"hotel.hint.{state}", room=name), aids.room_art(state))


def searchlight(view: GetawayView) -> Fact | None:
    if line := recent.last_lit(view):
        return Fact("searchlight", phrase("describe.searchlight", line=line_name(line)), "getaway/searchlight")
    return None


def tracked(index: int, card: Card, where: Whereabouts) -> Fact:
    return Fact(f"tracker.{index}", aids.tracked(card, where), picture(card))


def player(players: Players, seat: Seat) -> Fact:
    seated = players[seat - 1]
    text = phrase("describe.bot" if seated.bot else "describe.seat", name=seated.name, role=role(seat))
    return Fact(f"seat.{seat}", text, costume(seat))


def mood(view: GetawayView, players: Players, seat: Seat) -> Fact | None:
    look = recent.mood(view, seat)
    return None if look == "calm" else Fact(f"mood.{seat}", phrase(f"mood.{look}", name=players[seat - 1].name))


# What only the viewer knows.


def own_hostage(name: Room) -> Fact:
    return Fact("own.hostage", phrase("hotel.hint.hostage", room=name), aids.room_art("hostage"))


def own_box(key: Card) -> Fact:
    return Fact("own.box", phrase("overview.boxed", card=the(key)), picture(key))


def own_outlook(view: GetawayView) -> Fact | None:
    said = aids.own_outlook(view)
    return Fact("own.outlook", said) if said else None


def own_offer(view: GetawayView) -> dict[Slot, Fact]:
    return {
        slot: Fact(f"own.{slot}", phrase("describe.own_laid", slot=slot_name(slot), card=title(card)), picture(card))
        for slot, card in view.known.offer
        if slot in view.table.slots
    }


def held(view: GetawayView) -> Cards:
    """Give the viewer's hand, which is the whole deck until a key is boxed."""
    return deck(view.table.tenth) if view.viewer == NEGOTIATOR and not view.known.boxed_key else view.known.hand


def own_hand(view: GetawayView) -> list[Fact]:
    return _cards("own.hand", held(view))


def own_unseen(view: GetawayView) -> list[Fact]:
    return _cards("own.unseen", view.known.discard_unseen)


def _cards(id: str, cards: Cards) -> list[Fact]:
    return [Fact(f"{id}.{index}", title(card), picture(card)) for index, card in enumerate(cards)]
