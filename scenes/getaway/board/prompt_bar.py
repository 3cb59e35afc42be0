"""The table's prompt bar: who does what now, and the buttons that have no piece on the table."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView, Step
from game.session.snapshot import Cue
from scenes.app.parts.prompt_bar import BAR_BUTTON, hand_over_button, proceed_button, prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board import layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.faces import face
from scenes.ui.layout import PILL, START, Caption, Child, Node, Stack
from scenes.ui.sizes import TEXT_M, TEXT_XL
from scenes.ui.widgets import DANGER, OUTLINE, PLAIN, THUMB, Button, button_face

# By decision, the move that the bar offers if it is legal.
_EXTRAS: dict[str, Move] = {
    Step.DECLARE: Move("outburst"),
    Step.REMOVE: Move.of("remove", "none"),
    Step.TAKE: Move.of("take", "none"),
}


def table_bar(shown: ShownTable, choice: Choice | None) -> Node:
    seat, title, lines = shown.headline
    if choice and choice.move:
        lines = lines[0], phrase("bar.chosen", move=choice.label(choice.move))
    elif choice and choice.raiding:
        lines = lines[0], phrase("need.raid_room")
    speaker = face(shown.view, shown.players, seat) if seat else None
    return prompt_bar(shown.context, title, lines, face=speaker, buttons=_buttons(shown.context, choice))


def take_back_button(context: ScreenContext[GetawayView]) -> Child:
    if not context.snapshot.may_take_back:
        return None
    text = Phrase("table.take_back")
    button = Button("take_back", text, context.commands.take_back, style=PLAIN, icon="icon/undo", size=TEXT_M)
    return button.aligned(START).at(layout.TAKE_BACK)


def _buttons(context: ScreenContext[GetawayView], choice: Choice | None) -> list[Child]:
    if choice:
        step = choice.picker.prompt.kind
        extra = _EXTRAS.get(step)
        # Confirm keeps its place even where nothing needs it, so that no other answer turns up under its last press.
        confirm = choice.final_button(phrase(f"need.{step}")) or Stack().sized(BAR_BUTTON)
        return [_extra(extra, choice) if extra and extra in choice.legal else None, confirm]
    if context.cue is Cue.HANDING:
        return [hand_over_button(context)]
    return [proceed_button(context)] if context.cue is Cue.RESTING else []


def _extra(move: Move, choice: Choice) -> Node:
    burst = move.verb == "outburst"
    chosen = move == choice.move
    style = THUMB if chosen else DANGER if burst else OUTLINE
    icon = "icon/check" if chosen else "icon/burst" if burst else None

    def look(lit: bool) -> Node:
        words = Caption(phrase(f"bar.{move.verb}"), TEXT_XL, style.text, icon=icon)
        return button_face(words.margin(22, 0), style, lit=lit and not chosen)

    return choice.option(move, look, hint=phrase("bar.outburst_hint") if burst else None, radius=PILL).sized(280)
