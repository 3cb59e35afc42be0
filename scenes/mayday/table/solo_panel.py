"""A lone player's secrets, in a panel on the table that folds away."""

from assets.phrases import Phrase
from game.mayday.view import MaydayView
from scenes.app.portraits import emblem
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private import role
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, LAMPLIGHT, PLUM, SAND, Shadow
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import button, icon_button

_PANEL = Box(1520, 644, 376, 226)


class SoloPanel:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._open = True

    def _toggle(self) -> None:
        self._open = not self._open

    def draw(self, ui: Canvas, view: MaydayView) -> None:
        context, seat = self._context, self._context.snapshot.humans[0]
        team = view.known.team(seat)
        if not team:
            return
        if not self._open:
            box = Box(_PANEL.x, _PANEL.bottom - 54, _PANEL.w, 54)
            button(ui, "pocket", box, Phrase("mayday.pocket.show"), self._toggle, PLUM_BUTTON, "icon/chevron-up")
            return
        ui.rect(_PANEL, PLUM, 20, edge=AMBER, width=3, shadow=Shadow.CARD)
        ui.text(Phrase(f"mayday.role.{team}"), _PANEL.part(18, 10, 292, 44), 30, LAMPLIGHT, HEAD)
        fold, text = _PANEL.part(318, 10, 48, 48), Phrase("mayday.pocket.hide")
        icon_button(ui, "pocket", fold, "icon/chevron-down", text, self._toggle, PLUM_BUTTON)
        ui.text(role.company(view, context.players, seat), _PANEL.part(18, 56, 344, 60), 22, CREAM, lines=2)
        row, seen = _PANEL.part(16, 122, 344, 90), role.seen(view)
        if not seen:
            ui.text(Phrase("mayday.secrets.none_seen"), row.inset(2, 0), 22, SAND, lines=2)
        for saw, cell in zip(seen, row.columns(4), strict=False):
            box = pieces.card_box((cell.cx - 8, cell.cy), 86)
            card = words.card(view.table, context.players, saw.target, saw.position)
            hint = Phrase(f"mayday.explain.seen_{saw.face}", card=card)
            ui.add(Widget(f"seen.{saw.target}", box, words.team(saw.face), hint=hint, radius=8))
            pieces.identity(ui, box, saw.face)
            emblem(ui, context.player(saw.target), Box.around((box.right, box.bottom - 14), 36))
