"""What a game must provide, and the one way in which a move is applied."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic

from assets.phrases import Phrase
from game.core.errors import BadSetup, IllegalMove
from game.core.model import Decision, Event, K, Move, Seat, State, T, View, Viewer


class Play(Generic[T, K]):
    """A move in the making. The state changes only by emitting events, so views can never drift from it."""

    def __init__(self, state: State[T, K]) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    def table(self) -> T:
        return self.state.table

    @property
    def secrets(self) -> K:
        return self.state.secrets

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = self.state.after(event)
            self.events.append(event)


class Rules(ABC, Generic[T, K]):
    id: str
    seat_counts: range
    sides: tuple[str, str]
    chance_keys: tuple[str, ...] = ()
    # Options that are left out unless they are given, so that a record without them stays as it is.
    optional_options: tuple[str, ...] = ()

    @abstractmethod
    def default_options(self, seats: int) -> dict[str, Any]: ...

    @abstractmethod
    def read_option(self, name: str, value: Any, seats: int) -> Any:
        """The option in its plain, canonical form, or BadSetup. Scalars may arrive as typed text."""

    def deal(self, seats: int, rng: Random) -> dict[str, Any]:
        """Fresh chance outcomes, under `chance_keys`."""
        return {}

    def read_chance(self, chance: Mapping[str, Any], seats: int) -> dict[str, Any]:
        """The chance outcomes in their plain, canonical form, or BadSetup."""
        return {}

    @abstractmethod
    def blank(self, seats: int, options: Mapping[str, Any]) -> tuple[T, K]:
        """The table before anything has happened, and no secrets."""

    def open(self, play: Play[T, K], chance: Mapping[str, Any]) -> None:
        """Emit whatever happens before the first move."""

    @abstractmethod
    def legal(self, table: T, known: K) -> tuple[Move, ...]:
        """The legal moves, given what the seat to move knows."""

    @abstractmethod
    def resolve(self, play: Play[T, K], move: Move) -> None:
        """Emit the events of a legal move."""

    @abstractmethod
    def objection(self, table: T, known: K, decision: Decision, move: Move) -> Phrase:
        """Why an illegal move is illegal, without listing the legal ones."""

    @abstractmethod
    def side(self, known: K, seat: Seat) -> str | None:
        """The side that a seat plays for, if known."""

    def reveals(self, move: Move) -> bool:
        """Tell whether a move shows the table something that another seat has kept secret."""
        return False

    def candidates(self, table: T) -> tuple[Move, ...]:
        """List the moves that a prompt shows whether or not they are legal. The legal ones are always added."""
        return ()

    def why_barred(self, table: T, known: K, move: Move, names: Sequence[str]) -> Phrase:
        """Tell a player why one of the candidates cannot be made. `names` are the players', seat by seat."""
        assert table.decision
        return self.objection(table, known, table.decision, move)

    def spell(self, word: str) -> str:
        """A lower-case word of a move in its canonical spelling."""
        return word

    def parse(self, text: str) -> Move:
        words = plain(text).split()
        if not words:
            raise IllegalMove(Phrase("rules.empty_move"))
        return Move(words[0], tuple(map(self.spell, words[1:])))

    def read_options(self, options: Mapping[str, Any], seats: int) -> dict[str, Any]:
        if seats not in self.seat_counts:
            counts = self.seat_counts
            cause = Phrase("rules.seat_count", count=len(counts), least=counts[0], most=counts[-1], seats=seats)
            raise BadSetup("players", cause)
        read = self.default_options(seats)
        known = (*read, *self.optional_options)
        for name, value in options.items():
            if name not in known:
                raise BadSetup(name, Phrase("rules.unknown_option", option=name, known=known))
            read[name] = self.read_option(name, value, seats)
        return read

    def blank_view(self, seats: int, options: Mapping[str, Any], viewer: Viewer) -> View[T, K]:
        return View(viewer, *self.blank(seats, options))

    def start(
        self, seats: int, options: Mapping[str, Any], chance: Mapping[str, Any]
    ) -> tuple[State[T, K], tuple[Event, ...]]:
        play = Play(State(*self.blank(seats, options)))
        self.open(play, chance)
        return play.state, tuple(play.events)

    def apply(self, state: State[T, K], move: Move) -> tuple[State[T, K], tuple[Event, ...]]:
        decision = state.table.decision
        if decision is None:
            raise IllegalMove(Phrase("rules.over"))
        if move not in self.legal(state.table, state.secrets):
            raise IllegalMove(self.objection(state.table, state.secrets, decision, move))
        play = Play(state)
        self.resolve(play, move)
        return play.state, tuple(play.events)


AnyRules = Rules[Any, Any]


def plain(text: str) -> str:
    """Typed text without its width, case and outer spaces."""
    return unicodedata.normalize("NFKC", text).lower().strip()


def whole_number(value: object) -> int | None:
    """A number, or one typed as text; None for anything else."""
    text = plain(str(value)) if isinstance(value, str | int) else ""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 20 else None


def read_choice(name: str, value: object, choices: Iterable[str]) -> str:
    words = tuple(map(str, choices))
    if not isinstance(value, str) or plain(value) not in words:
        raise BadSetup(name, Phrase("rules.bad_choice", option=name, value=str(value)[:60], choices=words))
    return plain(value)


def wrong_step(seat: Seat, verbs: Sequence[str]) -> Phrase:
    quoted = [f"`{verb}`" for verb in verbs]
    wanted = quoted[0] if len(quoted) == 1 else Phrase("rules.verbs", first=quoted[0], second=quoted[1])
    return Phrase("rules.wrong_step", seat=seat, verbs=wanted)


def wrong_words(example: str) -> Phrase:
    return Phrase("rules.wrong_words", example=f"`{example}`")
