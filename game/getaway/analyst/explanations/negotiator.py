"""Says why one of the negotiator's moves is good, or better than another."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.explanations.coach import Coach, the
from game.getaway.analyst.explanations.offers import offer_reason
from game.getaway.bots.sensible_moves import named, unevenness
from game.getaway.pieces import ROWS, Card, escapes, without
from game.getaway.view import Step


def reason(coach: Coach) -> Phrase | None:
    assert coach.table.decision
    if coach.played and coach.seen.ruled_out(coach.played):
        return coach.advise("search.ruled_out", room=coach.played.words[0])
    match coach.table.decision.kind:
        case Step.BOX:
            return coach.advise("box")
        case Step.OFFER if len(coach.best.words) == 1:
            return coach.advise("offer.forced")
        case Step.OFFER:
            return coach.advise("offer.safe") if coach.seen.escape_impossible else offer_reason(coach)
        case Step.TAKE:
            return _take(coach)
        case Step.LIGHT:
            return _light(coach)
        case Step.CAMERA if not coach.seen.ruled_out(coach.best):
            return coach.advise("search.camera", count=len(coach.seen.rooms), room=coach.best.words[0])
        case Step.RAID if not coach.seen.ruled_out(coach.best):
            return _raid(coach)
    return None


def _take(coach: Coach) -> Phrase | None:
    loot = coach.table.loot
    card = named(coach.best)
    if card is None:
        return coach.advise("take.nothing")
    stops_escape = escapes(loot) and not escapes(without(loot, card))
    if stops_escape and (coach.played is None or coach.seen.loses(coach.played)):
        return coach.advise("take.stops_escape", card=the(card))
    needs = {need for way in coach.seen.ways for need in (way.key, way.car)}
    useful = [one for one in loot if loot.count(one) == 1 and (one in needs or one is Card.MONEY)]
    if card not in useful:
        return coach.advise("take.padding", card=the(card))
    other = named(coach.played) if coach.played else None
    if other and loot.count(other) > 1:
        return coach.advise("take.second_copy", card=the(card), other=the(other))
    if other and other not in useful:
        return coach.advise("take.spare", card=the(card), other=the(other))
    if other is Card.MONEY:
        return coach.advise("take.not_money", card=the(card)) if coach.table.tenth == other else None
    return None if other else coach.advise("take.needed", card=the(card))


def _light(coach: Coach) -> Phrase | None:
    rooms = coach.table.possible_rooms
    if len(rooms) == 1:
        return coach.advise("light.known")

    def most_left(move: Move) -> int:
        return (len(rooms) + unevenness(move.words[0], rooms)) // 2

    word = coach.best.words[0]
    line = Phrase(f"getaway_coach.light.{'row' if word in ROWS else 'column'}", line=word)
    if coach.played and most_left(coach.played) == len(rooms) > most_left(coach.best):
        return coach.advise("light.wasted", line=line, left=most_left(coach.best))
    if coach.played and most_left(coach.played) > most_left(coach.best):
        return coach.advise("light.uneven", line=line, left=most_left(coach.best), worse=most_left(coach.played))
    return None if coach.played else coach.advise("light.even", line=line, left=most_left(coach.best))


def _raid(coach: Coach) -> Phrase:
    rooms = len(coach.table.possible_rooms)
    if coach.best.verb == "raid" and rooms == 1:
        return coach.advise("raid.certain", room=coach.best.words[0])
    if coach.best.verb == "continue" and coach.seen.escape_impossible:
        return coach.advise("raid.needless")
    odds = round(100 / rooms)
    talking = coach.chance(Move("continue"))
    if coach.best.verb == "raid":
        return coach.advise("raid.now", odds=odds, talking=talking)
    return coach.advise("raid.blind", odds=odds, talking=talking)
