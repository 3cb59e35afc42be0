"""The likelihood of each vote, by team and voting style.

An honest player's tiles are true, so the table knows all that they know and can tell how the evidence should move them.
"""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.deduction.odds import Gang, Odds
from game.mayday.deduction.player_model import Model
from game.mayday.pieces import Vote

Shares = Sequence[float]  # The chance of each style.

_SURE = 1e-9  # Closer than this to 0 or 1 is rounding.


class Race(NamedTuple):
    """A skirmish: if the holder fails, the `free` places go to the `rivals`, who are yet to be tried."""

    holder: Seat
    rivals: tuple[Seat, ...]
    free: int

    def margin(self, trust: Mapping[Seat, float]) -> float:
        """Return how much more the holder is trusted than the rival who would get the last place instead.

        It is -1 for a proven infiltrator and 1 for a player proven honest, whoever the rivals are.
        """
        if not _SURE < trust[self.holder] < 1 - _SURE:
            return 1.0 if trust[self.holder] > 0.5 else -1.0
        return trust[self.holder] - sorted([trust[rival] for rival in self.rivals])[-self.free]

    def nearest_rival(self, trust: Mapping[Seat, float]) -> Seat:
        """Return the rival who would get the last place if the holder failed."""
        return sorted(self.rivals, key=trust.__getitem__)[-self.free]

    def wish(self, gang: Gang) -> Vote | None:
        """Return the result that suits those infiltrators, if they care."""
        if self.holder in gang:
            return Vote.PROTECT
        return None if gang.isdisjoint(self.rivals) else Vote.PUNCH


class Voter(NamedTuple):
    """What a player's votes so far say of their style: if honest, and if in each gang."""

    honest: Shares
    infiltrator: Mapping[Gang, Shares]

    @classmethod
    def unknown(cls, model: Model, seat: Seat, odds: Odds) -> "Voter":
        shares = [style.share for style in model.infiltrator]
        return cls([style.share for style in model.honest], {gang: shares for gang in odds if seat in gang})

    def after(
        self, model: Model, vote: Vote, margin: float, wishes: Mapping[Gang, Vote | None]
    ) -> tuple["Voter", dict[Gang, float]]:
        """Return the voter after one more vote, and that vote's likelihood under each gang of `wishes`."""
        towards = margin if vote is Vote.PROTECT else -margin
        plain = [(style.protects(towards), style.bloc) for style in model.infiltrator]
        against = [chance * (1 - bloc) for chance, bloc in plain]
        along = [chance * (1 - bloc) + bloc for chance, bloc in plain]
        indifferent = [chance for chance, _ in plain]

        honest, if_honest = _updated(self.honest, [style.protects(towards) for style in model.honest])
        likelihood = dict.fromkeys(wishes, if_honest)
        infiltrator = {}
        for gang, shares in self.infiltrator.items():
            if gang in wishes:
                wish = wishes[gang]
                chances = along if wish is vote else against if wish else indifferent
                infiltrator[gang], likelihood[gang] = _updated(shares, chances)
        return Voter(honest, infiltrator), likelihood


def margins(odds: Odds, race: Race, size: int) -> dict[Seat, float]:
    """Return the holder's margin in the eyes of each voter, supposing that voter honest."""
    # both[a][b] is the chance that a and b are both infiltrators.
    both = [[0.0] * (size + 1) for _ in range(size + 1)]
    for gang, chance in odds.items():
        for one in gang:
            row = both[one]
            for other in gang:
                row[other] += chance
    field = (race.holder, *race.rivals)
    found = {}
    for voter in range(1, size + 1):
        if voter != race.holder:
            honest = 1 - both[voter][voter]
            row = both[voter]
            if honest > 1e-6:
                found[voter] = race.margin({seat: 1 - (both[seat][seat] - row[seat]) / honest for seat in field})
            else:
                found[voter] = race.margin({seat: 1 - both[seat][seat] for seat in field})
    return found


def _updated(shares: Shares, chances: Shares) -> tuple[Shares, float]:
    joint = list(map(mul, shares, chances))
    total = sum(joint)
    return [share / total for share in joint], total
