"""The posterior over teams and card orders.

Given the team, rows are independent of one another, and a row's order is just where its odd card lies. So 56 teams
with three numbers a row stand exactly for all 56 x 3^8 deals.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.core.model import Seat
from game.mayday.deduction.odds import Gang, Odds, gangs, normalised
from game.mayday.deduction.player_model import Model
from game.mayday.deduction.votes import Race, Voter
from game.mayday.pieces import POSITIONS, Position, Team, Tile, Vote
from game.mayday.view import Secrets

# Under each gang, the chance of each position for a row's odd card: an honest player's Infiltrator, or the reverse.
Orders = Mapping[Gang, tuple[float, float, float]]
# Under each gang, a chance if some card is an Honest, and if it is an Infiltrator.
_ByFace = Mapping[Gang, tuple[float, float]]

_TRUTHFUL = 0.0, 1.0


@dataclass(frozen=True, eq=False, slots=True)
class Belief:
    model: Model
    odds: Odds
    rows: Mapping[Seat, Orders]
    voters: Mapping[Seat, Voter]

    @classmethod
    def prior(cls, model: Model, size: int) -> "Belief":
        odds = normalised(dict.fromkeys(gangs(size), 1.0))
        seats = range(1, size + 1)
        rows = dict.fromkeys(seats, dict.fromkeys(odds, (1 / 3, 1 / 3, 1 / 3)))
        return cls(model, odds, rows, voters={seat: Voter.unknown(model, seat, odds) for seat in seats})

    def faces(self, target: Seat, position: Position, among: Iterable[Gang]) -> dict[Gang, float]:
        """Return, under each gang, the chance that this card is an Infiltrator."""
        index = POSITIONS.index(position)
        orders = self.rows[target]
        return {gang: 1 - orders[gang][index] if target in gang else orders[gang][index] for gang in among}

    def claims(self, looker: Seat, target: Seat, faces: Mapping[Gang, float]) -> list[float]:
        """Return, under each gang of `faces`, the chance that a look at that card ends in an Infiltrator tile."""
        lying = self._lying(looker, target, faces)
        return [
            (1 - face) * says[0] + face * says[1] if (says := lying.get(gang)) else face for gang, face in faces.items()
        ]

    def after_tile(self, tile: Tile) -> "Belief":
        lying = self._lying(tile.looker, tile.target, self.faces(tile.target, tile.position, self.odds))
        return self._marked(tile.target, tile.position, tile.claim, lying=lying)

    def after_reveal(self, seat: Seat, team: Team) -> "Belief":
        guilty = team is Team.INFILTRATOR
        return replace(self, odds=normalised({gang: p for gang, p in self.odds.items() if (seat in gang) is guilty}))

    def after_votes(self, race: Race, votes: Iterable[tuple[Seat, Vote]], margins: Mapping[Seat, float]) -> "Belief":
        weights = dict(self.odds)
        voters = dict(self.voters)
        wishes = {gang: race.wish(gang) for gang in weights}
        for seat, vote in votes:
            voters[seat], likelihood = voters[seat].after(self.model, vote, margins[seat], wishes=wishes)
            weights = {gang: weight * likelihood[gang] for gang, weight in weights.items()}
        return replace(self, odds=normalised(weights), voters=voters)

    def knowing(self, known: Secrets) -> "Belief":
        """Condition this belief on a viewer's secrets."""
        belief = self
        for seat in self.rows:
            if team := known.team(seat):
                belief = belief.after_reveal(seat, team)
            for position in POSITIONS:
                if face := known.face(seat, position):
                    belief = belief._marked(seat, position, face, lying={})
        return belief

    def _lying(self, looker: Seat, target: Seat, faces: Mapping[Gang, float]) -> _ByFace:
        """Return the chance of an Infiltrator tile, under each gang that holds the looker."""
        odds = self.odds
        honest = expected = 0.0
        for gang, face in faces.items():
            if looker not in gang:
                honest += odds[gang]
                expected += odds[gang] * face
        expected = expected / honest if honest else 0.5
        says = self.model.says
        return {gang: says(target in gang, face, expected) for gang, face in faces.items() if looker in gang}

    def _marked(self, target: Seat, position: Position, claim: Team, lying: _ByFace) -> "Belief":
        """Update on a claim about a card, which is true except under the gangs of `lying`."""
        index = POSITIONS.index(position)
        before = self.rows[target]
        denied = claim is Team.HONEST
        weights = {}
        orders = {}
        for gang, chance in self.odds.items():
            even, odd = lying.get(gang, _TRUTHFUL)
            if denied:
                even = 1 - even
                odd = 1 - odd
            if target in gang:
                even, odd = odd, even
            left, middle, right = before[gang]
            left *= odd if index == 0 else even
            middle *= odd if index == 1 else even
            right *= odd if index == 2 else even
            if total := left + middle + right:
                weights[gang] = chance * total
                orders[gang] = (left / total, middle / total, right / total)
        return Belief(self.model, normalised(weights), rows={**self.rows, target: orders}, voters=self.voters)
