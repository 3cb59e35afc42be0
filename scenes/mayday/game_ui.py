"""What the game offers to the window."""

from collections.abc import Callable, Mapping
from typing import Any

from assets.phrases import Phrase
from game.core.prompts import Prompt
from game.mayday.text.game_text import MaydayText
from game.mayday.view import MaydayView, Step
from game.session.game_review import Exhibit
from game.session.log import Players
from game.storage.puzzle_book import PuzzleBook
from scenes.app.game_ui import GameUI
from scenes.app.navigator import Navigator
from scenes.app.puzzles.shelf import Shelf
from scenes.app.screen_context import Screen, ScreenContext, TableScreen
from scenes.mayday.box import BOX
from scenes.mayday.dialogs import help_pages, house_rules
from scenes.mayday.private import overview
from scenes.mayday.private.ballot import Ballot
from scenes.mayday.private.look import LookScreen
from scenes.mayday.private.my_secrets import MySecrets
from scenes.mayday.table import MaydayTable
from scenes.ui.layout import Node
from scenes.ui.theme import CABIN


class MaydayUI(MaydayText, GameUI[MaydayView]):
    box = BOX
    curtain_sound = "divider"
    ambience = "ambience-mayday"
    credit = Phrase("mayday_box.credit")
    dark = CABIN
    votes = True

    def house_rules(self, options: dict[str, Any], seats: int) -> Node:
        return house_rules.house_rules(options, seats)

    def table(self, context: ScreenContext[MaydayView]) -> TableScreen[MaydayView]:
        return MaydayTable(context)

    def private(self, context: ScreenContext[MaydayView], prompt: Prompt) -> Screen[MaydayView]:
        return Ballot(context) if prompt.kind == Step.VOTE else LookScreen(context)

    def secrets(self, context: ScreenContext[MaydayView]) -> Screen[MaydayView]:
        return MySecrets(context)

    def hindsight(self, view: MaydayView, players: Players) -> Node:
        return overview.hindsight(view, players)

    def exhibit(self, shown: Exhibit) -> Node:
        # Imported on first use, as the analyst is, to keep start-up short.
        from scenes.mayday.dialogs.exhibit import exhibit

        return exhibit(shown)

    def rule_pictures(self, options: Mapping[str, Any], seats: int) -> Mapping[str, Callable[[], Node]]:
        return help_pages.pictures(options, seats)

    def puzzles(self, app: Navigator, book: PuzzleBook) -> Shelf:
        from scenes.mayday.puzzles.shelf import MaydayShelf  # On first use, since a game needs none of it.

        return MaydayShelf(app, book)
