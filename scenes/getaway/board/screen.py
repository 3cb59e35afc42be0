"""The shared table."""

from assets.phrases import Phrase
from game.getaway.view import GetawayView
from scenes.app.parts.toolbar import toolbar
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.getaway.board import aids, layout, seats
from scenes.getaway.board.animations import animation
from scenes.getaway.board.boards import boards
from scenes.getaway.board.bubbles import bubbles
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.outburst import outburst, shown_hand
from scenes.getaway.board.prompt_bar import table_bar, take_back_button
from scenes.getaway.board.rooms import hotel_front
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.solo_panel import SoloPanel
from scenes.getaway.board.street import street
from scenes.ui.layout import Backdrop, Column, Cover, Label, Node, Row, Stack
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, LOGO
from scenes.ui.widgets import NAVY


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self._choice: Choice | None = None
        self._shown = ShownTable(context)
        self._solo_panel = SoloPanel()

    def reset(self) -> None:
        self._choice = None

    def update(self) -> None:
        if self._choice:
            self._choice.update()

    def back(self) -> bool:
        return bool(self._choice and self._choice.back())

    def build(self) -> Node:
        self._catch_up()
        shown = self._shown
        choice = self._choice
        hand = shown_hand(shown)
        return Stack(
            Backdrop("getaway/backdrop"),
            Label(Phrase("getaway_box.title"), TITLE_XL, AMBER, face=LOGO).at(layout.LOGO),
            street(shown, choice),
            hotel_front(shown, choice),
            None if hand is None else Cover(0.8),
            seats.negotiator(shown),
            seats.criminal(shown, choice),
            boards(shown),
            self._aids(),
            None if hand is None else outburst(shown, hand, choice),
            bubbles(shown),
            table_bar(shown, choice).at(layout.PROMPT_BAR) if shown.live else None,
            take_back_button(self.context),
            self._corner().at(layout.CORNER),
            animation(shown),
            choice.overlay() if choice else None,
        )

    def _catch_up(self) -> None:
        """Keep what has been worked out and picked for as long as it holds."""
        context = self.context
        if self._shown.snapshot is not context.snapshot:
            self._shown = ShownTable(context)
        if not self._choice or self._choice.picker.prompt != context.prompt:
            self._choice = Choice(context) if context.prompt else None

    def _corner(self) -> Node:
        return Row(seats.out_of_play(self._shown).grow(), toolbar(self.context, NAVY), gap=12)

    def _aids(self) -> Node:
        shown = self._shown
        remembers = self.context.settings.memory_aids
        strip = aids.tracker(shown) if remembers else aids.goals(shown)
        side = aids.radio(shown) if remembers else aids.effects()
        secrets = self._solo_panel.build(shown.view) if shown.live else None
        return Stack(strip.at(layout.AID_STRIP), Column(side.grow(), secrets, gap=12).at(layout.SIDE_PANEL))
