"""How the table reacts to the latest event. Only public facts are read, so that no face is a tell."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Peeked, Seat
from game.mayday import events as ev
from game.mayday.notebook import clashes, proven_tiles
from game.mayday.pieces import Team, Tile
from game.mayday.text import recent, words
from game.mayday.view import MaydayView, Table
from game.session.log import Players
from game.session.snapshot import Snapshot


class Exposure(NamedTuple):
    """Tiles on `owner`'s cards that cannot all be true. One of the `suspects` has lied or, if `caught`, each has."""

    owner: Seat
    suspects: tuple[Seat, ...]
    lies: tuple[Tile, ...] = ()  # Proven.

    @property
    def caught(self) -> bool:
        return bool(self.lies)

    def said(self, players: Players) -> Phrase:
        names = words.names(players, self.suspects)
        if self.caught:
            return Phrase("mayday.prompt.caught", names=names, count=len(self.suspects))
        return Phrase(f"mayday.prompt.{'dispute' if len(self.suspects) == 2 else 'clash'}", names=names)

    def spelled_out(self, players: Players) -> Phrase:
        """Say who is caught, and what the first of the lies was."""
        lie = self.lies[0]
        (truth,) = set(Team) - {lie.claim}
        return Phrase(
            "mayday.close_up.lie",
            caught=self.said(players),
            name=words.name(players, lie.looker),
            target=words.name(players, lie.target),
            face=words.team(lie.claim),
            truth=words.team(truth),
        )

    def proof(self, table: Table, players: Players) -> Phrase:
        """Say how the door, and the tiles of those who have passed it, prove the first of the lies."""
        lie = self.lies[0]
        target = words.name(players, lie.target)
        trusted = [tile for tile in table.tiles if tile.target == lie.target and tile.looker in table.cockpit]
        if witnesses := [tile.looker for tile in trusted if tile.position is lie.position]:
            who = words.names(players, witnesses)
            return Phrase("mayday.close_up.proof_card", names=who, count=len(witnesses), target=target)
        names = words.names(players, (tile.looker for tile in trusted if tile.claim is lie.claim))
        if lie.target in table.cockpit and lie.claim is Team.INFILTRATOR:
            return Phrase("mayday.close_up.proof_door", names=names, target=target)
        return Phrase("mayday.close_up.proof_row", names=names, face=words.team(lie.claim))


def exposure(view: MaydayView) -> Exposure | None:
    """Find the lie that the latest tile or entry has brought to light. Reasoning across rows is the players' game."""
    table = view.table
    event = recent.latest(view)
    if isinstance(event, ev.Claimed):
        return _news(table._replace(tiles=table.tiles[:-1]), table)
    # An entry that leaves nobody to look is followed at once by word of that.
    entered = isinstance(event, ev.Entered) or (isinstance(event, ev.LookSkipped) and not event.holder)
    if entered and not recent.decided(table):
        return _news(table._replace(cockpit=table.cockpit[:-1]), table)
    return None


def caught(snapshot: Snapshot[MaydayView]) -> Exposure | None:
    """Find the proven lie that stops the show. With memory aids off, the players must find it themselves."""
    exposed = exposure(snapshot.view) if snapshot.memory_aids else None
    return exposed if exposed and exposed.caught else None


@lru_cache(maxsize=4)
def proven_lies(table: Table) -> tuple[Tile, ...]:
    return tuple(tile for tile, true in proven_tiles(table).items() if not true)


def known_lies(snapshot: Snapshot[MaydayView], table: Table) -> tuple[Tile, ...]:
    """List the proven lies that the table is told of, which is none with memory aids off."""
    return proven_lies(table) if snapshot.memory_aids and table.cockpit else ()


@lru_cache(maxsize=4)
def clashing(table: Table) -> tuple[tuple[Tile, ...], ...]:
    """List the sets of tiles that cannot all be true."""
    return tuple(clash.tiles for clash in clashes(table))


@lru_cache(maxsize=4)  # The faces ask on every frame of an animation.
def _news(before: Table, table: Table) -> Exposure | None:
    """Name whoever is newly caught, or else the fewest players who are newly at odds."""
    known = proven_tiles(before)
    false = [tile for tile, true in proven_tiles(table).items() if not true and tile not in known]
    if false:
        return Exposure(false[0].target, tuple(dict.fromkeys(tile.looker for tile in false)), lies=tuple(false))
    old = _disputes(before)
    fresh = (each for each in _disputes(table) if each not in old)
    return min(fresh, key=lambda each: len(each.suspects), default=None)


def _disputes(table: Table) -> list[Exposure]:
    """List the clashes that no tile known to be false explains, without the tiles known to be true."""
    proven = proven_tiles(table)
    return [
        Exposure(clash.tiles[0].target, tuple(tile.looker for tile in clash.tiles if tile not in proven))
        for clash in clashes(table)
        if all(proven.get(tile, True) for tile in clash.tiles)
    ]


def moods(view: MaydayView, aids: bool = True) -> dict[Seat, str]:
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
    if aids and (exposed := exposure(view)):
        found.setdefault(exposed.owner, "shocked")
        found |= dict.fromkeys(exposed.suspects, "sheepish" if exposed.caught else "angry")
    return found


@lru_cache(maxsize=4)  # Each face asks.
def peeks(view: MaydayView) -> Counter[Seat]:
    """Count how often each seat's secrets were opened with no move to make."""
    return Counter(event.seat for event in view.events if isinstance(event, Peeked))
