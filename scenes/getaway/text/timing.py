"""How long each event plays, what it sounds like, and where the table then rests."""

from game.core.model import Ended, Event, Mode
from game.getaway import events as ev
from game.getaway.view import GetawayView
from scenes.flow.snapshot import Snapshot
from scenes.flow.timing import Beat, Rest
from scenes.getaway.text.recent import last_word

# The moment at which opened cards turn up.
TURN_UP = 0.45
# The moment at which the searchlight, the camera or the raid gives its answer.
ANSWER = 0.58


def beat(event: Event, snapshot: Snapshot[GetawayView]) -> Beat | None:
    match event:
        case ev.Hid():
            return Beat(1.2, ((0, "shuffle"),))
        case ev.Boxed():
            return Beat(0.9, ((0.1, "slide"),))
        case ev.Offered(slots):
            return Beat(0.9, tuple((0.4 * index, "deal") for index in range(len(slots))))
        case ev.Waited():
            return Beat(0.8, ((0, "tick"),))
        case ev.Outburst():
            return Beat(2.0, ((0, "outburst"), (0.35, "shuffle")))
        case ev.Removed():
            return Beat(1.3, ((0, "slide"),), still=0.55 if event.card else 0)
        case ev.Opened(cards) if cards:
            return Beat(
                2.4, ((0, "suspense"), (TURN_UP - 0.05, "flip"), (TURN_UP + 0.1, "reveal")), verdict=TURN_UP + 0.15
            )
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
            return Beat(1.2, ((0.55, "chip"),))
        case ev.Cleared(slots) if slots:
            return Beat(0.8, ((0, "slide"),))
        case ev.Continued():
            return Beat(1.5, ((0, "shuffle"), (0.55, "chip")))
        case Ended(outcome):
            return Beat(1.4, ((0, "sweep" if outcome.reason == "escape" else "siren"),), 0.6)
    return None


def _news(found: bool) -> str:
    return "good" if found else "bad"


def rest(event: Event, snapshot: Snapshot[GetawayView]) -> Rest:
    """Only where the table is about to be taken out of sight."""
    if isinstance(event, Ended):
        return Rest.NONE
    if last_word(snapshot.view):
        return Rest.NOW
    decision = snapshot.view.table.decision
    leaving = decision and decision.mode is Mode.PRIVATE and decision.seat in snapshot.humans and not decision.forced
    news = isinstance(event, ev.Cleared | ev.Removed) or (isinstance(event, ev.Waited) and snapshot.lone)
    return Rest.BEFORE_NEXT_MOVE if leaving and news else Rest.NONE
