"""The phones' side of the window's thread: it follows the window's table, and carries out the phones' commands."""

from collections.abc import Callable

from assets.phrases import Phrase
from game.session.match_flow import Observer
from game.session.own_screens import note_phone, use_own_screens
from game.session.states import FlowState
from scenes.phones.admission import Admission
from scenes.phones.attendance import Attendance
from scenes.phones.exchange import GUEST, Data, Exchange, Refusal
from scenes.phones.match_link import MatchLink
from scenes.phones.notice_board import NoticeBoard
from scenes.phones.outbox import Outbox
from scenes.phones.roster import Roster, Table
from scenes.phones.seats import Seats
from scenes.phones.store import PhoneStore

_COMMANDS_A_FRAME = 4


class Hub(Observer):
    def __init__(self, exchange: Exchange, store: PhoneStore, clock: Callable[[], float]) -> None:
        self.exchange = exchange
        self.store = store
        self.seats = Seats(store)
        self.attendance = Attendance(exchange, clock)
        self.board = NoticeBoard(clock)
        self.roster = Roster(self.seats, self.attendance)
        self.outbox = Outbox(exchange, self.roster, self.board)
        self.admission = Admission(exchange, store, roster=self.roster, outbox=self.outbox, board=self.board)
        self.outbox.send(*self.seats.known_keys(), GUEST)

    @property
    def table(self) -> Table | None:
        return self.roster.table

    # At the computer.

    def set_table(self, table: Table | None, dealing: bool = False) -> None:
        """Follow the window. With `dealing`, the table's game is being dealt at this moment."""
        if table == self.table:
            return
        expected = self.roster.present | self.roster.ready_keys()
        old = self.table
        self.roster.table = table
        if not (old and table and old.flow is table.flow):
            self._change_table(dealing, expected)
        for name in list(self.roster.applicants):
            if not self.roster.seat_named(name):
                self.admission.dismiss(self.roster.applicants[name].key, Phrase("phones.refused.no_such_seat"))
        self.roster.arrived = set(filter(self.roster.seat_of, self.roster.arrived))  # A bot may have taken over.
        self.outbox.all_due()

    def call_off_rematch(self) -> None:
        if self.roster.link:
            self.roster.link.ready = set()
            self.admission.report_change()

    def open(self) -> None:
        """Have every screen ready for a server that is about to start."""
        self.outbox.switched_off = False
        self.outbox.send(*self.exchange.screens)

    def close(self) -> None:
        """Send every seat back to the curtain. The claims stay, for when phones are switched on again."""
        flow = self.roster.link and self.roster.link.flow
        self.seats.seating.left_on = False
        self.outbox.switched_off = True
        self.set_table(None)
        self.admission.save()
        self.outbox.send(*self.exchange.screens)
        self.attendance.clear()
        if flow:
            use_own_screens(flow, frozenset(), frozenset())

    def _change_table(self, dealing: bool, expected: set[str]) -> None:
        """A deal seats the `expected` phones: those that are there, and those that asked for it and then locked."""
        if self.roster.link:
            self.roster.link.flow.observers.remove(self)
        self.roster.link = None
        table = self.table
        if not table:
            self.seats.leave_table()
        elif not table.flow:
            self.seats.open_set_up(self.roster.present)
        elif dealing:
            self.seats.deal(table.game_id, table.flow.host.match, expected)
        else:
            self.seats.resume(table.game_id, table.flow.host.match)
        self.roster.arrived = self.roster.present & set(self.seats.claims.values()) if dealing else set()
        # Nothing of the last table may wait for a phone: a request to be let in, or a screen with its secrets.
        self.roster.applicants.clear()
        if table and table.flow:
            self.roster.link = MatchLink(table.flow, table.background)
            table.flow.observers.append(self)
            self._tell_flow()
            self.roster.link.restore_answers(self.seats.seating)
            self.admission.save()
        self.outbox.send(*self.exchange.screens.keys() - self.roster.arrived)

    # On every frame.

    def pump(self, notices_in_sight: bool = True) -> None:
        """Take the phones' commands, before the frame is drawn."""
        if self.attendance.take():
            self.admission.changed(False)
        if not notices_in_sight:
            self.board.hold()
        if self.board.expire():
            self.admission.report_change()
        self._note_arrivals()
        self._tell_flow()
        if self.roster.link and self.roster.link.work():
            self.outbox.all_due()
        commands = self.exchange.commands
        for _ in range(min(len(commands), _COMMANDS_A_FRAME)):
            key, name, fields, reply = commands.popleft()
            if reply.set_running_or_notify_cancel():
                try:
                    reply.set_result(self._carry_out(key, name, fields))
                except Refusal as refusal:
                    reply.set_exception(refusal)

    @property
    def busy(self) -> bool:
        """Whether the next frame has work to do."""
        return bool(self.outbox.due or self.exchange.commands)

    def changed(self, old: FlowState, new: FlowState) -> None:
        self.outbox.make_due([*self.seats.claims.values(), GUEST])

    def _note_arrivals(self) -> None:
        """Have the record note each phone that is about to be sent secrets, and was not until now."""
        if not self.roster.link:
            return
        flow = self.roster.link.flow
        for key in self.seats.claims.values():
            if key in self.roster.present and key not in self.roster.arrived and (seat := self.roster.seat_of(key)):
                if not flow.host.match.closed:
                    note_phone(flow, seat)
                self.roster.arrived.add(key)
                self.outbox.make_due([key])

    def _tell_flow(self) -> None:
        if self.roster.link and self.table:
            claims = self.seats.claims
            seated = enumerate(self.table.players, 1)
            keys = {seat: claims[player.name] for seat, player in seated if player.name in claims}
            playing = self.roster.present & self.roster.arrived
            here = frozenset(seat for seat, key in keys.items() if key in playing)
            use_own_screens(self.roster.link.flow, here, frozenset(keys) - here)

    # Commands.

    def _carry_out(self, key: str, name: str, fields: Data) -> Data:
        if key not in self.exchange.screens:
            raise Refusal(401, Phrase("phones.refused.no_token"))
        if name == "claim":
            return self.admission.claim(key, fields["name"])
        if name == "sit":
            return self.admission.sit(key, fields, self.set_table)
        if name == "rules":
            return self._rules()
        if name == "leave":
            self.admission.leave(key)
            return {}
        seat = self.roster.seat_of(key)
        if not seat:
            raise Refusal(403, Phrase("phones.refused.not_your_seat"))
        if not self.roster.link or key not in self.roster.arrived:
            raise Refusal(409, Phrase("table.stale"))
        self.roster.link.act(seat, name, fields)
        if self.roster.link.flow.host.held or self.seats.seating.held:
            self.roster.link.hold_answers(self.seats.seating)
            self.admission.save()
        if name == "rematch":
            self.admission.report_change()
        self.outbox.put_first(key)
        return {}

    def _rules(self) -> Data:
        table = self.table
        pages = table.text.how_to_play(table.options, len(table.players)) if table else []
        return {"pages": [page._asdict() for page in pages]}
