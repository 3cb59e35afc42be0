"""`hotseat describe`: a position's screen in words, for the table or for a seat."""

import json

from game.core.match import Match
from game.core.model import Seat
from scenes.cli.console import say
from scenes.flow.snapshot import at_rest
from scenes.flow.translation import as_data, as_lines
from scenes.text_catalogue import GAME_TEXTS


def describe(match: Match, seat: Seat | None, language: str, as_json: bool) -> int:
    description = GAME_TEXTS[match.rules.id].describe(at_rest(match, seat))
    say(json.dumps(as_data(description, language)) if as_json else "\n".join(as_lines(description, language)))
    return 0
