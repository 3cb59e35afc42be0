"""Seats that gain and lose a screen of their own, such as a phone, in the middle of a match."""

from game.core.model import Peeked, Seat
from game.session.match_flow import MatchFlow
from game.session.states import AtCurtain, Opening, Over, Thinking, Waiting


def use_own_screens(flow: MatchFlow, present: frozenset[Seat], absent: frozenset[Seat]) -> None:
    """Say which seats have a screen of their own. A curtain that waits for one of them is lifted."""
    access = flow.access
    if (present, absent) == (access.own_screens, access.absent_screens):
        return
    if flow.pending.private_seat in present - access.own_screens and flow.pending.asked:
        flow.pending.ask()  # A liar's time to think starts when the secret is in sight.
    viewer = access.viewer
    access.own_screens = present
    access.absent_screens = absent
    flow.pending.seal_if_on_an_own_screen()
    state = flow.running
    if access.viewer != viewer:
        _change_viewer(flow)
    elif isinstance(state, AtCurtain) and state.visit.deciding and state.visit.seat in present:
        flow.return_to_table()
    else:
        flow.refresh()


def note_phone(flow: MatchFlow, seat: Seat) -> None:
    """Save that a phone is about to be sent a seat's secrets. A table at rest logs it, and interrupts nobody."""
    settled = flow.settled
    flow.host.note(Peeked(seat, phone=True))
    if settled:
        flow.playback.jump_to_end()
        flow.refresh()


def _change_viewer(flow: MatchFlow) -> None:
    """Go between a lone player's view and the table's. Any visit ends, since it was made for the other."""
    flow.playback.change_viewer(flow.running)
    if isinstance(flow.running, Opening | Thinking | Waiting | Over):
        flow.refresh()
    else:
        flow.advance(stay=True)
