"""The options, as controls for set-up."""

from functools import partial
from typing import Any

from assets.phrases import Phrase
from game.mayday.pieces import TRIALS, Vote
from game.mayday.rules import RULES
from scenes.mayday import pieces
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_M, TEXT_S, TEXT_XS, TITLE_M
from scenes.ui.theme import BOLD, HEAD, INK, PAPER, SAND, UMBER
from scenes.ui.widgets import OUTLINE, TEAL, Segment, button, icon_button, segmented

# Within the 520x400 box that set-up gives.
_TIE_TITLE = Box(0, 0, 520, 32)
_TIE = Box(0, 38, 520, 58)
_ARROWS_TITLE = Box(0, 112, 520, 32)
_ARROWS_NOTE = Box(0, 144, 520, 62)
_ARROWS = Box(0, 208, 520, 116)
_RESTORE = Box(0, 340, 520, 56)


def draw_house_rules(ui: Canvas, box: Box, options: dict[str, Any], seats: int) -> None:
    ui.text(Phrase("mayday.house.tie"), box.part(*_TIE_TITLE), TEXT_S, INK, BOLD)
    ties = [(str(vote), Segment(vote, words.vote(vote), pieces.VOTE_ICON[vote])) for vote in Vote]
    segmented(ui, "tie", box.part(*_TIE), ties, options["tie"], lambda tie: options.update(tie=tie))
    ui.text(Phrase("mayday.house.arrows"), box.part(*_ARROWS_TITLE), TEXT_S, INK, BOLD)
    ui.text(Phrase("mayday.house.arrows_how"), box.part(*_ARROWS_NOTE), TEXT_XS, UMBER, lines=2, top=True)
    for index, cell in enumerate(box.part(*_ARROWS).columns(len(TRIALS), 8)):
        _draw_arrow(ui, cell, options, index, seats)
    defaults = RULES.default_options(seats)
    standard = options["tie"] == defaults["tie"] and list(options["arrows"]) == defaults["arrows"]
    why_not = Phrase("mayday.house.standard") if standard else None
    text, restore = Phrase("mayday.house.restore"), partial(options.update, defaults)
    button(ui, "defaults", box.part(*_RESTORE), text, restore, OUTLINE, "icon/undo", why_not=why_not)


def _draw_arrow(ui: Canvas, box: Box, options: dict[str, Any], index: int, seats: int) -> None:
    arrows = list(options["arrows"])
    ui.rect(box, PAPER, ROUND_M, edge=SAND)
    ui.text(words.phase(TRIALS[index]), box.part(6, 8, box.w - 12, 36), TEXT_S, INK, HEAD, "centre")
    ui.text(str(arrows[index]), box.part(58, 50, box.w - 116, 54), TITLE_M, INK, HEAD, "centre")
    for name, step, x in (("minus", -1, 6), ("plus", 1, box.w - 58)):
        changed = [arrow + step * (at == index) for at, arrow in enumerate(arrows)]
        why_not = None if 1 <= changed[index] < seats else Phrase("mayday.house.range", most=seats - 1)
        id, text = f"arrow.{index + 1}.{name}", Phrase(f"mayday.house.{name}")
        press = partial(options.update, arrows=changed)
        icon_button(ui, id, box.part(x, 51, 52, 52), f"icon/{name}", text, press, TEAL, why_not=why_not)
