"""How the table reacts to the latest event. Only public facts are read, so that no face is a tell."""

from collections import Counter
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Peeked, Seat
from game.mayday import events as ev
from game.mayday.notebook import ClashKind, clashes
from game.mayday.view import MaydayView
from scenes.flow.log import Players
from scenes.mayday.text import recent, words


class Exposure(NamedTuple):
    """Tiles on `owner`'s cards that cannot all be true. One of the `suspects` has lied."""

    owner: Seat
    suspects: tuple[Seat, ...]

    def said(self, players: Players) -> Phrase:
        if len(self.suspects) == 1:
            return Phrase("mayday.prompt.caught", name=words.name(players, self.suspects[0]))
        key = "dispute" if len(self.suspects) == 2 else "clash"
        return Phrase(f"mayday.prompt.{key}", names=words.names(players, self.suspects))


def exposure(view: MaydayView) -> Exposure | None:
    """Find the lie that the latest tile or entry has brought to light."""
    table, event = view.table, recent.latest(view)
    if isinstance(event, ev.Claimed):
        found = [clash for clash in clashes(table) if event.tile in clash.tiles]
    elif isinstance(event, ev.Entered) and not recent.decided(table):
        own = (clash for clash in clashes(table) if clash.kind is ClashKind.COCKPIT)
        found = [clash for clash in own if clash.tiles[0].target == event.seat]
        found += [clash for clash in clashes(table) if any(tile.looker == event.seat for tile in clash.tiles)]
    else:
        return None
    exposures = (
        Exposure(clash.tiles[0].target, tuple(tile.looker for tile in clash.tiles if tile.looker not in table.cockpit))
        for clash in found
    )
    return min(exposures, key=lambda each: len(each.suspects), default=None)


def moods(view: MaydayView) -> dict[Seat, str]:
    """Give the mood of each face that is not calm."""
    table = view.table
    if table.intruder:
        return {seat: "smug" if seat == table.intruder else "shocked" for seat in table.seats}
    if recent.decided(table):
        return {seat: "glad" if seat in table.cockpit else "angry" for seat in table.seats}
    found: dict[Seat, str] = {}
    if isinstance(event := recent.latest(view), ev.Entered):
        found[event.seat] = "glad"
    if tally := recent.tally(view):
        found[tally.holder] = "glad" if tally.passed else "hurt"
    if exposed := exposure(view):
        found.setdefault(exposed.owner, "shocked")
        found |= dict.fromkeys(exposed.suspects, "sheepish" if len(exposed.suspects) == 1 else "angry")
    return found


def peeks(view: MaydayView) -> Counter[Seat]:
    """Count how often each seat's secrets were opened with no move to make."""
    return Counter(event.seat for event in view.events if isinstance(event, Peeked))
