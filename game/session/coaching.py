"""A review and a hint in words, and what each game adds to its review."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.analyst import Analyst
from game.core.errors import GameError
from game.core.ideas import advise, examples
from game.core.match import AnyView, Match
from game.core.model import Hinted, Move, Seat
from game.core.practice import Tries
from game.core.prompts import prompt_from
from game.core.review import Choosing, Grade, Judgement, good_moves
from game.session.game_review import Exhibit, IdeaText, ShownMove
from game.session.game_text import AnyGameText
from game.session.log import Players
from game.session.snapshot import AnySnapshot, Cue, Snapshot

_HINTED_MOVES = 3


class Teaching(NamedTuple):
    """Why a move is good or bad: in a sentence, with the game's pieces, and by the idea behind it, if any."""

    why: Phrase
    exhibit: Exhibit
    idea: IdeaText | None = None


class Hint(NamedTuple):
    """Good play's favourite moves, each with how often it is chosen, and why the first is good."""

    moves: tuple[tuple[Phrase, float], ...]
    chance: float
    teaching: Teaching


def percent(share: float) -> int:
    return round(share * 100)


def analyst_of(text: AnyGameText) -> Analyst:
    if not text.game.analyst:
        raise GameError(Phrase("review.no_analyst"))
    return text.game.analyst


def hint(text: AnyGameText, snapshot: AnySnapshot) -> Hint:
    """Advise on the snapshot's prompt. Its view must be that of the seat asked."""
    assert snapshot.prompt and snapshot.view.viewer == snapshot.prompt.seat
    good = good_moves(analyst_of(text).evaluate(snapshot.view, snapshot.prompt.legal))[:_HINTED_MOVES]
    moves = tuple((text.wording(snapshot, each.move).label, each.frequency) for each in good)
    best = good[0].move
    choosing = Choosing(snapshot.prompt.number, snapshot.prompt.seat, snapshot.view, snapshot.prompt.legal, best)
    return Hint(moves, good[0].chance, _teaching(text, snapshot.players, choosing, None, better=best))


def teaching(text: AnyGameText, players: Players, judgement: Judgement) -> Teaching:
    """Show a fault beside the better move, or a sound move by itself."""
    choosing = judgement.choosing
    if not judgement.grade:
        label = move_label(text, players, choosing, choosing.played)
        shown = ShownMove(choosing.played, Phrase("review.played"), label, sound=True)
        return Teaching(comment(text, players, judgement), Exhibit(choosing.view, players, (shown,)))
    return _teaching(text, players, choosing, choosing.played, better=judgement.best)


def example_teaching(text: AnyGameText, players: Players, idea: str) -> Teaching:
    """Show an idea in its own position, at which the first of `players` sit."""
    example = examples(text.game.rules)[idea]
    return _teaching(text, players[: example.seats], example.fault, example.fault.played, better=example.better)


def _teaching(text: AnyGameText, players: Players, choosing: Choosing, played: Move | None, better: Move) -> Teaching:
    advice = advise(analyst_of(text), choosing.view, played, better, names=_names(players))
    moves = [ShownMove(better, Phrase("review.better"), move_label(text, players, choosing, better), sound=True)]
    if worse := advice.worse:
        heading = Phrase("review.played") if worse == choosing.played else Phrase("review.worse")
        moves.insert(0, ShownMove(worse, heading, move_label(text, players, choosing, worse), sound=False))
    idea = text.review().idea(advice.idea) if advice.idea else None
    return Teaching(advice.why, Exhibit(choosing.view, players, tuple(moves)), idea)


def occasion(text: AnyGameText, players: Players, judgement: Judgement) -> Phrase:
    return text.review().occasion(judgement.choosing.view, players)


def who_did_what(text: AnyGameText, players: Players, judgement: Judgement) -> Phrase:
    choosing = judgement.choosing
    name = players[choosing.seat - 1].name
    played = move_label(text, players, choosing, choosing.played)
    return Phrase("review.key_moment", occasion=occasion(text, players, judgement), name=name, move=played)


def move_label(text: AnyGameText, players: Players, choosing: Choosing, move: Move) -> Phrase:
    """Word a move as its player was offered it."""
    view: AnyView = choosing.view
    prompt = prompt_from(text.game.rules, view, choosing.seat, choosing.number, _names(players))
    return text.wording(Snapshot(tuple(players), view, view, Cue.DECIDING, prompts=(prompt,)), move).label


def comment(text: AnyGameText, players: Players, judgement: Judgement) -> Phrase:
    """Say why a move was faulted, or why it was not."""
    choosing = judgement.choosing
    if judgement.grade:
        return advise(analyst_of(text), choosing.view, choosing.played, judgement.best, names=_names(players)).why
    if len(choosing.legal) == 1:
        return Phrase("review.only_move")
    if judgement.loss or not percent(judgement.frequency):
        return Phrase("review.close_enough")
    return Phrase("review.good_play", share=percent(judgement.frequency))


def grade_name(judgement: Judgement) -> Phrase:
    return Phrase(f"review.grade.{judgement.grade or 'none'}")


def progress_made(tries: Tries) -> Phrase:
    """Say how a second try compares with the first."""
    gain = tries.first.points - tries.second.points
    if tries.first.choosing.played == tries.second.choosing.played:
        return Phrase("review.practice.same")
    if not gain:
        return Phrase("review.practice.level")
    return Phrase(f"review.practice.{'better' if gain > 0 else 'worse'}", count=abs(gain))


def comment_on_tries(text: AnyGameText, players: Players, tries: Tries) -> Phrase:
    """Say what is wrong with the second try or, if it mends the first, why."""
    first, second = tries
    if first.grade and not second.grade:
        return comment(text, players, first._replace(best=second.choosing.played))
    return comment(text, players, second)


def tally(judgements: Sequence[Judgement]) -> Phrase:
    """Count one player's faults, worst first."""
    counts = Counter(each.grade for each in judgements)
    faults = tuple(Phrase(f"review.count.{grade}", count=counts[grade]) for grade in reversed(Grade) if counts[grade])
    return Phrase("review.faults", faults=faults) if faults else Phrase("review.no_faults")


def hints_taken(match: Match, seat: Seat) -> Phrase | None:
    count = sum(aside == Hinted(seat) for _, aside in match.asides)
    return Phrase("review.hints", count=count) if count else None


def _names(players: Players) -> list[str]:
    return [player.name for player in players]
