"""How long each event plays, what it sounds like, and where the table waits for people."""

from game.core.model import Event, Remark
from game.mayday import events as ev
from game.mayday.pieces import TILES, Phase, Team
from game.mayday.view import MaydayView, Table
from scenes.app.screen_context import Beat, Rest, ScreenContext
from scenes.mayday.table import door
from scenes.mayday.text import recent

# The part of a tally's beat in which the votes turn.
VOTES_TURN = (0.45, 0.62)


def beat(event: Event, context: ScreenContext[MaydayView]) -> Beat | None:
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
            return Beat(2.2, ((0, "suspense"), (VOTES_TURN[0], "vote"), (0.72, "good" if passed else "bad")))
        case ev.Promoted():
            return Beat(1.5, ((0, "deal"), (0.9, "chip")), still=0.5)
        case ev.Dropped():
            return Beat(0.6, ((0, "slide"),))
        case ev.Admitted():
            return Beat(1.6, ((0, "deal"), (0.6, "slide")))
        case ev.Entered(_, team):
            flips = ((start, "flip") for start in door.TURNS)
            verdict = (door.VERDICT, "good" if team is Team.HONEST else "bad")
            return Beat(5.6, ((0, "shuffle"), (0.58, "suspense"), *flips, (door.VERDICT - 0.02, "door"), verdict))
        case Remark(speaker):
            return Beat(1.5 if context.player(speaker).bot else 0.4, ((0, "talk"),))
    return None


def rest(event: Event, context: ScreenContext[MaydayView]) -> Rest:
    table = context.view.table
    match event:
        case ev.Dealt(first):
            return _before_next_move(first in context.humans or not context.lone)
        case ev.Claimed(tile) if table.phase is Phase.NEIGHBOURS:
            # Bots follow one another without a press; people get to see the table before and after their own visit.
            onward = table.clockwise(tile.looker)
            called = onward in context.humans and onward != table.first
            returned = tile.looker in context.humans and not context.lone
            return _before_next_move(table.tiles_left(tile.looker) == TILES - 2 and (called or returned))
        case ev.Claimed() | ev.LookSkipped():
            return Rest.BEFORE_NEXT_MOVE
        case ev.Tallied(passed=False) | ev.Promoted() | ev.Dropped():
            # The last vote stays in sight anyway, while the captain waits at the door.
            return Rest.NOW if _settled(table) and table.phase is not Phase.CAPTAIN else Rest.NONE
        case ev.Admitted():
            return Rest.NOW
        case ev.Entered():
            return Rest.NOW if recent.decided(table) else _before_next_move(not context.lone)
    return Rest.NONE


def _before_next_move(wanted: bool) -> Rest:
    return Rest.BEFORE_NEXT_MOVE if wanted else Rest.NONE


def _settled(table: Table) -> bool:
    """Nothing more follows from this vote: the phase is over, or its next skirmish is due."""
    return not table.untried or 0 < table.places - len(table.placed) < len(table.untried)
