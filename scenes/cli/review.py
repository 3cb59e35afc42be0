"""`hotseat review`: every move of a closed game, graded on what its player knew."""

import json
from collections.abc import Iterator
from typing import Any

from assets.phrases import Phrase
from game.catalogue import text_of
from game.core.errors import GameError
from game.core.match import Match
from game.core.review import Judgement, review
from game.session import coaching
from game.session.game_text import AnyGameText
from scenes.cli.console import say

_INDENT = "    "


def print_review(match: Match, language: str, as_json: bool) -> int:
    if not match.closed:
        raise GameError(Phrase("cli.review.unfinished"))
    text = text_of(match.rules.id)
    judgements = list(review(match, coaching.analyst_of(text)))
    if as_json:
        lines = [json.dumps(_as_data(each)) for each in judgements]
    else:
        lines = [indent + phrase.say(language) for indent, phrase in _report(text, match, judgements)]
    for line in lines:
        say(line)
    return 0


def _as_data(judgement: Judgement) -> dict[str, Any]:
    choosing = judgement.choosing
    return {
        "move": choosing.number,
        "seat": choosing.seat,
        "played": str(choosing.played),
        "chance": judgement.chance,
        "loss": judgement.loss,
        "best": str(judgement.best),
        "grade": judgement.grade,
    }


def _report(text: AnyGameText, match: Match, judgements: list[Judgement]) -> Iterator[tuple[str, Phrase]]:
    """Yield each line with its indent."""
    players = match.setup.players
    for each in judgements:
        choosing = each.choosing
        name, played = players[choosing.seat - 1].name, coaching.move_label(text, players, choosing, choosing.played)
        chance = coaching.percent(each.chance)
        yield "", Phrase("cli.review.move", number=choosing.number, name=name, move=played, chance=chance)
        if each.grade:
            grade, why = Phrase(f"review.grade.{each.grade}"), coaching.comment(text, players, each)
            yield _INDENT, Phrase("cli.review.fault", grade=grade, loss=each.points, why=why)
            yield _INDENT, Phrase("cli.review.better", move=coaching.move_label(text, players, choosing, each.best))
    for seat, player in enumerate(players, 1):
        tally = coaching.tally([each for each in judgements if each.choosing.seat == seat])
        yield "", Phrase("cli.review.player", name=player.name, text=tally)
        if hints := coaching.hints_taken(match, seat):
            yield "", Phrase("cli.review.player", name=player.name, text=hints)
    yield "", Phrase("review.estimates")
