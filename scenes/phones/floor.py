"""Table talk from phones. Remarks wait their turn, so that any number of players can speak at once."""

from assets.phrases import Phrase
from game.core.debate import Debater
from game.core.model import Remark, Seat, Stance
from game.session import asides
from game.session.match_flow import MatchFlow
from game.session.states import Opening, Over, Paused
from scenes.phones.exchange import Data, Refusal

_SIGNS: dict[str, str] = {Stance.VOUCH: "shield", Stance.ACCUSE: "mask"}


class Floor:
    def __init__(self, flow: MatchFlow) -> None:
        self._flow = flow
        self._waiting: dict[Seat, Remark] = {}  # In the order in which they came.
        self._latest: dict[Seat, Data] = {}  # Each seat's last request.

    @property
    def open(self) -> bool:
        """Whether there is a bot to hear a remark, now or once the table has shown what it is showing."""
        flow = self._flow
        listeners = any(isinstance(bot, Debater) for bot in flow.host.bots.values())
        return listeners and not isinstance(flow.running, Opening | Over)

    def offered(self, seat: Seat) -> list[Data]:
        """List what a seat can say, each with the seats of whom it can be said."""
        if not self.open:
            return []
        seats = self._flow.host.match.seats
        labels = {**{stance: Phrase(f"evening.say.{stance}") for stance in _SIGNS}, **self._flow.text.questions}
        return [
            {
                "stance": stance,
                "label": label,
                "icon": _SIGNS.get(stance, "speech"),
                "targets": [target for target in seats if self._remark(seat, stance, target)],
            }
            for stance, label in labels.items()
        ]

    def ask_to_speak(self, seat: Seat, request: Data) -> None:
        """Queue a remark. The request quotes its moment, so that one sent twice is said once. Raises Refusal."""
        if not self.open or request == self._latest.get(seat):
            raise Refusal(409, Phrase("table.stale"))
        remark = self._remark(seat, request["stance"], request["target"])
        if not remark:
            raise Refusal(422, Phrase("phones.refused.no_such_move"))
        if seat in self._waiting:
            raise Refusal(409, Phrase("evening.say.not_yet_heard"))
        self._latest[seat] = request
        self._waiting[seat] = remark
        self.give_the_word()

    def give_the_word(self) -> None:
        """Have the next remark said, if the table has come to rest."""
        flow = self._flow
        if self._waiting and flow.settled and not isinstance(flow.state, Paused):
            remark = self._waiting.pop(next(iter(self._waiting)))
            if remark.speaker in flow.host.humans:
                asides.say(flow, remark)

    def _remark(self, seat: Seat, stance: str, target: Seat) -> Remark | None:
        """Make what a seat says, if it may. The `stance` of a question is its topic."""
        if stance in self._flow.text.questions and isinstance(self._flow.host.bots.get(target), Debater):
            return Remark.question(seat, stance, target)
        if stance not in _SIGNS or target not in self._flow.host.match.seats:
            return None
        return None if (stance, target) == (Stance.ACCUSE, seat) else Remark(seat, Stance(stance), target)
