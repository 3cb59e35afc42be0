"""What the review's pages share."""

from assets.phrases import Phrase
from scenes.flow.game_text import AnyGameText
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_XL, TEXT_L, TITLE_S
from scenes.ui.theme import AMBER, BOLD, BRASS, CREAM, HEAD, INK, SAND, SLATE, UMBER, Colour, Shadow
from scenes.ui.widgets import Style, button

PAGE = Box(40, 124, 1840, 926)
PAGE_UNDER_PLAYERS = PAGE.trimmed(top=112)
GAP = 16


def review_button(ui: Canvas, id: str, box: Box, text: AnyGameText, press: Action, style: Style) -> None:
    why_not = None if text.game.make_analyst else Phrase("review.no_analyst")
    title, hint = Phrase("review.title"), Phrase("review.about")
    button(ui, id, box, title, press, style, "icon/chart", hint=hint, why_not=why_not, guarded=True)


def sheet(ui: Canvas, box: Box) -> Box:
    """Draw a cream sheet, and return the room inside it."""
    ui.rect(box, CREAM, ROUND_XL, edge=BRASS, shadow=Shadow.DEEP)
    return box.inset(28, 20)


def meter(ui: Canvas, box: Box, share: float, colour: Colour) -> None:
    ui.pill(box, SAND)
    if share:
        ui.pill(box._replace(w=max(box.h, box.w * share)), colour)


def draw_notice(ui: Canvas, box: Box, icon: str, text: Phrase) -> None:
    ui.art(icon, Box.around((box.cx, box.cy - 90), 130), UMBER)
    ui.text(text, Box.around((box.cx, box.cy + 40), box.w - 80, 100), TITLE_S, INK, HEAD, "centre", lines=2)


def draw_progress(ui: Canvas, page: Box, done: int, total: int) -> None:
    inside = sheet(ui, Box.around(page.centre, 1100, 520))
    draw_notice(ui, inside.moved(0, -30), "icon/chart", Phrase("review.working"))
    bar = Box.around((inside.cx, inside.bottom - 130), 800, 28)
    meter(ui, bar, done / max(total, 1), AMBER)
    ui.text(
        Phrase("review.progress", done=done, total=total), bar.part(0, 44, bar.w, 44), TEXT_L, SLATE, BOLD, "centre"
    )
