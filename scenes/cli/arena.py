"""`hotseat arena`: play bots against bots and count the wins."""

import json
from argparse import Namespace
from collections import Counter
from math import sqrt
from pathlib import Path
from zlib import crc32

from assets.phrases import Phrase
from game.catalogue import GAMES
from game.core.arena import matches
from game.core.errors import GameError
from game.core.match import Match
from game.core.model import Outcome
from game.records import write_record
from game.records.errors import disk_problem, printable
from scenes.cli.console import on_terminal, say, warn

_Z = 1.959964  # 95%, two-sided
_PROGRESS_STEPS = 200


def arena(args: Namespace) -> int:
    outcomes = _play(args)
    sides = GAMES[args.game].rules.sides
    wins = {side: sum(count for outcome, count in outcomes.items() if outcome.winner == side) for side in sides}
    intervals = {side: wilson(won, args.games) for side, won in wins.items()}
    bots = dict(zip(sides, args.bots, strict=True))
    if args.json:
        reasons = {side: {end.reason: n for end, n in sorted(outcomes.items()) if end.winner == side} for side in sides}
        rounded = {side: [round(end, 4) for end in interval] for side, interval in intervals.items()}
        asked = {"game": args.game, "players": args.players, "options": args.options, "seed": args.seed, "bots": bots}
        say(json.dumps({"games": args.games, "wins": wins, "interval": rounded, "reasons": reasons, **asked}))
        return 0
    say(Phrase("cli.arena.played", game=args.game, players=args.players, count=args.games, seed=args.seed))
    for side in sides:
        share, low, high = (f"{part:.1%}" for part in (wins[side] / args.games, *intervals[side]))
        say(Phrase("cli.arena.side", side=side, bot=bots[side], wins=wins[side], share=share, low=low, high=high))
    return 0


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The Wilson 95% interval of a share of wins."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (centre - spread) / (games + _Z**2)), min(1.0, (centre + spread) / (games + _Z**2))


def _play(args: Namespace) -> Counter[Outcome]:
    outcomes: Counter[Outcome] = Counter()
    played = matches(GAMES[args.game], args.bots, args.players, args.seed, args.options)
    progress = on_terminal()
    try:
        for number, match in zip(range(1, args.games + 1), played, strict=False):
            assert match.outcome
            outcomes[match.outcome] += 1
            if args.save:
                _save(match, args.save, str(number).zfill(len(str(args.games))))
            if progress and number % max(1, args.games // _PROGRESS_STEPS) == 0:
                warn(f"\r{number}/{args.games}", end="")
    finally:
        if progress:
            warn("\r" + " " * len(f"{args.games}/{args.games}"), end="\r")
    return outcomes


def _save(match: Match, folder: Path, number: str) -> None:
    data = write_record(match)
    # The checksum keeps another run's records in the same folder from being overwritten.
    path = folder / f"{match.rules.id}-{number}-{crc32(data):08x}.yaml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise GameError(Phrase("cli.not_written", file=printable(str(path)), cause=disk_problem(error))) from error
