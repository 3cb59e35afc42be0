"""One match as its phones see it: their screens, and their commands on its flow."""

from contextlib import suppress

from assets.phrases import Phrase
from game.core.debate import Debater
from game.core.errors import IllegalMove, NotAsked
from game.core.model import HINDSIGHT, Remark, Seat, Stance
from game.session.game_text import Poster
from game.session.match_flow import MatchFlow
from game.session.snapshot import AnySnapshot, Cue
from game.session.states import Opening, Over, Paused
from scenes.phones import screens
from scenes.phones.exchange import Data, Refusal
from scenes.phones.receipts import Receipts
from scenes.phones.store import Seating


class MatchLink:
    def __init__(self, flow: MatchFlow) -> None:
        self.flow = flow
        self._last_mover: tuple[Seat, int] | None = None  # With the number of the decision that followed.
        self._table = screens.TableScreen(flow.text)
        self._receipts = Receipts(flow.host)

    @property
    def over(self) -> bool:
        return isinstance(self.flow.running, Over)

    @property
    def paused(self) -> bool:
        return isinstance(self.flow.state, Paused) and not self.over

    def screen(self, seat: Seat, with_aids: bool) -> Data:
        flow = self.flow
        public = flow.snapshot()
        return {
            **screens.hand(flow.text, flow.seat_snapshot(seat), public),
            **self._receipts.of(seat, public),
            "table": self._table.of(public, self._poster(public), with_aids),
            "asked": public.asked,
            "paused": self.paused,
            "over": self.over,
            "moment": len(public.before.events),
            "may": self._commands(seat, public),
        }

    def act(self, seat: Seat, name: str, fields: Data) -> None:
        """Carry out a seat's command. Raises Refusal."""
        if self.paused:
            raise Refusal(409, Phrase("phones.page.paused"))
        if name == "move":
            self._move(seat, fields)
            return
        # The moment is quoted, so that a second press or a retry cannot land on whatever came next.
        public = self.flow.snapshot()
        if fields["moment"] != len(public.before.events) or name not in self._commands(seat, public):
            raise Refusal(409, Phrase("table.stale"))
        match name:
            case "proceed":
                self.flow.proceed()
            case "take_back":
                self.flow.take_back()
            case "resign":
                self.flow.resign(seat)
            case "say":
                others = set(self.flow.host.match.seats) - {seat}
                if fields["stance"] not in tuple(Stance) or fields["target"] not in others:
                    raise Refusal(422, Phrase("phones.refused.no_such_move"))
                self.flow.say(Remark(seat, Stance(fields["stance"]), fields["target"]))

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
                self.flow.restore(moves, seating.decision)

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
        self._last_mover = seat, self.flow.host.number

    def _commands(self, seat: Seat, public: AnySnapshot) -> list[str]:
        """List what a seat can do now besides answering its prompt."""
        host = self.flow.host
        allowed = {
            "proceed": public.cue is Cue.RESTING,
            "take_back": public.may_take_back and self._last_mover == (seat, host.number),
            "say": public.may_talk and any(isinstance(bot, Debater) for bot in host.bots.values()),
            "resign": self.flow.settled,
        }
        return [name for name, may in allowed.items() if may]

    def _poster(self, public: AnySnapshot) -> Poster | None:
        flow = self.flow
        if isinstance(flow.running, Opening):
            return flow.text.opening(public.view, public.players)
        if self.over and flow.host.match.outcome:
            return flow.text.verdict(flow.host.view(HINDSIGHT), public.players)
        return None
