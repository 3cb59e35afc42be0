"""How a seat reaches its secrets. The flow is handed one of these, and never asks which."""

from game.core.match import Match
from game.core.model import TABLE, Seat, Viewer
from scenes.flow.states import AllClear, AtCurtain, InPrivate, Visit


class SeatAccess:
    """Players share the screen, and take turns behind a curtain."""

    viewer: Viewer = TABLE  # Whose view the table shows.
    watched = True  # Others are in the room: an unattended private screen closes, and a look is announced.
    own_screens: frozenset[Seat] = frozenset()
    # Seats whose own screen is out of reach for now. They may use the curtain, but it never falls for them by itself.
    absent_screens: frozenset[Seat] = frozenset()

    def enter(self, visit: Visit) -> AtCurtain | InPrivate:
        return AtCurtain(visit)

    def leave(self, visit: Visit, until: float) -> AllClear | None:
        """Give what stands between a finished visit and the table, if anything."""
        return AllClear(visit, until)

    def interrupt(self, visit: Visit, until: float) -> AtCurtain | AllClear | None:
        """Give what replaces a private screen that is hidden. A player with a move to make can open it again."""
        return AtCurtain(visit) if visit.deciding else self.leave(visit, until)

    def has_own_screen(self, seat: Seat) -> bool:
        """Tell whether a seat sees its secrets and answers somewhere else, and so needs no visit."""
        return seat in self.own_screens


class Alone(SeatAccess):
    """One human plays against bots, on their own seat's view and with no curtain."""

    watched = False

    def __init__(self, seat: Seat) -> None:
        self.viewer = seat

    def enter(self, visit: Visit) -> InPrivate:
        return InPrivate(visit)

    def leave(self, visit: Visit, until: float) -> None:
        return None

    def interrupt(self, visit: Visit, until: float) -> None:
        return None


def access_for(match: Match) -> SeatAccess:
    """Choose by who sat down at the start, since a player whose seat a bot has taken may still be in the room."""
    humans = [seat for seat, player in enumerate(match.setup.players, 1) if not player.bot]
    return Alone(humans[0]) if len(humans) == 1 else SeatAccess()
