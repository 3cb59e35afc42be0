"""Says why one of the criminal's moves is good, or better than another, from the cards that can be counted."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.words import Words, all_of, any_of, needed, slot_name, the
from game.getaway.bots.policy import OPEN_SAFETY, offer_wins
from game.getaway.bots.sense import named
from game.getaway.pieces import TURNS, Card, Slot, deck
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Step, Table
from game.getaway.worlds import Place, worlds


def reason(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    assert view.table.decision
    if view.table.decision.kind == Step.HIDE:
        return words.advise("hide")
    seen = worlds(view)
    if seen.escape_impossible:
        return words.advise("hopeless")
    if best.verb == "remove":
        return _remove(view, played, best, words)
    if best.verb == "outburst":
        return _burst_out(view, words)
    if best == OPEN_SAFETY and offer_wins(view):
        return words.advise("open.certain", card=any_of(seen.possible(Place.OFFER)))
    if played and played.verb == "open" and seen.throws_game(played, (played, best)):
        return words.advise("open.last_offer")
    if best.verb == "wait" or played == Move("outburst"):
        return _hold_outburst(view, best, words)
    return _declare(view, played, best, words)


def _needs(view: GetawayView) -> set[Card]:
    return {card for way in worlds(view).ways for card in way.needs}


def _threats(table: Table, cards: tuple[Card, ...]) -> list[Card]:
    """Keep the cards that would do harm if opened now, the worst first."""
    harmful = {Card.CAMERA: True, Card.INFILTRATION: bool(table.loot), Card.LIGHT: len(table.possible_rooms) > 1}
    return [card for card, harms in harmful.items() if harms and card in cards]


def _declare(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    table, seen = view.table, worlds(view)
    offered = seen.possible(Place.OFFER)
    wanted, threats = _needs(view) & set(offered), _threats(table, offered)
    slots = set(DECLARATIONS[best.words[0]])
    if played:
        others = set(DECLARATIONS[played.words[0]])
        more, fewer = slots - others, others - slots
    else:
        more, fewer = slots, set(table.slots) - slots
    if more and fewer:
        if not played:
            return _one_slot(wanted, threats, more.pop(), words)
        return words.advise(
            "open.other_slot", slot=slot_name(more.pop()), better=words.chance(best), worse=words.chance(played)
        )
    if fewer:
        return _open_less(view, wanted, threats, fewer, words)
    if not wanted:
        return None if threats else words.advise("open.for_lies")
    if not threats:
        return words.advise("open.free", cards=needed(wanted))
    if winning := wanted & set(seen.winning_cards):
        return words.advise("open.winning", cards=any_of(winning))
    if table.turn == TURNS:
        return words.advise("open.last_turn", cards=needed(wanted))
    if Card.CAMERA not in threats:
        return words.advise("open.no_camera", cards=needed(wanted))
    return words.advise("open.worth_it", cards=needed(wanted), count=len(table.possible_rooms))


def _one_slot(wanted: set[Card], threats: list[Card], slot: Slot, words: Words) -> Phrase | None:
    if wanted and threats:
        return words.advise("open.one_slot", slot=slot_name(slot), cards=needed(wanted), threats=any_of(threats))
    return None


def _open_less(
    view: GetawayView, wanted: set[Card], threats: list[Card], shut: set[Slot], words: Words
) -> Phrase | None:
    table = view.table
    if not threats:
        return (
            words.advise("open.calming") if table.distrust and Card.FOOD in worlds(view).possible(Place.OFFER) else None
        )
    if not wanted:
        return words.advise("open.nothing_to_gain", threats=any_of(threats))
    where = (
        words.advise("open.in_slot", slot=slot_name(min(shut)))
        if len(shut) < len(table.slots)
        else words.advise("open.in_offer")
    )
    if threats[0] is Card.CAMERA and (len(table.possible_rooms) <= 5 or len(threats) == 1):
        return words.advise("open.camera", where=where, count=len(table.possible_rooms))
    if Card.INFILTRATION in threats:
        return words.advise("open.infiltration", where=where, cards=all_of(table.loot))
    return words.advise("open.light", where=where)


def _burst_out(view: GetawayView, words: Words) -> Phrase | None:
    table, seen = view.table, worlds(view)
    if not table.hand_size:
        return None
    if table.reacting and Card.FOOD in (laid.card for laid in table.pending):
        return words.advise("outburst.before_food")
    if threats := _threats(table, seen.possible(Place.HAND)):
        return words.advise("outburst.remove", card=the(threats[0]))
    return words.advise("outburst.reveal" if table.slots and not table.reacting else "outburst.look")


def _hold_outburst(view: GetawayView, best: Move, words: Words) -> Phrase:
    table = view.table
    if not table.hand_size:
        return words.advise("outburst.empty")
    if best.verb == "wait" and not table.reacting and table.hand_size > len(Slot):
        return words.advise("outburst.after_offer")
    if Card.CAMERA not in worlds(view).possible(Place.HAND) and table.turn < TURNS:
        return words.advise("outburst.no_camera")
    return words.advise("outburst.keep")


def _remove(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    table, card, other = view.table, named(best), named(played) if played else None
    if other and other in _needs(view):
        last = table.removed.count(other) + 1 == deck(table.tenth).count(other)
        if last and all(other in way.needs for way in worlds(view).ways):
            return words.advise("remove.fatal", card=the(other))
        return words.advise("remove.needed", card=the(other))
    match card:
        case Card.CAMERA:
            return words.advise("remove.camera")
        case Card.LIGHT:
            return words.advise("remove.light")
        case Card.INFILTRATION:
            return words.advise("remove.infiltration")
        case None:
            return words.advise("remove.nothing")
    return None if card in _needs(view) else words.advise("remove.padding", card=the(card))
