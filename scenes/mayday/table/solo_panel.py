"""A lone player's secrets, in a panel on the table that folds away."""

from assets.phrases import Phrase
from game.mayday.pieces import TILES
from game.mayday.view import MaydayView
from scenes.app.portraits import emblem
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.text import secrets, words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_XS, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, CREAM, HEAD, LAMPLIGHT, PLUM, SAND, Shadow
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import button, icon_button

_PANEL = Box(1518, 642, 378, 226)
_FOLDED = _PANEL.trimmed(top=_PANEL.h - 60)
_TITLE = _PANEL.part(18, 10, 286, 44)
_FOLD = _PANEL.part(314, 6, 56, 56)
_COMPANY = _PANEL.part(18, 60, 344, 58)
_CARDS = _PANEL.part(16, 122, 344, 90)


class SoloPanel:
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        self._context = context
        self._open = True

    def draw(self, ui: Canvas, view: MaydayView) -> None:
        context, seat = self._context, view.viewer
        if not isinstance(seat, int) or not (team := view.known.team(seat)):
            return
        if not self._open:
            button(ui, "fold", _FOLDED, Phrase("mayday.solo_panel.show"), self._toggle, PLUM_BUTTON, "icon/chevron-up")
            return
        ui.landmarks["solo_panel"] = _PANEL
        ui.rect(_PANEL, PLUM, ROUND_L, edge=AMBER, width=EDGE_S, shadow=Shadow.CARD)
        ui.text(Phrase(f"mayday.role.{team}"), _TITLE, TEXT_XL, LAMPLIGHT, HEAD)
        icon_button(ui, "fold", _FOLD, "icon/chevron-down", Phrase("mayday.solo_panel.hide"), self._toggle, PLUM_BUTTON)
        ui.text(secrets.company(view, context.players, seat), _COMPANY, TEXT_XS, CREAM, lines=2)
        seen = secrets.seen(view)
        if not seen:
            ui.text(Phrase("mayday.secrets.none_seen"), _CARDS.inset(2, 0), TEXT_XS, SAND, lines=2)
        for saw, cell in zip(seen, _CARDS.columns(TILES), strict=False):
            box = pieces.card_box((cell.cx - 8, cell.cy), 86)
            card = words.card(view.table, context.players, saw.target, saw.position)
            hint = Phrase(f"mayday.explain.seen_{saw.face}", card=card)
            ui.add(Widget(f"seen.{saw.target}", box, words.team(saw.face), hint=hint, radius=ROUND_XS))
            pieces.identity(ui, box, saw.face)
            emblem(ui, context.player(saw.target), Box.around((box.right, box.bottom - 14), 36))

    def _toggle(self) -> None:
        self._open = not self._open
