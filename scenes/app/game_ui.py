"""What a game offers to the window, besides its words."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from assets.phrases import Phrase
from game.core.prompts import Prompt
from game.session.game_review import Exhibit
from game.session.game_text import GameText
from game.session.log import Players
from game.session.snapshot import V
from scenes.app.game_box import GameBox
from scenes.app.screen_context import Screen, ScreenContext, TableScreen
from scenes.ui.layout import Node
from scenes.ui.theme import Colour
from scenes.ui.widgets import Style

if TYPE_CHECKING:
    from game.storage.puzzle_book import PuzzleBook
    from scenes.app.navigator import Navigator
    from scenes.app.puzzles.shelf import Shelf


class Page(NamedTuple):
    """A page of How to play. `picture` gets a 760x640 box on the game's own dark colour."""

    title: Phrase
    paragraphs: tuple[Phrase, ...]
    picture: Callable[[], Node]
    rulings: tuple[Phrase, ...] = ()


class GameUI(GameText[V]):
    """Its folder of art, named by its id, has a 740x556 `box` and a `backdrop-curtain`."""

    box: GameBox
    credit: Phrase  # Who designed and published it.
    dark: Colour  # For panels, under cream text.
    curtain_sound = "curtain"
    ambience: str | None = None  # A sound that loops while the game is played.
    # What a new table plays by, where that differs from the meaning of a record without the option.
    new_game_options: Mapping[str, Any] = {}
    votes = False  # It has simultaneous decisions, so set-up asks how they are made.

    @property
    def style(self) -> Style:
        return self.box.style

    @abstractmethod
    def house_rules(self, options: dict[str, Any], seats: int) -> Node:
        """Make controls that change `options` in place, in a 520x400 box on cream."""

    @abstractmethod
    def table(self, context: ScreenContext[V]) -> TableScreen[V]: ...

    @abstractmethod
    def private(self, context: ScreenContext[V], prompt: Prompt) -> Screen[V]:
        """Make the screen for a secret decision. It is drawn inside the private frame, from y=130 down."""

    @abstractmethod
    def secrets(self, context: ScreenContext[V]) -> Screen[V]:
        """Make My secrets: a private screen with no move to make."""

    @abstractmethod
    def hindsight(self, view: V, players: Players) -> Node:
        """Lay every secret of a finished game face up, in a 900x690 box on the game's dark colour."""

    def recap(self, view: V, players: Players) -> Node | None:
        """Show what decided a finished game, in the same box, if `hindsight` is too much to read from the sofa."""
        return None

    @abstractmethod
    def exhibit(self, shown: Exhibit) -> Node:
        """Show a decision with the game's pieces, in a box of about 1080x680 on the game's dark colour."""

    @abstractmethod
    def rule_pictures(self, options: Mapping[str, Any], seats: int) -> Mapping[str, Callable[[], Node]]:
        """Give what draws the picture of each page of `how_to_play`, by the page's name."""

    def pages(self, options: Mapping[str, Any], seats: int) -> list[Page]:
        pictures = self.rule_pictures(options, seats)
        words = self.how_to_play(options, seats)
        return [Page(page.title, page.paragraphs, pictures[page.name], page.rulings) for page in words]

    def puzzles(self, app: "Navigator", book: "PuzzleBook") -> "Shelf | None":
        """Make the game's part of the puzzles' menu, if it has one."""
        return None


AnyGameUI = GameUI[Any]
