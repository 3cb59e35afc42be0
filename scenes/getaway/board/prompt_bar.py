"""The table's prompt bar: what was claimed, what comes next, and the buttons that have no piece on the table."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView, Step
from game.session.snapshot import Cue
from scenes.app.parts.prompt_bar import BAR_BUTTON, bar, hand_over_button, proceed_button
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.story import advice
from scenes.getaway.pieces.faces import face
from scenes.getaway.pieces.marks import highlighted
from scenes.ui.layout import PILL, Caption, Child, Node, Stack
from scenes.ui.sizes import TEXT_M, TEXT_SOFA
from scenes.ui.theme import INK, SLATE
from scenes.ui.widgets import DANGER, OUTLINE, Button, button_face

# By decision, the moves that the bar offers if they are legal.
_EXTRAS: dict[str, tuple[Move, ...]] = {
    Step.DECLARE: (Move("outburst"), Move.of("open", "none")),
    Step.REACT: (Move("outburst"), Move("wait")),
    Step.REMOVE: (Move.of("remove", "none"),),
    Step.TAKE: (Move.of("take", "none"),),
}


def table_bar(shown: ShownTable, choice: Choice | None) -> Node:
    seat = shown.call.seat
    speaker = face(shown.view, shown.players, seat) if seat else None
    row = [take_back_button(shown.context), *buttons(shown.context, choice)]
    return bar(advice(shown, choice, (INK, SLATE)), face=speaker, buttons=row)


def take_back_button(context: ScreenContext[GetawayView], text: Phrase | None = None) -> Child:
    if not context.snapshot.may_take_back:
        return None
    text = text or Phrase("table.take_back")
    return Button("take_back", text, context.commands.take_back, style=OUTLINE, icon="icon/undo", size=TEXT_M)


def buttons(context: ScreenContext[GetawayView], choice: Choice | None) -> list[Child]:
    if choice:
        step = choice.picker.prompt.kind
        if step == Step.OFFER or (step == Step.REMOVE and context.on_board):  # The hand is in the close-up.
            text = Phrase("table.your_move") if step == Step.OFFER else phrase("bar.to_hand")
            back = Button("hand", text, context.switch_shot, size=TEXT_SOFA, default=True)
            return [back.at_least(BAR_BUTTON)]
        # Confirm keeps its place even where nothing needs it, so that no other answer turns up under its last press.
        confirm = choice.final_button(phrase(f"need.{step}")) or Stack().sized(BAR_BUTTON)
        return [*(extra(move, choice) for move in _EXTRAS.get(step, ()) if move in choice.legal), confirm]
    if context.cue is Cue.HANDING:
        return [hand_over_button(context)]
    return [proceed_button(context)] if context.cue is Cue.RESTING else []


def extra(move: Move, choice: Choice) -> Node:
    burst = move.verb == "outburst"
    chosen = move == choice.move
    style = DANGER if burst else OUTLINE
    table = choice.context.view.table
    hint = phrase("bar.outburst_hint" if not table.reacting else "way.outburst.text")
    text = choice.label(move)
    if move.verb in ("outburst", "wait", "remove", "take"):
        text = phrase(f"bar.{move.verb}")
    elif move.verb == "open" and not table.single:
        text = phrase("street.answer.none")

    def look(lit: bool) -> Node:
        words = Caption(text, TEXT_SOFA, style.text, icon="icon/burst" if burst else None)
        button = button_face(words.margin(22, 0), style, lit=lit and not chosen)
        return highlighted(button, lit=False, chosen=chosen, radius=PILL)  # Only Confirm is gold.

    if not table.hand_size:
        hint = phrase("way.outburst.empty_hand")
    default = move.verb == "continue" or (burst and table.reacting)
    return choice.option(move, look, hint=hint if burst else None, default=default, radius=PILL).at_least(250)
