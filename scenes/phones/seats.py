"""Which phone has which seat. A seat belongs to a phone in one game, never to a name."""

from collections.abc import Collection

from game.core.match import Match
from game.core.model import Peeked
from scenes.phones.store import PhoneStore, Seating


class Seats:
    """Keeps the claims at the latest table, and carries them to the next where the rules of seating allow it.

    `present` always holds the keys of the phones that are there.
    """

    def __init__(self, store: PhoneStore) -> None:
        self._store = store
        self.seating = Seating()
        self._in_set_up = False

    @property
    def claims(self) -> dict[str, str]:
        """Each phone's key, by its player's name."""
        return self.seating.claims

    def known_keys(self) -> list[str]:
        """List the phones that have a seat in any game."""
        return [key for seating in self._seatings() for key in seating.claims.values()]

    # From table to table.

    def open_set_up(self, present: Collection[str]) -> None:
        self.seating = Seating(self._claims_of(present))
        self._in_set_up = True

    def deal(self, game_id: str, match: Match, present: Collection[str]) -> None:
        """Seat the phones at a game that is being dealt. A seat that was taken in its set-up stays reserved."""
        carried = self.claims if self._in_set_up else self._claims_of(present)
        names = {player.name for player in match.players if not player.bot}
        claims = {name: key for name, key in carried.items() if name in names}
        self._sit_at(game_id, Seating(claims, from_the_deal=True))

    def resume(self, game_id: str, match: Match) -> None:
        """Give a game back to the phones that had seats in it, and to no others."""
        self._sit_at(game_id, saved_seating(self._store, game_id, match))

    def leave_table(self) -> None:
        """Go to no table. The claims wait, in case the next is a set-up at which their phones are still there."""
        self._in_set_up = False

    # One phone, in every game.

    def replace_key(self, old: str, new: str) -> None:
        """Let a phone keep its seats in other games under a new key. It gives up any at this table."""
        self.seating.claims = {name: key for name, key in self.claims.items() if key != old}
        for seating in self._seatings():
            seating.claims = {name: new if key == old else key for name, key in seating.claims.items()}

    def forget(self, dead: str) -> None:
        for seating in self._seatings():
            seating.claims = {name: key for name, key in seating.claims.items() if key != dead}

    def _sit_at(self, game_id: str, seating: Seating) -> None:
        self.seating = seating
        self._in_set_up = False
        seating.left_on = True
        if game_id:
            self._store.remember(game_id, seating)

    def _claims_of(self, keys: Collection[str]) -> dict[str, str]:
        return {name: key for name, key in self.claims.items() if key in keys}

    def _seatings(self) -> list[Seating]:
        return [self.seating, *self._store.games.values()]


def saved_seating(store: PhoneStore, game_id: str, match: Match) -> Seating:
    """Find a game's seating. A phone that came after the deal counts only if this record notes its arrival.

    That is because a record from outside may be filed under the name of one that has been deleted.
    """
    seating = store.games.get(game_id, Seating())
    if not seating.from_the_deal:
        arrivals = (aside for _, aside in match.asides if isinstance(aside, Peeked) and aside.phone)
        names = {match.players[arrival.seat - 1].name for arrival in arrivals}
        seating.claims = {name: key for name, key in seating.claims.items() if name in names}
    if not seating.claims:
        seating.held = {}
    return seating
