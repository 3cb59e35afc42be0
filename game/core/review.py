"""Grading a closed match: each move on what its player knew then, never on how it turned out."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game.core.analyst import Analyst, Evaluation
from game.core.match import AnyView, Match
from game.core.model import HINDSIGHT, Move, Seat


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss of winning chance that earns each grade, worst first.
_LOSSES = ((0.15, Grade.BLUNDER), (0.10, Grade.MISTAKE), (0.05, Grade.INACCURACY))
# Good play mixes a move in if it chooses it this often, or half as often as its favourite.
_MIXED = 0.05
# A change of winning chance from one of a player's moves to their next that counts as a turning point.
_SWING = 0.15
_MOST_MOMENTS = 3
_PLACES = 4  # Figures are rounded before they are graded, so that a loss in JSON always agrees with its grade.


class Choosing(NamedTuple):
    """A move of a match, with all that its player knew on making it."""

    number: int  # From 1.
    seat: Seat
    view: AnyView
    legal: tuple[Move, ...]
    played: Move


class Judgement(NamedTuple):
    choosing: Choosing
    chance: float  # The seat's winning chance before the move.
    loss: float
    best: Move  # The move played, unless it lost something.
    frequency: float  # How often good play makes the move played.

    @property
    def grade(self) -> Grade | None:
        return next((grade for least, grade in _LOSSES if self.loss >= least), None)

    @property
    def points(self) -> int:
        """The loss in whole points, to print. It is never rounded up into a worse grade than it earned."""
        worse = (round(least * 100) for least, _ in _LOSSES if self.loss < least)
        return min(round(self.loss * 100), min(worse, default=101) - 1)


def choosings(match: Match) -> Iterator[Choosing]:
    """Walk through a closed match, move by move. Raises StillSecret for one that can still be played."""
    views = {seat: match.blank_view(seat) for seat in match.seats}
    made = 0
    for number, event in match.events(HINDSIGHT):
        if number > made:
            made = number
            seat = views[1].table.decision.seat
            view = views[seat]
            yield Choosing(number, seat, view, match.rules.legal(view.table, view.known), match.moves[number - 1])
        views = {seat: view.after(event) for seat, view in views.items()}


def judge(choosing: Choosing, analyst: Analyst) -> Judgement:
    """Grade one move. One that good play mixes in loses nothing: any gap to the best is the analyst's own error."""
    found = analyst.evaluate(choosing.view, choosing.legal)
    played = found[choosing.legal.index(choosing.played)]
    best = max(found, key=lambda each: (round(each.chance, _PLACES), each.frequency))
    chance = round(best.chance, _PLACES)
    loss = 0.0 if played in good_moves(found) else round(chance - round(played.chance, _PLACES), _PLACES)
    return Judgement(choosing, chance, loss, best.move if loss else played.move, played.frequency)


def good_moves(found: Sequence[Evaluation]) -> list[Evaluation]:
    """List the moves that good play mixes in, its favourite first."""
    least = min(_MIXED, max(each.frequency for each in found) / 2)
    return sorted((each for each in found if each.frequency >= least), key=lambda each: -each.frequency)


def review(match: Match, analyst: Analyst) -> Iterator[Judgement]:
    """Grade every move of a closed match, in order."""
    return (judge(choosing, analyst) for choosing in choosings(match))


def turning_points(judgements: Sequence[Judgement]) -> set[int]:
    """Find, among one seat's moves, the numbers of those that were faulted or after which its chance swung."""
    swings = (one for one, following in pairwise(judgements) if abs(following.chance - one.chance) >= _SWING)
    return {each.choosing.number for each in (*swings, *(each for each in judgements if each.grade))}


def deciding_moments(match: Match, judgements: Sequence[Judgement]) -> list[Judgement]:
    """Pick the one to three moves that decided a match, in order, from all its judgements.

    They are the losers' costliest faults and, if there is room, the choice after which a chance swung furthest.
    """
    winner = match.outcome.winner if match.outcome else None
    sides = match.sides()
    faults = [each for each in judgements if each.grade and sides[each.choosing.seat] != winner]
    picked = sorted(faults, key=lambda each: -each.loss)[:_MOST_MOMENTS]
    afterwards = chances_afterwards(match, judgements)
    swings = {number: abs(chance - judgements[number - 1].chance) for number, chance in afterwards.items()}
    if swings and len(picked) < _MOST_MOMENTS:
        furthest = max(swings, key=swings.__getitem__)
        if judgements[furthest - 1] not in picked and (not picked or swings[furthest] >= _SWING):
            picked.append(judgements[furthest - 1])
    return sorted(picked, key=lambda each: each.choosing.number)


def chances_afterwards(match: Match, judgements: Sequence[Judgement]) -> dict[int, float]:
    """Give, for each move that was a choice, its seat's next chance. After the last such move, that is the result."""
    choices = [each for each in judgements if len(each.choosing.legal) > 1]
    found = {}
    for each in choices:
        number, seat = each.choosing[:2]
        later = next((other for other in judgements[number:] if other.choosing.seat == seat), None)
        if later:
            found[number] = later.chance
        elif match.outcome and each is choices[-1]:
            found[number] = float(match.sides()[seat] == match.outcome.winner)
        else:
            found[number] = each.chance
    return found
