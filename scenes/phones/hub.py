"""The phones' side of the window's thread: who has which seat, who is there, and whose screen is due."""

import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from enum import StrEnum
from typing import Any, NamedTuple

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.session.game_text import AnyGameText
from game.session.match_flow import MatchFlow, Observer
from game.session.states import FlowState, Waiting
from scenes.phones import screens
from scenes.phones.exchange import GUEST, Data, Exchange, Refusal, key_of
from scenes.phones.match_link import MatchLink
from scenes.phones.newcomers import TableFull, Usher, faces_on_offer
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
    """The table that phones can join. It has an usher until the deal, then a flow, and an id if the game is saved."""

    text: AnyGameText
    look: Look
    players: tuple[Player, ...]
    flow: MatchFlow | None = None
    game_id: str = ""
    options: Mapping[str, Any] = {}
    usher: Usher | None = None
    background: Executor | None = None  # Where advice is worked out.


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
        self._switched_off = False
        self._with_aids, self._unsaved = True, False
        for key in (*self.seats.known_keys(), GUEST):
            exchange.publish(key, self._screen(key))

    # At the computer.

    def set_table(self, table: Table | None, dealing: bool = False) -> None:
        """Follow the window. With `dealing`, the table's game is being dealt at this moment."""
        if table == self.table:
            return
        expected = self._present | self._ready_keys()
        old, self.table = self.table, table
        if not (old and table and old.flow is table.flow):
            self._change_table(dealing, expected)
        for name in list(self.applicants):
            if not self._seat_named(name):
                self._kill(self.applicants[name].key, Phrase("phones.refused.no_such_seat"))
        self._arrived = {key for key in self._arrived if self._seat_of(key)}  # A bot may have taken over.
        self._all_due()

    def status(self, player: Player) -> Status:
        key = self.seats.claims.get(player.name)
        if player.bot:
            return Status.BOT
        if player.name in self.applicants:
            return Status.ASKING
        if key:
            return Status.HERE if key in self._present else Status.AWAY
        return Status.FREE

    def rematch_votes(self) -> dict[Seat, bool]:
        """Tell for each seat with a phone whether it is ready for a rematch."""
        ready = self._link.ready if self._link else ()
        seats = filter(None, map(self._seat_of, self.seats.claims.values()))
        return {seat: seat in ready for seat in sorted(seats)}

    def call_off_rematch(self) -> None:
        if self._link:
            self._link.ready = set()
            self._seats_changed()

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
            if old := self.seats.claims.get(name):
                self._kill(old, Phrase("evening.farewell.moved"))
            self._grant(name, applicant.key)

    def refuse(self, name: str) -> None:
        if applicant := self.applicants.get(name):
            self._kill(applicant.key, Phrase("evening.farewell.refused"))

    def free(self, name: str, by_itself: bool = False) -> None:
        """Kill a seat's token, and tell everyone."""
        if key := self.seats.claims.get(name):
            self._kill(key, None if by_itself else Phrase("evening.farewell.freed"))
            self._announce(Phrase("phones.notice.left" if by_itself else "phones.notice.freed", name=name))

    def open(self) -> None:
        """Have every screen ready for a server that is about to start."""
        self._switched_off = False
        self._publish_all()

    def close(self) -> None:
        """Send every seat back to the curtain. The claims stay, for when phones are switched on again."""
        flow = self._link and self._link.flow
        self.seats.seating.left_on = False
        self._switched_off = True
        self.set_table(None)
        self.save()
        self._publish_all()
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

    def _ready_keys(self) -> set[str]:
        ready = self._link.ready if self._link else ()
        return {key for key in self.seats.claims.values() if self._seat_of(key) in ready}

    def _change_table(self, dealing: bool, expected: set[str]) -> None:
        """A deal seats the `expected` phones: those that are there, and those that asked for it and then locked."""
        if self._link:
            self._link.flow.observers.remove(self)
        self._link = None
        table = self.table
        if not table:
            self.seats.leave_table()
        elif not table.flow:
            self.seats.open_set_up(self._present)
        elif dealing:
            self.seats.deal(table.game_id, table.flow.host.match, expected)
        else:
            self.seats.resume(table.game_id, table.flow.host.match)
        self._arrived = self._present & set(self.seats.claims.values()) if dealing else set()
        # Nothing of the last table may wait for a phone: a request to be let in, or a screen with its secrets.
        self.applicants.clear()
        if table and table.flow:
            self._link = MatchLink(table.flow, table.background)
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
        if self._link and self._link.work():
            self._all_due()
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
        if name == "sit":
            return self._sit(key, fields)
        if name == "rules":
            return self._rules()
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
        if name == "rematch":
            self._seats_changed()
        self._due = {key: None, **self._due}
        return {}

    def _claim(self, key: str, name: str) -> Data:
        seat = self._seat_named(name)
        if not seat or not self.table:
            raise Refusal(422, Phrase("phones.refused.no_such_seat"))
        if self._seat_of(key):
            raise Refusal(409, Phrase("phones.refused.seated"))
        if self._is_asked_for(name):
            raise Refusal(409, Phrase("evening.refused.asked_for"))
        self.refuse(name)
        key, token = self._new_token(key)
        if name in self.seats.claims or (self._link and not self._link.over):
            self.applicants[name] = Applicant(key, 10 + secrets.randbelow(90))
            self._seats_changed(announced=True)
        else:
            self._grant(name, key)
        self.exchange.publish(key, self._screen(key))
        return {"token": token}

    def _is_asked_for(self, name: str) -> bool:
        """Tell whether a phone waits for this seat. One that asked and has gone does not stand in the way."""
        applicant = self.applicants.get(name)
        return bool(applicant and applicant.key in self._present | self.exchange.heard)

    def _sit(self, key: str, fields: Data) -> Data:
        """Seat a phone under the name that its player typed, or change the name and face of one that is seated."""
        table = self.table
        if not table or not table.usher:
            raise Refusal(409, Phrase("evening.refused.dealt"))
        seat = self._seat_of(key)
        own = table.players[seat - 1].name if seat else ""
        reserved = [name for name in self.seats.claims if name != own and self._seat_named(name)]
        instead_of = own or fields["instead_of"]
        try:
            name = table.usher.seat(fields["name"], fields["face"], instead_of=instead_of, reserved=reserved)
        except TableFull:
            return {"full": True}
        self.set_table(table._replace(players=table.usher.players))
        key, token = self._new_token(key)
        self._grant(name, key)
        self.exchange.publish(key, self._screen(key))
        return {"token": token, "caution": table.usher.caution(name)}

    def _rules(self) -> Data:
        table = self.table
        pages = table.text.how_to_play(table.options, len(table.players)) if table else []
        return {"pages": [page._asdict() for page in pages]}

    def _leave(self, key: str) -> None:
        if self.table and (seat := self._seat_of(key)):
            self.free(self.table.players[seat - 1].name, by_itself=True)
        elif key != GUEST:
            self._kill(key)

    def _new_token(self, old: str) -> tuple[str, str]:
        """Give a phone a new key and token. It keeps its seats in other games, and gives up any at this table."""
        token = secrets.token_urlsafe(32)
        new = key_of(token)
        if old != GUEST:
            self.seats.seating.claims = {name: key for name, key in self.seats.claims.items() if key != old}
            self.seats.replace_key(old, new)
            self._kill(old)
        self.exchange.heard.add(new)
        return new, token

    def _grant(self, name: str, key: str) -> None:
        self.seats.claims[name] = key
        self.save()
        self._announce(Phrase("phones.notice.joined", name=name))

    def _kill(self, key: str, farewell: Phrase | None = None) -> None:
        self.applicants = {name: applicant for name, applicant in self.applicants.items() if applicant.key != key}
        self.seats.forget(key)
        self.save()
        self._due.pop(key, None)
        self.exchange.dismiss(key, farewell)
        self._seats_changed()

    def _announce(self, notice: Phrase) -> None:
        self.notices = [*self.notices, (self._clock() + NOTICE_TIME, notice)][-_MOST_NOTICES:]
        self._seats_changed(announced=True)

    def _seats_changed(self, announced: bool = False) -> None:
        self._all_due()
        self.changed_seats(announced)

    # Screens.

    def _publish_all(self) -> None:
        for key in list(self.exchange.screens):
            self.exchange.publish(key, self._screen(key))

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
            return {"kind": "switched_off" if self._switched_off else "no_table"}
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
            return {**data, "kind": "playing", "seat": seat, **self._playing(self._link, seat)}
        for each, player in enumerate(players, 1):
            if player.bot and self.seats.claims.get(player.name) == key:
                return {**data, "kind": "bot_seated", "seat": each}
        return {**data, "kind": "seated" if seat else "lobby", "seat": seat, **self._seats_on_offer(self.table)}

    def _playing(self, link: MatchLink, seat: Seat) -> Data:
        awaited = [each for each, ready in self.rematch_votes().items() if not ready] if link.finished else []
        return {**link.screen(seat, self._with_aids), "not_ready": awaited}

    def _seats_on_offer(self, table: Table) -> Data:
        """List the seats that are free or have a phone and, until the deal, the faces that a newcomer can pick."""
        seated = dict(enumerate(table.players, 1))
        taken = [seat for seat, player in seated.items() if not player.bot and player.name in self.seats.claims]
        return {
            "free": [seat for seat, player in seated.items() if self.status(player) is Status.FREE],
            "taken": taken,
            "faces": faces_on_offer({seated[seat].portrait: seat for seat in taken}) if table.usher else None,
        }
