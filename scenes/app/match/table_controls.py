"""What every table and private screen has: the prompt bar and the corner buttons."""

from collections.abc import Sequence
from typing import Any

from assets.phrases import Phrase
from game.core.setup import Player
from scenes.app.match.coach import draw_task
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.flow.snapshot import Cue
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TITLE_L
from scenes.ui.theme import BODY, BOLD, CREAM, HEAD, INK, SAND, SLATE, UMBER, Shadow, mixed
from scenes.ui.typeset import Text
from scenes.ui.widgets import MAIN, Style, button, icon_button

TABLE_BAR = Box(30, 962, 1860, 98)
PRIVATE_BAR = Box(52, 944, 1816, 94)


def prompt_bar(
    ui: Canvas,
    box: Box,
    player: Player | None,
    title: Text,
    lines: Sequence[Text] = (),
    buttons: Sequence[float] = (),
    badge: str | None = None,
    task: Phrase | None = None,
    costume: str | None = None,
    mood: str = "calm",
) -> list[Box]:
    """Who does what now, with up to two lines or a coach's task. Returns a box at its end per width in `buttons`."""
    ui.pill(box, CREAM, shadow=Shadow.DEEP)
    x = box.right - 12 - sum(buttons) - 16 * (len(buttons) - 1)
    boxes = []
    for width in buttons:
        boxes.append(Box(x, box.y + 12, width, box.h - 24))
        x += width + 16
    words = box.trimmed(left=box.h + 14 if player else 44, right=box.right - boxes[0].x + 20 if boxes else 44)
    if player:
        portrait(ui, player, box.part(7, 7, box.h - 14, box.h - 14), badge, costume=costume, mood=mood)
    end = ui.text(
        title, words._replace(w=words.w * 0.45) if lines or task else words, TITLE_L, INK, HEAD, grows=False
    ).right
    if task:
        draw_task(ui, words.trimmed(left=end + 30 - words.x).inset(0, 13), task)
    elif lines:
        ui.rect(Box(end + 30, box.y + 22, 3, box.h - 44), mixed(SAND, UMBER, 0.2))
        rest = words.trimmed(left=end + 58 - words.x).inset(0, 7 if ui.large_text else 12)
        for line, row, look in zip(lines, rest.rows(len(lines)), ((27, INK, BOLD), (25, SLATE, BODY)), strict=False):
            ui.text(line, row, *look, lines=3 - len(lines))
    return boxes


def corner_buttons(
    ui: Canvas, context: ScreenContext[Any], right: float, y: float, style: Style, hint: Box | None = None
) -> None:
    """Draw My secrets, help and the menu, in 186x54 pixels. A replay has none.

    A lone player's bulb goes in `hint`, or else takes 66 pixels more on their left.
    """
    if context.snapshot.replay:
        return
    commands = context.commands
    secrets, book, menu = Box(right - 186, y, 186, 54).columns(3, 12)
    hint_button(ui, context, hint or secrets.moved(secrets.x - book.x, 0), style)
    if context.snapshot.humans:
        busy = Phrase("table.not_now") if context.cue in (Cue.PLAYING, Cue.THINKING) else None
        icon_button(
            ui, "secrets", secrets, "icon/eye", Phrase("table.secrets"), commands.ask_secrets, style, why_not=busy
        )
    icon_button(ui, "help", book, "icon/book", Phrase("table.help"), commands.open_help, style)
    icon_button(ui, "menu", menu, "icon/menu", Phrase("table.menu"), commands.open_menu, style)


def hint_button(ui: Canvas, context: ScreenContext[Any], box: Box, style: Style) -> None:
    if context.commands.offers_hints():
        why_not = None if context.prompt else Phrase("table.hint_later")
        icon_button(
            ui, "hint", box, "icon/bulb", Phrase("table.hint"), context.commands.ask_hint, style, why_not=why_not
        )


def proceed_button(
    ui: Canvas,
    context: ScreenContext[Any],
    box: Box,
    style: Style = MAIN,
    text: Text | None = None,
    guarded: bool = False,
) -> None:
    text = text or Phrase("table.continue")
    button(ui, "proceed", box, text, context.commands.proceed, style, "icon/play", default=True, guarded=guarded)


def hand_over_button(ui: Canvas, context: ScreenContext[Any], box: Box, style: Style = MAIN) -> None:
    assert context.snapshot.visitor
    name = context.name(context.snapshot.visitor)
    text = Phrase("table.your_move") if context.snapshot.lone else Phrase("table.pass_to", name=name)
    button(ui, "hand_over", box, text, context.commands.hand_over, style, "icon/arrow-right", default=True)
