"""The review's first page: the few moments that decided the game, each shown with the game's pieces."""

from collections.abc import Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.review import Judgement, chances_afterwards, deciding_moments
from game.session import coaching
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.faces import portrait
from scenes.app.review.detail import MoveDetail
from scenes.app.review.parts import GAP, grade_mark, notice, plate
from scenes.ui.layout import Column, Grid, Label, Node, Row, Title, two_lines
from scenes.ui.sizes import TEXT_L, TEXT_S
from scenes.ui.theme import BOLD, SLATE
from scenes.ui.widgets import ChoiceCard, sheet


class MomentsPage:
    def __init__(self, game_ui: AnyGameUI, match: Match, judgements: Sequence[Judgement], detail: MoveDetail) -> None:
        self._game_ui = game_ui
        self._players = match.setup.players
        self._detail = detail
        self._moments = deciding_moments(match, judgements)
        self._afterwards = chances_afterwards(match, judgements)
        self._chosen = max(self._moments, key=lambda each: each.loss, default=None)

    def build(self) -> Node:
        chosen = self._chosen
        if not chosen:
            return sheet(notice("icon/star", Phrase("review.no_moments")))
        picture = plate(self._game_ui, self._detail.teaching(chosen).exhibit)
        detail = self._detail.build(chosen, self._afterwards.get(chosen.choosing.number), pictured=True)
        moments = Grid(*map(self._moment, self._moments), columns=3, gap=8)
        return Column(moments.sized(h=96), Row(picture.grow(), detail, gap=GAP).grow(), gap=GAP)

    def _choose(self, judgement: Judgement) -> None:
        self._chosen = judgement

    def _moment(self, judgement: Judgement) -> Node:
        number, seat = judgement.choosing[:2]
        player = self._players[seat - 1]
        occasion = coaching.occasion(self._game_ui, self._players, judgement)
        look = Row(
            portrait(player, costume=self._game_ui.costume(seat)).square(64),
            two_lines(Title(occasion, TEXT_L), Label(player.name, TEXT_S, SLATE, face=BOLD)).grow(),
            grade_mark(judgement.grade, "icon/star").square(52),
            gap=12,
        ).margin(16, 8)
        text = coaching.who_did_what(self._game_ui, self._players, judgement)
        on = judgement is self._chosen
        press = partial(self._choose, judgement)
        return ChoiceCard(f"review.key.{number}", text, press, look=look, default=on, chosen=on)
