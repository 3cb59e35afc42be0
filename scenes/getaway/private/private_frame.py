"""What the private screens share: their page, the choice being made, mats and notes."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.text.headline import headline
from game.getaway.text.timing import LINGER
from game.getaway.text.words import costume, phrase, told
from game.getaway.view import GetawayView
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import BAR_BUTTON, PRIVATE_BAR, prompt_bar
from scenes.app.screen_context import Screen, ScreenContext
from scenes.getaway.board.choices import Choice
from scenes.ui.layout import Caption, Child, Column, Node, Panel, Paragraph, Piece, Pose, Stack
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_L, TEXT_M, TITLE_M
from scenes.ui.theme import BOLD, CREAM, DEEP_PLUM, MAUVE, NIGHT, SAND, Colour, Shadow
from scenes.ui.widgets import OUTLINE, Button

_BODY = PRIVATE_BAR._replace(y=140, h=PRIVATE_BAR.y - 164)
_PLAIN_NOTE = "#7E90B4"


class Deciding(Screen[GetawayView]):
    """A private screen with a move to make. The move stays in sight for a moment before it is played."""

    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self.choice = Choice(context, LINGER)

    def update(self) -> None:
        self.choice.update()

    def page(self, body: Node, need: Phrase, how: Phrase | None = None) -> Node:
        """Put the body above the headline, with `how` in place of its advice. `need` says why Confirm is not ready."""
        context = self.context
        choice = self.choice
        seat, title, lines = headline(context.snapshot)
        assert seat
        lines = (how,) if how else lines
        if choice.move:
            lines = (*lines, phrase("bar.chosen", move=choice.label(choice.move)))
        button = choice.final_button(need) or self._take_back()
        return Stack(private_page(context, seat, body, title=title, lines=lines, button=button), choice.overlay())

    def _take_back(self) -> Child:
        if not self.context.snapshot.may_take_back:
            return None
        press = self.context.commands.take_back
        return Button("take_back", phrase("box.again"), press, style=OUTLINE, icon="icon/undo", size=TEXT_L)


def private_page(
    context: ScreenContext[GetawayView],
    seat: Seat,
    body: Node,
    *,
    title: Phrase,
    lines: Sequence[Phrase],
    button: Child,
) -> Node:
    face = portrait(context.player(seat), costume=costume(seat))
    bar = prompt_bar(context, title, lines, face=face, buttons=[button.at_least(BAR_BUTTON) if button else None])
    return Stack(body.at(_BODY), bar.at(PRIVATE_BAR))


def mat(*children: Child) -> Node:
    return Panel(*children, fill=DEEP_PLUM, radius=ROUND_L, edge=MAUVE, shadow=Shadow.CARD)


def note(players: Players, key: str, icon: str) -> Node:
    title, lead, text = (told(players, f"note.{key}.{part}") for part in ("title", "lead", "text"))
    return Piece(_note, icon, title, lead, text).shadowed(Shadow.CARD).posed(Pose(-1))


def paper(title: Phrase, words: Node, *, colour: Colour, icon: str) -> Node:
    """Make a sheet with words under a coloured band."""
    name = Caption(title, TITLE_M, NIGHT, icon=icon, align="left")
    band = Panel(name.margin(24, 0), fill=colour, radius=(ROUND_XS, ROUND_XS, 0, 0))
    return Panel(Column(band.sized(h=72), words.margin(26, 6).grow()), fill=CREAM, radius=ROUND_XS)


def rule() -> Node:
    return Panel(fill=SAND).sized(h=3)


def _note(icon: str, title: Phrase, lead: Phrase, text: Phrase) -> Node:
    words = Column(Paragraph(lead, TEXT_L, face=BOLD).grow(2), rule(), Paragraph(text, TEXT_M).grow(3), gap=4)
    return paper(title, words, colour=_PLAIN_NOTE, icon=icon)
