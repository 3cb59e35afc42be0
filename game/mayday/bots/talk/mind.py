"""What a bot makes of the table, supposing itself honest, and so which cases it cares to make."""

from collections.abc import Iterable
from functools import cached_property

from game.core.model import Seat, Stance
from game.mayday.bots.talk import pledges, story
from game.mayday.bots.talk.memory import Memory
from game.mayday.bots.talk.reasons import Case, Grounds, Reason
from game.mayday.bots.talk.weights import REASON_WEIGHTS
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.deduction.reading import Reading
from game.mayday.view import Table

# A word on the holder binds the vote, so none is offered on a closer call than this.
CLEAR_MARGIN = 0.04
_CLEAR_TRUST = 0.15  # How far from even a bot's trust must be for it to go back on a word that does not bind it.
_LOST = 0.2  # An ally whom the table's odds trust less than this is past saving.
WORN = 0.03  # The weight of a turn of phrase that the bot has used of someone else.


class Mind:
    def __init__(self, seat: Seat, table: Table, reading: Reading, memory: Memory) -> None:
        self.seat = seat
        self.table = table
        self.reading = reading
        self.memory = memory
        self.holder = reading.race.holder if reading.race else None

    @cached_property
    def opinions(self) -> dict[Seat, pledges.Opinion]:
        return pledges.opinions(self.seat, self.memory.public)

    @cached_property
    def liars(self) -> set[Seat]:
        return story.liars(self.seat, self.table.tiles)

    @cached_property
    def trusted(self) -> dict[Seat, float]:
        # Even an infiltrator whom the tiles have unmasked keeps to its story.
        return trust(if_honest(self.reading.odds, self.seat), self.table.seats) | dict.fromkeys(self.liars, 0.0)

    @cached_property
    def grounds(self) -> Grounds:
        possible = self.reading.belief.odds
        return Grounds(self.seat, self.table, trust=self.trusted, possible=possible, recalled=self.memory.cases())

    def verdict(self, least: float) -> Stance | None:
        """Return the stance on the holder that the evidence calls for, unless its margin is under `least`."""
        margin = -1.0 if self.holder in self.liars else self.reading.margins.get(self.seat, 0.0)
        return None if abs(margin) < least else Stance.VOUCH if margin > 0 else Stance.ACCUSE

    def leaning(self, target: Seat) -> Stance | None:
        """Return its stance on a player, if it has a clear one."""
        if target == self.holder:
            return self.verdict(CLEAR_MARGIN)
        lean = self.trusted[target] - 0.5
        return None if abs(lean) < _CLEAR_TRUST else Stance.VOUCH if lean > 0 else Stance.ACCUSE

    def reverses(self, case: Case) -> bool:
        return case.target in self.opinions and self.opinions[case.target].stance is not case.stance

    def may_offer(self, case: Case) -> bool:
        keeps_story = not self.reverses(case) or case.stance is self.leaning(case.target)
        return keeps_story and self._fits_vote(case) and self.memory.is_news(case)

    def picks_on(self, case: Case) -> bool:
        """Tell whether it is an accusation that binds no vote."""
        return case.stance is Stance.ACCUSE and case.target != self.holder

    def is_lost(self, seat: Seat) -> bool:
        return trust(self.reading.odds, [seat])[seat] < _LOST

    def weight(self, case: Case) -> float:
        return REASON_WEIGHTS[case.reason] * (WORN if self.memory.is_worn(case) else 1)

    def own_tile_first(self, cases: Iterable[Case]) -> list[Case]:
        """Keep only what the speaker saw of a player, while that is still to be told."""
        options = list(cases)
        seen = {case.target for case in options if case.reason is Reason.MY_TILE and not self.memory.is_worn(case)}
        return [case for case in options if case.reason is Reason.MY_TILE or case.target not in seen]

    def relevance(self, case: Case) -> float:
        chance = self.trusted[case.target]
        race = self.reading.race
        if race and case.target == race.holder:
            relevance = 8.0
        elif case.stance is Stance.ACCUSE:
            # A bot builds its case against one player before it starts on another.
            relevance = 4 * (1 - chance) ** 2 * (4 if case.target == self.memory.suspect else 1)
        elif race:
            relevance = 0.5 if case.target in race.rivals else 0.1
        else:
            relevance = 0.01 + 2 * chance**4
        now = self.memory.now
        echoes = sum(said.target == case.target != said.speaker and said.stance is case.stance for said in now)
        return relevance * 0.2 ** (echoes + self.reverses(case))

    def _fits_vote(self, case: Case) -> bool:
        """Refuse a line that takes a side on the holder, even in passing, which the speaker's vote might not."""
        if not (race := self.reading.race):
            return True
        if case.target == race.holder:
            return case.stance is self.verdict(CLEAR_MARGIN)
        if case.about == race.holder:
            return case.reason is Reason.DISPUTED and self.verdict(CLEAR_MARGIN) is Stance.VOUCH
        return not (case.target in race.rivals and case.reason in (Reason.BEST, Reason.WORST))
