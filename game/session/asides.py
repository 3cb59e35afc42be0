"""What players do beside the moves: talk, take an answer back, take a hint, resign or leave. Each goes on record."""

from game.core.model import Hinted, Remark, Resigned, Seat, Substituted
from game.session.match_flow import MatchFlow
from game.session.snapshot import AnySnapshot
from game.session.states import AllClear, AtCurtain, InPrivate, Resting, Waiting
from game.session.timing import Rest


def say(flow: MatchFlow, remark: Remark) -> None:
    if flow.settled:
        flow.host.say(remark)
        flow.carry_on()


def say_line(flow: MatchFlow, remark: Remark) -> None:
    """Say one of a snapshot's lines or, if it goes with a move, keep it ready. Any other is ignored."""
    offered = (*flow.snapshot().lines, *flow.seat_snapshot(remark.speaker).lines)
    line = next((line for line in offered if line.remark == remark), None)
    if line and line.with_move:
        flow.pending.toggle(remark)
        flow.refresh()
    elif line:
        say(flow, remark)


def take_back(flow: MatchFlow) -> None:
    """Undo the last answer that can still be undone. The table is told."""
    if not flow.host.correctable:
        return
    match flow.state:
        case Resting() | Waiting() | AtCurtain() | AllClear():
            flow.host.correct()
            flow.playback.jump_to_end()
            flow.playback.rest = Rest.NONE
            flow.advance(stay=True)
        case InPrivate(visit) if visit.deciding:
            flow.host.correct()  # An answer from earlier in this visit, which the table has not shown.
            flow.visits.open(visit)


def take_hint(flow: MatchFlow, elsewhere: bool = False) -> AnySnapshot | None:
    """Note that a lone player asks for advice, and give the snapshot to advise on. Among others there is none.

    It is given only where the player's secrets are: at the computer, or `elsewhere` on a screen of their own.
    """
    seat = flow.access.lone_seat
    if not seat or elsewhere != flow.access.plays_elsewhere(seat):
        return None
    if elsewhere:
        snapshot = flow.seat_snapshot(seat)
    else:
        snapshot = flow.private_snapshot() if isinstance(flow.state, InPrivate) else flow.snapshot()
    if not snapshot.prompt:
        return None
    if (len(flow.host.match.moves), Hinted(seat)) not in flow.host.match.asides:
        flow.host.note(Hinted(seat))
        if isinstance(flow.state, Waiting):
            flow.playback.jump_to_end()  # Only the player is there to be told.
            flow.refresh()
    return snapshot


def resign(flow: MatchFlow, seat: Seat) -> None:
    if flow.settled:
        flow.host.seal()
        flow.host.note(Resigned(seat))
        flow.playback.rest = Rest.NONE
        flow.carry_on()


def substitute(flow: MatchFlow, change: Substituted) -> None:
    """Hand a seat to a bot, or back to its player."""
    if flow.settled:
        flow.host.substitute(change, flow.text.game)
        if change.bot and isinstance(flow.running, Waiting):
            flow.playback.rest = Rest.NONE  # The table was waiting only for the player who has gone.
        flow.carry_on()
