"""Says why one of the negotiator's moves is good, or better than another."""

from assets.phrases import Phrase
from game.core.analyst import Findings
from game.core.model import Move
from game.getaway.analyst.explanations.coach import Coach, all_of, the
from game.getaway.analyst.explanations.offer_ideas import Offers
from game.getaway.analyst.ideas import Idea
from game.getaway.bots.sensible_moves import unevenness
from game.getaway.pieces import ROWS, Card, escapes, named, without
from game.getaway.view import Step


def ideas(coach: Coach, worse: Move) -> Findings:
    assert coach.table.decision
    match coach.table.decision.kind:
        case Step.OFFER if not coach.seen.escape_impossible:
            yield from Offers(coach, worse).ideas()
        case Step.TAKE if why := _take(coach, worse):
            yield Idea.TAKE_BACK, why
        case Step.LIGHT | Step.CAMERA | Step.RAID if why := _rooms(coach, worse):
            yield Idea.ROOMS, why


def reason(coach: Coach) -> Phrase | None:
    """Give a reason that is no idea of its own."""
    assert coach.table.decision
    best = coach.best
    match coach.table.decision.kind:
        case Step.BOX:
            return coach.advise("box")
        case Step.OFFER if len(best.words) == 1:
            return coach.advise("offer.forced")
        case Step.OFFER if coach.seen.escape_impossible:
            return coach.advise("offer.safe")
        case Step.OFFER if not coach.played:
            needed = coach.needs & set(map(Card, best.words))
            if needed:
                return coach.advise("offer.must", cards=all_of(needed))
            return coach.advise("offer.harmless", cards=all_of(map(Card, best.words)))
        case Step.TAKE:
            card = named(best)
            return coach.advise("take.padding", card=the(card)) if card else coach.advise("take.nothing")
        case Step.LIGHT if len(coach.table.possible_rooms) == 1:
            return coach.advise("light.known")
        case Step.LIGHT if not coach.played:
            return coach.advise("light.even", line=_line(best), left=_most_left(coach, best))
        case Step.CAMERA if not coach.seen.ruled_out(best):
            return coach.advise("search.camera", count=len(coach.seen.rooms), room=best.words[0])
        case Step.RAID if not coach.seen.ruled_out(best):
            return _raid(coach)
    return None


def _take(coach: Coach, worse: Move) -> Phrase | None:
    loot = coach.table.loot
    card = named(coach.best)
    other = named(worse)
    if card not in coach.useful_loot or card is None:
        return None
    if escapes(loot) and not escapes(without(loot, card)) and coach.seen.loses(worse):
        return coach.advise("take.stops_escape", card=the(card))
    if other is None:
        return coach.advise("take.needed", card=the(card))
    if loot.count(other) > 1:
        return coach.advise("take.second_copy", card=the(card), other=the(other))
    if other not in coach.useful_loot:
        return coach.advise("take.spare", card=the(card), other=the(other))
    return coach.advise("take.not_money", card=the(card)) if other is coach.table.tenth else None


def _rooms(coach: Coach, worse: Move) -> Phrase | None:
    best = coach.best
    if best.verb == "light":
        left = _most_left(coach, best)
        most = _most_left(coach, worse)
        return coach.advise("light.uneven", line=_line(best), left=left, worse=most) if left < most else None
    if coach.seen.ruled_out(best):
        return None
    if coach.seen.ruled_out(worse) and best.verb == worse.verb:
        return coach.advise("search.ruled_out", room=worse.words[0])
    if best.verb == worse.verb:
        return None
    rooms = len(coach.table.possible_rooms)
    raid_pays = 100 / rooms > coach.chance(Move("continue"))
    return _raid(coach) if raid_pays is (best.verb == "raid") else None


def _most_left(coach: Coach, light: Move) -> int:
    rooms = coach.table.possible_rooms
    return (len(rooms) + unevenness(light.words[0], rooms)) // 2


def _line(light: Move) -> Phrase:
    word = light.words[0]
    return Phrase(f"getaway_coach.light.{'row' if word in ROWS else 'column'}", line=word)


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
