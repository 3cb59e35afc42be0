"""Estimates the winning chance after each legal move, from the mover's view alone.

An honest seat averages the forecast over the teams that leave it honest. An infiltrator knows which team to take.
"""

from collections.abc import Iterator
from functools import cached_property

from game.core.model import Move, Seat
from game.mayday.analyst.forecast import Stage, crew_chance
from game.mayday.bots import infiltrator
from game.mayday.bots.levels import Skill
from game.mayday.deduction.odds import Gang, Odds, if_honest, normalised, trust
from game.mayday.deduction.reading import read
from game.mayday.pieces import POSITIONS, Position, Team, Tile, Vote
from game.mayday.view import MaydayView, Step


class Outlook:
    """One seat's prospects at the decision that it faces."""

    def __init__(self, view: MaydayView, skill: Skill) -> None:
        assert isinstance(view.viewer, int)
        self.view = view
        self.seat = view.viewer
        self.table = view.table
        self.reading = read(view, skill.model)
        self.stage = Stage.of(view.table)
        self.gang = infiltrator.gang_of(view) if view.known.team(self.seat) is Team.INFILTRATOR else None
        self.skill = infiltrator.skill_at(skill, view.table) if self.gang else skill

    def chance(self, move: Move) -> float:
        word = move.words[0]
        look = self.table.look
        match move.verb:
            case Step.CLAIM:
                assert look
                chance = self._after_tile(look.tile(Team(word)))
            case Step.LOOK:
                chance = self._after_pick(Position(word))
            case Step.VOTE:
                chance = self._after_plot(Vote(word), self.gang) if self.gang else self._after_vote(Vote(word))
            case Step.ASK:
                chance = max(self._after_look(int(word), int(move.words[1]), position) for position in POSITIONS)
            case _:
                chance = self._after_admission(int(word))
        return min(1.0, max(0.0, chance))

    @cached_property
    def trusted(self) -> dict[Seat, float]:
        """Each seat's chance of being honest, supposing that this one is."""
        return trust(if_honest(self.reading.odds, self.seat), self.table.seats)

    def odds_after(self, tile: Tile) -> Odds:
        return self.reading.heard(self.reading.belief.after_tile(tile).odds)

    def pass_chance(self, vote: Vote, gang: Gang) -> float:
        """Return the chance that the holder passes if this infiltrator votes so, and its allies play well."""
        counts = infiltrator.crew_protects(self.reading, gang)
        for ally in sorted(gang - {self.seat, self.table.holder}):
            counts = infiltrator.with_voter(counts, infiltrator.protect_chance(self.skill, self.view, ally))
        needed = infiltrator.protects_needed(self.table.size - 1, self.table.tie) - (vote is Vote.PROTECT)
        return sum(counts[max(0, needed) :])

    def _own(self, stage: Stage, odds: Odds) -> float:
        """Return this seat's winning chance at that stage, with the table believing `odds`."""
        if self.gang:
            return 1 - crew_chance(stage, odds, {self.gang: 1.0})
        return crew_chance(stage, odds, if_honest(odds, self.seat))

    def _after_tile(self, tile: Tile) -> float:
        return self._own(self.stage, self.odds_after(tile))

    def _after_pick(self, position: Position) -> float:
        assert self.table.look
        seat = self.seat
        target = self.table.look.target
        if not self.gang:
            return self._after_look(seat, target, position)
        # Whatever the card shows, it may claim either face: as often as its model of itself says.
        belief = self.reading.belief
        faces = belief.faces(target, position, belief.odds)
        marks = dict(zip(faces, belief.claims(seat, target, faces), strict=True))[self.gang]
        honest, marked = (self._after_tile(Tile(seat, target, position=position, claim=claim)) for claim in Team)
        return honest + marks * (marked - honest)

    def _after_look(self, looker: Seat, target: Seat, position: Position) -> float:
        """Average an honest seat's chance over the two tiles in which a look can end."""
        stage = self.stage._replace(looked=True)
        mine = if_honest(self.reading.odds, self.seat)
        return sum(
            crew_chance(stage, normalised(joint), {gang: mine[gang] * likelihood[gang] for gang in mine})
            for likelihood in self._likelihoods(looker, target, position)
            if any((joint := {gang: p * likelihood[gang] for gang, p in self.reading.odds.items()}).values())
        )

    def _likelihoods(self, looker: Seat, target: Seat, position: Position) -> Iterator[dict[Gang, float]]:
        """Yield the chance of an Infiltrator tile under each gang, and then that of an Honest tile."""
        belief = self.reading.belief
        odds = self.reading.odds
        marks = dict(zip(odds, belief.claims(looker, target, belief.faces(target, position, odds)), strict=True))
        yield {gang: max(0.0, chance) for gang, chance in marks.items()}
        yield {gang: max(0.0, 1 - chance) for gang, chance in marks.items()}

    def _after_admission(self, seat: Seat) -> float:
        alive = {gang: chance for gang, chance in self.reading.odds.items() if seat not in gang}
        stage = self.stage._replace(to_admit=self.stage.to_admit - 1, looked=False)
        return crew_chance(stage, normalised(alive), alive) if alive else 0.0

    def _after_vote(self, vote: Vote) -> float:
        """Value an honest vote as if it decided the ballot, since only then does a vote matter.

        The better vote keeps the seat's present chance, and the other loses the share that its result would cost.
        """
        holder = self.table.holder
        assert holder
        passed = self._own(self.stage.after_vote(holder, passed=True), self.reading.odds)
        failed = self._own(self.stage.after_vote(holder, passed=False), self.reading.odds)
        if self.reading.margins[self.seat] == -1:
            # The forecast counts on later ballots to stop a proven infiltrator. A table that passes one cannot.
            passed = min(passed, failed * (1 - 1 / self.table.places))
        kept = (passed if vote is Vote.PROTECT else failed) / max(passed, failed) if passed or failed else 1.0
        return kept * self._own(self.stage, self.reading.odds)

    def _after_plot(self, vote: Vote, gang: Gang) -> float:
        """Value an infiltrator's vote by its chance of swinging the ballot and by what it gives away."""
        race = self.reading.race
        belief = self.reading.belief
        odds = self.reading.odds
        assert race
        wishes = {other: race.wish(other) for other in odds}
        _, tell = belief.voters[self.seat].after(belief.model, vote, self.reading.margins[self.seat], wishes=wishes)
        odds = normalised({other: chance * tell[other] for other, chance in odds.items()})
        passed, failed = (self._own(self.stage.after_vote(race.holder, result), odds) for result in (True, False))
        return failed + self.pass_chance(vote, gang) * (passed - failed)
