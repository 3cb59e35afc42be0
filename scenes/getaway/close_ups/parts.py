"""What every close-up has: the headline and the tools, large faces with what they say, and a line of advice."""

from collections.abc import Callable, Mapping, Sequence

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway import events as ev
from game.getaway.text.banter import said, speeches
from game.getaway.text.headline import call, result
from game.getaway.text.timing import ANSWER, TURN_UP
from game.getaway.text.words import role
from scenes.app.parts.prompt_bar import coach_task
from scenes.app.parts.speech_bubble import speech_bubble
from scenes.app.parts.toolbar import shot_switch, toolbar
from scenes.getaway.board.prompt_bar import take_back_button
from scenes.getaway.board.seats import shown_face, shown_standing
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Art,
    Child,
    Column,
    Extent,
    Label,
    Measuring,
    Node,
    Panel,
    Row,
    Stack,
    Title,
)
from scenes.ui.sizes import ROUND_L, TEXT_M, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, CREW, INK, LAMPLIGHT, MIST, NIGHT, SLATE, Colour, Shadow, faded
from scenes.ui.widgets import NAVY

HEADLINE = 84
BODY = 36
_BUTTON = 80  # High.
_BUBBLE = 96  # High, at least.
_AIR = 30
_SHOWS = 0.07  # The share of a beat from a reveal's moment until its result can be read.


def top(shown: ShownTable, question: Phrase | None = None) -> Node:
    """Make the headline and the tools beside it. A `question` takes the place of the decision's own."""
    context = shown.context
    return Stack(
        _headline(shown, question or call(shown.source).title).at(layout.HEADLINE),
        toolbar(context, NAVY, shot_switch(context, NAVY)).at(layout.CORNER),
    )


def take_back(shown: ShownTable, text: Phrase | None = None) -> Child:
    button = take_back_button(shown.context, text)
    return button.sized(h=58).centred() if button else None


def _headline(shown: ShownTable, question: Phrase) -> Node:
    def line(text: Phrase, colour: Colour) -> Node:
        return Title(text, HEADLINE, colour, align="centre", grows=False)

    news = result(shown.source)
    if not news:
        return line(question, AMBER if isinstance(shown.source.event, ev.Distrusted) else CREAM)
    moment = (TURN_UP if isinstance(shown.source.event, ev.Opened) else ANSWER) + _SHOWS
    return shown.moving(lambda t: line(question, CREAM) if t < moment else line(news, AMBER))


def player(shown: ShownTable, seat: Seat, box: Box) -> Node:
    """Make a large face over its name plate. Whoever is on the spot is ringed with light."""
    on_the_spot = call(shown.source).seat == seat and not shown.over
    ring = Panel(radius=PILL, fill=faded(AMBER, 0.3), edge=AMBER, edge_width=7).margin(-14)
    colour = INK if on_the_spot else CREAM
    name = Title(shown.context.name(seat), TITLE_XL, colour, align="centre")
    icon = robot(shown, seat)
    words = Column(
        Row(Art(icon, colour).square(40) if icon else None, name, gap=8, justify=CENTRE).sized(h=56),
        Label(role(seat), TEXT_M, INK if on_the_spot else MIST, face=BOLD, align="centre").at_most(h=38),
        gap=-6,
    )
    edge = CREW[shown.players[seat - 1].portrait].fill
    plate = Panel(words.margin(26, 4), fill=AMBER if on_the_spot else NIGHT, radius=ROUND_L, edge=edge, edge_width=3)
    standing = shown_standing(shown, seat, TITLE_XS)
    return Stack(
        ring if on_the_spot else None,
        shown_face(shown, seat, box.w, badged=False),
        plate.at_least(170).at_most(box.w + 60).pinned(0.5, 1).moved(0, -22),
        standing.pinned(0.5, 0).moved(0, 50) if standing else None,
    ).at(box)


def robot(shown: ShownTable, seat: Seat) -> str | None:
    """Give a nameless bot's sign. It goes on the name plate, which would cover a badge on the face."""
    player = shown.players[seat - 1]
    return "icon/robot" if player.bot and not player.rival else None


def bubbles(shown: ShownTable, lanes: Mapping[Seat, Box], faces: Mapping[Seat, Box]) -> Node:
    snapshot = shown.snapshot
    return Stack(*(_bubble(shown, seat, line, lane=lanes[seat], face=faces[seat]) for seat, line in speeches(snapshot)))


def _bubble(shown: ShownTable, seat: Seat, line: Phrase, *, lane: Box, face: Box) -> Node:
    """Make a bubble as large as its words, at the end of its lane that is nearer to the face."""
    above = lane.y < face.y

    def bubble(tip: float) -> Node:
        return speech_bubble(shown.players[seat - 1], line, tip=tip, above=above, size=BODY)

    def fitted(measure: Callable[[Node, Extent], Extent]) -> Node:
        w = min(lane.w, measure(bubble(0), Extent(lane.w, lane.h)).w + _AIR)
        left = min(max(face.cx - w / 2, lane.x), lane.right - w)
        tip = min(max(face.cx - left, _AIR), w - _AIR)
        return bubble(tip).at_least(h=_BUBBLE).aligned(y=END if above else START).at(lane._replace(x=left, w=w))

    return Measuring(fitted).at(lane).shows(said(shown.snapshot, seat, line))


def advice(shown: ShownTable, lines: Sequence[Phrase]) -> Node:
    """Make up to two lines on what to do, or else the coach's task."""
    if task := shown.context.commands.task():
        return coach_task(task)
    first, second, *_ = *lines, None, None
    return Column(
        Label(first, BODY, CREAM, face=BOLD, lines=1 if second else 2).grow() if first else None,
        Label(second, TITLE_XS, LAMPLIGHT).grow() if second else None,
    )


def button_row(buttons: Sequence[Child]) -> Node:
    return Row(*(button.sized(h=_BUTTON) for button in buttons if button), gap=16, justify=END)


def tray(*children: Child) -> Node:
    """Make the dark glass on which a close-up's lesser pieces lie."""
    return Panel(*children, fill=faded(NIGHT, 0.8), radius=ROUND_L, edge=SLATE, shadow=Shadow.CARD)
