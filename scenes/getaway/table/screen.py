"""The shared table."""

from assets.phrases import Phrase
from game.getaway.view import GetawayView
from scenes.app.match.table_controls import corner_buttons
from scenes.app.screen_context import TableScreen
from scenes.flow.snapshot import Cue
from scenes.getaway.table import aids, seats
from scenes.getaway.table.animations import draw_flights
from scenes.getaway.table.boards import draw_boards
from scenes.getaway.table.bubbles import draw_bubbles
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.fan import draw_fan, fanned
from scenes.getaway.table.layout import SIDE_PANEL
from scenes.getaway.table.moment import GetawayContext, Moment
from scenes.getaway.table.prompt_bar import draw_prompt
from scenes.getaway.table.rooms import draw_hotel
from scenes.getaway.table.solo_panel import SoloPanel
from scenes.getaway.table.street import draw_street
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, LOGO
from scenes.ui.widgets import NAVY


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, context: GetawayContext) -> None:
        super().__init__(context)
        self._choice = Choice(context.stack)
        self._solo_panel = SoloPanel()

    def reset(self) -> None:
        self._choice = Choice(self.context.stack)

    def draw(self, ui: Canvas) -> None:
        context, choice = self.context, self._choice
        moment = Moment(context)
        decision = moment.table.decision
        step = decision.kind if decision and context.cue is Cue.DECIDING else None
        ui.backdrop("getaway/backdrop")
        ui.text(Phrase("getaway_box.title"), Box(38, 14, 430, 70), 52, AMBER, LOGO)
        draw_street(ui, moment, step, choice)
        draw_hotel(ui, moment, step, choice)
        if fanned(moment):
            ui.cover(0.8)
        seats.draw_negotiator(ui, moment)
        seats.draw_criminal(ui, moment, step, choice)
        seats.draw_out_of_play(ui, moment)
        draw_boards(ui, moment)
        self._draw_aids(ui, moment)
        if fanned(moment):
            draw_fan(ui, moment, step, choice)
        draw_bubbles(ui, moment)
        if not context.snapshot.replay:
            draw_prompt(ui, moment, choice)
        corner_buttons(ui, context, 1890, 21, NAVY)
        draw_flights(ui, moment)

    def _draw_aids(self, ui: Canvas, moment: Moment) -> None:
        context, side = self.context, SIDE_PANEL
        if context.snapshot.lone and not context.snapshot.replay:
            side = self._solo_panel.draw(ui, side, moment.view)
        if context.settings.memory_aids:
            aids.draw_seen(ui, moment)
            aids.draw_radio(ui, moment, side)
        else:
            aids.draw_goals(ui, moment)
            aids.draw_effects(ui, side)
