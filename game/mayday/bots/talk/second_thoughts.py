"""Finds what changed a bot's mind: the public fact that has moved its trust the most since it last spoke."""

from collections.abc import Iterator, Sequence

from game.core.model import Event, Remark, Seat, Stance
from game.mayday import events as ev
from game.mayday.bots.talk.reasons import Case, Reason
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import Reading, read_events

LEAST_SHIFT = 0.02  # A smaller change in trust is not worth naming as a cause.


def change_of_mind(
    speaker: Seat,
    stance: Stance,
    target: Seat,
    public: Sequence[Event],
    since: int,
    reading: Reading,
    rival: Seat | None = None,
) -> Case:
    """Explain a new stance by the events after index `since`. With a `rival`, it is the lead over them that counts."""

    def lead(count: int) -> float:
        odds = read_events(public[:count], reading.size, reading.belief.model).odds
        trusted = trust(if_honest(odds, speaker), (target, rival or target))
        return (trusted[target] - (trusted[rival] if rival else 0)) * (1 if stance is Stance.VOUCH else -1)

    before = lead(since)
    most = LEAST_SHIFT
    cause = None
    for index in _evidence(public, since):
        after = lead(index + 1)
        if after - before > most:
            most = after - before
            cause = public[index]
        before = after
    match cause:
        case ev.Claimed(tile) if tile.looker == speaker:
            return Case(stance, target, Reason.TURNED_BY_LOOK)
        case ev.Claimed(tile):
            return Case(stance, target, Reason.TURNED_BY_TILE, about=tile.looker)
        case ev.Tallied():
            return Case(stance, target, Reason.TURNED_BY_VOTES)
        case ev.Entered(seat):
            return Case(stance, target, Reason.TURNED_BY_ENTRY, about=seat)
        case Remark(person):
            return Case(stance, target, Reason.TURNED_BY_TALK, about=person)
    return Case(stance, target, Reason.TURNED_BY_FIELD)


def _evidence(public: Sequence[Event], since: int) -> Iterator[int]:
    """Yield the index of each tile, tally and reveal, and of the last remark in each run of people's talk."""
    talk = None
    for index, event in enumerate(public[since:], since):
        if isinstance(event, Remark) and not event.reason and event.speaker != event.target:
            talk = index
        elif isinstance(event, ev.Claimed | ev.Tallied | ev.Entered):
            yield from (index,) if talk is None else (talk, index)
            talk = None
    if talk is not None:
        yield talk
