"""The host of a match: it asks the seats, takes their answers, and saves each before anyone sees it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial, reduce
from itertools import islice
from random import Random

from assets.phrases import Phrase
from game.core.bots import Bot, Game
from game.core.debate import Debate, Debater, Turn
from game.core.errors import IllegalMove, NotAsked
from game.core.match import AnyView, Match
from game.core.model import TABLE, Aside, Corrected, Decision, Mode, Move, Peeked, Remark, Seat, Substituted, Viewer
from game.core.prompts import Prompt, prompt_from

Store = Callable[[Match], None]  # Raises OSError if the match could not be kept.
MissedLooks = Callable[[Match], Iterable[Peeked]]  # Gives the looks that only other copies of the match have.

# More than the moves of any match, so that the decisions after a take-back get numbers that were never used.
_NUMBERS_PER_TAKE_BACK = 1000


def seat_bots(game: Game, match: Match) -> dict[Seat, Bot]:
    return {seat: game.bot_for(player) for seat, player in enumerate(match.players, 1) if player.bot}


class Host:
    def __init__(
        self, match: Match, bots: Mapping[Seat, Bot], store: Store | None = None, missed: MissedLooks | None = None
    ) -> None:
        self.match = match
        self.bots = bots
        self.humans = tuple(seat for seat in match.seats if seat not in bots)
        self.save_error: OSError | None = None
        # Early answers to a simultaneous decision, which wait for the seats before theirs.
        self.held: dict[Seat, Move] = {}
        self._store = store
        self._missed = missed
        # The seats whose secrets have been shown for a move that the match does not have yet.
        self._looking: frozenset[Seat] = frozenset()
        self._undo: list[tuple[Match, frozenset[Seat]]] = []  # Each with who was looking then.
        self._debate: Debate | None = None
        # Each viewer's latest view, the move it reaches, and how many of that move's events it holds.
        self._views: dict[Viewer, tuple[AnyView, int, int]] = {}

    # Asking.

    @property
    def decision(self) -> Decision | None:
        return None if self.match.abandoned else self.match.decision

    @property
    def number(self) -> int:
        """The number of the decision at hand. It holds for the whole of a simultaneous one, and never comes again."""
        take_backs = sum(isinstance(aside, Corrected) for _, aside in self.match.asides)
        moves = len(self.match.moves) + max(1, len(self.decision.waiting) if self.decision else 0)
        return moves + take_backs * _NUMBERS_PER_TAKE_BACK

    @property
    def asked(self) -> tuple[Seat, ...]:
        """The seats that have yet to answer the decision at hand, bots included."""
        decision = self.decision
        seats = (decision.waiting or (decision.seat,)) if decision else ()
        return tuple(seat for seat in seats if seat not in self.held)

    def prompt(self, seat: Seat) -> Prompt | None:
        """Give a seat's question, if it is being asked. The table's view serves unless the decision is private."""
        if not self.decision or seat not in self.asked:
            return None
        view = self.view(seat if self.decision.mode is Mode.PRIVATE else TABLE)
        names = [player.name for player in self.match.setup.players]
        return prompt_from(self.match.rules, view, seat, self.number, names)

    def view(self, viewer: Viewer) -> AnyView:
        view, reached, held = self._views.get(viewer) or (self.match.blank_view(viewer), 0, 0)
        for number, event in islice(self.match.events(viewer, reached), held, None):
            view = view.after(event)
            held = held + 1 if number == reached else 1
            reached = number
        self._views[viewer] = view, reached, held
        return view

    # Answering.

    def submit_together(self, moves: Mapping[Seat, Move], number: int, undoable: bool = False) -> None:
        """Take several seats' answers in one save. They are committed in seat order, with the bots' in between.

        Raises NotAsked or IllegalMove, and then changes nothing.
        An `undoable` answer can be taken back by `correct`, until `seal` or an answer that is not.
        """
        for seat, move in moves.items():
            self._check(seat, move, number)
        if number != self.number or not self.decision:
            raise NotAsked(Phrase("table.stale"))
        self.catch_up()
        match = self.match
        before = match, self._looking
        held = self.held | dict(moves)
        for seat in self.decision.waiting or (self.decision.seat,):
            if seat not in held and seat not in self.bots:
                break
            match = match.play(held.pop(seat) if seat in held else self._thought(seat, match.view(seat), match)())
            self._looking -= {seat}
        if not self.decision.forced:  # Nobody chose a forced move, so it goes back with the answer before it.
            self._undo = [*self._undo, before] if undoable and not self.held else []
        self.held = held
        self._keep(match)

    def play(self, move: Move) -> None:
        """Make the next move, whoever chose it. Raises IllegalMove."""
        decision = self.decision
        if decision is None:
            raise IllegalMove(Phrase("rules.over"))
        self.catch_up()
        match = self.match.play(move)
        self._looking -= {decision.seat}
        revealed = any(event.reveals for _, event in match.events(TABLE, len(self.match.moves)))
        if revealed or decision.mode is not Mode.PUBLIC:
            self.seal()
        self.held.pop(decision.seat, None)
        self._keep(match)

    def bot_move(self) -> Move:
        """Ask the bot to move what it chooses. Nothing changes until it is played."""
        return self.bot_thought()()

    def bot_thought(self) -> Callable[[], Move]:
        """Wrap `bot_move` as a function that touches nothing of the host's, so that it can run on another thread."""
        assert self.decision
        return self._thought(self.decision.seat, self.view(self.decision.seat), self.match)

    # Taking back.

    @property
    def correctable(self) -> bool:
        return bool(self._undo)

    @property
    def corrector(self) -> Seat | None:
        """The seat whose answer would be taken back, unless it is a whole table's."""
        decision = self._undo[-1][0].decision if self._undo else None
        return decision.seat if decision and decision.mode is not Mode.SIMULTANEOUS else None

    def correct(self) -> None:
        """Take back the last undoable answer. Bots will choose as they did, since they see the same again."""
        self.catch_up()
        match, looking = self._undo.pop()
        self._looking |= looking  # No move has come of those looks after all.
        # Talk goes with the moves that it was about. The rest did happen, and stays on record.
        for _, aside in self.match.asides[len(match.asides) :]:
            match = match if isinstance(aside, Remark) else match.note(aside)
        self._views.clear()
        self.held = {}
        self._keep(match.note(Corrected()))

    def seal(self) -> None:
        """Make every answer so far final, since a secret has been seen."""
        self._undo = []

    # Looks at secrets.

    def open_look(self, seat: Seat) -> None:
        """Save that a seat's secrets are about to be shown for a move. That move takes the look off the record."""
        self.catch_up()
        self._looking |= {seat}
        self.save()

    def announce_look(self, seat: Seat) -> None:
        """Tell the table of a look that no move comes of."""
        self._looking -= {seat}
        self.note(Peeked(seat))

    def catch_up(self) -> None:
        """Take in the looks from other copies of the match. They are on disk already, so this saves nothing."""
        if self._missed and not self.match.closed:
            self.match = reduce(Match.note, self._missed(self.match), self.match)

    @property
    def to_save(self) -> Match:
        """The match as it must be found if the app stopped now: with every look that still waits for its move."""
        looks = [] if self.match.closed else [Peeked(seat) for seat in sorted(self._looking)]
        return reduce(Match.note, looks, self.match)

    # Beside the moves.

    def say(self, remark: Remark) -> None:
        self._open_debate().hear(remark)
        self.note(remark)

    def next_remark(self) -> Remark | None:
        """Give what the next bot with a turn to speak says, if any. It stays due until it is passed to `say`."""
        turns = self._open_debate().turns
        while turns and self.decision:
            if remark := self._spoken(turns[0]):
                return remark
            turns.popleft()
        return None

    def note(self, aside: Aside) -> None:
        self.catch_up()
        self._keep(self.match.note(aside))

    def substitute(self, change: Substituted, game: Game) -> None:
        """Hand a human's seat to a bot, or back."""
        bots = {seat: bot for seat, bot in self.bots.items() if seat != change.seat}
        self.bots = bots | ({change.seat: game.bot(change.bot)} if change.bot else {})
        self.humans = tuple(seat for seat in self.match.seats if seat not in self.bots)
        self._debate = None
        self.note(change)

    def abandon(self) -> None:
        self.seal()
        self.catch_up()
        self._keep(self.match.abandon())

    def save(self) -> None:
        """Store the match. Play goes on after a failure: `save_error` says why, until a later save succeeds."""
        if self._store:
            try:
                self._store(self.to_save)
            except OSError as error:
                self.save_error = error
            else:
                self.save_error = None

    def _keep(self, match: Match) -> None:
        if len(match.moves) != len(self.match.moves):
            self._debate = None
        self.match = match
        self.save()

    def _check(self, seat: Seat, move: Move, number: int) -> None:
        if number != self.number:
            raise NotAsked(Phrase("table.stale"))
        if not self.decision or seat not in self.asked:
            raise NotAsked(Phrase("table.not_asked"))
        rules = self.match.rules
        view = self.view(seat)
        if move not in rules.legal(view.table, view.known):
            raise IllegalMove(rules.objection(view.table, view.known, self.decision._replace(seat=seat), move))

    def _open_debate(self) -> Debate:
        if not self._debate:
            made = len(self.match.moves)
            said = [aside for at, aside in self.match.asides if at == made and isinstance(aside, Remark)]
            self._debate = Debate(self.bots, bool(self.decision and self.decision.debated), said)
        return self._debate

    def _spoken(self, turn: Turn) -> Remark | None:
        bot = self.bots[turn.seat]
        view = self.view(turn.seat)
        made = len(self.match.moves)
        if not (turn.about or turn.pressing):
            return bot.remark(view, self._rng(turn.seat, made, "talk"))
        if not isinstance(bot, Debater):
            return None
        if turn.about:
            return bot.reply(view, turn.about, self._rng(turn.seat, made, f"reply/{len(view.events)}"))
        return bot.reconsider(view, self._rng(turn.seat, made, "talk"))

    def _thought(self, seat: Seat, view: AnyView, match: Match) -> Callable[[], Move]:
        legal = match.rules.legal(view.table, view.known)
        return partial(self.bots[seat].move, view, legal, self._rng(seat, len(match.moves), "move"))

    def _rng(self, seat: Seat, made: int, purpose: str) -> Random:
        # Fresh for each choice, so that resuming never gives a bot a second throw.
        return Random(f"{self.match.setup.bot_seed}/{seat}/{made}/{purpose}")
