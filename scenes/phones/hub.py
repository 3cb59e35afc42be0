"""The phones' side of the window's thread: who has which seat, who is there, and whose screen is due."""

import secrets
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.session.game_text import AnyGameText
from game.session.match_flow import MatchFlow, Observer
from game.session.states import FlowState, Waiting
from scenes.phones import screens
from scenes.phones.exchange import GUEST, Data, Exchange, Refusal, key_of
from scenes.phones.match_link import MatchLink
from scenes.phones.screens import Look
from scenes.phones.seats import Seats
from scenes.phones.store import PhoneStore

# Seconds of silence after which a phone is away: more than the longest wait of a poll.
AWAY_AFTER = 15.0
NOTICE_TIME = 6.0
_MOST_NOTICES = 8
_COMMANDS_A_FRAME = 4


class Status(StrEnum):
    BOT = "bot"
    FREE = "free"
    ASKING = "asking"  # A phone waits for a press at the computer.
    HERE = "here"
    AWAY = "away"


class Table(NamedTuple):
    """The table that phones can join. It has a flow from the deal on, and an id if the game is saved."""

    text: AnyGameText
    look: Look
    players: tuple[Player, ...]
    flow: MatchFlow | None = None
    game_id: str = ""


class Applicant(NamedTuple):
    key: str
    number: int  # Shown on the phone and at the computer, so that the right phone is let in.


class Hub(Observer):
    """`changed_seats` is called whenever the computer has something new to say about phones."""

    def __init__(self, exchange: Exchange, store: PhoneStore, clock: Callable[[], float]) -> None:
        self.exchange, self.store, self._clock = exchange, store, clock
        self.seats = Seats(store)
        self.table: Table | None = None
        self.applicants: dict[str, Applicant] = {}  # By the name of the seat's player.
        self.notices: list[tuple[float, Phrase]] = []  # Each with the time at which it goes.
        self.reached = False  # Some phone has got through.
        self.changed_seats: Callable[[bool], None] = lambda announced: None
        self._link: MatchLink | None = None
        self._heard: dict[str, float] = {}
        self._present: set[str] = set()
        # The keys that may be sent secrets: those there at the deal, and those whose arrival is in the record.
        self._arrived: set[str] = set()
        self._due: dict[str, None] = {}  # The keys whose screens may have changed, in turn.
        self._with_aids, self._unsaved = True, False
        for key in (*self.seats.known_keys(), GUEST):
            exchange.publish(key, self._screen(key))

    # At the computer.

    def set_table(self, table: Table | None, dealing: bool = False) -> None:
        """Follow the window. With `dealing`, the table's game is being dealt at this moment."""
        if table == self.table:
            return
        old, self.table = self.table, table
        if not (old and table and old.flow is table.flow):
            self._change_table(dealing)
        for name in list(self.applicants):
            if not self._seat_named(name):
                self.refuse(name)
        self._arrived = {key for key in self._arrived if self._seat_of(key)}  # A bot may have taken over.
        self._all_due()

    def status(self, player: Player) -> Status:
        key = self.seats.claims.get(player.name)
        if player.bot:
            return Status.BOT
        if key:
            return Status.HERE if key in self._present else Status.AWAY
        return Status.ASKING if player.name in self.applicants else Status.FREE

    def awaited_away(self) -> tuple[str, ...]:
        """Name the players whom the table is waiting for, and whose phones are away."""
        if not self._link or not self.table or not isinstance(self._link.flow.running, Waiting):
            return ()
        asked = (self.table.players[seat - 1] for seat in self._link.flow.host.asked)
        return tuple(player.name for player in asked if self.status(player) is Status.AWAY)

    def show_aids(self, shown: bool) -> None:
        if shown != self._with_aids:
            self._with_aids = shown
            self._all_due()

    def allow(self, name: str) -> None:
        if applicant := self.applicants.pop(name, None):
            self._grant(name, applicant.key)

    def refuse(self, name: str) -> None:
        if applicant := self.applicants.get(name):
            self._kill(applicant.key)

    def free(self, name: str, by_itself: bool = False) -> None:
        """Kill a seat's token, and tell everyone."""
        if key := self.seats.claims.get(name):
            self._kill(key)
            self._announce(Phrase("phones.notice.left" if by_itself else "phones.notice.freed", name=name))

    def close(self) -> None:
        """Send every seat back to the curtain. The claims stay, for when phones are switched on again."""
        flow = self._link and self._link.flow
        self.seats.seating.left_on = False
        self.set_table(None)
        self.save()
        self._heard.clear()
        self._present.clear()
        self.exchange.heard.clear()
        if flow:
            flow.use_own_screens(frozenset(), frozenset())

    def save(self) -> None:
        """Store the claims. Play goes on after a failure, and the table is told once."""
        try:
            self.store.save()
        except OSError:
            if not self._unsaved:
                self._announce(Phrase("phones.notice.unsaved"))
            self._unsaved = True

    def _change_table(self, dealing: bool) -> None:
        if self._link:
            self._link.flow.observers.remove(self)
        self._link = None
        table = self.table
        if not table:
            self.seats.leave_table()
        elif not table.flow:
            self.seats.open_set_up(self._present)
        elif dealing:
            self.seats.deal(table.game_id, table.flow.host.match, self._present)
        else:
            self.seats.resume(table.game_id, table.flow.host.match)
        self._arrived = self._present & set(self.seats.claims.values()) if dealing else set()
        # Nothing of the last table may wait for a phone: a request to be let in, or a screen with its secrets.
        self.applicants.clear()
        if table and table.flow:
            self._link = MatchLink(table.flow)
            table.flow.observers.append(self)
            self._tell_flow()
            self._link.restore_answers(self.seats.seating)
            self.save()
        for key in self.exchange.screens.keys() - self._arrived:
            self.exchange.publish(key, self._screen(key))

    # On every frame.

    def pump(self, notices_in_sight: bool = True) -> None:
        """Take the phones' commands, before the frame is drawn."""
        self._take_attendance()
        if not notices_in_sight:
            self.notices = [(self._clock() + NOTICE_TIME, notice) for _, notice in self.notices]
        if self.notices and self.notices[0][0] <= self._clock():
            del self.notices[0]
            self._seats_changed()
        self._note_arrivals()
        self._tell_flow()
        commands = self.exchange.commands
        for _ in range(min(len(commands), _COMMANDS_A_FRAME)):
            key, name, fields, reply = commands.popleft()
            if reply.set_running_or_notify_cancel():
                try:
                    reply.set_result(self._carry_out(key, name, fields))
                except Refusal as refusal:
                    reply.set_exception(refusal)

    def send_screen(self) -> None:
        """Build the next screen that is due: one a frame, so that no frame pays for eight."""
        if self._due:
            key = next(iter(self._due))
            del self._due[key]
            self.exchange.publish(key, self._screen(key))

    @property
    def busy(self) -> bool:
        """Whether the next frame has work to do."""
        return bool(self._due or self.exchange.commands)

    def changed(self, old: FlowState, new: FlowState) -> None:
        self._make_due([*self.seats.claims.values(), GUEST])

    def _take_attendance(self) -> None:
        heard, now = self.exchange.heard, self._clock()
        while heard:
            self._heard[heard.pop()] = now
        self._heard = {key: at for key, at in self._heard.items() if now - at < AWAY_AFTER}
        if self._heard.keys() != self._present:
            self._present, self.reached = set(self._heard), True
            self.changed_seats(False)

    def _note_arrivals(self) -> None:
        """Have the record note each phone that is about to be sent secrets, and was not until now."""
        if not self._link:
            return
        flow = self._link.flow
        for key in self.seats.claims.values():
            if key in self._present and key not in self._arrived and (seat := self._seat_of(key)):
                if not flow.host.match.closed:
                    flow.note_phone(seat)
                self._arrived.add(key)
                self._make_due([key])

    def _tell_flow(self) -> None:
        if self._link and self.table:
            claims = self.seats.claims
            seated = enumerate(self.table.players, 1)
            keys = {seat: claims[player.name] for seat, player in seated if player.name in claims}
            playing = self._present & self._arrived
            here = frozenset(seat for seat, key in keys.items() if key in playing)
            self._link.flow.use_own_screens(here, frozenset(keys) - here)

    # Commands.

    def _carry_out(self, key: str, name: str, fields: Data) -> Data:
        if key not in self.exchange.screens:
            raise Refusal(401, Phrase("phones.refused.no_token"))
        if name == "claim":
            return self._claim(key, fields["name"])
        if name == "leave":
            self._leave(key)
            return {}
        seat = self._seat_of(key)
        if not seat:
            raise Refusal(403, Phrase("phones.refused.not_your_seat"))
        if not self._link or key not in self._arrived:
            raise Refusal(409, Phrase("table.stale"))
        self._link.act(seat, name, fields)
        if self._link.flow.host.held or self.seats.seating.held:
            self._link.hold_answers(self.seats.seating)
            self.save()
        self._due = {key: None, **self._due}
        return {}

    def _claim(self, key: str, name: str) -> Data:
        seat = self._seat_named(name)
        if not seat or not self.table:
            raise Refusal(422, Phrase("phones.refused.no_such_seat"))
        if self.status(self.table.players[seat - 1]) is not Status.FREE:
            raise Refusal(409, Phrase("phones.refused.taken"))
        if self._seat_of(key):
            raise Refusal(409, Phrase("phones.refused.seated"))
        token = secrets.token_urlsafe(32)
        key = self._renew(key, key_of(token))
        self.exchange.heard.add(key)
        if self._link and not self._link.over:
            self.applicants[name] = Applicant(key, 10 + secrets.randbelow(90))
            self._seats_changed(announced=True)
        else:
            self._grant(name, key)
        self.exchange.publish(key, self._screen(key))
        return {"token": token}

    def _leave(self, key: str) -> None:
        if self.table and (seat := self._seat_of(key)):
            self.free(self.table.players[seat - 1].name, by_itself=True)
        elif key != GUEST:
            self._kill(key)

    def _renew(self, old: str, new: str) -> str:
        """Move a phone to a new key. It keeps its seats in other games, and gives up what it had at this table."""
        if old != GUEST:
            self.seats.seating.claims = {name: key for name, key in self.seats.claims.items() if key != old}
            self.seats.replace_key(old, new)
            self._kill(old)
        return new

    def _grant(self, name: str, key: str) -> None:
        self.seats.claims[name] = key
        self.save()
        self._announce(Phrase("phones.notice.joined", name=name))

    def _kill(self, key: str) -> None:
        self.applicants = {name: applicant for name, applicant in self.applicants.items() if applicant.key != key}
        self.seats.forget(key)
        self.save()
        self._due.pop(key, None)
        self.exchange.publish(key, None)
        self._seats_changed()

    def _announce(self, notice: Phrase) -> None:
        self.notices = [*self.notices, (self._clock() + NOTICE_TIME, notice)][-_MOST_NOTICES:]
        self._seats_changed(announced=True)

    def _seats_changed(self, announced: bool = False) -> None:
        self._all_due()
        self.changed_seats(announced)

    # Screens.

    def _all_due(self) -> None:
        self._make_due([*self.seats.claims.values(), *self.exchange.screens])

    def _make_due(self, keys: list[str]) -> None:
        # Phones that are there come first, since a claim from another evening must not hold them up.
        self._due |= dict.fromkeys(sorted(keys, key=lambda key: key not in self._present))

    def _seat_named(self, name: str) -> Seat | None:
        seated = enumerate(self.table.players if self.table else (), 1)
        return next((seat for seat, player in seated if player.name == name and not player.bot), None)

    def _seat_of(self, key: str) -> Seat | None:
        return next((self._seat_named(name) for name, claim in self.seats.claims.items() if claim == key), None)

    def _screen(self, key: str) -> Data:
        if not self.table:
            return {"kind": "no_table"}
        text, look, players, *_ = self.table
        data: Data = {
            "game": screens.game(text, look),
            "players": [screens.player(text, look, seat, player) for seat, player in enumerate(players, 1)],
            "notices": [notice for _, notice in self.notices],
        }
        for name, applicant in self.applicants.items():
            if applicant.key == key:
                return {**data, "kind": "asking", "seat": self._seat_named(name), "number": applicant.number}
        seat = self._seat_of(key)
        if seat and self._link and key in self._arrived:
            return {**data, "kind": "playing", "seat": seat, **self._link.screen(seat, self._with_aids)}
        free = [seat for seat, player in enumerate(players, 1) if self.status(player) is Status.FREE]
        return {**data, "kind": "seated" if seat else "lobby", "seat": seat, "free": free}
