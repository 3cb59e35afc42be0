"""How long each event plays, what it sounds like, and where the table waits for people."""

from game.core.model import Event, Remark
from game.mayday import events as ev
from game.mayday.pieces import TILES, Phase, Team
from game.mayday.view import MaydayView, Table
from scenes.flow.snapshot import Snapshot
from scenes.flow.timing import Beat, Rest
from scenes.mayday.text import recent

# The part of a tally's beat in which the votes turn.
VOTES_TURN = (0.45, 0.62)
# When each card at the cockpit door starts to turn, and when the door opens.
TURNS = (0.3, 0.45, 0.76)
VERDICT = 0.85
# Seconds before anyone can lay a tile.
THINKING_TIME = 2.0


def beat(event: Event, snapshot: Snapshot[MaydayView]) -> Beat | None:
    if event.audience is not None:
        return None
    match event:
        case ev.Dealt():
            return Beat(2.4, ((0, "shuffle"), *((0.2 + 0.09 * n, "deal") for n in range(8))))
        case ev.PhaseBegan():
            return Beat(2.0, ((0, "reveal"),), still=0.5)
        case ev.SkirmishBegan():
            return Beat(0.8, ((0, "slide"),))
        case ev.LookCalled(look) if not look.position:
            return Beat(0.7, ((0, "tick"),))
        case ev.LookSkipped():
            return Beat(0.6, ((0, "refuse"),))
        case ev.Picked():
            return Beat(0.6, ((0, "slide"),))
        case ev.Claimed():
            return Beat(0.8, ((0.75, "tile"),))
        case ev.VoteCast():
            return Beat(0.14, ((0, "chip"),))
        case ev.Tallied(passed=passed):
            return Beat(
                2.2,
                ((0, "suspense"), (VOTES_TURN[0], "vote"), (0.72, "good" if passed else "bad")),
                verdict=VOTES_TURN[1],
            )
        case ev.Promoted():
            return Beat(1.5, ((0, "deal"), (0.9, "chip")), still=0.5)
        case ev.Dropped():
            return Beat(0.6, ((0, "slide"),))
        case ev.Admitted():
            return Beat(1.6, ((0, "deal"), (0.6, "slide")))
        case ev.Entered(_, team):
            flips = ((start, "flip") for start in TURNS)
            verdict = (VERDICT, "good" if team is Team.HONEST else "bad")
            return Beat(
                5.6, ((0, "shuffle"), (0.58, "suspense"), *flips, (VERDICT - 0.02, "door"), verdict), verdict=VERDICT
            )
        case Remark(speaker):
            return Beat(1.5 if snapshot.player(speaker).bot else 0.4, ((0, "talk"),))
    return None


def rest(event: Event, snapshot: Snapshot[MaydayView]) -> Rest:
    table = snapshot.view.table
    match event:
        case ev.Dealt(first):
            return _before_next_move(first in snapshot.humans or not snapshot.lone)
        case ev.Claimed(tile) if table.phase is Phase.NEIGHBOURS:
            # Bots follow one another without a press; people get to see the table before and after their own visit.
            onward = table.clockwise(tile.looker)
            called = onward in snapshot.humans and onward != table.first
            returned = tile.looker in snapshot.humans and not snapshot.lone
            return _before_next_move(table.tiles_left(tile.looker) == TILES - 2 and (called or returned))
        case ev.Claimed() | ev.LookSkipped():
            return Rest.BEFORE_NEXT_MOVE
        case ev.Tallied(passed=False) | ev.Promoted() | ev.Dropped():
            # The last vote stays in sight anyway, while the captain waits at the
            return Rest.NOW if _settled(table) and table.phase is not Phase.CAPTAIN else Rest.NONE
        case ev.Admitted():
            return Rest.NOW
        case ev.Entered():
            return Rest.NOW if recent.decided(table) else _before_next_move(not snapshot.lone)
    return Rest.NONE


def _before_next_move(wanted: bool) -> Rest:
    return Rest.BEFORE_NEXT_MOVE if wanted else Rest.NONE


def _settled(table: Table) -> bool:
    """Nothing more follows from this vote: the phase is over, or its next skirmish is due."""
    return not table.untried or 0 < table.places - len(table.placed) < len(table.untried)
