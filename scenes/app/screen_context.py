"""What a game's screens are given, and what they must be."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from assets.phrases import Phrase
from game.core.model import Event, Move, Remark, Seat
from game.core.prompts import Prompt
from game.core.settings import Pace, Settings
from game.core.setup import Player
from game.session.snapshot import Cue, Snapshot, V
from scenes.ui.layout import Node, Travel
from scenes.ui.motion import span
from scenes.ui.scene_stack import SceneStack

SWITCH = 0.35  # Seconds in which the pieces travel between a close-up and the board.


class Commands:
    """What a screen can ask for. This base grants none of it, as in a replay or a screenshot."""

    def play(self, move: Move) -> None:
        """Answer the prompt that the screen shows."""

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        """Answer all the prompts that the screen shows."""

    def say(self, remark: Remark) -> None: ...

    def say_line(self, remark: Remark) -> None:
        """Say one of the snapshot's lines, or keep it ready to go with the move."""

    def proceed(self) -> None: ...

    def hand_over(self) -> None: ...

    def take_back(self) -> None: ...

    def hide(self) -> None:
        """Leave a private screen without moving."""

    def ask_secrets(self) -> None: ...

    def offers_hints(self) -> bool:
        return False

    def ask_hint(self) -> None: ...

    def open_log(self) -> None: ...

    def open_help(self) -> None: ...

    def open_menu(self) -> None: ...

    def task(self) -> Phrase | None:
        """Give what the coach of a guided game wants done now, for the prompt bar to show."""
        return None


@dataclass
class ScreenContext(Generic[V]):
    """A screen's snapshot and its ways to act. The scene that owns it replaces the snapshot; screens only read."""

    stack: SceneStack
    commands: Commands
    snapshot: Snapshot[V]
    read_settings: Callable[[], Settings] = Settings
    read_progress: Callable[[], float] = float
    on_board: bool = False  # The players have asked for the board in place of a close-up.
    _switched_at: float | None = None

    @property
    def switching(self) -> bool:
        """Whether the pieces are on their way between a close-up and the board."""
        return self._switched_at is not None

    def switch_shot(self) -> None:
        """Go from a close-up to the board, or back. Pieces that are still on their way turn round."""
        self.on_board = not self.on_board
        self.set_off()

    def set_off(self) -> None:
        """Start the pieces on their way from one shot to the other."""
        if self.settings.pace is not Pace.REDUCED:
            self._switched_at = self.stack.now - SWITCH * (1 - self._switched())

    def chosen_shot(self, *, board: Callable[[], Node], close_up: Callable[[], Node]) -> Node:
        """Build the shot that the players have asked for. Just after a switch, keyed pictures travel from the other."""
        left, chosen = (close_up, board) if self.on_board else (board, close_up)
        return self.switched(left, chosen())

    def switched(self, left: Callable[[], Node], shot: Node) -> Node:
        """Bring a shot's keyed pictures from the one that has just been `left`, if they have set off."""
        return Travel(left(), shot, self._switched) if self.switching else shot

    def update(self) -> None:
        """Put the pieces down once they have arrived."""
        if self.switching and self._switched() == 1:
            self._switched_at = None
            self.stack.refresh()

    def _switched(self) -> float:
        return 1 if self._switched_at is None else span(self.stack.now - self._switched_at, 0, SWITCH)

    @property
    def settings(self) -> Settings:
        return self.read_settings()

    @property
    def t(self) -> float:
        """The event's progress, from 0 to 1. It changes between draws, so read it only inside `Moving` or `Travel`."""
        return self.read_progress()

    # Short ways to the snapshot.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def before(self) -> V:
        return self.snapshot.before

    @property
    def event(self) -> Event | None:
        return self.snapshot.event

    @property
    def cue(self) -> Cue:
        return self.snapshot.cue

    @property
    def prompt(self) -> Prompt | None:
        return self.snapshot.prompt

    @property
    def players(self) -> tuple[Player, ...]:
        return self.snapshot.players

    def player(self, seat: Seat) -> Player:
        return self.snapshot.player(seat)

    def name(self, seat: Seat) -> str:
        return self.snapshot.name(seat)


class Screen(Generic[V]):
    """A game's part of the window. It keeps nothing but the choice being made."""

    def __init__(self, context: ScreenContext[V]) -> None:
        self.context = context

    def build(self) -> Node:
        raise NotImplementedError

    def update(self) -> None:
        """Run the screen's own timers, on every frame. Call `stack.refresh` when one changes the picture."""

    def skip(self) -> bool:
        """Take a press that is about to be delivered, and return True, if it ends an animation of the screen's own."""
        return False

    def back(self) -> bool:
        """Take Esc, and return True, if it closes something."""
        return False


class TableScreen(Screen[V]):
    """Draws any viewer's view at any move. In a replay, the strip from y=940 down is not its to draw."""

    def reset(self) -> None:
        """Forget the choice being made, since the position has moved on."""
