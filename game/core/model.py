"""The words that every game shares: seats, moves, events, decisions and views."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.setup import Level

Seat = int  # From 1, clockwise.


class Onlooker(Enum):
    TABLE = "table"
    HINDSIGHT = "hindsight"


TABLE = Onlooker.TABLE
HINDSIGHT = Onlooker.HINDSIGHT
Viewer = Seat | Onlooker


class Move(NamedTuple):
    verb: str
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, verb: str, *words: object) -> "Move":
        return cls(verb, tuple(map(str, words)))

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `audience` holds the seats that witness it; None means the whole table."""

    audience: frozenset[Seat] | None = field(default=None, kw_only=True)
    # Showing such an event gives a secret away, so nothing before it can be taken back.
    reveals: ClassVar[bool] = False

    def seen_by(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer is HINDSIGHT or viewer in self.audience


def only(*seats: Seat) -> frozenset[Seat]:
    """An audience. With no seats, only hindsight sees the event."""
    return frozenset(seats)


class Outcome(NamedTuple):
    winner: str
    reason: str


@dataclass(frozen=True, slots=True)
class Ended(Event):
    outcome: Outcome
    reveals: ClassVar[bool] = True


class Stance(StrEnum):
    ACCUSE = "accuse"
    VOUCH = "vouch"


_ASK = "ask_"


@dataclass(frozen=True, slots=True)
class Remark(Event):
    """Table talk: public, and no part of the rules. `reason` is a bot's word for why; `about` a seat that it cites.

    Talk that takes no side, such as a question, is the speaker's word for themself, which nobody takes as evidence.
    """

    speaker: Seat
    stance: Stance
    target: Seat
    reason: str = ""
    about: Seat | None = None

    @classmethod
    def neutral(cls, speaker: Seat, reason: str, about: Seat | None = None) -> "Remark":
        return cls(speaker, Stance.VOUCH, speaker, reason=reason, about=about)

    @classmethod
    def question(cls, asker: Seat, topic: str, asked: Seat) -> "Remark":
        return cls.neutral(asker, f"{_ASK}{topic}", asked)

    @property
    def topic(self) -> str | None:
        """What it asks, if it is a question."""
        asks = self.reason.startswith(_ASK) and self.speaker == self.target
        return self.reason.removeprefix(_ASK) if asks else None

    @property
    def addressee(self) -> Seat | None:
        """The other player whom it asks or speaks of, and who may answer."""
        seat = self.about if self.topic else self.target
        return None if seat == self.speaker else seat


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    """The last answer was taken back, to be given again."""


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    """A seat's secrets were opened, and no move came of it. With `phone`, a phone began to be sent them."""

    seat: Seat
    phone: bool = False


@dataclass(frozen=True, slots=True)
class Hinted(Event):
    """A seat was shown what good play would do."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Substituted(Event):
    """A bot of that level took a human's seat or, with None, handed it back."""

    seat: Seat
    bot: Level | None


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    """A seat gave up the game for its side."""

    seat: Seat


# What happens at the table beside the moves. All of it is public.
Aside = Remark | Corrected | Peeked | Hinted | Substituted | Resigned
RESIGNED = "resigned"  # The reason of an outcome, in any game.


class Mode(Enum):
    PUBLIC = "public"
    PRIVATE = "private"
    SIMULTANEOUS = "simultaneous"


class Decision(NamedTuple):
    """Who moves next. It follows from public facts alone."""

    seat: Seat
    kind: str
    mode: Mode
    # Made in the same visit behind the curtain as this seat's previous move.
    continues: bool = False
    # The table can tell that there is no choice: one move is legal, or all end the game alike.
    forced: bool = False
    # Of a simultaneous decision: everyone who has yet to move, in order, from `seat` on.
    waiting: tuple[Seat, ...] = ()
    # Bots speak their mind before it.
    debated: bool = False
    # It leaves nothing on the table to see, so the next player's curtain may follow at once.
    unseen: bool = False


class Table(Protocol):
    """Everything public."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def decision(self) -> Decision | None: ...

    def after(self, event: Event) -> Self: ...


T = TypeVar("T", bound=Table)
T_contra = TypeVar("T_contra", bound=Table, contravariant=True)


class Secrets(Protocol[T_contra]):
    """The secrets that someone has witnessed. `table` is the table before the event."""

    def after(self, event: Event, table: T_contra) -> Self: ...


K = TypeVar("K", bound=Secrets)  # type: ignore[type-arg]


@dataclass(frozen=True, slots=True)
class View(Generic[T, K]):
    """What one viewer knows. It starts blank and only ever learns from events addressed to that viewer."""

    viewer: Viewer
    table: T
    known: K
    events: tuple[Event, ...] = ()

    def __hash__(self) -> int:
        # Views are the keys of caches, and hashing every event would cost more than those save.
        return hash((self.viewer, len(self.events), self.events[-1:]))

    def after(self, event: Event) -> Self:
        if not event.seen_by(self.viewer):
            return self
        known = self.known.after(event, self.table)
        return type(self)(self.viewer, self.table.after(event), known, (*self.events, event))


@dataclass(frozen=True, slots=True)
class State(Generic[T, K]):
    """The whole truth. Only the rules and the match hold one."""

    table: T
    secrets: K

    def after(self, event: Event) -> Self:
        return type(self)(self.table.after(event), self.secrets.after(event, self.table))
