"""What a game's scenes offer to the shell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.model import Decision, Event, Seat
from game.core.setup import Player, Setup
from scenes.app.screen_context import Screen, ScreenContext, TableScreen, V
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import Colour
from scenes.ui.widgets import Style

Players = Sequence[Player]


class LogEntry(NamedTuple):
    """An entry of the public log, pictured by a piece of art or else by a seat's emblem."""

    event: Event
    text: Phrase
    detail: Phrase | None = None
    art: str | None = None
    seat: Seat | None = None


class Lie(NamedTuple):
    event: Event  # The very event of the view that told it.
    seat: Seat
    text: Phrase


class Verdict(NamedTuple):
    art: str
    headline: Phrase
    story: Phrase
    sound: str = "ending"


class Page(NamedTuple):
    """Of How to play. `picture` gets a 760x640 box on the game's own dark colour."""

    title: Phrase
    paragraphs: tuple[Phrase, ...]
    picture: Callable[[Canvas, Box], None]
    rulings: tuple[Phrase, ...] = ()


class LessonStep(NamedTuple):
    """A move of a guided game. The coach says `say` first. A human's move needs a `do`, which stays in sight."""

    move: str
    say: Phrase | None = None
    do: Phrase | None = None


class Lesson(NamedTuple):
    """One scripted game, played to its end. The players marked as bots follow the steps."""

    setup: Setup
    steps: tuple[LessonStep, ...]
    closing: Phrase


class GameUI(ABC, Generic[V]):
    game: Game
    title: Phrase
    minutes: Phrase
    dark: Colour  # For panels, under cream text.
    style: Style  # Of buttons that suit the game's box.
    votes = False  # Set-up offers a way of voting.

    @property
    def id(self) -> str:
        """Also the name of its folder of art, which has a 740x556 `box`."""
        return self.game.rules.id

    @abstractmethod
    def draw_logo(self, ui: Canvas, box: Box) -> None:
        """The lettering on the game's box, which has been drawn at full size in `box`."""

    def role(self, seat: Seat) -> Phrase | None:
        """What a seat plays, where everyone knows it."""
        return None

    @abstractmethod
    def side(self, side: str) -> Phrase:
        """The name of one of the rules' sides."""

    @abstractmethod
    def draw_house_rules(self, ui: Canvas, box: Box, options: dict[str, Any], seats: int) -> None:
        """Controls that change `options` in place, in a 520x400 box on cream."""

    @abstractmethod
    def table(self, context: ScreenContext[V]) -> TableScreen[V]: ...

    @abstractmethod
    def private(self, context: ScreenContext[V], decision: Decision) -> Screen[V]:
        """Drawn inside the shell's frame, from y=130 down."""

    @abstractmethod
    def secrets(self, context: ScreenContext[V]) -> Screen[V]:
        """My secrets. Like a private screen, but with no move to make."""

    @abstractmethod
    def errand(self, view: V, decision: Decision, players: Players) -> Phrase:
        """What the curtain says that the player is about to do, from the table's view."""

    @abstractmethod
    def log(self, view: V, players: Players) -> list[LogEntry]:
        """The public events, oldest first."""

    @abstractmethod
    def progress(self, view: V) -> Phrase:
        """A few words on how far the game has come."""

    @abstractmethod
    def verdict(self, view: V, players: Players) -> Verdict: ...

    @abstractmethod
    def draw_secrets(self, ui: Canvas, box: Box, view: V, players: Players) -> None:
        """Every secret of a finished game face up, in a 900x690 box on the game's dark colour."""

    @abstractmethod
    def lies(self, view: V, players: Players) -> list[Lie]:
        """From hindsight's view, oldest first."""

    def rematch(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return players

    @abstractmethod
    def pages(self, options: Mapping[str, Any], seats: int) -> list[Page]: ...

    @abstractmethod
    def lesson(self, you: str) -> tuple[Lesson, ...]:
        """The guided first game, for a learner of that name."""


AnyGameUI = GameUI[Any]
