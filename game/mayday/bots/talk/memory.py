"""What a bot recalls of a game's talk. It keeps nothing between turns, so all of it is read from the public events."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.core.model import Event, Remark, Seat, Stance
from game.mayday import events as ev
from game.mayday.bots.talk import pledges
from game.mayday.bots.talk.defence import DEFENCES, Plea
from game.mayday.bots.talk.reasons import CLASHES, Case, Reason
from game.mayday.bots.talk.story import liars
from game.mayday.pieces import Tile, Vote

# Reasons that rest on the speaker's own tiles, cards or past, and so are news from each speaker.
_PERSONAL = (Reason.MY_TILE, Reason.FRAMED_ME, Reason.AGREES_WITH_ME, Reason.ACCUSED_ME, Reason.STILL)


class Memory:
    def __init__(self, seat: Seat, public: Sequence[Event]) -> None:
        self.seat = seat
        self.public = public
        self.start = pledges.debate_start(public)
        self.now = _by_bots(public[self.start :])

    @cached_property
    def earlier(self) -> list[Remark]:
        return _by_bots(self.public[: self.start])

    @cached_property
    def mine(self) -> list[Remark]:
        return [said for said in self.earlier + self.now if said.speaker == self.seat]

    @property
    def mine_now(self) -> list[Remark]:
        return [said for said in self.now if said.speaker == self.seat]

    @property
    def latest_tile(self) -> Tile | None:
        """The tile that opened this debate, if one did."""
        opener = self.public[self.start - 1]
        return opener.tile if isinstance(opener, ev.Claimed) else None

    def has_said(self, remark: Remark) -> bool:
        """Tell whether the bot has spoken this sentence. Each has a voice of its own, so nobody else can have."""
        return _sentence(remark) in self._sentences

    def is_worn(self, case: Case) -> bool:
        """Tell whether the bot has used this turn of phrase, even of another player."""
        return any((said.stance, said.reason) == (case.stance, case.reason) for said in self.mine)

    def pleaded(self, plea: Plea) -> int:
        """Count the times that the bot has made this plea, whomever it named."""
        return sum(DEFENCES[said.reason][1] is plea for said in self.mine if said.reason in DEFENCES)

    def echoes(self, case: Case) -> bool:
        """Tell whether this debate has had a line of the same kind."""
        return any((said.stance, said.reason) == (case.stance, case.reason) for said in self.now)

    def is_news(self, case: Case) -> bool:
        """Tell whether the table has yet to hear this point."""
        if case.reason in _PERSONAL:
            return not self.has_said(case.by(self.seat))
        return case not in self._points

    @cached_property
    def accusers(self) -> list[Seat]:
        """Whoever has accused the bot, once for each time."""
        remarks = [event for event in self.public if type(event) is Remark and event.addressee == self.seat]
        return [said.speaker for said in remarks if said.stance is Stance.ACCUSE]

    @cached_property
    def suspect(self) -> Seat | None:
        """The player whom the bot accused last."""
        return next((said.target for said in reversed(self.mine) if said.stance is Stance.ACCUSE), None)

    @cached_property
    def slips(self) -> list[Case]:
        return list(dict.fromkeys(_slips(self.public)))

    def cases(self) -> list[Case]:
        """List the cases that rest on what was said and done before."""
        called_out = [said.target for said in self.mine if said.reason in CLASHES.values()]
        return [
            *(case for case in self.slips if case.about != self.seat),
            *(Case(Stance.ACCUSE, seat, Reason.ACCUSED_ME) for seat in self.accusers),
            *(Case(Stance.ACCUSE, seat, Reason.STILL) for seat in called_out),
        ]

    @cached_property
    def _sentences(self) -> set[tuple[object, ...]]:
        return set(map(_sentence, self.mine))

    @cached_property
    def _points(self) -> set[tuple[object, ...]]:
        return {(said.stance, said.target, said.reason, said.about) for said in self.earlier + self.now}


def _sentence(remark: Remark) -> tuple[object, ...]:
    # A plea is worded alike on every occasion.
    reason = DEFENCES[remark.reason][1] if remark.reason in DEFENCES else remark.reason
    return remark.stance, remark.target, reason, remark.about


def _slips(public: Sequence[Event]) -> Iterator[Case]:
    """Yield each vote against its voter's word with no tile in between, and each backing of one's own liar."""
    tiles: list[Tile] = []
    words: dict[tuple[Seat, Seat], Stance] = {}
    for event in public:
        if type(event) is ev.Claimed:
            tiles.append(event.tile)
            words.clear()
        elif type(event) is Remark and not event.reason:
            words[event.speaker, event.target] = event.stance
            if event.stance is Stance.VOUCH and event.target in liars(event.speaker, tiles):
                yield Case(Stance.ACCUSE, event.speaker, Reason.BACKED_LIAR, about=event.target)
        elif type(event) is ev.Tallied:
            doubters = liars(event.holder, tiles)
            for voter, vote in event.votes:
                word = words.get((voter, event.holder))
                if word and pledges.VOTE_FOR[word] is not vote:
                    yield Case(Stance.ACCUSE, voter, Reason.BROKE_WORD, about=event.holder)
                if vote is Vote.PROTECT and voter in doubters:
                    yield Case(Stance.ACCUSE, voter, Reason.BACKED_LIAR, about=event.holder)
            words.clear()


def _by_bots(events: Sequence[Event]) -> list[Remark]:
    return [event for event in events if type(event) is Remark and event.reason and not event.topic]
