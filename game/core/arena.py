"""Bots against bots."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from game.core.bots import Bot, Game
from game.core.host import Host
from game.core.match import Match
from game.core.setup import LONGEST_NAME, PORTRAITS, Level, Player, Setup


def play_out(host: Host) -> Match:
    """Let a table of bots talk and move until the game ends."""
    while host.decision:
        while remark := host.next_remark():
            host.say(remark)
        host.play(host.bot_move())
    return host.match


def matches(
    game: Game, bots: tuple[Bot | str, Bot | str], seats: int, seed: int, options: Mapping[str, Any] | None = None
) -> Iterator[Match]:
    """Finished games without end: the first bot plays the first of the rules' sides, and the second the other."""
    rules = game.rules
    rng = Random(seed)
    options = rules.read_options(options or {}, seats)
    entrants = dict(zip(rules.sides, bots, strict=True))
    bot_of = {side: game.bot(bot) if isinstance(bot, str) else bot for side, bot in entrants.items()}
    while True:
        chance = rules.deal(seats, rng)
        state, _ = rules.start(seats, options, chance)
        sides = {seat: str(rules.side(state.secrets, seat)) for seat in range(1, seats + 1)}
        players = tuple(_player(seat, entrants[side]) for seat, side in sides.items())
        match = Match.begin(rules, Setup(players, options, chance, bot_seed=rng.getrandbits(48)))
        yield play_out(Host(match, {seat: bot_of[side] for seat, side in sides.items()}))


def _player(seat: int, bot: Bot | str) -> Player:
    # A record's `bot` is always a level, so any other bot shows only in the name.
    name = bot if isinstance(bot, str) else type(bot).__name__[: LONGEST_NAME - 2]
    return Player(f"{name} {seat}", PORTRAITS[seat - 1], Level(name) if bot in list(Level) else None)
