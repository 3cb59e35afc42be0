"""How long each event plays, what it sounds like, where the table waits, and what can be taken back."""

from game.core.model import Ended, Event, Hinted, Move, Peeked, Remark, Resigned, Substituted
from game.mayday import events as ev
from game.mayday.pieces import TILES, Phase, Team
from game.mayday.text import reactions, recent
from game.mayday.view import MaydayView, Step
from game.session.snapshot import Snapshot
from game.session.timing import Beat, Rest

# Parts of a beat, as shares of it.
IDENTITIES_DEALT = (0.08, 0.45)
VETERANS_DEALT = (0.45, 0.66)
FIRST_TURNS = (0.68, 0.78)
ROLE_TURNS = (0.45, 0.7)
VOTES_TURN = (0.42, 0.6)
RESULT_LANDS = 0.74
# When each card at the cockpit door starts to turn, and when the door opens.
TURNS = (0.3, 0.45, 0.76)
VERDICT = 0.85
# Seconds before anyone can lay a tile.
THINKING_TIME = 2.0


def beat(event: Event, snapshot: Snapshot[MaydayView]) -> Beat | None:
    table = snapshot.view.table
    match event:
        case ev.Briefed() if snapshot.lone:
            return Beat(
                2.4, ((0, "suspense"), (ROLE_TURNS[0], "flip"), (ROLE_TURNS[1], "reveal")), verdict=ROLE_TURNS[1]
            )
        case ev.Dealt():
            deals = ((0.1 + 0.06 * index, "deal") for index in range(9))
            return Beat(4.6, ((0, "shuffle"), *deals, (FIRST_TURNS[0], "flip")), verdict=FIRST_TURNS[1])
        case ev.PhaseBegan():
            return Beat(2.0, ((0, "reveal"),), still=0.5)
        case ev.SkirmishBegan():
            return Beat(0.7, ((0, "slide"),))
        case ev.LookCalled(look) if not look.position:
            return Beat(0.5, ((0, "tick"),))
        case ev.LookSkipped():
            return Beat(0.6, ((0, "refuse"),))
        case ev.Picked():
            return Beat(0.6, ((0, "slide"),))
        case ev.Claimed():
            exposed = reactions.exposure(snapshot.view)
            gasp = [(0.9, "sting-lie" if exposed.caught else "bad")] if exposed else []
            return Beat(0.8, ((0.75, "tile"), *gasp))
        case ev.VoteCast() if not snapshot.own_screens:  # Votes from phones are covered as they arrive.
            return Beat(0.18, ((0, "chip"),))
        case ev.Tallied(passed=passed):
            result = [(RESULT_LANDS, name) for name in (["sting-cleared"] if passed else ["punch", "sting-guilty"])]
            return Beat(2.4, ((0, "suspense"), (VOTES_TURN[0], "vote"), *result), verdict=VOTES_TURN[1])
        case ev.Promoted() | ev.Dropped():
            return Beat(1.3, ((0, "deal"), (0.9, "chip")), still=0.5)
        case ev.Admitted():
            return Beat(1.6, ((0, "deal"), (0.6, "slide")))
        case ev.Entered(_, team):
            flips = ((start, "flip") for start in TURNS)
            verdict = (VERDICT - 0.02, "door"), (VERDICT, _entry_sting(team, snapshot.view))
            return Beat(5.6, ((0, "shuffle"), (0.58, "suspense"), *flips, *verdict), verdict=VERDICT)
        case Ended() if table.intruder:
            return Beat(5.0, ((0, "alarm"),), still=0.5, verdict=0.5)
        case Ended() if recent.decided(table):
            return Beat(2.6, verdict=0.4)
        case Remark(speaker):
            return Beat(1.5 if snapshot.player(speaker).bot else 0.4, ((0, "talk"),))
        case Peeked() | Hinted() | Substituted() | Resigned():
            return Beat(1.0, ((0, "tick"),))
    return None


def _entry_sting(team: Team, view: MaydayView) -> str:
    if team is Team.INFILTRATOR:
        return "sting-guilty"
    exposed = reactions.exposure(view)
    return "sting-lie" if exposed and exposed.caught else "sting-cleared"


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
