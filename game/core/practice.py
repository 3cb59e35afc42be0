"""Practice games: a closed match taken up again from one of its moves, against bots and with fresh secrets."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.core.analyst import Analyst
from game.core.bots import Game
from game.core.match import Match
from game.core.model import Remark
from game.core.review import Choosing, Judgement, judge
from game.core.setup import FirstTry, Level, Player


class Tries(NamedTuple):
    """One decision, as it was made in the game and as it was made in practice."""

    first: Judgement
    second: Judgement


def practice_game(game: Game, match: Match, number: int, *, rng: Random, started: str) -> Match:
    """Copy a closed match up to, and without, the move of that number. Hard bots take every seat but the mover's.

    All that the mover did not know is drawn again, so that having seen the ending is no help. An unfinished match can
    also be taken up where it stopped, and then has no first try.
    """
    assert game.analyst
    seat = match.view(1, number - 1).table.decision.seat
    past = game.analyst.redraw(match.view(seat, number - 1), match.moves[: number - 1], rng)
    seated = enumerate(match.setup.players, 1)
    setup = replace(
        match.setup,
        players=tuple(
            Player(player.name, player.portrait, None if at == seat else Level.HARD) for at, player in seated
        ),
        chance=past.chance,
        bot_seed=rng.getrandbits(48),
        started=started,
        practice=True,
        night_round=None,
        first_try=FirstTry(number, str(match.moves[number - 1])) if number <= len(match.moves) else None,
    )
    copy = _with_talk(Match.begin(match.rules, setup), match)
    for move in past.moves:
        assert copy.decision
        move = move or game.bot(Level.HARD).move(copy.view(copy.decision.seat), copy.legal, rng)
        copy = _with_talk(copy.play(move), match)
    return copy


def tried_again(match: Match) -> bool:
    """Tell whether this is a practice game in which the move that it is about has been made."""
    first_try = match.setup.first_try
    return first_try is not None and len(match.moves) >= first_try.number


def compare_tries(match: Match, analyst: Analyst) -> Tries | None:
    """Grade both tries on the mover's own view, once `tried_again`. None if the record's first try is no legal move."""
    assert match.setup.first_try
    number, played = match.setup.first_try
    seat = match.view(1, number - 1).table.decision.seat
    view = match.view(seat, number - 1)
    legal = match.rules.legal(view.table, view.known)
    first = next((move for move in legal if str(move) == played), None)
    if not first:
        return None
    second = Choosing(number, seat, view, legal=legal, played=match.moves[number - 1])
    return Tries(judge(second._replace(played=first), analyst), judge(second, analyst))


def _with_talk(copy: Match, original: Match) -> Match:
    """Add what was said at this point of the original, since bots weigh it. Other asides were about the sitting."""
    for made, aside in original.asides:
        if made == len(copy.moves) and isinstance(aside, Remark):
            copy = copy.note(aside)
    return copy
