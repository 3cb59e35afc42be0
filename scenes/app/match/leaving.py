"""The dialog for a player who has to go: a bot takes their seat, or they resign."""

from dataclasses import dataclass
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat, Substituted
from game.core.setup import Level
from game.session import asides
from game.session.match_flow import MatchFlow
from scenes.app.parts.faces import portrait
from scenes.ui.input.controls import Action
from scenes.ui.layout import Column, Grid, Label, Node, Row, Title
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TITLE_S
from scenes.ui.theme import SLATE
from scenes.ui.widgets import DANGER, OUTLINE, Button, Segment, paper, segmented
from scenes.ui.widgets.dialog import Dialog, Overlay, dialog_card, no_or_yes

_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
_BUTTONS = 720  # Their width.


@dataclass(eq=False)
class Leaving(Overlay):
    """`done` closes the menu beneath, once something has changed."""

    flow: MatchFlow
    done: Action
    level: Level = Level.NORMAL

    def build(self) -> Node:
        levels = [(level, Segment(level, Phrase(f"table.level.{level}"))) for level in _LEVELS]
        head = Row(
            Label(Phrase("pause.leaving.level"), TEXT_M, SLATE, lines=2).grow(),
            segmented("level", levels, self.level, choose=self._choose_level).sized(_BUTTONS + 12, 68),
            gap=24,
        )
        seats = [seat for seat, player in enumerate(self.flow.host.match.setup.players, 1) if not player.bot]
        body = Column(head.margin(bottom=16), *map(self._seat, seats), gap=8)
        return dialog_card(Phrase("pause.leaving.title"), body, icon="icon/flag", close=self.back).sized(1400)

    def _seat(self, seat: Seat) -> Node:
        player = self.flow.host.match.players[seat - 1]
        swap = Substituted(seat, None if player.bot else self.level)
        change = partial(self._act, partial(asides.substitute, self.flow, swap))
        ask = partial(self._ask_to_resign, seat, player.name)
        button = partial(Button, size=TEXT_L)
        if player.bot:
            buttons = [button(f"return.{seat}", Phrase("pause.leaving.hand_back"), change, icon="icon/person")]
        else:
            text = Phrase("pause.leaving.substitute")
            buttons = [
                button(f"substitute.{seat}", text, change, style=OUTLINE, icon="icon/robot"),
                button(f"resign.{seat}", Phrase("pause.leaving.resign"), ask, style=DANGER, icon="icon/flag"),
            ]
        row = Row(
            portrait(player, costume=self.flow.text.costume(seat)).square(68),
            Title(player.name, TITLE_S).grow(),
            Grid(*buttons, columns=2, gap=16).sized(_BUTTONS, 60),
            gap=20,
        )
        return paper(row.margin(8, right=4), radius=ROUND_L)

    def _choose_level(self, level: Level) -> None:
        self.level = level

    def _ask_to_resign(self, seat: Seat, name: str) -> None:
        resign = partial(self._act, partial(asides.resign, self.flow, seat))
        answers = no_or_yes(Phrase("pause.keep_playing"), Phrase("pause.leaving.resign"), resign)
        title = Phrase("pause.ask.resign.title", name=name)
        text = Phrase("pause.ask.resign.text", name=name)
        self.stack.push(Dialog(self.stack, title, text, answers, "icon/flag"))

    def _act(self, action: Action) -> None:
        self.close_then(self.done)
        action()
