"""The shared table."""

from assets.phrases import Phrase
from game.core.model import Event
from game.getaway.view import GetawayView
from scenes.getaway import aids, beats, seats
from scenes.getaway.boards import draw_boards
from scenes.getaway.choice import Choice
from scenes.getaway.fan import draw_fan, fanned
from scenes.getaway.flights import draw_flights
from scenes.getaway.moment import GetawaySitting, Moment
from scenes.getaway.places import SIDE_PANEL
from scenes.getaway.pocket import Pocket
from scenes.getaway.prompts import draw_prompt
from scenes.getaway.rooms import draw_hotel
from scenes.getaway.street import draw_street
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.theme import AMBER, LOGO
from scenes.kit.widgets import NAVY
from scenes.shell.furniture import corner_buttons
from scenes.shell.sitting import Beat, Cue, Rest, TableScreen


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, sitting: GetawaySitting) -> None:
        super().__init__(sitting)
        self._choice = Choice(sitting.stage)
        self._pocket = Pocket()

    def beat(self, event: Event) -> Beat | None:
        return beats.beat(event)

    def rest(self, event: Event) -> Rest:
        return beats.rest(self.sitting, event)

    def reset(self) -> None:
        self._choice = Choice(self.sitting.stage)

    def draw(self, ui: Canvas) -> None:
        sitting, choice = self.sitting, self._choice
        moment = Moment(sitting)
        decision = moment.table.decision
        step = decision.kind if decision and sitting.cue is Cue.DECIDING else None
        ui.backdrop("getaway/backdrop")
        ui.text(Phrase("box.getaway.title"), Box(38, 14, 430, 70), 52, AMBER, LOGO)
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
        if not sitting.replay:
            draw_prompt(ui, moment, choice)
        corner_buttons(ui, sitting, 1890, 21, NAVY)
        draw_flights(ui, moment)

    def _draw_aids(self, ui: Canvas, moment: Moment) -> None:
        sitting, side = self.sitting, SIDE_PANEL
        if sitting.lone and not sitting.replay:
            side = self._pocket.draw(ui, side, moment.view)
        if sitting.settings.memory_aids:
            aids.draw_seen(ui, moment)
            aids.draw_radio(ui, moment, side)
        else:
            aids.draw_goals(ui, moment)
            aids.draw_effects(ui, side)
