"""The infiltrators, once the game is over, each with the lie that mattered most."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, Seat
from game.mayday import events as ev
from game.mayday.pieces import Team, Tile
from game.mayday.text import words
from game.mayday.text.log import is_false
from game.mayday.view import MaydayView
from game.session.description import Fact
from game.session.log import Players
from game.session.snapshot import Snapshot

# What followed a lie, from the least telling to the most.
SEQUELS = ("nothing", "protected", "punched", "entered")


class Unmasked(NamedTuple):
    seat: Seat
    lie: Tile | None
    sequel: str = "nothing"

    def story(self, players: Players) -> Phrase:
        if not self.lie:
            return Phrase("mayday.unmasking.no_lie")
        target = words.name(players, self.lie.target)
        lie = Phrase(f"mayday.unmasking.lie_{self.lie.claim}", target=target)
        return Phrase(f"mayday.unmasking.then_{self.sequel}", lie=lie, target=target)

    def in_brief(self, players: Players) -> Phrase:
        name = words.name(players, self.seat)
        if not self.lie:
            return Phrase("mayday.overview.never_lied", name=name)
        target = words.name(players, self.lie.target)
        return Phrase("mayday.overview.lied", name=name, target=target, face=words.team(self.lie.claim))

    def fact(self, players: Players) -> Fact:
        text = Phrase("mayday.unmasking.told", name=words.name(players, self.seat), story=self.story(players))
        return Fact(f"unmasked.{self.seat}", text, "mayday/id-infiltrator")


def unmasked(snapshot: Snapshot[MaydayView]) -> list[Unmasked]:
    """List the infiltrators, with any who got in last. There are none to list until the table shows the ending."""
    view = snapshot.view if snapshot.view.viewer is HINDSIGHT else snapshot.hindsight
    return gang(view) if view and snapshot.view.table.outcome else []


def gang(view: MaydayView) -> list[Unmasked]:
    seats = [seat for seat in view.table.seats if view.known.team(seat) is Team.INFILTRATOR]
    return [_worst_lie(view, seat) for seat in sorted(seats, key=lambda seat: seat == view.table.intruder)]


def _worst_lie(view: MaydayView, seat: Seat) -> Unmasked:
    """Choose the lie with the most telling sequel, and of those the latest."""
    lies = (tile for tile in reversed(view.table.tiles) if tile.looker == seat and is_false(tile, view.known))
    told = (Unmasked(seat, lie, sequel_of(view, lie)) for lie in lies)
    return max(told, key=lambda each: SEQUELS.index(each.sequel), default=Unmasked(seat, None))


def sequel_of(view: MaydayView, lie: Tile) -> str:
    """Find whether a lie got what it was after: an ally let through, or an honest player punched."""
    later = view.events[view.events.index(ev.Claimed(lie)) :]
    passed = [event.passed for event in later if isinstance(event, ev.Tallied) and event.holder == lie.target]
    if lie.claim is not Team.HONEST:
        return "punched" if view.known.team(lie.target) is Team.HONEST and not all(passed) else "nothing"
    if lie.target == view.table.intruder:
        return "entered"
    return "protected" if view.known.team(lie.target) is Team.INFILTRATOR and any(passed) else "nothing"
