"""`hotseat describe`: a position's screen in words, for the table or for a seat."""

import json

from game.catalogue import text_of
from game.core.match import Match
from game.core.model import Seat
from game.session.snapshot import at_rest
from game.session.translation import as_data, as_lines
from scenes.cli.console import say


def describe(match: Match, seat: Seat | None, language: str, as_json: bool) -> int:
    description = text_of(match.rules.id).describe(at_rest(match, seat))
    say(json.dumps(as_data(description, language)) if as_json else "\n".join(as_lines(description, language)))
    return 0
