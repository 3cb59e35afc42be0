"""Practice games: a closed match taken up again, against bots, from one of its moves."""

from dataclasses import replace

from game.core.match import Match
from game.core.model import HINDSIGHT, Remark, Seat
from game.core.setup import Level


def practice_game(match: Match, number: int, seat: Seat, started: str) -> Match:
    """Copy a closed match up to, and without, the move of that number. Hard bots take every seat but `seat`."""
    seated = enumerate(match.setup.players, 1)
    players = tuple(replace(player, bot=None if at == seat else Level.HARD, score=0) for at, player in seated)
    copy = Match.begin(match.rules, replace(match.setup, players=players, started=started, practice=True))
    for made, event in match.events(HINDSIGHT):
        if made == number:
            break
        if made > len(copy.moves):
            copy = copy.play(match.moves[made - 1])
        if isinstance(event, Remark):  # What was said is part of the position, since bots weigh it.
            copy = copy.note(event)
    return copy
