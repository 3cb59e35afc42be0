"""The shared table."""

from assets.phrases import Phrase
from game.getaway.view import GetawayView
from scenes.app.match.table_controls import corner_buttons
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.getaway.table import aids, layout, seats
from scenes.getaway.table.animations import draw_animations
from scenes.getaway.table.boards import draw_boards
from scenes.getaway.table.bubbles import draw_bubbles
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.outburst import draw_outburst, shown_hand
from scenes.getaway.table.prompt_bar import draw_prompt
from scenes.getaway.table.rooms import draw_hotel
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.table.solo_panel import SoloPanel
from scenes.getaway.table.street import draw_street
from scenes.ui.canvas import Canvas
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, LOGO
from scenes.ui.widgets import NAVY


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self._choice = Choice(context)
        self._shown = ShownTable(context)
        self._solo_panel = SoloPanel()

    def reset(self) -> None:
        self._choice = Choice(self.context)

    def update(self) -> None:
        self._choice.update()

    def back(self) -> bool:
        return self._choice.back()

    def draw(self, ui: Canvas) -> None:
        context, choice = self.context, self._choice
        if self._shown.snapshot is not context.snapshot:  # Otherwise what it has worked out still holds.
            self._shown = ShownTable(context)
        shown = self._shown
        outburst = shown_hand(shown) is not None
        ui.backdrop("getaway/backdrop")
        ui.text(Phrase("getaway_box.title"), layout.LOGO, TITLE_XL, AMBER, LOGO)
        draw_street(ui, shown, choice)
        draw_hotel(ui, shown, choice)
        if outburst:
            ui.cover(0.8)
        seats.draw_negotiator(ui, shown)
        seats.draw_criminal(ui, shown, choice)
        seats.draw_out_of_play(ui, shown)
        draw_boards(ui, shown)
        self._draw_aids(ui, shown)
        if outburst:
            draw_outburst(ui, shown, choice)
        draw_bubbles(ui, shown)
        if shown.live:
            draw_prompt(ui, shown, choice)
        corner_buttons(ui, context, *layout.CORNER_BUTTONS, NAVY, layout.HINT)
        draw_animations(ui, shown)
        choice.draw_over(ui)

    def _draw_aids(self, ui: Canvas, shown: ShownTable) -> None:
        side = self._solo_panel.draw(ui, layout.SIDE_PANEL, shown.kept)
        if self.context.settings.memory_aids:
            aids.draw_tracker(ui, shown)
            aids.draw_radio(ui, shown, side)
        else:
            aids.draw_goals(ui, shown)
            aids.draw_effects(ui, side)
