"""Giving seats to phones and taking them away, with the tokens that stand for them."""

import secrets
from collections.abc import Callable

from assets.phrases import Phrase
from scenes.phones.exchange import GUEST, Data, Exchange, Refusal, key_of
from scenes.phones.newcomers import TableFull
from scenes.phones.notice_board import NoticeBoard
from scenes.phones.outbox import Outbox
from scenes.phones.roster import Applicant, Roster, Table
from scenes.phones.store import PhoneStore


class Admission:
    """`changed` is called whenever a seat's standing changes, with whether that is announced."""

    def __init__(
        self, exchange: Exchange, store: PhoneStore, *, roster: Roster, outbox: Outbox, board: NoticeBoard
    ) -> None:
        self._exchange = exchange
        self._store = store
        self._roster = roster
        self._outbox = outbox
        self._board = board
        self._unsaved = False
        self.changed: Callable[[bool], None] = lambda announced: None

    def report_change(self, announced: bool = False) -> None:
        """Have every phone and the computer show the seats as they stand."""
        self._outbox.all_due()
        self.changed(announced)

    # At the computer.

    def allow(self, name: str) -> None:
        if applicant := self._roster.applicants.pop(name, None):
            if old := self._roster.seats.claims.get(name):
                self.dismiss(old, Phrase("evening.farewell.moved"))
            self._grant(name, applicant.key)

    def refuse(self, name: str) -> None:
        if applicant := self._roster.applicants.get(name):
            self.dismiss(applicant.key, Phrase("evening.farewell.refused"))

    def free(self, name: str, by_itself: bool = False) -> None:
        """Kill a seat's token, and tell everyone."""
        if key := self._roster.seats.claims.get(name):
            self.dismiss(key, None if by_itself else Phrase("evening.farewell.freed"))
            self._announce(Phrase("phones.notice.left" if by_itself else "phones.notice.freed", name=name))

    # From a phone.

    def claim(self, key: str, name: str) -> Data:
        seat = self._roster.seat_named(name)
        if not seat or not self._roster.table:
            raise Refusal(422, Phrase("phones.refused.no_such_seat"))
        if self._roster.seat_of(key):
            raise Refusal(409, Phrase("phones.refused.seated"))
        if self._is_asked_for(name):
            raise Refusal(409, Phrase("evening.refused.asked_for"))
        self.refuse(name)
        key, token = self._new_token(key)
        if name in self._roster.seats.claims or (self._roster.link and not self._roster.link.over):
            self._roster.applicants[name] = Applicant(key, 10 + secrets.randbelow(90))
            self.report_change(announced=True)
        else:
            self._grant(name, key)
        self._outbox.send(key)
        return {"token": token}

    def sit(self, key: str, fields: Data, set_table: Callable[[Table], None]) -> Data:
        """Seat a phone under the name that its player typed, or change the name and face of one that is seated."""
        table = self._roster.table
        if not table or not table.usher:
            raise Refusal(409, Phrase("evening.refused.dealt"))
        seat = self._roster.seat_of(key)
        own = table.players[seat - 1].name if seat else ""
        reserved = [name for name in self._roster.seats.claims if name != own and self._roster.seat_named(name)]
        instead_of = own or fields["instead_of"]
        try:
            name = table.usher.seat(fields["name"], fields["face"], instead_of=instead_of, reserved=reserved)
        except TableFull:
            return {"full": True}
        set_table(table._replace(players=table.usher.players))
        key, token = self._new_token(key)
        self._grant(name, key)
        self._outbox.send(key)
        return {"token": token, "caution": table.usher.caution(name)}

    def leave(self, key: str) -> None:
        if self._roster.table and (seat := self._roster.seat_of(key)):
            self.free(self._roster.table.players[seat - 1].name, by_itself=True)
        elif key != GUEST:
            self.dismiss(key)

    # Tokens.

    def save(self) -> None:
        """Store the claims. Play goes on after a failure, and the table is told once."""
        try:
            self._store.save()
        except OSError:
            if not self._unsaved:
                self._announce(Phrase("phones.notice.unsaved"))
            self._unsaved = True

    def dismiss(self, key: str, farewell: Phrase | None = None) -> None:
        self._roster.applicants = {
            name: applicant for name, applicant in self._roster.applicants.items() if applicant.key != key
        }
        self._roster.seats.forget(key)
        self.save()
        self._outbox.due.pop(key, None)
        self._exchange.dismiss(key, farewell)
        self.report_change()

    def _is_asked_for(self, name: str) -> bool:
        """Tell whether a phone waits for this seat. One that asked and has gone does not stand in the way."""
        applicant = self._roster.applicants.get(name)
        return bool(applicant and applicant.key in self._roster.present | self._exchange.heard)

    def _new_token(self, old: str) -> tuple[str, str]:
        """Give a phone a new key and token."""
        token = secrets.token_urlsafe(32)
        new = key_of(token)
        if old != GUEST:
            self._roster.seats.replace_key(old, new)
            self.dismiss(old)
        self._exchange.heard.add(new)
        return new, token

    def _grant(self, name: str, key: str) -> None:
        self._roster.seats.claims[name] = key
        self.save()
        self._announce(Phrase("phones.notice.joined", name=name))

    def _announce(self, notice: Phrase) -> None:
        self._board.post(notice)
        self.report_change(announced=True)
