"""Says why one of the criminal's moves is good, or better than another, from the cards that can be counted."""

from assets.phrases import Phrase
from game.core.analyst import Findings
from game.core.model import Move
from game.getaway.analyst.explanations.coach import Coach, all_of, any_of, needed, slot_name, the
from game.getaway.analyst.ideas import Idea
from game.getaway.bots.frequencies import OPEN_SAFETY, offer_wins
from game.getaway.deduction.worlds import Place
from game.getaway.pieces import TURNS, Card, Slot, deck, named
from game.getaway.rules import DECLARATIONS
from game.getaway.view import Step

_FEW_ROOMS = 5  # From here down the camera is a real danger.
_SMALL_HAND = 3


def ideas(coach: Coach, worse: Move) -> Findings:
    best = coach.best
    if coach.seen.escape_impossible:
        return
    if best.verb == "remove" and (why := _disarm(coach, worse)):
        yield Idea.DISARM, why
    elif "outburst" in (best.verb, worse.verb):
        yield from _timing(coach)
    elif best.verb == worse.verb == "open":
        slots, others = (set(DECLARATIONS[move.words[0]]) for move in (best, worse))
        if slots > others:
            yield from _open_more(coach, worse)
        elif slots < others:
            yield from _open_less(coach)


def reason(coach: Coach) -> Phrase | None:
    """Give a reason that is no idea of its own."""
    assert coach.table.decision
    best = coach.best
    if coach.table.decision.kind == Step.HIDE:
        return coach.advise("hide")
    if coach.seen.escape_impossible:
        return coach.advise("hopeless")
    if best.verb == "remove":
        card = named(best)
        if card is None:
            return coach.advise("remove.nothing")
        if card in coach.needs:
            return None if coach.played else coach.advise("remove.spare", card=the(card))
        return _removal(coach, card) or coach.advise("remove.padding", card=the(card))
    if best.verb == "outburst":
        before_opening = coach.table.slots and not coach.table.reacting
        return _burst_out(coach) or coach.advise("outburst.reveal" if before_opening else "outburst.look")
    if best.verb == "wait" or coach.played == Move("outburst"):
        return _hold_outburst(coach) or coach.advise("outburst.keep")
    return _declare(coach)


def _offered(coach: Coach) -> tuple[set[Card], list[Card]]:
    """List the needed cards, and the threats, that may be in the offer."""
    offered = coach.seen.possible(Place.OFFER)
    return coach.needs & set(offered), coach.threats(offered)


def _open_more(coach: Coach, worse: Move) -> Findings:
    wanted, threats = _offered(coach)
    rooms = len(coach.table.possible_rooms)
    if coach.best == OPEN_SAFETY and offer_wins(coach.view):
        yield Idea.COUNT, coach.advise("open.certain", card=any_of(wanted))
    if not threats:
        yield Idea.COUNT, coach.advise("open.free", cards=needed(wanted)) if wanted else coach.advise("open.for_lies")
    if not wanted or not threats:
        return
    if coach.seen.throws_game(worse, (worse, coach.best)):
        yield Idea.OPEN_UP, coach.advise("open.last_offer")
    elif winning := wanted & set(coach.seen.winning_cards):
        yield Idea.OPEN_UP, coach.advise("open.winning", cards=any_of(winning))
    elif Card.CAMERA not in threats:
        yield Idea.COUNT, coach.advise("open.no_camera", cards=needed(wanted))
    elif coach.table.turn == TURNS:
        yield Idea.OPEN_UP, coach.advise("open.last_turn", cards=needed(wanted))
    elif rooms >= _FEW_ROOMS and len(coach.useful_loot) < 2:
        yield Idea.OPEN_UP, coach.advise("open.cheap", cards=needed(wanted))


def _open_less(coach: Coach) -> Findings:
    wanted, threats = _offered(coach)
    rooms = len(coach.table.possible_rooms)
    if threats and not wanted:
        yield Idea.COUNT, coach.advise("open.nothing_to_gain", threats=any_of(threats))
    if Card.CAMERA in threats and rooms <= _FEW_ROOMS:
        yield Idea.PROTECT_LOOT, coach.advise("open.camera", count=rooms)
    elif Card.INFILTRATION in threats and coach.useful_loot:
        yield Idea.PROTECT_LOOT, coach.advise("open.infiltration", cards=any_of(coach.useful_loot))


def _declare(coach: Coach) -> Phrase | None:
    wanted, threats = _offered(coach)
    slots = DECLARATIONS[coach.best.words[0]]
    calming = coach.table.distrust and Card.FOOD in coach.seen.possible(Place.OFFER)
    if calming and not threats and len(slots) < len(coach.table.slots):
        return coach.advise("open.calming")
    if coach.played:
        return None
    if not threats and len(slots) < len(coach.table.slots):
        return coach.advise("open.safe")
    if not threats:
        return coach.advise("open.free", cards=needed(wanted)) if wanted else coach.advise("open.for_lies")
    if not slots:
        return coach.advise("open.shut", threats=any_of(threats))
    if not wanted:
        return coach.advise("open.for_distrust")
    if len(slots) < len(coach.table.slots):
        return coach.advise("open.one_slot", slot=slot_name(slots[0]), cards=needed(wanted), threats=any_of(threats))
    return coach.advise("open.worth_it", cards=needed(wanted))


def _timing(coach: Coach) -> Findings:
    """A reason to wait counts before one to burst out, so that the idea never speaks for both."""
    hold = _hold_outburst(coach)
    if coach.best.verb != "outburst" and hold:
        yield Idea.OUTBURST, hold
    elif coach.best.verb == "outburst" and not hold and (why := _burst_out(coach)):
        yield Idea.OUTBURST, why


def _burst_out(coach: Coach) -> Phrase | None:
    table = coach.table
    if not table.hand_size:
        return None
    if _food_is_next(coach):
        return coach.advise("outburst.before_food")
    threats = coach.threats(coach.seen.possible(Place.HAND))
    return coach.advise("outburst.remove", card=the(threats[0])) if threats else None


def _hold_outburst(coach: Coach) -> Phrase | None:
    table = coach.table
    if not table.hand_size:
        return coach.advise("outburst.empty")
    if _food_is_next(coach):
        return None
    if not table.slots and table.hand_size > len(Slot):
        return coach.advise("outburst.after_offer")
    if table.turn == TURNS:
        return None
    if Card.CAMERA not in coach.seen.possible(Place.HAND):
        return coach.advise("outburst.no_camera")
    return coach.advise("outburst.small_hand") if table.hand_size <= _SMALL_HAND else None


def _food_is_next(coach: Coach) -> bool:
    return coach.table.reacting and Card.FOOD in (laid.card for laid in coach.table.pending)


def _disarm(coach: Coach, worse: Move) -> Phrase | None:
    table = coach.table
    card = named(coach.best)
    other = named(worse)
    if other and other in coach.needs and card not in coach.needs:
        last = table.removed.count(other) + 1 == deck(table.tenth).count(other)
        if last and all(other in way.needs for way in coach.seen.ways):
            return coach.advise("remove.fatal", card=the(other))
        return coach.advise("remove.needed", card=the(other))
    loot_first = coach.useful_loot and len(table.loot) > 1
    worst_first = [Card.INFILTRATION, Card.CAMERA] if loot_first else [Card.CAMERA, Card.INFILTRATION]
    worst_first.append(Card.LIGHT)
    if card is None or card not in worst_first or other in worst_first[: worst_first.index(card)]:
        return None
    if other is Card.CAMERA:
        return coach.advise("remove.loot_first", cards=all_of(coach.useful_loot))
    return _removal(coach, card)


def _removal(coach: Coach, card: Card) -> Phrase | None:
    match card:
        case Card.CAMERA:
            return coach.advise("remove.camera")
        case Card.LIGHT:
            return coach.advise("remove.light")
        case Card.INFILTRATION:
            return coach.advise("remove.infiltration")
    return None
