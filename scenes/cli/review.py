"""`hotseat review`: every move of a closed game, graded on what its player knew."""

import json
from collections.abc import Iterator
from typing import Any

from assets.phrases import Phrase
from game.catalogue import text_of
from game.core.errors import GameError
from game.core.ideas import advise
from game.core.match import Match
from game.core.review import Judgement, deciding_moments, review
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
        lines = [json.dumps(_as_data(each, _idea(text, match, each))) for each in judgements]
    else:
        lines = [indent + phrase.say(language) for indent, phrase in _report(text, match, judgements)]
    for line in lines:
        say(line)
    return 0


def _idea(text: AnyGameText, match: Match, judgement: Judgement) -> str | None:
    if not judgement.grade:
        return None
    choosing = judgement.choosing
    names = [player.name for player in match.setup.players]
    return advise(coaching.analyst_of(text), choosing.view, choosing.played, judgement.best, names=names).idea


def _as_data(judgement: Judgement, idea: str | None) -> dict[str, Any]:
    choosing = judgement.choosing
    return {
        "move": choosing.number,
        "seat": choosing.seat,
        "played": str(choosing.played),
        "chance": judgement.chance,
        "loss": judgement.loss,
        "best": str(judgement.best),
        "grade": judgement.grade,
        "idea": idea,
    }


def _report(text: AnyGameText, match: Match, judgements: list[Judgement]) -> Iterator[tuple[str, Phrase]]:
    """Yield each line with its indent."""
    players = match.setup.players
    moments = deciding_moments(match, judgements)
    if moments:
        yield "", Phrase("cli.review.moments")
    for each in moments:
        yield _INDENT, coaching.who_did_what(text, players, each)
    for each in judgements:
        choosing = each.choosing
        chance = coaching.percent(each.chance)
        line = coaching.who_did_what(text, players, each)
        yield "", Phrase("cli.review.move", number=choosing.number, move=line, chance=chance)
        if each.grade:
            grade = coaching.grade_name(each)
            why, _, idea = coaching.teaching(text, players, each)
            yield _INDENT, Phrase("cli.review.fault", grade=grade, loss=each.points, why=why)
            yield _INDENT, Phrase("cli.review.better", move=coaching.move_label(text, players, choosing, each.best))
            if idea:
                yield _INDENT, Phrase("cli.review.idea", idea=idea.title)
    for seat, player in enumerate(players, 1):
        tally = coaching.tally([each for each in judgements if each.choosing.seat == seat])
        yield "", Phrase("cli.review.player", name=player.name, text=tally)
        if hints := coaching.hints_taken(match, seat):
            yield "", Phrase("cli.review.player", name=player.name, text=hints)
    yield "", Phrase("review.estimates")
