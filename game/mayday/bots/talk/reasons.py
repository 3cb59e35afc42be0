"""The cases that a speaker can truthfully make from what lies on the table."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.core.model import Remark, Seat, Stance
from game.mayday.bots.talk.story import believed
from game.mayday.deduction.odds import Odds
from game.mayday.deduction.votes import Race
from game.mayday.pieces import POSITIONS, Team, Tile, Vote
from game.mayday.view import Table


class Reason(StrEnum):
    # For or against.
    PROVEN = "proven"
    TWO_MARKS = "two_marks"
    MY_TILE = "my_tile"
    DESPITE = "despite"  # The speaker's own tile points the other way.
    TILE = "tile"
    RIVAL = "rival"
    GESTURE = "gesture"  # In place of a sentence that has been said before.
    # Against.
    CLASH_HONEST = "clash_honest"  # The speaker marked a card Honest, and the target marked it the other way.
    CLASH_INFILTRATOR = "clash_infiltrator"
    STILL = "still"
    DISPUTED = "disputed"
    THREE_ALIKE = "three_alike"
    FRAMED_ME = "framed_me"
    FRAMED_CREW = "framed_crew"
    PUNCHED_CREW = "punched_crew"
    SHIELDED = "shielded"
    ACCUSED_ME = "accused_me"
    BROKE_WORD = "broke_word"
    BACKED_LIAR = "backed_liar"
    WORST = "worst"
    UNSURE = "unsure"
    # For.
    AGREES_WITH_ME = "agrees_with_me"
    BEST = "best"
    LIKELY = "likely"
    # What changed the speaker's mind.
    TURNED_BY_LOOK = "turned_by_look"
    TURNED_BY_TILE = "turned_by_tile"
    TURNED_BY_VOTES = "turned_by_votes"
    TURNED_BY_ENTRY = "turned_by_entry"
    TURNED_BY_TALK = "turned_by_talk"
    TURNED_BY_FIELD = "turned_by_field"  # No one fact: how the player compares with the others in the running.


TURNS = tuple(reason for reason in Reason if reason.startswith("turned_by"))
CLASHES = {Team.HONEST: Reason.CLASH_HONEST, Team.INFILTRATOR: Reason.CLASH_INFILTRATOR}
_OPEN_TO_DOUBT = 0.75  # A case can be made against a player who is trusted less than this.
_CLEAR_LEAD = 0.15  # In trust, for a bystander to take one side of a clash.


class Case(NamedTuple):
    stance: Stance
    target: Seat
    reason: Reason
    about: Seat | None = None

    def by(self, speaker: Seat) -> Remark:
        return Remark(speaker, self.stance, self.target, reason=str(self.reason), about=self.about)


_Found = Iterator[tuple[Reason, Seat | None]]


class Grounds(NamedTuple):
    """What one speaker can cite."""

    speaker: Seat
    table: Table
    trust: Mapping[Seat, float]  # Supposing the speaker honest.
    possible: Odds  # The teams that logic allows.
    recalled: Sequence[Case]  # The cases that rest on earlier talk and votes.

    def cases(self, race: Race | None) -> Iterator[Case]:
        """Yield at least one case on each other player outside the cockpit."""
        for target in self.table.outside:
            if target != self.speaker:
                # The word on the holder matches the vote that the evidence calls for.
                on_trial = race is not None and target == race.holder
                likes = race.margin(self.trust) >= 0 if race and on_trial else self.trust[target] > 0.5
                yield from self.cases_on(target, Stance.VOUCH if likes else Stance.ACCUSE, race)
                if likes and not on_trial and self.trust[target] < _OPEN_TO_DOUBT:
                    yield from self.cases_on(target, Stance.ACCUSE)

    def cases_on(self, target: Seat, stance: Stance, race: Race | None = None) -> list[Case]:
        """List the cases for taking that stance on one player. There is always at least one."""
        speaker, table, trust, possible, recalled = self
        likes = stance is Stance.VOUCH
        found = [*self._marks(target, likes), *(self._for(target) if likes else self._against(target))]
        found += [(case.reason, case.about) for case in recalled if case[:2] == (stance, target)]
        gangs = [gang for gang in possible if speaker not in gang]
        if gangs and all((target in gang) is not likes for gang in gangs):
            found.append((Reason.PROVEN, None))
        if race and target == race.holder:
            rivals = [seat for seat in race.rivals if seat != speaker]
            found += [(Reason.RIVAL, seat) for seat in rivals if _leads(trust[target] - trust[seat], likes)]
        if all(_leads(trust[target] - trust[seat], likes) for seat in table.outside if seat not in (speaker, target)):
            found.append((Reason.BEST if likes else Reason.WORST, None))
        found.append((Reason.LIKELY if likes else Reason.UNSURE, None))
        return [Case(stance, target, reason, about=about) for reason, about in dict.fromkeys(found)]

    def _marks(self, target: Seat, likes: bool) -> _Found:
        """Yield the grounds that lie in the tiles on the target's cards."""
        face = Team.HONEST if likes else Team.INFILTRATOR
        tiles = [tile for tile in self.table.tiles if tile.target == target and tile.claim is face]
        credible = [tile for tile in believed(self.speaker, self.table.tiles) if tile in tiles]
        if len({tile.position for tile in tiles}) == len({tile.position for tile in credible}) == 2:
            yield Reason.TWO_MARKS, None
        for tile in credible:
            if tile.looker == self.speaker:
                yield Reason.MY_TILE, None
            elif self.trust[tile.looker] > 0.5:
                yield Reason.TILE, tile.looker

    def _against(self, target: Seat) -> _Found:
        speaker, table, trust, *_ = self
        for tile in self._placed_by(target):
            for other in table.tiles_on(tile.target, tile.position):
                leads = trust[other.looker] - trust[target] > _CLEAR_LEAD
                if other.claim is not tile.claim and other.looker != speaker and leads:
                    yield Reason.DISPUTED, other.looker
            alike = {each.position for each in table.tiles if (each.target, each.claim) == (tile.target, tile.claim)}
            if len(alike) == len(POSITIONS) and tile.target != speaker:
                yield Reason.THREE_ALIKE, tile.target
            if len(alike) == 2 and tile.claim is Team.INFILTRATOR:
                if tile.target == speaker:
                    yield Reason.FRAMED_ME, None
                elif tile.target in table.cockpit:
                    yield Reason.FRAMED_CREW, tile.target
        yield from ((Reason.PUNCHED_CREW, seat) for seat in self._voted(target, Vote.PUNCH) if seat in table.cockpit)
        yield from ((Reason.SHIELDED, seat) for seat in self._voted(target, Vote.PROTECT) if trust[seat] < 0.35)

    def _for(self, target: Seat) -> _Found:
        if any(tile._replace(looker=self.speaker) in self.table.tiles for tile in self._placed_by(target)):
            yield Reason.AGREES_WITH_ME, None

    def _placed_by(self, looker: Seat) -> list[Tile]:
        return [tile for tile in self.table.tiles if tile.looker == looker]

    def _voted(self, voter: Seat, vote: Vote) -> list[Seat]:
        """List the players, other than the speaker, on whom the voter's latest vote was this one."""
        latest = {tally.holder: cast for tally in self.table.tallies for seat, cast in tally.votes if seat == voter}
        return [holder for holder, cast in latest.items() if cast is vote and holder != self.speaker]


def _leads(gap: float, likes: bool) -> bool:
    return (gap if likes else -gap) > 0.02
