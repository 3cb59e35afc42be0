"""A night and its standings, worked out from the records that name it. Nothing else is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.match import Match
from game.core.setup import NightRound, Player, Setup
from game.session.game_text import AnyGameText
from game.storage import Entry, Library


class Result(NamedTuple):
    side: str
    won: bool


class Standing(NamedTuple):
    place: int  # From 1. Players with as many wins share one.
    player: Player  # With the night's wins as their score.
    results: dict[int, Result]  # By the number of the game.


@dataclass(frozen=True)
class Night:
    """`entries` are its records, newest first. The games' numbers give their order, so no clock matters."""

    entries: tuple[Entry, ...]

    @property
    def latest(self) -> Entry:
        """The record that has come furthest."""
        return max(self.entries, key=lambda entry: (_round(entry).number, bool(entry.outcome), entry.resumable))

    @property
    def round(self) -> NightRound:
        return _round(self.latest)

    @property
    def started(self) -> str:
        return min(self.entries, key=lambda entry: _round(entry).number).started

    @property
    def finished(self) -> dict[int, Entry]:
        """The games that count, by number and in order. Of two with one number, the newer counts."""
        by_number = {_round(entry).number: entry for entry in reversed(self.entries) if entry.outcome}
        return dict(sorted(by_number.items()))

    @property
    def over(self) -> bool:
        return bool(self.latest.outcome) and self.round.last

    @property
    def upcoming(self) -> NightRound:
        """The game to play on with. Once the night is over, it is one more than was planned."""
        number = self.round.number + bool(self.latest.outcome)
        return self.round._replace(number=number, games=max(number, self.round.games))

    @property
    def missing(self) -> int:
        """How many of the games played have no record that can be read."""
        return self.upcoming.number - 1 - len(self.finished)

    def standings(self) -> list[Standing]:
        players = self.scored(self.latest.players)
        ranked = sorted(players, key=lambda player: -player.score)
        return [
            Standing(1 + sum(other.score > player.score for other in players), player, self._results(player.name))
            for player in ranked
        ]

    def leaders(self) -> list[Player]:
        return [standing.player for standing in self.standings() if standing.place == 1 and standing.player.score]

    def scored(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """Give each of these players their wins of the night."""
        return tuple(
            replace(player, score=sum(result.won for result in self._results(player.name).values()))
            for player in players
        )

    def next_setup(self, text: AnyGameText, latest: Setup) -> Setup:
        """Seat the upcoming game, from the set-up of the `latest` one. An abandoned game is dealt again as it was."""
        players = text.rematch(latest.players) if self.latest.outcome else latest.players
        return replace(latest, players=self.scored(players), night_round=self.upcoming)

    def _results(self, name: str) -> dict[int, Result]:
        """As in the statistics, a game is not a person's if a bot held their seat for most of it."""
        return {
            number: Result(side, side == entry.outcome.winner)
            for number, entry in self.finished.items()
            for player, credited, side in zip(entry.players, entry.credited, entry.sides, strict=True)
            if entry.outcome and player.name == name and credited == player
        }


def nights(entries: Iterable[Entry]) -> list[Night]:
    """Gather records into nights. Both are newest first."""
    gathered: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        if entry.night_round and not entry.practice:
            gathered.setdefault((entry.game, entry.night_round.night), []).append(entry)
    return [Night(tuple(each)) for each in gathered.values()]


def night_of(match: Match, library: Library) -> Night:
    """Find the night of the match in the window. That match counts even if the disk has refused it."""
    return nights([Entry.of("", 0, match), *library.entries()])[0]


def _round(entry: Entry) -> NightRound:
    assert entry.night_round
    return entry.night_round
