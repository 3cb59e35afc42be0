"""What can happen. A secret event comes just before the public one that it lies behind."""

from dataclasses import dataclass

from game.core.model import Event
from game.getaway.pieces import Card, Cards, Laid, Line, Room, Slot


@dataclass(frozen=True, slots=True)
class RoomChosen(Event):
    """Secret."""

    room: Room


@dataclass(frozen=True, slots=True)
class Hid(Event):
    pass


@dataclass(frozen=True, slots=True)
class KeyChosen(Event):
    """Secret."""

    key: Card


@dataclass(frozen=True, slots=True)
class Boxed(Event):
    pass


@dataclass(frozen=True, slots=True)
class OfferChosen(Event):
    """Secret."""

    offer: tuple[Laid, ...]


@dataclass(frozen=True, slots=True)
class Offered(Event):
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Waited(Event):
    pass


@dataclass(frozen=True, slots=True)
class Outburst(Event):
    hand: Cards


@dataclass(frozen=True, slots=True)
class Removed(Event):
    card: Card | None


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The declaration: the cards that turn up, maybe none, in the order in which they resolve."""

    cards: tuple[Laid, ...]


@dataclass(frozen=True, slots=True)
class Resolved(Event):
    """An opened card has had its effect and leaves its slot."""

    laid: Laid


@dataclass(frozen=True, slots=True)
class Looted(Resolved):
    pass


@dataclass(frozen=True, slots=True)
class Fed(Resolved):
    distrust: int


@dataclass(frozen=True, slots=True)
class Infiltrated(Resolved):
    taken: Card | None


@dataclass(frozen=True, slots=True)
class Lit(Resolved):
    line: Line
    found: bool


@dataclass(frozen=True, slots=True)
class Filmed(Resolved):
    room: Room
    found: bool


@dataclass(frozen=True, slots=True)
class Distrusted(Event):
    lies: int
    distrust: int


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    """The offer is over. The cards still in `slots`, maybe none, go unseen to the discard pile."""

    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Raided(Event):
    room: Room
    found: bool


@dataclass(frozen=True, slots=True)
class Continued(Event):
    turn: int
