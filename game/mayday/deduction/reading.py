"""Reads a view's public events into a belief."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from game.core.model import Event, Remark, Seat, Stance
from game.mayday import events as ev
from game.mayday.deduction.belief import Belief
from game.mayday.deduction.hearsay import Words, swayed
from game.mayday.deduction.odds import Odds
from game.mayday.deduction.player_model import Model
from game.mayday.deduction.votes import Race, margins
from game.mayday.pieces import COUNTS, RELIABLE, Phase
from game.mayday.view import MaydayView

_EVIDENCE = frozenset((ev.Claimed, ev.PhaseBegan, ev.SkirmishBegan, ev.Tallied, ev.Entered))


@dataclass(frozen=True, eq=False)
class Reading:
    """What anyone at the table can work out. It holds no secret, so every seat shares it."""

    size: int
    belief: Belief  # From tiles, votes and reveals.
    untried: tuple[Seat, ...] = ()
    free: int = 0
    race: Race | None = None  # Until its votes are in.
    words: Words = ()

    def heard(self, odds: Odds) -> Odds:
        return swayed(odds, self.words, self.belief.model.hearsay) if self.words else odds

    @cached_property
    def odds(self) -> Odds:
        """The odds of each gang, with people's talk weighed in."""
        return self.heard(self.belief.odds)

    @cached_property
    def margins(self) -> dict[Seat, float]:
        assert self.race
        return margins(self.odds, self.race, self.size)

    def after(self, fact: Event | Words) -> "Reading":
        belief = self.belief
        match fact:
            case ev.Claimed(tile):
                return replace(self, belief=belief.after_tile(tile))
            case ev.Entered(seat, team):
                return replace(self, belief=belief.after_reveal(seat, team))
            case ev.PhaseBegan(phase, candidates):
                places = {Phase.DOUBT: COUNTS[self.size].doubt, Phase.RELIABLE: RELIABLE}.get(phase, 1)
                return replace(self, untried=candidates, free=places)
            case ev.SkirmishBegan(holder):
                rivals = tuple(seat for seat in self.untried if seat != holder)
                return replace(self, untried=rivals, race=Race(holder, rivals, self.free))
            case ev.Tallied(_, _, votes, passed):
                assert self.race
                if belief.model.honest:
                    belief = belief.after_votes(self.race, votes, self.margins)
                return replace(self, belief=belief, free=self.free - passed, race=None)
            case tuple():
                return replace(self, words=fact)
        return self


def read(view: MaydayView, model: Model) -> Reading:
    return read_events(view.events, view.table.size, model)


def read_events(events: Sequence[Event], size: int, model: Model) -> Reading:
    # A bot's remark, which has a reason, only repeats what the table shows.
    facts = [event for event in events if type(event) in _EVIDENCE or (type(event) is Remark and not event.reason)]
    return _read(model, size, _digested(facts) if Remark in map(type, facts) else tuple(facts))


def posterior(view: MaydayView, model: Model) -> Belief:
    """Return the viewer's own belief, with their secrets and without the talk."""
    return read(view, model).belief.knowing(view.known)


def _digested(facts: list[Event]) -> tuple[Event | Words, ...]:
    """Replace each run of people's talk by the words that stand after it, so that its length costs nothing."""
    digest: list[Event | Words] = []
    latest: dict[tuple[Seat, Seat], Stance] = {}
    for fact in facts:
        if not isinstance(fact, Remark):
            digest.append(fact)
        elif fact.speaker != fact.target:
            latest[fact.speaker, fact.target] = fact.stance
            if digest and isinstance(digest[-1], tuple):
                digest.pop()
            digest.append(tuple(sorted((*pair, stance) for pair, stance in latest.items())))
    return tuple(digest)


@lru_cache(maxsize=256)
def _read(model: Model, size: int, facts: tuple[Event | Words, ...]) -> Reading:
    return _read(model, size, facts[:-1]).after(facts[-1]) if facts else Reading(size, Belief.prior(model, size))
