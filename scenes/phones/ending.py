"""A finished match as one seat's phone shows it."""

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Seat
from game.session.game_text import AnyGameText
from scenes.phones.exchange import Data


def ending(text: AnyGameText, match: Match, seat: Seat) -> Data:
    """Say whether the seat won, and who was on which side. The smallest side comes first: it is the news."""
    assert match.outcome
    winner = match.outcome.winner
    side_of = match.sides()
    members = {side: [each for each in match.seats if side_of[each] == side] for side in side_of.values()}
    sides = sorted(members, key=lambda side: len(members[side]))
    night = match.setup.night_round
    return {
        "onward": night and Phrase("night.awards" if night.last else "night.next_game"),
        "won": side_of[seat] == winner,
        "side": text.side(side_of[seat]),
        "sides": [{"title": text.side(side), "won": side == winner, "seats": members[side]} for side in sides],
        "wins": [player.score + (side_of[each] == winner) for each, player in enumerate(match.setup.players, 1)],
    }
