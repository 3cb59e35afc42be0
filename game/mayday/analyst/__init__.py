"""Mayday's analyst, and the table's suspicion of each player. All its figures are estimates."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.analyst import Evaluation, Findings
from game.core.model import Move, Seat
from game.core.rules import AnyRules
from game.core.setup import Level
from game.mayday.analyst import explanations
from game.mayday.analyst.chances import Outlook
from game.mayday.analyst.frequencies import frequencies
from game.mayday.analyst.ideas import Comparison
from game.mayday.analyst.redraw import redraw
from game.mayday.bots.levels import SKILLS
from game.mayday.deduction.reading import read
from game.mayday.rules import RULES
from game.mayday.view import MaydayView

_GOOD_PLAY = SKILLS[Level.HARD]
_USUAL = 0.05  # The least frequency at which good play counts as mixing a move in.


class MaydayAnalyst:
    """Judge moves by the hard bot's beliefs and choices."""

    rules: AnyRules = RULES
    redraw = staticmethod(redraw)

    def evaluate(self, view: MaydayView, legal: tuple[Move, ...]) -> tuple[Evaluation, ...]:
        outlook = Outlook(view, _GOOD_PLAY)
        shares = frequencies(outlook, legal)
        found = [Evaluation(move, outlook.chance(move), shares.get(move, 0.0)) for move in legal]
        # The forecast is too rough to overrule good play, so a move that it seldom makes ranks below its best one.
        usual = min(_USUAL, max(shares.values()))
        ceiling = max(each.chance for each in found if each.frequency >= usual) * (1 - 1e-6)
        return tuple(
            each if each.frequency >= usual else each._replace(chance=min(each.chance, ceiling)) for each in found
        )

    def ideas_behind(self, view: MaydayView, worse: Move, better: Move, names: Sequence[str]) -> Findings:
        return Comparison(Outlook(view, _GOOD_PLAY), worse, better, names=names).ideas()

    def plain_reason(self, view: MaydayView, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        return explanations.plain_reason(Outlook(view, _GOOD_PLAY), played, best, names=names)


def suspicion(view: MaydayView) -> dict[Seat, float]:
    """Estimate each seat's chance of being an infiltrator, from the public events of any view."""
    odds = read(view, _GOOD_PLAY.model).odds
    return {seat: min(1.0, sum([p for gang, p in odds.items() if seat in gang], 0.0)) for seat in view.table.seats}
