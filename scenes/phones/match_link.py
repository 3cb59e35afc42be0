"""One match as its phones see it: their screens, and their commands on its flow."""

from concurrent.futures import Executor
from contextlib import suppress

from assets.phrases import Phrase
from game.core.errors import IllegalMove, NotAsked
from game.core.model import HINDSIGHT, Seat
from game.session import asides
from game.session.game_text import Poster
from game.session.match_flow import MatchFlow
from game.session.snapshot import AnySnapshot, Cue
from game.session.states import Opening, Over, Paused
from scenes.phones import screens
from scenes.phones.coach import Coach
from scenes.phones.ending import ending
from scenes.phones.exchange import Data, Refusal
from scenes.phones.floor import Floor
from scenes.phones.receipts import Receipts
from scenes.phones.store import Seating


class MatchLink:
    def __init__(self, flow: MatchFlow, background: Executor | None) -> None:
        self.flow = flow
        self.ready: set[Seat] = set()  # For a rematch.
        self._coach = Coach(flow.text, background)
        self._floor = Floor(flow)
        self._table = screens.TableScreen(flow.text)
        self._receipts = Receipts(flow.host)

    @property
    def over(self) -> bool:
        return isinstance(self.flow.running, Over)

    @property
    def paused(self) -> bool:
        return isinstance(self.flow.state, Paused) and not self.over

    @property
    def finished(self) -> bool:
        """Whether the table has shown who won."""
        return self.over and bool(self.flow.host.match.outcome)

    def work(self) -> bool:
        """Do what was waiting. Returns whether there is new advice to send."""
        self._floor.give_the_word()
        return self._coach.poll()

    def screen(self, seat: Seat, with_aids: bool) -> Data:
        flow = self.flow
        public = flow.snapshot()
        own = flow.seat_snapshot(seat)
        return {
            **screens.hand(flow.text, own, public),
            **self._coach.advice(seat, own.prompt.number if own.prompt else None),
            **self._receipts.of(seat, public),
            "table": self._table.of(public, self._poster(public), with_aids),
            "asked": public.asked,
            "paused": self.paused,
            "over": self.over,
            "moment": len(public.before.events),
            "may": self._commands(seat, own, public),
            "talk": self._floor.offered(seat),
            "lines": list(map(screens.line, own.lines)),
            "ending": ending(flow.text, flow.host.match, seat) if self.finished else None,
        }

    def act(self, seat: Seat, name: str, fields: Data) -> None:
        """Carry out a seat's command. Raises Refusal."""
        if self.paused:
            raise Refusal(409, Phrase("phones.page.paused"))
        if name == "move":
            self._move(seat, fields)
        elif name == "say":
            self._floor.ask_to_speak(seat, fields)
        else:
            self._press(seat, name, fields)

    def hold_answers(self, seating: Seating) -> None:
        """Keep in the seating the answers that were accepted and are not yet in the record."""
        host = self.flow.host
        seating.decision = host.number
        seating.held = {str(seat): str(move) for seat, move in host.held.items()}

    def restore_answers(self, seating: Seating) -> None:
        host = self.flow.host
        seats = [seat for seat in host.asked if seat in host.humans and str(seat) in seating.held]
        if seats and seating.decision == host.number:
            with suppress(IllegalMove):
                moves = {seat: host.match.rules.parse(seating.held[str(seat)]) for seat in seats}
                host.submit_together(moves, seating.decision)
                self.flow.stop_waiting()

    def _move(self, seat: Seat, fields: Data) -> None:
        """Judge a move by the seat's own prompt, so that a refusal tells nothing that its screen does not."""
        if fields["seat"] != seat:
            raise Refusal(403, Phrase("phones.refused.not_your_seat"))
        prompt = self.flow.seat_snapshot(seat).prompt
        if not prompt or prompt.number != fields["decision"]:
            raise Refusal(409, Phrase("table.stale"))
        option = next((option for option in prompt.options if str(option.move) == fields["move"]), None)
        if not option or option.barred:
            raise Refusal(422, (option and option.barred) or Phrase("phones.refused.no_such_move"))
        try:
            self.flow.submit(seat, option.move, prompt.number)
        except NotAsked as error:
            raise Refusal(409, error.cause) from error
        self._receipts.accept(seat, prompt.number, prompt.mode)

    def _press(self, seat: Seat, name: str, fields: Data) -> None:
        flow = self.flow
        public = flow.snapshot()
        # The moment is quoted where a second press or a retry would land on whatever came next.
        late = "moment" in fields and fields["moment"] != len(public.before.events)
        if late or name not in self._commands(seat, flow.seat_snapshot(seat), public):
            raise Refusal(409, Phrase("table.stale"))
        match name:
            case "proceed":
                flow.proceed()
            case "take_back":
                asides.take_back(flow)
            case "line":
                self._say_line(seat, fields["line"])
            case "resign":
                asides.resign(flow, seat)
            case "hint" if snapshot := asides.take_hint(flow, elsewhere=True):
                self._coach.begin_hint(snapshot)
            case "review":
                self._coach.begin_review(flow.host.match, seat)
            case "rematch":
                self.ready = self.ready | {seat} if fields["ready"] else self.ready - {seat}

    def _say_line(self, seat: Seat, id: str) -> None:
        line = next((line for line in self.flow.seat_snapshot(seat).lines if line.id == id), None)
        if not line:
            raise Refusal(422, Phrase("phones.refused.no_such_move"))
        asides.say_line(self.flow, line.remark)

    def _commands(self, seat: Seat, own: AnySnapshot, public: AnySnapshot) -> list[str]:
        """List what a seat can do now besides answering its prompt."""
        flow = self.flow
        analysed = bool(flow.text.game.make_analyst)
        allowed = {
            "proceed": public.cue is Cue.RESTING,
            "take_back": public.may_take_back and flow.host.corrector == seat,
            "say": self._floor.open,
            "line": bool(own.lines),
            "resign": flow.settled,
            "hint": analysed and flow.access.lone_seat == seat and bool(own.prompt),
            "review": analysed and self.finished,
            "rematch": self.finished,
        }
        return [name for name, may in allowed.items() if may]

    def _poster(self, public: AnySnapshot) -> Poster | None:
        flow = self.flow
        if isinstance(flow.running, Opening):
            return flow.text.opening(public.view, public.players)
        if self.finished:
            return flow.text.verdict(flow.host.view(HINDSIGHT), public.players)
        return None
