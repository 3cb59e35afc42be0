"""A match is its set-up plus its moves. Save, resume, log and replay are this one structure."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from assets.phrases import Phrase
from game.core.errors import IllegalMove
from game.core.model import (
    HINDSIGHT,
    RESIGNED,
    Aside,
    Decision,
    Ended,
    Event,
    Move,
    Outcome,
    Resigned,
    Seat,
    State,
    Substituted,
    View,
    Viewer,
)
from game.core.rules import AnyRules
from game.core.setup import Player, Setup

AnyView = View[Any, Any]


class StillSecret(Exception):
    """Hindsight was asked of a match that can still be played."""


@dataclass(frozen=True)
class Match:
    rules: AnyRules
    setup: Setup
    moves: tuple[Move, ...]
    abandoned: bool
    _state: State[Any, Any] = field(repr=False)
    # Entry 0 is the opening and entry n the events of move n, each followed by the asides made then.
    _history: tuple[tuple[Event, ...], ...] = field(repr=False)

    @classmethod
    def begin(cls, rules: AnyRules, setup: Setup) -> "Match":
        """Raises BadSetup. The match's own set-up has every option filled in."""
        seats = len(setup.players)
        options = rules.read_options(setup.options, seats)
        chance = rules.read_chance(setup.chance, seats)
        state, events = rules.start(seats, options, chance)
        return cls(rules, replace(setup, options=options, chance=chance), (), False, state, (events,))

    @property
    def seats(self) -> range:
        return range(1, len(self.setup.players) + 1)

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """The players as they sit now, with a bot's level on each seat that one has taken over."""
        levels = {aside.seat: aside.bot for _, aside in self.asides if isinstance(aside, Substituted)}
        seated = enumerate(self.setup.players, 1)
        return tuple(replace(player, bot=levels.get(seat) or player.bot) for seat, player in seated)

    @cached_property
    def decision(self) -> Decision | None:
        decision: Decision | None = self._state.table.decision
        return decision

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self._state.table.outcome
        return outcome

    @property
    def closed(self) -> bool:
        """Finished or abandoned: nobody will move again, so the secrets may be shown."""
        return self.abandoned or self.outcome is not None

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.rules.legal(self._state.table, self._state.secrets)

    @cached_property
    def asides(self) -> tuple[tuple[int, Aside], ...]:
        """Talk, corrections and the like, each with the number of moves made before it."""
        numbered = enumerate(self._history)
        return tuple((made, event) for made, events in numbered for event in events if isinstance(event, Aside))

    def play(self, move: Move) -> "Match":
        """Raises IllegalMove."""
        state, events = self.rules.apply(self._state, move)
        return Match(self.rules, self.setup, (*self.moves, move), self.abandoned, state, (*self._history, events))

    def note(self, aside: Aside) -> "Match":
        """Add an aside. A resignation also ends the match, and raises IllegalMove if it is over already."""
        state = self._state
        events = list[Event]((aside,))
        if isinstance(aside, Resigned):
            if self.outcome:
                raise IllegalMove(Phrase("rules.over"))
            loser = self.rules.side(state.secrets, aside.seat)
            events.append(Ended(Outcome(next(side for side in self.rules.sides if side != loser), RESIGNED)))
            state = state.after(events[-1])
        return replace(self, _state=state, _history=(*self._history[:-1], (*self._history[-1], *events)))

    def abandon(self) -> "Match":
        return replace(self, abandoned=True)

    def events(self, viewer: Viewer, since: int = 0) -> Iterator[tuple[int, Event]]:
        """What a viewer witnessed from move `since` on, each event with its move's number (0 for the opening)."""
        if viewer is HINDSIGHT and not self.closed:
            raise StillSecret
        numbered = enumerate(self._history[since:], since)
        return ((number, event) for number, events in numbered for event in events if event.seen_by(viewer))

    def blank_view(self, viewer: Viewer) -> AnyView:
        return self.rules.blank_view(len(self.seats), self.setup.options, viewer)

    def view(self, viewer: Viewer, moves: int | None = None) -> AnyView:
        """The viewer's view now, or after that many moves."""
        view = self.blank_view(viewer)
        for number, event in self.events(viewer):
            if moves is not None and number > moves:
                break
            view = view.after(event)
        return view

    def sides(self) -> dict[Seat, str]:
        """Who played for which side; only for a closed match."""
        if not self.closed:
            raise StillSecret
        return {seat: str(self.rules.side(self._state.secrets, seat)) for seat in self.seats}
