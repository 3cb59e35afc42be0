"""Says in one sentence why a move is good, or better than the one played, from the mover's view alone."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.mayday.analyst.chances import Outlook
from game.mayday.analyst.forecast import captain_pulls
from game.mayday.deduction.odds import Gang, Odds
from game.mayday.pieces import Position, Team, Vote
from game.mayday.view import Step

_LEAST_GAIN = 0.02  # Two tiles whose winning chances are closer than this are as good as each other.
_SWING = 0.05  # The least change in the chance of passing that is worth calling a swing.


def explain(outlook: Outlook, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
    played = None if played == best else played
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
            return _ask(outlook, played, best, names=names)
    return _admit(outlook, int(played.words[0]) if played else None, int(best.words[0]), names=names)


def _claim(outlook: Outlook, best: Team) -> Phrase:
    look = outlook.table.look
    gang = outlook.gang
    assert look
    if not gang:
        return Phrase("mayday_coach.claim.forced")
    other = next(face for face in Team if face is not best)
    good, bad = (outlook.odds_after(look.tile(face)) for face in (best, other))
    tiles = {"best": Phrase(f"mayday_coach.face.{best}"), "other": Phrase(f"mayday_coach.face.{other}")}
    if all(outlook.seat in team for team in bad) and not all(outlook.seat in team for team in good):
        return Phrase("mayday_coach.claim.convicts", **tiles)
    if bad[gang] == max(bad.values()) and good[gang] < max(good.values()):
        return Phrase("mayday_coach.claim.exposes", **tiles)
    if _percent(good[gang]) < _percent(bad[gang]):
        return Phrase("mayday_coach.claim.hides", low=_percent(good[gang]), high=_percent(bad[gang]), **tiles)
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
    name = names[table.look.target - 1]
    if best is Position.MIDDLE:
        card = Phrase("mayday_coach.card.middle", owner=name)
    else:
        neighbour = table.clockwise(target, 1 if best is Position.LEFT else -1)
        card = Phrase("mayday_coach.card.side", owner=name, neighbour=names[neighbour - 1])
    if outlook.gang:
        return Phrase(f"mayday_coach.look.{'harmless' if played else 'cover'}", card=card)
    why = "check" if table.tiles_on(target, best) else "fresh"
    return Phrase(f"mayday_coach.look.{why}", card=card)


def _honest_vote(outlook: Outlook, best: Vote, names: Sequence[str]) -> Phrase:
    race = outlook.reading.race
    margin = outlook.reading.margins[outlook.seat]
    assert race
    holder = race.holder
    rival = race.nearest_rival(outlook.trusted)
    agrees = (margin > 0) is (best is Vote.PROTECT)
    if agrees and abs(margin) == 1:
        return Phrase(f"mayday_coach.vote.proven_{best}", holder=names[holder - 1])
    chances = {"chance": _percent(outlook.trusted[holder]), "rival_chance": _percent(outlook.trusted[rival])}
    if not agrees or chances["chance"] == chances["rival_chance"]:
        return Phrase(f"mayday_coach.vote.close_{best}", holder=names[holder - 1])
    if rival == outlook.seat:
        return Phrase("mayday_coach.vote.yourself", holder=names[holder - 1], chance=chances["chance"])
    return Phrase(f"mayday_coach.vote.{best}", holder=names[holder - 1], rival=names[rival - 1], **chances)


def _infiltrators_vote(outlook: Outlook, gang: Gang, best: Vote, names: Sequence[str]) -> Phrase:
    race = outlook.reading.race
    assert race
    swings = outlook.pass_chance(Vote.PROTECT, gang) - outlook.pass_chance(Vote.PUNCH, gang) >= _SWING
    looks_honest = (outlook.reading.margins[outlook.seat] > 0) is (best is Vote.PROTECT)
    why = "swing" if swings and race.wish(gang) is best else "blend" if looks_honest else "muddle"
    return Phrase(f"mayday_coach.plot.{why}_{best}", holder=names[race.holder - 1])


def _ask(outlook: Outlook, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
    pair = {"looker": names[int(best.words[0]) - 1], "target": names[int(best.words[1]) - 1]}
    if played:
        looker, target = map(int, played.words)
        if _percent(outlook.trusted[target]) in (0, 100):
            return Phrase("mayday_coach.ask.settled", played=names[target - 1], **pair)
        if outlook.trusted[looker] < min(0.5, outlook.trusted[int(best.words[0])]):
            chance = _percent(outlook.trusted[looker])
            return Phrase("mayday_coach.ask.unreliable", played=names[looker - 1], chance=chance, **pair)
    return Phrase("mayday_coach.ask.reveals", **pair)


def _admit(outlook: Outlook, played: Seat | None, best: Seat, names: Sequence[str]) -> Phrase:
    trusted = outlook.trusted
    values = {"best": names[best - 1], "chance": _percent(trusted[best])}
    certain = _percent(trusted[best]) == 100
    if played and not trusted[played]:
        if certain:
            return Phrase("mayday_coach.admit.proven_both", played=names[played - 1], best=names[best - 1])
        return Phrase("mayday_coach.admit.proven", played=names[played - 1], **values)
    if certain and (not played or _percent(trusted[played]) < 100):
        return Phrase("mayday_coach.admit.certain", best=names[best - 1])
    if played and _percent(trusted[played]) < _percent(trusted[best]):
        worse = _percent(trusted[played])
        return Phrase("mayday_coach.admit.safer", played=names[played - 1], played_chance=worse, **values)
    safest = not played and all(_percent(trusted[seat]) <= _percent(trusted[best]) for seat in outlook.table.outside)
    last = outlook.stage.to_admit == 1
    return Phrase(f"mayday_coach.admit.{'safest' if safest or last else 'keeps_looks'}", **values)


def _percent(chance: float) -> int:
    """Round to a percentage, keeping 0 and 100 for what is certain."""
    return round(100 * chance) if not 1e-9 < chance < 1 - 1e-9 else min(99, max(1, round(100 * chance)))
