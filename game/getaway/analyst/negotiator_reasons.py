"""Says why one of the negotiator's moves is good, or better than another."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.offer_reasons import offer_reason
from game.getaway.analyst.words import Words, the
from game.getaway.bots.sense import named, unevenness
from game.getaway.pieces import ROWS, Card, escapes, without
from game.getaway.view import GetawayView, Step
from game.getaway.worlds import worlds


def reason(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    assert view.table.decision
    seen = worlds(view)
    if played and seen.ruled_out(played):
        return words.advise("search.ruled_out", room=played.words[0])
    match view.table.decision.kind:
        case Step.BOX:
            return words.advise("box")
        case Step.OFFER if len(best.words) == 1:
            return words.advise("offer.forced")
        case Step.OFFER:
            return words.advise("offer.safe") if seen.escape_impossible else offer_reason(view, played, best, words)
        case Step.TAKE:
            return _take(view, played, best, words)
        case Step.LIGHT:
            return _light(view, played, best, words)
        case Step.CAMERA if not seen.ruled_out(best):
            return words.advise("search.camera", count=len(seen.rooms), room=best.words[0])
        case Step.RAID if not seen.ruled_out(best):
            return _raid(view, best, words)
    return None


def _take(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    loot, card = view.table.loot, named(best)
    if card is None:
        return words.advise("take.nothing")
    if escapes(loot) and not escapes(without(loot, card)) and (played is None or worlds(view).loses(played)):
        return words.advise("take.stops_escape", card=the(card))
    needs = {need for way in worlds(view).ways for need in (way.key, way.car)}
    useful = [one for one in loot if loot.count(one) == 1 and (one in needs or one is Card.MONEY)]
    if card not in useful:
        return words.advise("take.padding", card=the(card))
    other = named(played) if played else None
    if other and loot.count(other) > 1:
        return words.advise("take.second_copy", card=the(card), other=the(other))
    if other and other not in useful:
        return words.advise("take.spare", card=the(card), other=the(other))
    if other is Card.MONEY:
        return words.advise("take.not_money", card=the(card)) if view.table.tenth == other else None
    return None if other else words.advise("take.needed", card=the(card))


def _light(view: GetawayView, played: Move | None, best: Move, words: Words) -> Phrase | None:
    rooms = view.table.possible_rooms
    if len(rooms) == 1:
        return words.advise("light.known")

    def most_left(move: Move) -> int:
        return (len(rooms) + unevenness(move.words[0], rooms)) // 2

    line = Phrase(f"getaway_coach.light.{'row' if best.words[0] in ROWS else 'column'}", line=best.words[0])
    if played and most_left(played) == len(rooms) > most_left(best):
        return words.advise("light.wasted", line=line, left=most_left(best))
    if played and most_left(played) > most_left(best):
        return words.advise("light.uneven", line=line, left=most_left(best), worse=most_left(played))
    return None if played else words.advise("light.even", line=line, left=most_left(best))


def _raid(view: GetawayView, best: Move, words: Words) -> Phrase:
    rooms = len(view.table.possible_rooms)
    if best.verb == "raid" and rooms == 1:
        return words.advise("raid.certain", room=best.words[0])
    if best.verb == "continue" and worlds(view).escape_impossible:
        return words.advise("raid.needless")
    odds, talking = round(100 / rooms), words.chance(Move("continue"))
    if best.verb == "raid":
        return words.advise("raid.now", odds=odds, talking=talking)
    return words.advise("raid.blind", odds=odds, talking=talking)
