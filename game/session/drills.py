"""Drills: positions to get right. They are a player's own mistakes, and one for each of the coach's ideas."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from hashlib import sha256
from random import Random
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.ideas import examples
from game.core.match import Match
from game.core.model import Move, Seat
from game.core.practice import Tries, practice_game
from game.core.review import Choosing, Grade, judge
from game.core.setup import Level, Player, Setup
from game.records import RecordError
from game.session import coaching
from game.session.coaching import Teaching
from game.session.game_text import AnyGameText
from game.session.habits import own_choosings
from game.storage import Entry, Library

_COMES_BACK = (Grade.MISTAKE, Grade.BLUNDER)


class Drill(NamedTuple):
    name: str  # In the puzzle book.
    choosing: Choosing  # The position, and the fault that was made in it.
    idea: str | None = None  # Of one that comes with the app.
    source: Match | None = None  # The player's own game.


class Verdict(NamedTuple):
    tries: Tries
    teaching: Teaching

    @property
    def right(self) -> bool:
        return not self.tries.second.grade


def starters(text: AnyGameText) -> list[Drill]:
    return [Drill(f"{text.id}/idea/{idea}", each.fault, idea) for idea, each in examples(text.game.rules).items()]


def mistakes(text: AnyGameText, name: str, library: Library, games: Iterable[Entry]) -> Iterator[Drill | None]:
    """Grade that human's moves in the games, one at a time. A move that was no mistake gives None."""
    analyst = coaching.analyst_of(text)
    for entry in games:
        if not any(player.name == name and not player.bot for player in entry.players):
            continue
        with suppress(RecordError):  # Deleted or damaged since it was listed.
            match = library.open(entry.id)[0]
            for choosing in own_choosings(name, match) if match.closed else ():
                faulted = len(choosing.legal) > 1 and judge(choosing, analyst).grade in _COMES_BACK
                yield Drill(_name(match, choosing.number), choosing, source=match) if faulted else None


def position(text: AnyGameText, drill: Drill, player: Player, opponent: Player) -> Match:
    """Set a drill up as a practice game. The two players sit at one that has none of its own."""
    if drill.source:
        return practice_game(text.game, drill.source, drill.choosing.number, rng=Random(drill.name), started="")
    assert drill.idea
    example = examples(text.game.rules)[drill.idea]

    def seated(seat: Seat) -> Player:
        return player if seat == drill.choosing.seat else replace(opponent, bot=Level.HARD)

    players = tuple(map(seated, range(1, example.seats + 1)))
    setup = Setup(players, example.options, example.chance, practice=True)
    return reduce(Match.play, example.moves, Match.begin(text.game.rules, setup))


def verdict(text: AnyGameText, drill: Drill, players: tuple[Player, ...], move: Move) -> Verdict:
    """Grade a move. A sound one is explained by what it does better than the drill's fault."""
    analyst = coaching.analyst_of(text)
    tries = Tries(judge(drill.choosing, analyst), judge(drill.choosing._replace(played=move), analyst))
    teaching = coaching.teaching(text, players, tries.second)
    if tries.first.grade and not tries.second.grade:
        mended = coaching.teaching(text, players, tries.first._replace(best=move))
        fault, sound = mended.exhibit.moves
        moves = (fault._replace(heading=Phrase("review.worse")), sound._replace(heading=Phrase("review.played")))
        teaching = mended._replace(exhibit=mended.exhibit._replace(moves=moves))
    return Verdict(tries, teaching)


def _name(match: Match, number: int) -> str:
    """Name a mistake by its game's start and moves, so that renaming or copying the record changes nothing."""
    story = "\n".join([match.setup.started, *map(str, match.moves[:number])])
    return f"{match.rules.id}/mistake/{sha256(story.encode()).hexdigest()[:16]}"
