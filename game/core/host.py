"""Runs a match: takes the humans' moves, asks the bots for theirs, and saves each before anyone sees it."""

from collections.abc import Callable, Mapping
from itertools import islice
from random import Random

from assets.phrases import Phrase
from game.core.bots import Bot, Game
from game.core.errors import IllegalMove
from game.core.match import AnyView, Match
from game.core.model import TABLE, Corrected, Decision, Mode, Move, Remark, Seat, Viewer

Store = Callable[[Match], None]  # Raises OSError if the match could not be kept.


def seat_bots(game: Game, match: Match) -> dict[Seat, Bot]:
    return {seat: game.bot(player.bot) for seat, player in enumerate(match.setup.players, 1) if player.bot}


class Host:
    def __init__(self, match: Match, bots: Mapping[Seat, Bot], store: Store | None = None) -> None:
        self.match = match
        self.bots = bots
        self.humans = tuple(seat for seat in match.seats if seat not in bots)
        self.save_error: OSError | None = None
        self._store = store
        self._before_hands: Match | None = None
        # Each viewer's latest view, the move it reaches, and how many of that move's events it holds.
        self._views: dict[Viewer, tuple[AnyView, int, int]] = {}

    @property
    def decision(self) -> Decision | None:
        return None if self.match.abandoned else self.match.decision

    def view(self, viewer: Viewer) -> AnyView:
        view, reached, held = self._views.get(viewer) or (self.match.blank_view(viewer), 0, 0)
        for number, event in islice(self.match.events(viewer, reached), held, None):
            view, held, reached = view.after(event), held + 1 if number == reached else 1, number
        self._views[viewer] = view, reached, held
        return view

    def play(self, move: Move) -> None:
        """Make the next move, whoever chose it. Raises IllegalMove."""
        decision = self.decision
        if decision is None:
            raise IllegalMove(Phrase("rules.over"))
        match = self.match.play(move)
        revealed = any(event.reveals for _, event in match.events(TABLE, len(self.match.moves)))
        if revealed or decision.mode is not Mode.PUBLIC:
            self.seal()
        self._keep(match)

    def bot_move(self) -> Move:
        """What the bot to move chooses. Nothing changes until it is played."""
        assert self.decision
        return self._ask(self.decision.seat, self.view(self.decision.seat), self.match)

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        """Settle a simultaneous decision in one save: `moves` has every waiting human's, and the bots add theirs."""
        assert self.decision
        before = match = self.match
        for seat in self.decision.waiting:
            match = match.play(self._ask(seat, match.view(seat), match) if seat in self.bots else moves[seat])
        self._before_hands = before if len(moves) > 1 else None
        self._keep(match)

    @property
    def correctable(self) -> bool:
        return self._before_hands is not None

    def correct(self) -> None:
        """Take back the last show of hands. The bots will vote as they did, since they see the same again."""
        assert self._before_hands
        match, self._before_hands = self._before_hands, None
        self._views.clear()
        self._keep(match.note(Corrected()))

    def seal(self) -> None:
        """A secret has been seen, so nothing can be taken back."""
        self._before_hands = None

    def say(self, remark: Remark) -> None:
        self._keep(self.match.note(remark))

    def next_remark(self) -> Remark | None:
        """What the next bot that has not yet spoken on this decision says, if it is a debated one."""
        if not (self.decision and self.decision.debated):
            return None
        made = len(self.match.moves)
        spoken = [aside.speaker for at, aside in self.match.asides if at == made and isinstance(aside, Remark)]
        last = max((seat for seat in spoken if seat in self.bots), default=0)
        for seat in sorted(self.bots):
            if seat > last and (remark := self.bots[seat].remark(self.view(seat), self._rng(seat, made, "talk"))):
                return remark
        return None

    def abandon(self) -> None:
        self.seal()
        self._keep(self.match.abandon())

    def save(self) -> None:
        """Play goes on after a failure: `save_error` says why, until a later save succeeds."""
        if self._store:
            try:
                self._store(self.match)
            except OSError as error:
                self.save_error = error
            else:
                self.save_error = None

    def _keep(self, match: Match) -> None:
        self.match = match
        self.save()

    def _ask(self, seat: Seat, view: AnyView, match: Match) -> Move:
        legal = match.rules.legal(view.table, view.known)
        return self.bots[seat].move(view, legal, self._rng(seat, len(match.moves), "move"))

    def _rng(self, seat: Seat, made: int, purpose: str) -> Random:
        # Fresh for each choice, so that resuming never gives a bot a second throw.
        return Random(f"{self.match.setup.bot_seed}/{seat}/{made}/{purpose}")
