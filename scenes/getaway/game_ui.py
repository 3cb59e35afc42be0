"""What the game offers to the window."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any

from assets.phrases import Phrase
from game.core.prompts import Prompt
from game.getaway.pieces import Outbursts
from game.getaway.text.game_text import GetawayText
from game.getaway.text.how_to_play import tenth_card
from game.getaway.view import GetawayView, Step
from game.session.game_review import Exhibit
from game.session.log import Players
from game.storage.puzzle_book import PuzzleBook
from scenes.app.game_ui import GameUI
from scenes.app.navigator import Navigator
from scenes.app.puzzles.shelf import Shelf
from scenes.app.screen_context import Screen, ScreenContext, TableScreen
from scenes.getaway.box import BOX
from scenes.getaway.dialogs.help_pages import pictures
from scenes.getaway.dialogs.house_rules import house_rules
from scenes.getaway.dialogs.recap import recap
from scenes.getaway.dialogs.reveal import reveal
from scenes.getaway.private.boxing import Boxing
from scenes.getaway.private.hiding import Hiding
from scenes.getaway.private.my_secrets import MySecrets
from scenes.getaway.private.offering import Offering
from scenes.getaway.table import GetawayTable
from scenes.ui import theme
from scenes.ui.layout import Node


class GetawayUI(GetawayText, GameUI[GetawayView]):
    box = BOX
    curtain_sound = "shutter"
    ambience = "ambience-getaway"
    new_game_options = MappingProxyType({"outburst": str(Outbursts.ANYTIME)})
    credit = Phrase("getaway_box.credit")
    dark = theme.NAVY

    def house_rules(self, options: dict[str, Any], seats: int) -> Node:
        return house_rules(options)

    def table(self, context: ScreenContext[GetawayView]) -> TableScreen[GetawayView]:
        return GetawayTable(context)

    def private(self, context: ScreenContext[GetawayView], prompt: Prompt) -> Screen[GetawayView]:
        screens: dict[str, type[Screen[GetawayView]]] = {Step.HIDE: Hiding, Step.BOX: Boxing, Step.OFFER: Offering}
        return screens[prompt.kind](context)

    def secrets(self, context: ScreenContext[GetawayView]) -> Screen[GetawayView]:
        return MySecrets(context)

    def hindsight(self, view: GetawayView, players: Players) -> Node:
        return reveal(view, players)

    def recap(self, view: GetawayView, players: Players) -> Node:
        return recap(view, players)

    def exhibit(self, shown: Exhibit) -> Node:
        # Imported on first use, as the analyst is, to keep start-up short.
        from scenes.getaway.dialogs.exhibit import exhibit

        return exhibit(shown)

    def rule_pictures(self, options: Mapping[str, Any], seats: int) -> Mapping[str, Callable[[], Node]]:
        return pictures(tenth_card(options))

    def puzzles(self, app: Navigator, book: PuzzleBook) -> Shelf:
        from scenes.app.puzzles.drill_shelf import DrillShelf  # On first use, since a game needs none of it.

        return DrillShelf(app, book, self)
