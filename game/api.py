"""Hot Seat for programs: play a match, read a record, enter a bot in an arena, review a game.

These names keep working from release to release. docs/api.md shows them in use.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from assets.phrases import LANGUAGES, Phrase
from game import records
from game.catalogue import GAMES as _CATALOGUE
from game.core.arena import matches
from game.core.bots import Bot
from game.core.errors import BadSetup, GameError, IllegalMove
from game.core.host import Host
from game.core.ideas import advise
from game.core.match import Match, StillSecret
from game.core.model import HINDSIGHT, TABLE, Move, View
from game.core.review import Grade, Judgement
from game.core.review import review as _review
from game.core.rules import read_choice
from game.core.setup import PORTRAITS, Player, Setup
from game.records import Record, RecordError
from game.storage import atomic_write

__all__ = [
    "GAMES",
    "HINDSIGHT",
    "TABLE",
    "Bot",
    "GameError",
    "Grade",
    "IllegalMove",
    "Judgement",
    "Match",
    "Move",
    "Record",
    "RecordError",
    "StillSecret",
    "View",
    "arena",
    "bot_move",
    "explain",
    "load_record",
    "new_match",
    "review",
    "save_record",
]

GAMES = tuple(_CATALOGUE)


def new_match(
    game: str, names: Sequence[str], *, options: Mapping[str, Any] | None = None, seed: int | None = None
) -> Match:
    """Deal a match for these players, in seat order. Without a seed, each deal is new. Raises GameError."""
    rules = _CATALOGUE[_game_id(game)].rules
    options = rules.read_options(options or {}, len(names))
    for index, name in enumerate(names):
        if problem := records.name_problem(name, names[:index]):
            raise BadSetup("players", problem)
    rng = Random(seed)
    players = tuple(map(Player, names, PORTRAITS))
    chance = rules.deal(len(names), rng)
    return Match.begin(rules, Setup(players, options, chance, bot_seed=rng.getrandbits(48)))


def bot_move(match: Match, bot: Bot | str) -> Move:
    """Ask a bot, or the game's own bot of that name, for the next move. Raises GameError."""
    if match.closed:
        raise IllegalMove(Phrase("rules.over"))
    if isinstance(bot, str):
        bot = _CATALOGUE[match.rules.id].bot(_bot_name(bot, match.rules.id))
    return Host(match, dict.fromkeys(match.seats, bot)).bot_move()


def load_record(path: str | PathLike[str]) -> Record:
    """Read a record's file. Raises RecordError."""
    return records.load_record(Path(path), _CATALOGUE)


def save_record(match: Match, path: str | PathLike[str]) -> None:
    """Write a match as a record that the app opens. Raises OSError, and leaves an old file as it was."""
    atomic_write(Path(path), records.write_record(match))


def arena(
    game: str,
    bots: tuple[Bot | str, Bot | str],
    *,
    games: int,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
) -> Iterator[Match]:
    """Play a bot for each side, as `hotseat arena` does, and give each finished match. Raises GameError."""
    entry = _CATALOGUE[_game_id(game)]
    first, second = (_bot_name(bot, entry.rules.id) if isinstance(bot, str) else bot for bot in bots)
    seats = entry.rules.seat_counts[0] if players is None else players
    options = entry.rules.read_options(options or {}, seats)
    return islice(matches(entry, (first, second), seats, seed=seed, options=options), games)


def review(match: Match) -> list[Judgement]:
    """Grade every move of a finished or abandoned match. Raises StillSecret for any other."""
    analyst = _CATALOGUE[match.rules.id].analyst
    assert analyst
    return list(_review(match, analyst))


def explain(match: Match, judgement: Judgement, language: str = "en") -> str:
    """Say in one sentence why the best move is better than the one played, or why that one is good."""
    analyst = _CATALOGUE[match.rules.id].analyst
    assert analyst
    choosing = judgement.choosing
    names = [player.name for player in match.players]
    advice = advise(analyst, choosing.view, choosing.played, judgement.best, names=names)
    return advice.why.say(read_choice("language", language, LANGUAGES))


def _game_id(game: str) -> str:
    return read_choice("game", game, GAMES)


def _bot_name(bot: str, game: str) -> str:
    return read_choice("bot", bot, _CATALOGUE[game].bots)
