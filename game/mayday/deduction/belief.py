"""The posterior over teams and card orders.

Given the team, rows are independent of one another, and a row's order is just where its odd card lies. So 56 teams
with three numbers a row stand exactly for all 56 x 3^8 deals.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.core.model import Seat
from game.mayday.deduction.model import Model
from game.mayday.deduction.odds import Gang, Odds, gangs, normalised
from game.mayday.deduction.votes import Race, Voter
from game.mayday.pieces import POSITIONS, Position, Team, Tile, Vote
from game.mayday.view import Secrets

# Under each gang, the chance that a row's odd card (an honest player's Infiltrator, or the reverse) is at each position.
Orders = Mapping[Gang, tuple[float, float, float]]


@dataclass(frozen=True, eq=False, slots=True)
class Belief:
    model: Model
    odds: Odds
    rows: Mapping[Seat, Orders]
    voters: Mapping[Seat, Voter]

    @classmethod
    def prior(cls, model: Model, size: int) -> "Belief":
        odds, seats = normalised(dict.fromkeys(gangs(size), 1.0)), range(1, size + 1)
        rows = dict.fromkeys(seats, dict.fromkeys(odds, (1 / 3, 1 / 3, 1 / 3)))
        return cls(model, odds, rows, {seat: Voter.unknown(model, seat, odds) for seat in seats})

    def faces(self, target: Seat, position: Position, among: Iterable[Gang]) -> dict[Gang, float]:
        """Under each gang, the chance that this card is an Infiltrator."""
        index, orders = POSITIONS.index(position), self.rows[target]
        return {gang: 1 - orders[gang][index] if target in gang else orders[gang][index] for gang in among}

    def claims(self, looker: Seat, target: Seat, faces: Mapping[Gang, float]) -> list[float]:
        """Under each gang of `faces`, the chance that a look at that card ends in an Infiltrator tile."""
        frame, whiten, smear, cover = self.model.lies
        return [
            face
            if looker not in gang
            else face * (1 - cover) + (1 - face) * smear
            if target in gang
            else face * (1 - whiten) + (1 - face) * frame
            for gang, face in faces.items()
        ]

    def after_tile(self, tile: Tile) -> "Belief":
        lies = self.model.lies
        # The claim's likelihood if the card is the odd one, and if it is not.
        if tile.claim is Team.INFILTRATOR:
            of_crew = 1 - lies.crew_infiltrator, lies.crew_honest
            of_ally = lies.ally_honest, 1 - lies.ally_infiltrator
        else:
            of_crew = lies.crew_infiltrator, 1 - lies.crew_honest
            of_ally = 1 - lies.ally_honest, lies.ally_infiltrator
        return self._marked(tile.target, tile.position, tile.claim, tile.looker, (of_crew, of_ally))

    def after_reveal(self, seat: Seat, team: Team) -> "Belief":
        guilty = team is Team.INFILTRATOR
        return replace(self, odds=normalised({gang: p for gang, p in self.odds.items() if (seat in gang) is guilty}))

    def after_votes(self, race: Race, votes: Iterable[tuple[Seat, Vote]], margins: Mapping[Seat, float]) -> "Belief":
        weights, voters = dict(self.odds), dict(self.voters)
        wishes = {gang: race.wish(gang) for gang in weights}
        for seat, vote in votes:
            voters[seat], likelihood = voters[seat].after(self.model, vote, margins[seat], wishes)
            weights = {gang: weight * likelihood[gang] for gang, weight in weights.items()}
        return Belief(self.model, normalised(weights), self.rows, voters)

    def knowing(self, known: Secrets) -> "Belief":
        """This belief joined with a viewer's secrets."""
        belief = self
        for seat in self.rows:
            if team := known.team(seat):
                belief = belief.after_reveal(seat, team)
            for position in POSITIONS:
                if face := known.face(seat, position):
                    belief = belief._marked(seat, position, face)
        return belief

    def _marked(
        self,
        target: Seat,
        position: Position,
        face: Team,
        witness: Seat | None = None,
        if_lying: tuple[tuple[float, float], ...] = (),
    ) -> "Belief":
        """A card is said to show `face`: truly, unless the witness is in the gang."""
        odd, even = (1.0, 0.0), (0.0, 1.0)
        if_true = (odd, even) if face is Team.INFILTRATOR else (even, odd)
        true, lying = (
            [[here if other is position else elsewhere for other in POSITIONS] for here, elsewhere in pairs]
            for pairs in (if_true, if_lying)
        )
        weights, orders, before = {}, {}, self.rows[target]
        for gang, chance in self.odds.items():
            x, y, z = (lying if witness in gang else true)[target in gang]
            left, middle, right = before[gang]
            left, middle, right = left * x, middle * y, right * z
            if total := left + middle + right:
                weights[gang], orders[gang] = chance * total, (left / total, middle / total, right / total)
        return Belief(self.model, normalised(weights), {**self.rows, target: orders}, self.voters)
