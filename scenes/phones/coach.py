"""Hints and reviews for phones, worked out off the window's thread."""

from collections.abc import Iterator
from concurrent.futures import Executor

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Seat
from game.core.review import Judgement, choosings, judge
from game.session import coaching
from game.session.game_text import AnyGameText
from game.session.job import Job
from game.session.snapshot import AnySnapshot
from scenes.phones.exchange import Data


class Coach:
    """Advice becomes part of its seat's screen, and so is padded with the rest of what is that seat's own."""

    def __init__(self, text: AnyGameText, background: Executor | None) -> None:
        self._text = text
        self._background = background
        self._hints: dict[tuple[Seat, int], Job[Data]] = {}  # With the number of the decision.
        self._reviews: dict[Seat, Job[Data]] = {}

    def begin_hint(self, snapshot: AnySnapshot) -> None:
        assert snapshot.prompt
        asked = snapshot.prompt.seat, snapshot.prompt.number
        if asked not in self._hints:
            self._hints = {asked: Job(_hint(self._text, snapshot), self._background)}

    def begin_review(self, match: Match, seat: Seat) -> None:
        if seat not in self._reviews:
            self._reviews[seat] = Job(_review(self._text, match, seat), self._background)

    def poll(self) -> bool:
        """Take what has been worked out, and tell whether there was any."""
        finished = [job for job in (*self._hints.values(), *self._reviews.values()) if job.poll()]
        return bool(finished)

    def advice(self, seat: Seat, decision: int | None) -> Data:
        return {"hint": _result(self._hints.get((seat, decision or 0))), "review": _result(self._reviews.get(seat))}


def _result(job: Job[Data] | None) -> Data | None:
    return job.results[0] if job and job.results else None


def _hint(text: AnyGameText, snapshot: AnySnapshot) -> Iterator[Data]:
    hint = coaching.hint(text, snapshot)
    moves = [
        {"label": label, "share": share, "often": Phrase("review.hint.share", share=coaching.percent(share))}
        for label, share in hint.moves
    ]
    chance = Phrase("review.hint.chance", chance=coaching.percent(hint.chance))
    yield {"moves": moves, "why": hint.teaching.why, "chance": chance}


def _review(text: AnyGameText, match: Match, seat: Seat) -> Iterator[Data]:
    analyst = coaching.analyst_of(text)
    own = [judge(choosing, analyst) for choosing in choosings(match) if choosing.seat == seat]
    faults_first = sorted(own, key=lambda each: -each.loss if each.grade else 0)
    no_moves = Phrase("review.no_moves", name=match.setup.players[seat - 1].name)
    yield {
        "tally": coaching.tally(own) if own else no_moves,
        "hints": coaching.hints_taken(match, seat),
        "moves": [_judged(text, match, judgement) for judgement in faults_first],
        "note": Phrase("review.estimates"),
    }


def _judged(text: AnyGameText, match: Match, judgement: Judgement) -> Data:
    players = match.setup.players
    choosing = judgement.choosing
    grade = judgement.grade
    chance = coaching.percent(judgement.chance)
    lost = Phrase("review.chance_lost", chance=chance, left=max(0, chance - judgement.points))
    return {
        "number": coaching.occasion(text, players, judgement),
        "label": coaching.move_label(text, players, choosing, choosing.played),
        "grade": grade,
        "verdict": Phrase(f"review.grade.{grade or 'none'}"),
        "mark": Phrase(f"review.mark.{grade}") if grade else None,
        "chance": lost if grade else Phrase("review.chance", chance=chance),
        "better": coaching.move_label(text, players, choosing, judgement.best) if grade else None,
        "comment": coaching.comment(text, players, judgement),
    }
