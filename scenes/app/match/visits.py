"""Hand-overs: who is called behind the curtain, what they are shown there, and when it closes."""

from dataclasses import replace
from functools import partial
from typing import Any

from assets.phrases import Phrase
from game.core.host import Host
from game.core.match import AnyView
from game.core.model import TABLE, Decision, Mode, Seat
from scenes.app.game_ui import AnyGameUI, LogEntry
from scenes.app.match.curtain import Curtain
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.screen_context import ScreenContext
from scenes.flow.timing import IDLE
from scenes.ui.controls import Action


class Visits:
    """`front` is what stands in place of the table, if anything. `on_return` is called once nothing does."""

    def __init__(self, game_ui: AnyGameUI, host: Host, table: ScreenContext[Any], on_return: Action) -> None:
        self.front: Curtain | PrivateFrame | None = None
        self.ballot_open = False
        self._game_ui, self._host, self._table = game_ui, host, table
        self._on_return = on_return
        self._deciding: Decision | None = None

    def call_mover(self) -> None:
        """For the private decision, or the next human's vote in a ballot."""
        decision = self._host.decision
        assert decision
        self.ballot_open = decision.mode is Mode.SIMULTANEOUS
        seat = self._next_visitor()
        assert seat
        errand = self._game_ui.errand(self._host.view(TABLE), decision._replace(seat=seat), self._table.players)
        self._summon(seat, errand, partial(self._open_decision, face_up=self._table.lone))

    def call_for_secrets(self, seat: Seat) -> None:
        self._summon(seat, Phrase("curtain.secrets"), partial(self._open_secrets, seat))

    def moved(self) -> None:
        """The visitor has made their move."""
        assert isinstance(self.front, PrivateFrame)
        decision, seat, made = self._host.decision, self.front.seat, self._deciding
        visitor = self._next_visitor()
        if decision and decision.continues and decision.seat == seat:
            self._open_decision(face_up=True)
        elif self._table.lone:
            self.to_table()
        elif visitor and made and made.unseen:
            self.call_mover()
        else:
            self.ballot_open = False
            self._all_clear((visitor, self.call_mover) if visitor else None)

    def hide(self) -> None:
        """Close the curtain on a private screen. A player with a move to make can open it again."""
        if not isinstance(self.front, PrivateFrame):
            return
        if self._table.lone:
            self.to_table()
        elif self._deciding:
            self.call_mover()
        else:
            self._all_clear(None)

    def to_table(self) -> None:
        self._show(None)
        self._on_return()

    def update(self) -> None:
        stack = self._table.stack
        if isinstance(self.front, PrivateFrame):
            self.front.screen.update()
            if stack.now - stack.last_input >= IDLE and not self._table.lone:
                self.hide()

    def _next_visitor(self) -> Seat | None:
        decision = self._host.decision
        if decision and decision.mode is Mode.SIMULTANEOUS and self.ballot_open:
            return next((seat for seat in decision.waiting if seat in self._host.humans), None)
        if decision and decision.mode is Mode.PRIVATE and not decision.forced and decision.seat in self._host.humans:
            return decision.seat
        return None

    def _summon(self, seat: Seat, errand: Phrase, open_: Action) -> None:
        if self._table.lone:
            open_()
        else:
            self._show(Curtain(self._table.players, seat, self.to_table, errand, open_, self._latest()))

    def _all_clear(self, onward: tuple[Seat, Action] | None) -> None:
        self._show(Curtain(self._table.players, None, self.to_table, onward=onward))

    def _latest(self) -> LogEntry | None:
        # Called from the table, it must not announce a reveal that is saved but not yet shown.
        shown = self._host.view(TABLE) if self.front else self._table.view
        lines = self._game_ui.log(shown, self._table.players)
        return lines[-1] if lines else None

    def _open_decision(self, face_up: bool) -> None:
        host = self._host
        while host.decision and host.decision.seat in host.bots:
            host.play(host.bot_move())  # Votes that come earlier in the record.
        decision = self._deciding = host.decision
        assert decision
        host.seal()
        context = self._context(host.view(decision.seat), face_up)
        self._show(
            PrivateFrame(self._game_ui.private(context, decision), decision.seat, self._game_ui.role(decision.seat))
        )

    def _open_secrets(self, seat: Seat) -> None:
        self._deciding = None
        if self._host.decision and self._host.decision.mode is Mode.PRIVATE:
            self._host.seal()
        context = self._context(self._as_shown(seat), self._table.lone)
        self._show(PrivateFrame(self._game_ui.secrets(context), seat, self._game_ui.role(seat)))

    def _as_shown(self, seat: Seat) -> AnyView:
        """A seat's view, no further on than the table: a reveal may be saved and not yet shown."""
        left = sum(event.audience is None for event in self._table.view.events)
        view = self._host.match.blank_view(seat)
        for _, event in self._host.match.events(seat):
            left -= event.audience is None
            if left < 0:
                break
            view = view.after(event)
        return view

    def _context(self, view: AnyView, face_up: bool) -> ScreenContext[Any]:
        return replace(self._table, view=view, before=view, event=None, face_up=face_up)

    def _show(self, front: Curtain | PrivateFrame | None) -> None:
        stack, left_secrets = self._table.stack, isinstance(self.front, PrivateFrame)
        if isinstance(front, Curtain) != isinstance(self.front, Curtain):
            stack.play("curtain")
        self.front = front
        stack.new_screen(forget_pointer=left_secrets and not isinstance(front, PrivateFrame) and not self._table.lone)
