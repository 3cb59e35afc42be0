"""Whether the rivals' habits can be used, and the ladder gets harder: python -m tests.bench.getaway_rivals

Exits with 1 if a target is missed.
"""

import argparse
from itertools import islice, pairwise
from zlib import crc32

from game.core.arena import matches
from game.core.model import HINDSIGHT
from game.getaway.game import GAME
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES
from game.getaway.rivals.cast import CHAMPION, RIVALS
from game.getaway.rivals.study import study
from scenes.cli.arena import wilson
from tests.game.getaway.habit_user import HabitUser

OPTIONS = {"outburst": "anytime"}  # As on the ladder.
LEAST_GAIN = 0.15
SEATS = (NEGOTIATOR, CRIMINAL)


def games_of(player, seat, rival, *, count, seed):
    pair = (player, rival) if seat == NEGOTIATOR else (rival, player)
    return islice(matches(GAME, pair, 2, crc32(f"{seed} {seat}".encode()), OPTIONS), count)


def wins(player, rival, *, count, seed):
    """Count the player's wins on each side."""
    played = {seat: games_of(player, seat, rival, count=count, seed=seed) for seat in SEATS}
    return [sum(match.outcome.winner == SIDES[seat - 1] for match in played[seat]) for seat in SEATS]


def notes_on_normal(seed):
    """Study twenty of normal's games, as the seventh rival would."""
    past = ((seat, games_of("normal", seat, "normal", count=10, seed=seed)) for seat in SEATS)
    return study((match.view(HINDSIGHT), seat) for seat, played in past for match in played)


def share(won, games):
    low, high = wilson(won, games)
    return f"{won / games:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def run(names, games, user_games, seed):
    notes = notes_on_normal(seed)
    ladder = []
    gains = []
    print("| rival | normal, both sides | as negotiator | using the habit | as criminal | using the habit |")
    for name in names:
        rival = GAME.rivals[name](notes)
        plain = wins("normal", rival, count=games, seed=f"{seed} {name}")
        ladder.append(sum(plain))
        knowing = ["", ""]
        if name != CHAMPION.id and user_games:
            won = wins(HabitUser(rival.habits), rival, count=user_games, seed=f"{seed} {name}")
            gains += (using / user_games - without / games for using, without in zip(won, plain, strict=True))
            knowing = [share(using, user_games) for using in won]
        cells = (
            name,
            share(sum(plain), 2 * games),
            share(plain[0], games),
            knowing[0],
            share(plain[1], games),
            knowing[1],
        )
        print(f"| {' | '.join(cells)} |", flush=True)
    harder = all(lower > upper for lower, upper in pairwise(ladder))
    usable = all(gain >= LEAST_GAIN for gain in gains)
    print(f"harder rung by rung: {harder}; every habit is worth {LEAST_GAIN:.0%} on each side: {usable}")
    return harder and usable


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=list(RIVALS))
    parser.add_argument("--games", type=int, default=800, help="on each side, for normal")
    parser.add_argument("--user-games", type=int, default=200, help="on each side, for the player who uses the habit")
    parser.add_argument("--seed", type=int, default=3)
    args = parser.parse_args()
    raise SystemExit(0 if run(args.rivals, args.games, args.user_games, args.seed) else 1)
