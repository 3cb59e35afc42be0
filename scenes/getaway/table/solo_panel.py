"""A lone player's secrets, in a panel that folds away."""

from game.getaway.view import Secrets
from scenes.getaway import pieces
from scenes.getaway.table.hotel import HOSTAGE
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, PLUM, SAND, Shadow
from scenes.ui.widgets import caption

_TAB, _ROW, _HOSTAGE = 54, 58, 90  # Heights.
_LABEL, _OFFER = 114, 220  # Widths.


class SoloPanel:
    def __init__(self) -> None:
        self.open = True

    def _toggle(self) -> None:
        self.open = not self.open

    def draw(self, ui: Canvas, space: Box, known: Secrets) -> Box:
        """Draw the panel at the foot of `space`. Returns what is left of that."""
        if not (known.hostage or known.boxed_key):
            return space
        height = _TAB + self.open * (_HOSTAGE if known.hostage else 3 * _ROW + 4)
        box = space.trimmed(top=space.h - height)
        ui.rect(box, PLUM, ROUND_L, edge=AMBER, shadow=Shadow.CARD)
        tab, name = box._replace(h=_TAB), phrase("solo_panel.title")
        lit = ui.add(Widget("solo_panel", tab, name, self._toggle, radius=ROUND_L))
        caption(ui, name, tab.trimmed(22, 0, 64), TEXT_S, AMBER, "icon/lock", "left")
        arrow = "icon/chevron-down" if self.open else "icon/chevron-up"
        ui.art(arrow, Box.around((tab.right - 40, tab.cy), 30), AMBER if lit else CREAM)
        inside = box.trimmed(22, _TAB, 16, 10)
        if self.open and known.hostage:
            ui.art(HOSTAGE, inside._replace(w=58))
            ui.text(
                phrase("solo_panel.hostage", room=known.hostage), inside.trimmed(left=76), TEXT_M, CREAM, BOLD, lines=2
            )
        elif self.open:
            hand, offer, unseen = inside.rows(3, 6)
            for key, row, shown in (
                ("hand", hand, known.hand),
                ("offer", offer._replace(w=_OFFER), [laid.card for laid in known.offer]),
                ("boxed", offer.trimmed(left=_OFFER + 10), [known.boxed_key]),
                ("unseen", unseen, known.discard_unseen),
            ):
                ui.text(phrase(f"solo_panel.{key}"), row._replace(w=_LABEL - 6), TEXT_XS, SAND)
                pieces.draw_row(ui, f"solo_panel.{key}", row.trimmed(left=_LABEL), shown)
                if not shown:
                    pieces.draw_empty_row(ui, row.trimmed(left=_LABEL), SAND)
        return space.trimmed(bottom=height + 12)
