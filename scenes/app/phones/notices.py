"""What the table is told about phones. It lies over the game's logo, where it hides nothing of the play."""

from assets.phrases import Phrase
from scenes.phones.hub import Hub
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, TEXT_M
from scenes.ui.theme import AMBER, BOLD, CREAM, INK, LAMPLIGHT, PLUM, Shadow

_FIRST = Box(20, 14, 700, 76)
_GAP, _ICON = 6, 40


def draw_notices(ui: Canvas, hub: Hub, open_lobby: Action) -> None:
    lines = [notice for _, notice in hub.notices]
    if away := hub.awaited_away():
        lines.append(Phrase("phones.notice.away", names=away, count=len(away)))
    if hub.applicants:
        lines.insert(0, Phrase("phones.notice.asking", names=tuple(hub.applicants)))
    for index, line in enumerate(lines):
        box, fill, colour = _FIRST.moved(0, index * (_FIRST.h + _GAP)), PLUM, CREAM
        if hub.applicants and not index:
            lit = ui.add(Widget("phones.answer", box, line, open_lobby, radius=box.h / 2))
            fill, colour = LAMPLIGHT if lit else AMBER, INK
        ui.pill(box, fill, edge=AMBER, width=EDGE_S, shadow=Shadow.CARD)
        ui.art("icon/phone", Box.around((box.x + box.h * 0.55, box.cy), _ICON), colour)
        ui.text(line, box.trimmed(left=box.h, right=box.h / 3).inset(0, 6), TEXT_M, colour, BOLD, lines=2)
