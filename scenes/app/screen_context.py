"""All that a game's screens are given, and what they must be."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from assets.phrases import Phrase
from game.core.model import Event, Move, Remark, Seat, View
from game.core.settings import Settings
from game.core.setup import Player
from scenes.ui.canvas import Canvas
from scenes.ui.scene_stack import SceneStack

V = TypeVar("V", bound=View[Any, Any])


class Cue(Enum):
    """What the table is doing."""

    PLAYING = auto()  # `event` is being animated.
    RESTING = auto()  # Until `acts.proceed`.
    THINKING = auto()  # A bot, or a forced move, is about to move.
    DECIDING = auto()  # A human decides here: `acts.play`, `acts.play_together` or, for a ballot, `acts.hand_over`.
    HANDING = auto()  # A human's private decision waits for `acts.hand_over`.
    STILL = auto()  # A replay at rest.


class Commands:
    """What a screen can ask for. A replay grants none of it."""

    def play(self, move: Move) -> None: ...

    def play_together(self, moves: Mapping[Seat, Move]) -> None: ...

    def say(self, remark: Remark) -> None: ...

    def proceed(self) -> None: ...

    def hand_over(self) -> None: ...

    def correct(self) -> None: ...

    def hide(self) -> None:
        """Leave a private screen without moving."""

    def ask_secrets(self) -> None: ...

    def open_log(self) -> None: ...

    def open_help(self) -> None: ...

    def open_menu(self) -> None: ...

    def task(self) -> Phrase | None:
        """What the coach of a guided game wants done now, for the prompt bar to show."""
        return None


@dataclass
class ScreenContext(Generic[V]):
    """One viewer's place at a game. Its owner changes the fields; screens only read them."""

    stack: SceneStack
    commands: Commands
    settings: Settings
    players: tuple[Player, ...]
    # While an event plays, `view` includes it already and `before` does not. Otherwise they are the same.
    view: V
    before: V
    cue: Cue = Cue.STILL
    event: Event | None = None
    # The event's progress, from 0 to 1. It changes between draws, so read it only inside `Canvas.moving`.
    t: float = 0
    # A replay: the viewer's secrets lie face up on the table, and the strip from y=940 down is not the game's to draw.
    replay: bool = False
    # Nobody else is there: no curtain, and the table's view is this player's own.
    lone: bool = False
    # Of a simultaneous decision: the humans yet to move, and whether they do so behind the curtain.
    voters: tuple[Seat, ...] = ()
    by_ballot: bool = False
    may_correct: bool = False
    may_talk: bool = False
    # A private screen starts with its secrets face up: alone, later in the same visit, or for a picture.
    face_up: bool = False

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players, 1) if not player.bot)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def name(self, seat: Seat) -> str:
        return self.players[seat - 1].name


class Screen(Generic[V]):
    """A game's part of the window. It keeps nothing but the choice being made."""

    def __init__(self, context: ScreenContext[V]) -> None:
        self.context = context

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> None:
        """Called on every frame, for a screen's own timers. Call `stage.refresh` when one changes the picture."""

    def skip(self) -> bool:
        """A press is about to be delivered. Return True if it ended an animation of the screen's own instead."""
        return False

    def back(self) -> bool:
        """Esc, at the table. Return True if it closed something."""
        return False


class Beat(NamedTuple):
    """How an event is played."""

    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # Each with the progress at which it starts.
    still: float = 1  # The progress that is shown, unmoving, with reduced motion.


class Rest(Enum):
    NONE = auto()
    # Nothing happens by itself before the next move: no bot moves and no curtain falls until someone presses.
    BEFORE_NEXT_MOVE = auto()
    # Not even the rest of this move's events play until someone presses.
    NOW = auto()


class TableScreen(Screen[V]):
    """Draws any viewer's view at any move."""

    def beat(self, event: Event) -> Beat | None:
        """Asked once the sitting holds the event. None shows nothing."""
        raise NotImplementedError

    def rest(self, event: Event) -> Rest:
        return Rest.NONE

    def reset(self) -> None:
        """The position has moved on, so forget the choice being made."""
