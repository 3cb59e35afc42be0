"""A ladder of rivals, and how far a player has climbed it. All of it is worked out from the records."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.match import AnyView, Match
from game.core.model import HINDSIGHT, Seat
from game.core.setup import PORTRAITS, Level, Notes, Player
from game.records import RecordError, name_problem
from game.session.habits import MOST_GAMES
from game.storage import Entry

SEATS = (1, 2)


class Rung(NamedTuple):
    rival: str
    portrait: str
    level: Level
    name: Phrase
    epithet: Phrase
    about: Phrase

    def player(self, language: str, against: Player | None = None) -> Player:
        """Seat the rival, under another name or colour if the opponent has its own."""
        name = self.name.say(language)
        portrait = self.portrait
        if against and name_problem(name, [against.name]):
            name = self.epithet.say(language)
        if against and against.portrait == portrait:
            portrait = next(other for other in PORTRAITS if other != portrait)
        return Player(name, portrait, self.level, rival=self.rival)


class Finding(NamedTuple):
    """A line of a dossier, which is written in once the habit has been seen that often."""

    title: Phrase
    text: Phrase
    sightings: int


class Ladder(ABC):
    """A two-player game's rivals. A `seat` is always the climbing player's."""

    rungs: tuple[Rung, ...]

    @abstractmethod
    def findings(self, rival: str, seat: Seat) -> tuple[Finding, ...]:
        """List all that the dossier can come to say, the answer to the habit last."""

    @abstractmethod
    def sightings(self, rival: Player, view: AnyView) -> int:
        """Count how often a game showed the rival's habit in the player's own view."""

    @abstractmethod
    def study(self, rival: str, games: Iterable[tuple[AnyView, Seat]]) -> Notes:
        """Take the notes that a rival brings to a game, from hindsight's view of the player's finished ones."""

    @abstractmethod
    def confession(self, rival: Player, view: AnyView) -> Phrase | None:
        """Have a rival say, after a game, which of its notes it used. The view is the player's."""


class Meeting(NamedTuple):
    """A game between a person and a rival."""

    person: Player
    seat: Seat
    rival: Player


def meeting(players: tuple[Player, ...]) -> Meeting | None:
    rival = next((player for player in players if player.rival), None)
    people = ((seat, player) for seat, player in enumerate(players, 1) if not player.bot)
    return next((Meeting(person, seat, rival) for seat, person in people if rival), None)


class Climb:
    """One person's games, by name. One that a bot mostly played for them counts for nothing, as in the statistics."""

    def __init__(self, ladder: Ladder, game: str, name: str, entries: Iterable[Entry], load: Callable[[str], Match]):
        self.ladder = ladder
        self._load = load
        closed = (entry for entry in entries if entry.game == game and not entry.resumable and not entry.practice)
        self._games = [
            (entry, seat)
            for entry in closed
            for seat, player in enumerate(entry.credited, 1)
            if player.name == name and not player.bot
        ]
        self._sightings: dict[tuple[str, Seat], int] = {}

    def score(self, rival: str, seat: Seat) -> tuple[int, int]:
        """Count the wins and the finished games against a rival, from that seat."""
        won = [entry.sides[seat - 1] == entry.outcome.winner for entry in self._against(rival, seat) if entry.outcome]
        return sum(won), len(won)

    def has_won(self, rival: str, seat: Seat) -> bool:
        return self.score(rival, seat)[0] > 0

    def has_beaten(self, rival: str) -> bool:
        return all(self.has_won(rival, seat) for seat in SEATS)

    @property
    def reach(self) -> int:
        """The place of the highest rung that is open. Deleting the games against a lower one does not close it."""
        rungs = self.ladder.rungs
        above_the_beaten = [place + 1 for place, rung in enumerate(rungs) if self.has_beaten(rung.rival)]
        return min(max(above_the_beaten, default=0), len(rungs) - 1)

    def sightings(self, rival: str, seat: Seat) -> int:
        """Count the sightings of a habit, up to the number that completes the dossier."""
        if (rival, seat) not in self._sightings:
            enough = self.ladder.findings(rival, seat)[-1].sightings
            seen = 0
            for match, _ in self._opened((entry, seat) for entry in self._against(rival, seat)):
                seen += self.ladder.sightings(match.setup.players[len(SEATS) - seat], match.view(seat))
                if seen >= enough:
                    break
            self._sightings[rival, seat] = min(seen, enough)
        return self._sightings[rival, seat]

    def notes(self, rival: str) -> Notes:
        """Let a rival study the latest finished games. They are read only if it does."""
        finished = islice(((entry, seat) for entry, seat in self._games if entry.outcome), MOST_GAMES)
        return self.ladder.study(rival, ((match.view(HINDSIGHT), seat) for match, seat in self._opened(finished)))

    def _against(self, rival: str, seat: Seat) -> list[Entry]:
        return [entry for entry, at in self._games if at == seat and any(p.rival == rival for p in entry.players)]

    def _opened(self, games: Iterable[tuple[Entry, Seat]]) -> Iterator[tuple[Match, Seat]]:
        for entry, seat in games:
            with suppress(RecordError):  # Deleted or damaged since it was listed.
                yield self._load(entry.id), seat
