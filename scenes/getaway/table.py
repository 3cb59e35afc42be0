"""The shared table: the board or a close-up, and the way from one to the next."""

from functools import partial

from game.getaway.text.shots import Shot, shot_after, shot_before, shot_during
from game.getaway.text.timing import LINGER
from game.getaway.view import GetawayView, Step
from scenes.app.parts.toolbar import shot_switch
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.drafting import Draft
from scenes.getaway.board.screen import board
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.solo_panel import SoloPanel
from scenes.getaway.close_ups.face_off import face_off
from scenes.getaway.close_ups.hotel import hotel
from scenes.getaway.close_ups.outburst import outburst
from scenes.getaway.close_ups.own_hand import own_hand
from scenes.ui.layout import Node, Stack, Travel
from scenes.ui.motion import span
from scenes.ui.widgets import NAVY

_OPENING = 0.55  # The share of an offer's beat in which the face-off grows out of the board.


class GetawayTable(TableScreen[GetawayView]):
    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self._choice: Choice | None = None
        self._draft: Draft | None = None
        self._shown = ShownTable(context)
        self._solo_panel = SoloPanel()
        self._growing = False  # Whether the tree last built has a close-up growing out of the shot before it.

    def reset(self) -> None:
        self._choice = None
        self._draft = None

    def update(self) -> None:
        if timed := self._draft or self._choice:
            timed.update()
        if self._catch_up() or (self._growing and self._shown.t >= _OPENING):
            self.context.stack.refresh()

    def back(self) -> bool:
        return bool(self._choice and self._choice.back())

    def build(self) -> Node:
        self._catch_up()
        self._take_prompt()
        self._growing = False
        return Stack(self._shots(), self._choice.overlay() if self._choice else None)

    def _catch_up(self) -> bool:
        """Keep what has been worked out for as long as it holds. Returns whether it no longer did."""
        context = self.context
        was = self._shown
        if was.source is not context.snapshot:
            self._shown = ShownTable(context)
        if not self._shown.over and context.event and self._shown.own_share < min(context.t, 1):
            self._shown = ShownTable(context, over=True)
        return self._shown is not was

    def _take_prompt(self) -> None:
        prompt = self.context.prompt
        if self._choice and self._choice.picker.prompt == prompt:
            return
        offering = bool(prompt and prompt.kind == Step.OFFER)
        self._choice = Choice(self.context, LINGER if offering else 0) if prompt else None
        self._draft = Draft(self._choice) if self._choice and offering else None

    def _shots(self) -> Node:
        switches = shot_during(self.context.snapshot) is not Shot.BOARD
        return self.context.chosen_shot(board=partial(self._shot, Shot.BOARD, switches), close_up=self._due_shot)

    def _due_shot(self) -> Node:
        """Make the shot that the game calls for. Where it follows another, the pieces that both have travel."""
        context = self.context
        shown = self._shown
        snapshot = context.snapshot
        during = shot_during(snapshot)
        before = shot_before(snapshot)
        self._growing = before is not during and during is not Shot.BOARD and shown.t < _OPENING
        if shown.over:
            after = self._shot(shot_after(snapshot))
            return Travel(self._shot(during), after, lambda: span(context.t, shown.own_share, 1))
        if self._growing:
            return shown.travel(self._shot(before), self._shot(during), during=(0, _OPENING))
        return self._shot(during)

    def _shot(self, shot: Shot, switches: bool = False) -> Node:
        shown = self._shown
        secrets = self._solo_panel.open
        match shot:
            case Shot.FACE_OFF:
                return face_off(shown, self._choice, secrets)
            case Shot.HAND:
                return own_hand(shown, self._draft)
            case Shot.OUTBURST:
                return outburst(shown, self._choice, secrets)
            case Shot.HOTEL:
                return hotel(shown, self._choice)
        switch = shot_switch(self.context, NAVY) if switches else None
        return board(shown, self._choice, solo_panel=self._solo_panel, switch=switch)
