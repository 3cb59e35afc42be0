"""Says in one sentence why a move is good where no idea explains it, from the mover's view alone."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.analyst.chances import Outlook
from game.mayday.analyst.forecast import captain_pulls
from game.mayday.deduction.odds import Gang, Odds
from game.mayday.pieces import Position, Team, Vote
from game.mayday.view import Step, Table

_LEAST_GAIN = 0.02  # Two tiles whose winning chances are closer than this are as good as each other.
_SWING = 0.05  # The least change in the chance of passing that is worth calling a swing.


def plain_reason(outlook: Outlook, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
    match best.verb:
        case Step.CLAIM:
            return _claim(outlook, Team(best.words[0]))
        case Step.LOOK:
            return _look(outlook, played, Position(best.words[0]), names=names)
        case Step.VOTE if outlook.gang:
            return _infiltrators_vote(outlook, outlook.gang, Vote(best.words[0]), names=names)
        case Step.VOTE:
            return _honest_vote(outlook, Vote(best.words[0]), names)
        case Step.ASK:
            looker, target = (names[int(word) - 1] for word in best.words)
            return Phrase("mayday_coach.ask.reveals", looker=looker, target=target)
    return _admit(outlook, int(best.words[0]), names)


def _claim(outlook: Outlook, best: Team) -> Phrase:
    look = outlook.table.look
    gang = outlook.gang
    assert look
    if not gang:
        return Phrase("mayday_coach.claim.forced")
    other = next(face for face in Team if face is not best)
    good, bad = (outlook.odds_after(look.tile(face)) for face in (best, other))
    tiles = {"best": Phrase(f"mayday_coach.face.{best}"), "other": Phrase(f"mayday_coach.face.{other}")}
    if bad[gang] == max(bad.values()) and good[gang] < max(good.values()):
        return Phrase("mayday_coach.claim.exposes", **tiles)
    if percent(good[gang]) < percent(bad[gang]):
        return Phrase("mayday_coach.claim.hides", **tiles)
    if outlook.chance(Move.of(Step.CLAIM, best)) - outlook.chance(Move.of(Step.CLAIM, other)) < _LEAST_GAIN:
        return Phrase("mayday_coach.claim.mixes", **tiles)
    if _captaincy(outlook, gang, good) > _captaincy(outlook, gang, bad):
        return Phrase("mayday_coach.claim.promotes", **tiles)
    return Phrase("mayday_coach.claim.misleads", **tiles)


def _captaincy(outlook: Outlook, gang: Gang, odds: Odds) -> float:
    """Estimate the gang's share of the race for captain, which is 0 once that is over."""
    pulls = captain_pulls(outlook.stage, odds)
    return sum(pull / sum(pulls.values()) for seat, pull in pulls.items() if seat in gang)


def _look(outlook: Outlook, played: Move | None, best: Position, names: Sequence[str]) -> Phrase:
    table = outlook.table
    assert table.look
    target = table.look.target
    card = card_name(table, target, best, names)
    if outlook.gang:
        return Phrase(f"mayday_coach.look.{'harmless' if played else 'cover'}", card=card)
    why = "check" if table.tiles_on(target, best) else "fresh"
    return Phrase(f"mayday_coach.look.{why}", card=card)


def card_name(table: Table, owner: Seat, position: Position, names: Sequence[str]) -> Phrase:
    if position is Position.MIDDLE:
        return Phrase("mayday_coach.card.middle", owner=names[owner - 1])
    neighbour = table.clockwise(owner, 1 if position is Position.LEFT else -1)
    return Phrase("mayday_coach.card.side", owner=names[owner - 1], neighbour=names[neighbour - 1])


def _honest_vote(outlook: Outlook, best: Vote, names: Sequence[str]) -> Phrase:
    race = outlook.reading.race
    margin = outlook.reading.margins[outlook.seat]
    assert race
    proven = margin == (1 if best is Vote.PROTECT else -1)
    return Phrase(f"mayday_coach.vote.{'proven' if proven else 'close'}_{best}", holder=names[race.holder - 1])


def _infiltrators_vote(outlook: Outlook, gang: Gang, best: Vote, names: Sequence[str]) -> Phrase:
    race = outlook.reading.race
    assert race
    swings = outlook.pass_chance(Vote.PROTECT, gang) - outlook.pass_chance(Vote.PUNCH, gang) >= _SWING
    looks_honest = (outlook.reading.margins[outlook.seat] > 0) is (best is Vote.PROTECT)
    why = "swing" if swings and race.wish(gang) is best else "blend" if looks_honest else "muddle"
    return Phrase(f"mayday_coach.plot.{why}_{best}", holder=names[race.holder - 1])


def _admit(outlook: Outlook, best: Seat, names: Sequence[str]) -> Phrase:
    trusted = {seat: percent(outlook.trusted[seat]) for seat in outlook.table.outside}
    if trusted[best] == 100:
        return Phrase("mayday_coach.admit.certain", best=names[best - 1])
    safest = trusted[best] == max(trusted.values()) or outlook.stage.to_admit == 1
    return Phrase(f"mayday_coach.admit.{'safest' if safest else 'keeps_looks'}", best=names[best - 1])


def percent(chance: float) -> int:
    """Round to a percentage, keeping 0 and 100 for what is certain."""
    return round(100 * chance) if not 1e-9 < chance < 1 - 1e-9 else min(99, max(1, round(100 * chance)))
