"""How each seat reaches its secrets: behind the curtain, straight away when alone, or on a screen of its own."""

from dataclasses import dataclass

from game.core.match import Match
from game.core.model import TABLE, Seat, Viewer


@dataclass
class SeatAccess:
    lone_seat: Seat | None = None  # The only human's, in a game against bots.
    own_screens: frozenset[Seat] = frozenset()
    # Seats whose own screen is out of reach for now. They may use the curtain, but it never falls for them by itself.
    absent_screens: frozenset[Seat] = frozenset()

    @property
    def viewer(self) -> Viewer:
        """Whose view the table shows. A lone player who holds their secrets elsewhere leaves it to the room."""
        if self.lone_seat and not self.plays_elsewhere(self.lone_seat):
            return self.lone_seat
        return TABLE

    @property
    def watched(self) -> bool:
        """Whether others may be in the room: an unattended private screen then closes, and a look is announced."""
        return self.viewer is TABLE

    def has_own_screen(self, seat: Seat) -> bool:
        """Tell whether a seat sees its secrets and answers somewhere else, and so needs no visit."""
        return seat in self.own_screens

    def plays_elsewhere(self, seat: Seat) -> bool:
        """Tell whether a seat has a screen of its own, even one that is out of reach."""
        return seat in self.own_screens or seat in self.absent_screens


def access_for(match: Match) -> SeatAccess:
    """Choose by who sat down at the start, since a player whose seat a bot has taken may still be in the room."""
    humans = [seat for seat, player in enumerate(match.setup.players, 1) if not player.bot]
    return SeatAccess(lone_seat=humans[0] if len(humans) == 1 else None)
