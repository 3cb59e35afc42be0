"""The table's prompt bar: who does what now, and the buttons that have no piece on the table."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.view import Step
from scenes.app.match.table_controls import TABLE_BAR, hand_over_button, proceed_button, prompt_bar
from scenes.flow.snapshot import Cue
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.layout import TAKE_BACK
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text import recent
from scenes.getaway.text.words import costume, phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_M, TEXT_XL
from scenes.ui.widgets import DANGER, OUTLINE, PLAIN, THUMB, button, button_face, caption

_ONWARD, _CONFIRM, _EXTRA = 400, 260, 280  # The widths of buttons.
# By decision, the move that the bar offers if it is legal.
_EXTRAS: dict[str, Move] = {
    Step.DECLARE: Move("outburst"),
    Step.REMOVE: Move.of("remove", "none"),
    Step.TAKE: Move.of("take", "none"),
}


def draw_prompt(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    context = shown.context
    seat, title, lines = shown.headline
    if choice.move:
        lines = lines[0], phrase("bar.chosen", move=choice.label(choice.move))
    elif choice.raiding:
        lines = lines[0], phrase("need.raid_room")

    def bar(*buttons: float) -> list[Box]:
        task = context.commands.task()
        if not seat:
            return prompt_bar(ui, TABLE_BAR, None, title, lines, buttons, task=task)
        player, mood = context.player(seat), recent.mood(shown.view, seat)
        return prompt_bar(ui, TABLE_BAR, player, title, lines, buttons, task=task, costume=costume(seat), mood=mood)

    if context.prompt:
        step, extra = context.prompt.kind, _EXTRAS.get(context.prompt.kind)
        # Confirm keeps its place even where nothing needs it, so that no other answer turns up under its last press.
        boxes = bar(_EXTRA, _CONFIRM) if extra in choice.legal else bar(_CONFIRM)
        if extra and extra in choice.legal:
            _draw_extra(ui, boxes[0], extra, choice)
        if choice.needs_confirming:
            choice.draw_confirm(ui, boxes[-1], phrase(f"need.{step}"))
    elif context.cue is Cue.HANDING:
        hand_over_button(ui, context, bar(_ONWARD)[0])
    elif context.cue is Cue.RESTING:
        proceed_button(ui, context, bar(_ONWARD)[0])
    else:
        bar()
    if context.snapshot.may_take_back:
        text = Phrase("table.take_back")
        button(ui, "take_back", TAKE_BACK, text, context.commands.take_back, PLAIN, "icon/undo", size=TEXT_M)


def _draw_extra(ui: Canvas, box: Box, move: Move, choice: Choice) -> None:
    burst, chosen = move.verb == "outburst", move == choice.move
    lit = choice.option(ui, move, box, phrase("bar.outburst_hint") if burst else None, radius=box.h / 2)
    style = THUMB if chosen else DANGER if burst else OUTLINE
    icon = "icon/check" if chosen else "icon/burst" if burst else None
    top = button_face(ui, box, style, lit and not chosen)
    caption(ui, phrase(f"bar.{move.verb}"), top.inset(box.h * 0.3, 0), TEXT_XL, style.text, icon)
