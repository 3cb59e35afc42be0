"""What the table is told about phones. It lies over the game's logo, where it hides nothing of the play."""

from assets.phrases import Phrase
from scenes.phones.hub import Hub
from scenes.ui.input.controls import Action
from scenes.ui.layout import PILL, START, Art, Column, Label, Node, Panel, Row
from scenes.ui.sizes import EDGE_S, TEXT_M
from scenes.ui.theme import AMBER, BOLD, CREAM, INK, LAMPLIGHT, PLUM, Colour, Shadow
from scenes.ui.widgets import Pressable


def notices(hub: Hub, open_lobby: Action, call: Phrase | None) -> Node:
    lines = hub.board.notices
    if away := hub.roster.awaited_away():
        lines.append(Phrase("phones.notice.away", names=away, count=len(away)))
    if call:
        lines.append(call)
    asking = Phrase("phones.notice.asking", names=tuple(hub.roster.applicants))
    answer = Pressable(
        "phones.answer",
        asking,
        open_lobby,
        look=lambda lit: _notice(asking, LAMPLIGHT if lit else AMBER, INK),
        radius=PILL,
    )
    told = (_notice(line, PLUM, CREAM) for line in lines)
    column = Column(answer if hub.roster.applicants else None, *told, gap=6)
    return column.sized(700).aligned(START, START).margin(20, 14)


def _notice(text: Phrase, fill: Colour, colour: Colour) -> Node:
    row = Row(Art("icon/phone", colour).square(40), Label(text, TEXT_M, colour, face=BOLD, lines=2).grow(), gap=14)
    pill = Panel(row.margin(22, 6), fill=fill, radius=PILL, edge=AMBER, edge_width=EDGE_S, shadow=Shadow.CARD)
    return pill.sized(h=76)
