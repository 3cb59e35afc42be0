"""The shared table."""

from assets.phrases import Phrase
from game.getaway.view import GetawayView
from scenes.app.match.table_controls import corner_buttons
from scenes.app.screen_context import TableScreen
from scenes.getaway.table import aids, layout, seats
from scenes.getaway.table.animations import draw_animations
from scenes.getaway.table.boards import draw_boards
from scenes.getaway.table.bubbles import draw_bubbles
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.moment import GetawayContext, Moment
from scenes.getaway.table.outburst import draw_outburst, shown_hand
from scenes.getaway.table.prompt_bar import draw_prompt
from scenes.getaway.table.rooms import draw_hotel
from scenes.getaway.table.solo_panel import SoloPanel
from scenes.getaway.table.street import draw_street
from scenes.ui.canvas import Canvas
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, LOGO
from scenes.ui.widgets import NAVY


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, context: GetawayContext) -> None:
        super().__init__(context)
        self._choice = Choice(context)
        self._moment = Moment(context)
        self._solo_panel = SoloPanel()

    def reset(self) -> None:
        self._choice = Choice(self.context)

    def update(self) -> None:
        self._choice.update()

    def back(self) -> bool:
        return self._choice.back()

    def draw(self, ui: Canvas) -> None:
        context, choice = self.context, self._choice
        if self._moment.snapshot is not context.snapshot:  # Otherwise what it has worked out still holds.
            self._moment = Moment(context)
        moment = self._moment
        outburst = shown_hand(moment) is not None
        ui.backdrop("getaway/backdrop")
        ui.text(Phrase("getaway_box.title"), layout.LOGO, TITLE_XL, AMBER, LOGO)
        draw_street(ui, moment, choice)
        draw_hotel(ui, moment, choice)
        if outburst:
            ui.cover(0.8)
        seats.draw_negotiator(ui, moment)
        seats.draw_criminal(ui, moment, choice)
        seats.draw_out_of_play(ui, moment)
        draw_boards(ui, moment)
        self._draw_aids(ui, moment)
        if outburst:
            draw_outburst(ui, moment, choice)
        draw_bubbles(ui, moment)
        if moment.live:
            draw_prompt(ui, moment, choice)
        corner_buttons(ui, context, *layout.CORNER_BUTTONS, NAVY, layout.HINT)
        draw_animations(ui, moment)
        choice.draw_over(ui)

    def _draw_aids(self, ui: Canvas, moment: Moment) -> None:
        side = self._solo_panel.draw(ui, layout.SIDE_PANEL, moment.kept)
        if self.context.settings.memory_aids:
            aids.draw_tracker(ui, moment)
            aids.draw_radio(ui, moment, side)
        else:
            aids.draw_goals(ui, moment)
            aids.draw_effects(ui, side)
