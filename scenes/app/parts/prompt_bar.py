"""The foot of every table and private screen: who does what now, and the buttons that go on."""

from collections.abc import Sequence
from typing import Any

from assets.phrases import Phrase
from scenes.app.screen_context import ScreenContext
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, START, Art, Child, Column, FirstFit, Kept, Label, Node, Panel, Row, Title
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_SOFA, TITLE_L, TITLE_M, TITLE_S
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BODY, BOLD, CREAM, INK, LAMPLIGHT, SAND, SLATE, UMBER, Shadow, mixed
from scenes.ui.widgets import MAIN, Button, Pressable, Style

PRIVATE_BAR = Box(52, 940, 1816, 102)
BAR_BUTTON = 320  # The least width of the main button, which so keeps its place from one moment to the next.
_RADIUS = 50
_RIM = 8
_TALL_RIM = 15
_BUTTON_HEIGHT = 76


def prompt_bar(
    context: ScreenContext[Any],
    title: Text,
    lines: Sequence[Text] = (),
    *,
    face: Child = None,
    buttons: Sequence[Child] = (),
    tall: bool = False,
) -> Node:
    """Make the bar: a face, the headline with up to two lines or else a coach's task, and buttons.

    A `tall` bar has the height for three rows, so its words always lie under the headline and keep their place.
    """
    task = context.commands.task()
    words = Kept(_words_in_rows if tall else _words, title, tuple(lines[:2]), task)
    return bar(words, face=face, buttons=buttons, tall=tall)


def bar(words: Node, *, face: Child = None, buttons: Sequence[Child] = (), tall: bool = False) -> Node:
    """Make the bar round any words, for a table whose headline stands elsewhere."""
    row = Row(
        face.margin(_TALL_RIM if tall else _RIM) if face else None,
        words.margin(left=8 if face else 44, right=20).grow(),
        Row(*(button.sized(h=_BUTTON_HEIGHT) for button in buttons if button), gap=16).margin(right=12),
    )
    return Panel(row, fill=CREAM, radius=ROUND_L if tall else _RADIUS, shadow=Shadow.DEEP)


def _words_in_rows(title: Text, lines: Sequence[Text], task: Phrase | None) -> Node:
    headline = _title(title, TITLE_M).sized(h=44)
    if task:
        return Column(headline, coach_task(task).grow()).margin(top=2)
    if len(lines) == 1:
        large = Label(lines[0], TEXT_SOFA, SLATE, grows=False)
        line = FirstFit(large, Label(lines[0], TEXT_M, SLATE, lines=2), across_only=True)
        return Column(headline, line, justify=CENTRE).margin(0, 4)
    return Column(headline, *(Label(line, TEXT_S, SLATE) for line in lines), justify=CENTRE).margin(0, 4)


def _words(title: Text, lines: Sequence[Text], task: Phrase | None) -> Node:
    """Set the lines beside the title or, where they would not fit whole, under it."""
    if task:
        return Row(_title(title, TITLE_L), coach_task(task).grow(), gap=28)
    if not lines:
        return _title(title, TITLE_L)

    def advice(size: float, wraps: bool = False) -> list[Node]:
        looks = zip(lines, ((INK, BOLD), (SLATE, BODY)), strict=False)
        most = 2 if wraps and len(lines) == 1 else 1
        return [Label(line, size, colour, face=face, lines=most) for line, (colour, face) in looks]

    def beside(size: float, wraps: bool = False) -> Node:
        rule = Panel(fill=mixed(SAND, UMBER, 0.2)).sized(3).margin(0, 22)
        return Row(_title(title, size), rule, Column(*advice(TEXT_M, wraps), justify=CENTRE), gap=26)

    first, *others = advice(TEXT_S)
    two_rows = Column(Row(_title(title, TITLE_S), first, gap=20), *others, justify=CENTRE)
    under = Column(_title(title, TITLE_S), *advice(TEXT_S, wraps=True), justify=CENTRE, gap=-3)
    return FirstFit(beside(TITLE_L), beside(TITLE_M), two_rows, under.margin(0, 3), across_only=True)


def _title(title: Text, size: float) -> Node:
    return Title(title, size, grows=size < TITLE_M)


def coach_task(task: Phrase, size: float = TEXT_L) -> Node:
    """Say what the lesson asks for, where a prompt bar would give its own advice."""
    words = Row(Art("icon/cap", AMBER).square(36), Label(task, size, LAMPLIGHT, face=BOLD, lines=2), gap=14)
    look = Panel(words.margin(18, 8), fill=INK, radius=ROUND_M, edge=AMBER, edge_width=EDGE_S)
    return Pressable("coach.task", task, look=look).aligned(START, CENTRE).margin(0, 4)


def proceed_button(
    context: ScreenContext[Any], style: Style = MAIN, text: Text | None = None, *, guarded: bool = False
) -> Node:
    text = text or Phrase("table.continue")
    press = context.commands.proceed
    button = Button(
        "proceed", text, press, style=style, icon="icon/play", size=TEXT_SOFA, default=True, guarded=guarded
    )
    return button.at_least(BAR_BUTTON)


def hand_over_button(context: ScreenContext[Any], style: Style = MAIN) -> Node:
    assert context.snapshot.visitor
    name = context.name(context.snapshot.visitor)
    text = Phrase("table.your_move") if context.snapshot.lone else Phrase("table.pass_to", name=name)
    press = context.commands.hand_over
    button = Button("hand_over", text, press, style=style, icon="icon/arrow-right", size=TEXT_SOFA, default=True)
    return button.at_least(BAR_BUTTON).at_most(BAR_BUTTON * 1.5)
