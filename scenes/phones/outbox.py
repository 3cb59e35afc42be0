"""Which screen each phone gets, and whose is due."""

from game.core.model import Seat
from scenes.phones import screens
from scenes.phones.exchange import Data, Exchange
from scenes.phones.match_link import MatchLink
from scenes.phones.newcomers import faces_on_offer
from scenes.phones.notice_board import NoticeBoard
from scenes.phones.roster import Roster, Status, Table


class Outbox:
    def __init__(self, exchange: Exchange, roster: Roster, board: NoticeBoard) -> None:
        self._exchange = exchange
        self._roster = roster
        self._board = board
        self._with_aids = True
        self.switched_off = False
        self.due: dict[str, None] = {}  # The keys whose screens may have changed, in turn.

    def send(self, *keys: str) -> None:
        """Build these phones' screens at once."""
        for key in keys:
            self._exchange.publish(key, self._screen(key))

    def send_next(self) -> None:
        """Build the next screen that is due: one a frame, so that no frame pays for eight."""
        if self.due:
            key = next(iter(self.due))
            del self.due[key]
            self.send(key)

    def put_first(self, key: str) -> None:
        self.due = {key: None, **self.due}

    def make_due(self, keys: list[str]) -> None:
        # Phones that are there come first, since a claim from another evening must not hold them up.
        self.due |= dict.fromkeys(sorted(keys, key=lambda key: key not in self._roster.present))

    def all_due(self) -> None:
        self.make_due([*self._roster.seats.claims.values(), *self._exchange.screens])

    def show_aids(self, shown: bool) -> None:
        if shown != self._with_aids:
            self._with_aids = shown
            self.all_due()

    def _screen(self, key: str) -> Data:
        table = self._roster.table
        if not table:
            return {"kind": "switched_off" if self.switched_off else "no_table"}
        text, look, players, *_ = table
        data: Data = {
            "game": screens.game(text, look),
            "players": [screens.player(text, look, seat, player) for seat, player in enumerate(players, 1)],
            "notices": self._board.notices,
        }
        for name, applicant in self._roster.applicants.items():
            if applicant.key == key:
                return {**data, "kind": "asking", "seat": self._roster.seat_named(name), "number": applicant.number}
        seat = self._roster.seat_of(key)
        if seat and self._roster.link and key in self._roster.arrived:
            return {**data, "kind": "playing", "seat": seat, **self._playing(self._roster.link, seat)}
        for each, player in enumerate(players, 1):
            if player.bot and self._roster.seats.claims.get(player.name) == key:
                return {**data, "kind": "bot_seated", "seat": each}
        return {**data, "kind": "seated" if seat else "lobby", "seat": seat, **self._seats_on_offer(table)}

    def _playing(self, link: MatchLink, seat: Seat) -> Data:
        awaited = [each for each, ready in self._roster.rematch_votes().items() if not ready] if link.finished else []
        return {**link.screen(seat, self._with_aids), "not_ready": awaited}

    def _seats_on_offer(self, table: Table) -> Data:
        """List the seats that are free or have a phone and, until the deal, the faces that a newcomer can pick."""
        seated = dict(enumerate(table.players, 1))
        taken = [seat for seat, player in seated.items() if not player.bot and player.name in self._roster.seats.claims]
        return {
            "free": [seat for seat, player in seated.items() if self._roster.status(player) is Status.FREE],
            "taken": taken,
            "faces": faces_on_offer({seated[seat].portrait: seat for seat in taken}) if table.usher else None,
        }
