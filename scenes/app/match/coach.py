"""The coach of a guided game, who speaks in place of the prompt bar and so hides none of the table."""

from dataclasses import dataclass

from assets.phrases import Phrase
from scenes.ui.geometry import STAGE, Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import Around, Art, Column, Node, Panel, Paragraph, Row, Stack, Title
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_XL, ROUND_L, TEXT_L, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, BOLD, CREAM, INK, Shadow
from scenes.ui.widgets import Button, disc
from scenes.ui.widgets.dialog import Overlay

_HAND = 64
SPEECH = Box(16, 942, 1888, 132)


@dataclass(eq=False)
class Coach(Overlay):
    say: Phrase
    then: Action | None = None
    dim = 0.0

    def back(self) -> None:
        self.close_then(self.then)

    def build(self) -> Node:
        coach = Column(Art("app/chair").grow(), Title(Phrase("tutorial.coach"), TEXT_XS, align="centre"))
        go = Button("coach.next", Phrase("tutorial.next"), self.back, icon="icon/play", size=TITLE_S, default=True)
        words = Paragraph(self.say, TEXT_L, face=BOLD)
        row = Row(coach.at_least(148).at_most(176), words.grow(), go.at_least(236).sized(h=78), gap=16).margin(
            14, 8, right=10
        )
        speech = Panel(row, fill=CREAM, radius=ROUND_L, edge=AMBER, edge_width=EDGE_L, shadow=Shadow.CARD)
        return speech.at(SPEECH)


def pointer(pattern: str) -> Node:
    """Ring the pieces and controls whose keys match, with a hand that points at them from their lower corner."""

    def ring(around: Box) -> Node:
        around = around.inset(-12)
        corner = min(around.right, STAGE.right - _HAND / 2), min(around.bottom, SPEECH.y - _HAND / 2)
        hand = disc("icon/pointer", AMBER, INK, edge=INK, edge_width=EDGE_M, shadow=Shadow.CARD)
        return Stack(
            Panel(radius=ROUND_L + 3, edge=INK, edge_width=12).at(around.inset(-3)),
            Panel(radius=ROUND_L, edge=AMBER, edge_width=EDGE_XL).at(around),
            hand.at(Box.around(corner, _HAND)),
        )

    return Around(pattern, ring)
