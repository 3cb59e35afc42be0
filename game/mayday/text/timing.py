"""How long each event plays, what it sounds like, where the table waits, and what can be taken back."""

from collections.abc import Iterable
from itertools import pairwise

from game.core.model import Ended, Event, Hinted, Move, Peeked, Remark, Resigned, Substituted
from game.mayday import events as ev
from game.mayday.pieces import TILES, Phase, Team
from game.mayday.text import counting, reactions, recent, unmasking
from game.mayday.view import MaydayView, Step
from game.session.snapshot import Snapshot
from game.session.timing import Beat, Rest

# Parts of a beat, as shares of it.
IDENTITIES_DEALT = (0.08, 0.45)
VETERANS_DEALT = (0.45, 0.66)
FIRST_TURNS = (0.68, 0.78)
ROLE_TURNS = (0.45, 0.7)
# When each card at the cockpit door starts to turn, and when the door opens.
TURNS = (0.3, 0.45, 0.76)
VERDICT = 0.85
# Seconds: for a tile to land, for the door, for the last door, for a caught liar, for a verdict and for a role card.
TILE_LANDS = 0.6
DOOR = 5.6
LAST_DOOR = 7.0
CAUGHT = 2.6
_VERDICT_HELD = 1.9
_ROLE = 2.4
# Seconds at the ending: before the first infiltrator is unmasked, between two, and after the last.
_CRY = 1.4
_UNMASKING = 1.9
_UNMASKED = 3.0
# Seconds before anyone can lay a tile.
THINKING_TIME = 2.0


def beat(event: Event, snapshot: Snapshot[MaydayView]) -> Beat | None:
    match event:
        case ev.Briefed() if snapshot.lone:
            return Beat(
                _ROLE, ((0, "suspense"), (ROLE_TURNS[0], "flip"), (ROLE_TURNS[1], "reveal")), verdict=ROLE_TURNS[1]
            )
        case ev.Dealt():
            deals = ((0.1 + 0.06 * index, "deal") for index in range(9))
            return Beat(4.6, ((0, "shuffle"), *deals, (FIRST_TURNS[0], "flip")), verdict=FIRST_TURNS[1])
        case ev.PhaseBegan():
            return Beat(1.7, ((0, "reveal"),), still=0.5)
        case ev.SkirmishBegan():
            return Beat(0.7, ((0, "slide"),))
        case ev.LookCalled(look) if not look.position:
            return Beat(0.3, ((0, "tick"),))
        case ev.LookSkipped():
            return Beat(0.6, ((0, "refuse"),))
        case ev.Picked():
            return Beat(0.4, ((0, "slide"),))
        case ev.Claimed():
            return _tile(snapshot)
        case ev.VoteCast() if not snapshot.own_screens:  # Votes from phones are covered as they arrive.
            return Beat(0.08, ((0, "chip"),))
        case ev.Tallied():
            return _count(event, snapshot)
        case ev.Promoted() | ev.Dropped():
            return Beat(1.2, ((0, "deal"), (0.9, "chip")), still=0.5)
        case ev.Admitted():
            return Beat(0.9, ((0, "deal"), (0.6, "slide")))
        case ev.Entered(_, team):
            return _entry(team, snapshot)
        case Ended():
            return _ending(snapshot)
        case Remark(speaker):
            return Beat(1.5 if snapshot.player(speaker).bot else 0.4, ((0, "talk"),))
        case Peeked() | Hinted() | Substituted() | Resigned():
            return Beat(1.0, ((0, "tick"),))
    return None


def cuts(snapshot: Snapshot[MaydayView]) -> tuple[float, ...]:
    """List the seconds into the snapshot's event at which its close-up goes on to its next picture."""
    match snapshot.event:
        case ev.Briefed() if snapshot.lone:
            return (ROLE_TURNS[1] * _ROLE,)
        case ev.Claimed():
            return (TILE_LANDS, TILE_LANDS + 0.4) if reactions.caught(snapshot) else (TILE_LANDS,)
        case ev.Tallied() as tally:
            return tuple(turn.end for turn in counting.turns(tally, snapshot))
        case ev.Entered():
            seconds = door_seconds(snapshot)
            return (VERDICT * seconds, seconds) if reactions.caught(snapshot) else (VERDICT * seconds,)
        case Ended():
            return tuple(_CRY + index * _UNMASKING for index, _ in enumerate(unmasking.unmasked(snapshot)))
    return ()


def door_seconds(snapshot: Snapshot[MaydayView]) -> float:
    return LAST_DOOR if recent.last_door(snapshot.before.table) else DOOR


def _timed(seconds: float, sounds: Iterable[tuple[float, str]], verdict: float | None = None) -> Beat:
    """Make a beat whose moments are given in seconds, so that what comes early does not tell how long it will run."""
    shares = tuple((moment / seconds, name) for moment, name in sounds)
    return Beat(seconds, shares, verdict=verdict and verdict / seconds)


def _tile(snapshot: Snapshot[MaydayView]) -> Beat:
    sounds = [(TILE_LANDS, "tile")]
    if reactions.caught(snapshot):
        stop = cuts(snapshot)[-1]
        return _timed(stop + CAUGHT, [*sounds, (stop, "sting-lie")], verdict=stop + CAUGHT / 2)
    if snapshot.memory_aids and reactions.exposure(snapshot.view):
        sounds.append((TILE_LANDS + 0.1, "bad"))
    return _timed(TILE_LANDS + 0.25, sounds)


def _count(tally: ev.Tallied, snapshot: Snapshot[MaydayView]) -> Beat:
    turns = counting.turns(tally, snapshot)
    verdict = turns[-1].end
    sounds = [(turn.start, "vote") for turn in turns]
    sounds += [(one.end, "suspense") for one, other in pairwise(turns) if other.start > one.end]
    sounds += [(verdict, name) for name in (["sting-cleared"] if tally.passed else ["punch", "sting-guilty"])]
    # A pass stays in sight while its card is handed over.
    return _timed(verdict + _VERDICT_HELD / (2 if tally.passed else 1), sounds, verdict)


def _entry(team: Team, snapshot: Snapshot[MaydayView]) -> Beat:
    seconds = door_seconds(snapshot)
    sting = "sting-cleared" if team is Team.HONEST else "sting-guilty"
    shares = (0, "shuffle"), (0.58, "suspense"), *((start, "flip") for start in TURNS), (VERDICT - 0.02, "door")
    sounds = [(share * seconds, name) for share, name in (*shares, (VERDICT, sting))]
    if reactions.caught(snapshot):
        return _timed(seconds + CAUGHT, [*sounds, (seconds, "sting-lie")], verdict=seconds + CAUGHT / 2)
    return _timed(seconds, sounds, verdict=VERDICT * seconds)


def _ending(snapshot: Snapshot[MaydayView]) -> Beat:
    unmaskings = cuts(snapshot)
    last = max(unmaskings, default=_CRY)
    alarm = [(0.0, "alarm")] if snapshot.view.table.intruder else []
    return _timed(last + _UNMASKED, [*alarm, *((moment, "reveal") for moment in unmaskings)], verdict=last)


def rest(event: Event, snapshot: Snapshot[MaydayView]) -> Rest:
    table = snapshot.view.table
    match event:
        case ev.Briefed() if snapshot.lone:
            return Rest.NOW
        case ev.Claimed(tile) if table.phase is Phase.NEIGHBOURS:
            # Bots follow one another without a press; people get to see the table before and after their own visit.
            onward = table.clockwise(tile.looker)
            called = onward in snapshot.humans and onward != table.first
            returned = tile.looker in snapshot.humans and not snapshot.lone
            done = table.tiles_left(tile.looker) == TILES - 2
            return Rest.BEFORE_NEXT_MOVE if done and (called or returned) else Rest.NONE
        case ev.Claimed() | ev.LookSkipped() | ev.Tallied():
            return Rest.BEFORE_NEXT_MOVE
        case ev.Admitted(_, by) if by not in snapshot.humans:  # A person's admission was confirmed by its own press.
            return Rest.NOW
        case ev.Entered() if not snapshot.lone:
            return Rest.BEFORE_NEXT_MOVE
    return Rest.NONE


def undoable(snapshot: Snapshot[MaydayView], move: Move) -> bool:
    """Tell whether a curtain, or nothing secret at all, follows the move. Such a move needs no confirming."""
    table = snapshot.view.table
    match move.verb:
        case Step.LOOK if table.look:
            looker = table.look.looker
        case Step.ASK:
            looker = int(move.words[0])
        case _:
            return len(snapshot.prompts) > 1
    return looker in snapshot.humans and looker not in snapshot.own_screens and not snapshot.lone
