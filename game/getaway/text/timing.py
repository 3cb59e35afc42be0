"""How long each event plays, what it sounds like, where the table then rests, and what can be taken back."""

from game.core.model import Ended, Event, Mode, Move, Peeked, Resigned, Seat, Substituted
from game.getaway import events as ev
from game.getaway.deduction.worlds import is_final
from game.getaway.pieces import CRIMINAL, NEGOTIATOR
from game.getaway.text.aids import could_end
from game.getaway.text.honesty import Honesty, worst
from game.getaway.text.shots import shot_after, shot_during
from game.getaway.view import GetawayView
from game.session.snapshot import Snapshot
from game.session.timing import Beat, Rest

# The share of its beat at which opened cards turn up.
TURN_UP = 0.45
# The share at which the searchlight, the camera or the raid gives its answer.
ANSWER = 0.58
# Seconds for which a press is held to confirm the move that it picks.
HOLD = 0.7
# Seconds for which a secret move stays in sight, and can be changed, before it is played.
LINGER = 1.0
# Seconds in which the pieces travel from one shot to the next.
SHIFT = 0.4


def beat(event: Event, snapshot: Snapshot[GetawayView]) -> Beat | None:
    """Give an event's own beat, followed by the move to the next shot if there is one."""
    own = _own_beat(event, snapshot)
    share = own_share(event, snapshot)
    if share == 1:
        return own
    if not own:
        return Beat(SHIFT, still=0)
    sounds = tuple((moment * share, name) for moment, name in own.sounds)
    return Beat(own.seconds + SHIFT, sounds, own.still * share, own.verdict and own.verdict * share)


def own_share(event: Event, snapshot: Snapshot[GetawayView]) -> float:
    """Give the share of its beat that the event itself takes."""
    if shot_during(snapshot) is shot_after(snapshot) or _ends_at_the_curtain(event, snapshot):
        return 1
    own = _own_beat(event, snapshot)
    return own.seconds / (own.seconds + SHIFT) if own else 0


def _ends_at_the_curtain(event: Event, snapshot: Snapshot[GetawayView]) -> bool:
    """Tell whether the curtain falls as the event ends, when a move to the next shot would only flash by."""
    shared = not (snapshot.replay or snapshot.lone or NEGOTIATOR in snapshot.own_screens)
    return shared and _leads_to_a_secret(event, snapshot) and rest(event, snapshot) is Rest.NONE


def _own_beat(event: Event, snapshot: Snapshot[GetawayView]) -> Beat | None:
    match event:
        case ev.Hid():
            return Beat(1.2, ((0, "shuffle"),))
        case ev.Boxed():
            return Beat(0.9, ((0.1, "slide"),))
        case ev.Offered(slots):
            return Beat(0.9, tuple((0.4 * index, "deal") for index in range(len(slots))))
        case ev.Waited():
            return Beat(0.8, ((0, "tick"),))
        case ev.Outburst(hand):
            return Beat(2.0 if hand else 1.6, ((0, "outburst"), (0.35, "shuffle")), verdict=0.8)
        case ev.Removed():
            return Beat(0.9, ((0, "slide"),), still=0.55 if event.card else 0)
        case ev.Opened(cards) if cards:
            sounds = (0, "suspense"), (TURN_UP - 0.05, "flip"), (TURN_UP + 0.1, "reveal")
            return Beat(3.7 if could_end(snapshot.before, len(cards)) else 2.0, sounds, verdict=TURN_UP + 0.15)
        case ev.Looted():
            return Beat(0.8, ((0, "slide"), (0.8, "tile")))
        case ev.Fed():
            return Beat(1.3, ((0.5, "chip"),))
        case ev.Infiltrated(_, taken):
            return Beat(1.5, ((0.1, "slide"), (0.6, "bad")) if taken else ((0.5, "slide"),))
        case ev.Lit(_, _, found):
            return Beat(3.4, ((0.05, "sweep"), (0.3, "suspense"), (ANSWER, "good" if found else "reveal")), 0.8, ANSWER)
        case ev.Filmed(_, _, found):
            return Beat(3.0, ((0.15, "suspense"), (ANSWER - 0.05, "door"), (ANSWER + 0.06, _news(found))), 0.8, ANSWER)
        case ev.Raided(_, found):
            return Beat(3.6, ((0, "siren"), (ANSWER - 0.14, "door"), (ANSWER + 0.06, _news(found))), 0.8, ANSWER)
        case ev.Distrusted():
            caught = worst(snapshot.view.table.opened, snapshot.view) is Honesty.LIE
            return Beat(1.2, ((0.55, "chip"), *([(0.55, "sting-lie")] if caught else [])), verdict=0.5)
        case ev.Cleared(slots) if slots:
            return Beat(0.6, ((0, "slide"),))
        case ev.Continued():
            return Beat(1.5, ((0, "shuffle"), (0.55, "chip")))
        case Peeked() | Substituted() | Resigned():
            return Beat(1.8, ((0, "tick"),), verdict=0.5)
        case Ended(outcome):
            return Beat(2.6, ((0, "sweep" if outcome.winner == "criminal" else "siren"),), 0.6, verdict=0.5)
    return None


def _news(found: bool) -> str:
    return "good" if found else "bad"


def rest(event: Event, snapshot: Snapshot[GetawayView]) -> Rest:
    """Rest before the table is taken out of sight, unless a player's own press has just ended the talk."""
    if not _leads_to_a_secret(event, snapshot) or isinstance(event, ev.Continued):
        return Rest.NONE
    return Rest.NONE if _quiet_mover(snapshot.view) in snapshot.humans else Rest.BEFORE_NEXT_MOVE


def _leads_to_a_secret(event: Event, snapshot: Snapshot[GetawayView]) -> bool:
    """Tell whether the event is the last before a person's private decision."""
    decision = snapshot.view.table.decision
    leaving = decision and decision.mode is Mode.PRIVATE and decision.seat in snapshot.humans and not decision.forced
    return bool(leaving) and isinstance(event, ev.Cleared | ev.Removed | ev.Waited | ev.Continued)


def _quiet_mover(view: GetawayView) -> Seat | None:
    """Give the seat that made the last move, unless that move revealed something to talk about."""
    for event in reversed(view.events):
        match event:
            case ev.Opened(cards):
                return None if cards else CRIMINAL
            case ev.Lit() | ev.Filmed() | ev.Outburst():
                return None
            case ev.Waited() | ev.Removed():
                return CRIMINAL
            case ev.Infiltrated(_, taken) if taken or view.table.loot:  # With no loot it was no move.
                return NEGOTIATOR
    return None


def undoable(snapshot: Snapshot[GetawayView], move: Move) -> bool:
    """Tell whether a move may act on one press: it gives nothing away, and there is time to take it back."""
    table = snapshot.view.table
    if is_final(table, move):
        return False
    if move.verb in ("box", "offer") or (move.verb == "wait" and not table.reacting):
        return True
    # A bot answers at once, and a phone shows the negotiator's hand at once.
    return snapshot.humans == (NEGOTIATOR, CRIMINAL) and NEGOTIATOR not in snapshot.own_screens
