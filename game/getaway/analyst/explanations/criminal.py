"""Says why one of the criminal's moves is good, or better than another, from the cards that can be counted."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.explanations.coach import Coach, all_of, any_of, needed, slot_name, the
from game.getaway.bots.frequencies import OPEN_SAFETY, offer_wins
from game.getaway.bots.sensible_moves import named
from game.getaway.deduction.worlds import Place
from game.getaway.pieces import TURNS, Card, Slot, deck
from game.getaway.rules import DECLARATIONS
from game.getaway.view import Step, Table


def reason(coach: Coach) -> Phrase | None:
    played = coach.played
    assert coach.table.decision
    if coach.table.decision.kind == Step.HIDE:
        return coach.advise("hide")
    if coach.seen.escape_impossible:
        return coach.advise("hopeless")
    if coach.best.verb == "remove":
        return _remove(coach)
    if coach.best.verb == "outburst":
        return _burst_out(coach)
    if coach.best == OPEN_SAFETY and offer_wins(coach.view):
        return coach.advise("open.certain", card=any_of(coach.seen.possible(Place.OFFER)))
    if played and played.verb == "open" and coach.seen.throws_game(played, (played, coach.best)):
        return coach.advise("open.last_offer")
    if coach.best.verb == "wait" or played == Move("outburst"):
        return _hold_outburst(coach)
    return _declare(coach)


def _threats(table: Table, cards: tuple[Card, ...]) -> list[Card]:
    """Keep the cards that would do harm if opened now, the worst first."""
    harmful = {Card.CAMERA: True, Card.INFILTRATION: bool(table.loot), Card.LIGHT: len(table.possible_rooms) > 1}
    return [card for card, harms in harmful.items() if harms and card in cards]


def _declare(coach: Coach) -> Phrase | None:
    table = coach.table
    offered = coach.seen.possible(Place.OFFER)
    wanted = coach.needs & set(offered)
    threats = _threats(table, offered)
    slots = set(DECLARATIONS[coach.best.words[0]])
    others = set(DECLARATIONS[coach.played.words[0]]) if coach.played else set()
    more = slots - others
    fewer = (others if coach.played else set(table.slots)) - slots
    if more and fewer:
        slot = slot_name(more.pop())
        if coach.played:
            better = coach.chance(coach.best)
            return coach.advise("open.other_slot", slot=slot, better=better, worse=coach.chance(coach.played))
        if wanted and threats:
            return coach.advise("open.one_slot", slot=slot, cards=needed(wanted), threats=any_of(threats))
        return None
    if fewer:
        return _open_less(coach, wanted=wanted, threats=threats, shut=fewer)
    if not wanted:
        return None if threats else coach.advise("open.for_lies")
    if not threats:
        return coach.advise("open.free", cards=needed(wanted))
    if winning := wanted & set(coach.seen.winning_cards):
        return coach.advise("open.winning", cards=any_of(winning))
    if table.turn == TURNS:
        return coach.advise("open.last_turn", cards=needed(wanted))
    if Card.CAMERA not in threats:
        return coach.advise("open.no_camera", cards=needed(wanted))
    return coach.advise("open.worth_it", cards=needed(wanted), count=len(table.possible_rooms))


def _open_less(coach: Coach, wanted: set[Card], threats: list[Card], shut: set[Slot]) -> Phrase | None:
    table = coach.table
    if not threats:
        calming = table.distrust and Card.FOOD in coach.seen.possible(Place.OFFER)
        return coach.advise("open.calming") if calming else None
    if not wanted:
        return coach.advise("open.nothing_to_gain", threats=any_of(threats))
    where = coach.advise("open.in_offer")
    if len(shut) < len(table.slots):
        where = coach.advise("open.in_slot", slot=slot_name(min(shut)))
    if threats[0] is Card.CAMERA and (len(table.possible_rooms) <= 5 or len(threats) == 1):
        return coach.advise("open.camera", where=where, count=len(table.possible_rooms))
    if Card.INFILTRATION in threats:
        return coach.advise("open.infiltration", where=where, cards=all_of(table.loot))
    return coach.advise("open.light", where=where)


def _burst_out(coach: Coach) -> Phrase | None:
    table = coach.table
    if not table.hand_size:
        return None
    if table.reacting and Card.FOOD in (laid.card for laid in table.pending):
        return coach.advise("outburst.before_food")
    if threats := _threats(table, coach.seen.possible(Place.HAND)):
        return coach.advise("outburst.remove", card=the(threats[0]))
    return coach.advise("outburst.reveal" if table.slots and not table.reacting else "outburst.look")


def _hold_outburst(coach: Coach) -> Phrase:
    table = coach.table
    if not table.hand_size:
        return coach.advise("outburst.empty")
    if coach.best.verb == "wait" and not table.reacting and table.hand_size > len(Slot):
        return coach.advise("outburst.after_offer")
    if Card.CAMERA not in coach.seen.possible(Place.HAND) and table.turn < TURNS:
        return coach.advise("outburst.no_camera")
    return coach.advise("outburst.keep")


def _remove(coach: Coach) -> Phrase | None:
    table = coach.table
    card = named(coach.best)
    other = named(coach.played) if coach.played else None
    if other and other in coach.needs:
        last = table.removed.count(other) + 1 == deck(table.tenth).count(other)
        if last and all(other in way.needs for way in coach.seen.ways):
            return coach.advise("remove.fatal", card=the(other))
        return coach.advise("remove.needed", card=the(other))
    match card:
        case Card.CAMERA:
            return coach.advise("remove.camera")
        case Card.LIGHT:
            return coach.advise("remove.light")
        case Card.INFILTRATION:
            return coach.advise("remove.infiltration")
        case None:
            return coach.advise("remove.nothing")
    return None if card in coach.needs else coach.advise("remove.padding", card=the(card))
