"""What every close-up has: the headline and the tools, large faces with what they say, and a line of advice."""

from collections.abc import Callable, Mapping

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.getaway.text.banter import said, speeches
from game.getaway.text.words import role
from scenes.app.parts.speech_bubble import speech_bubble
from scenes.app.parts.toolbar import shot_switch, toolbar
from scenes.getaway.board import story
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.prompt_bar import buttons, take_back_button
from scenes.getaway.board.seats import plate_key, shown_face, shown_loot, shown_standing
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout
from scenes.ui.geometry import STAGE, Box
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
    Piece,
    Row,
    Stack,
    Title,
)
from scenes.ui.sizes import ROUND_L, TEXT_SOFA, TITLE_XL
from scenes.ui.theme import AMBER, BOLD, CREAM, CREW, INK, LAMPLIGHT, MIST, NIGHT, SLATE, Shadow, faded
from scenes.ui.widgets import NAVY

HEADLINE = 80
_BUTTON = 80  # High.
_BUBBLE = 96  # High, at least.
_AIR = 30


def top(shown: ShownTable, choice: Choice | None = None, box: Box = layout.HEADLINE) -> Node:
    """Make the headline, in that box, and the tools beside it."""
    context = shown.context
    indent = max(0, 2 * (STAGE.cx - box.cx))  # Puts a short one in the middle of the stage.
    return Stack(
        story.headline(shown, choice, HEADLINE, indent=indent).at(box),
        toolbar(context, NAVY, shot_switch(context, NAVY)).at(layout.CORNER),
    )


def foot(shown: ShownTable, choice: Choice | None, extra: Child = None) -> Child:
    """Make the advice and the buttons, with any `extra` one. A replay has its own strip in their place."""
    if not shown.live:
        return None
    row = (button.sized(h=_BUTTON) for button in (extra, *buttons(shown.context, choice)) if button)
    advice = story.advice(shown, choice, (CREAM, LAMPLIGHT))
    return Row(advice.grow(), take_back(shown), *row, gap=16).at(layout.FOOT)


def take_back(shown: ShownTable, text: Phrase | None = None) -> Child:
    button = take_back_button(shown.context, text)
    return button.sized(h=58).centred() if button else None


def player(shown: ShownTable, seat: Seat, box: Box) -> Node:
    """Make a large face over its name plate. Whoever is on the spot is ringed with light."""
    on_the_spot = seat == shown.on_the_spot
    ring = Panel(radius=PILL, fill=faded(AMBER, 0.3), edge=AMBER, edge_width=7).margin(-14)
    standing = shown_standing(shown, seat, TEXT_SOFA)  # It takes the role's place, as on the board.
    plate = Piece(_plate, shown.players[seat - 1], None if standing else role(seat), robot(shown, seat), on_the_spot)
    return Stack(
        ring if on_the_spot else None,
        shown_face(shown, seat, box.w, badged=False),
        plate.keyed(plate_key(seat)).sized(box.w + 60, 102).pinned(0.5, 1).moved(0, -38 if standing else -28),
        standing.pinned(0.5, 1).moved(0, -2) if standing else None,
    ).at(box)


def _plate(player: Player, part: Phrase | None, icon: str | None, on_the_spot: bool) -> Node:
    colour = INK if on_the_spot else CREAM
    name = Title(player.name, TITLE_XL, colour, align="centre")
    under = Label(part, TEXT_SOFA, INK if on_the_spot else MIST, face=BOLD, align="centre") if part else None
    words = Column(
        Row(Art(icon, colour).square(40) if icon else None, name, gap=8, justify=CENTRE).sized(h=56),
        Stack(under).sized(h=42),
        gap=-4,
    )
    edge = CREW[player.portrait].fill
    plate = Panel(words.margin(26, 4), fill=AMBER if on_the_spot else NIGHT, radius=ROUND_L, edge=edge, edge_width=3)
    return plate.at_least(170).centred()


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
        return speech_bubble(shown.players[seat - 1], line, tip=tip, above=above, size=TEXT_SOFA)

    def fitted(measure: Callable[[Node, Extent], Extent]) -> Node:
        w = min(lane.w, measure(bubble(0), Extent(lane.w, lane.h)).w + _AIR)
        left = min(max(face.cx - w / 2, lane.x), lane.right - w)
        tip = min(max(face.cx - left, _AIR), w - _AIR)
        return bubble(tip).at_least(h=_BUBBLE).aligned(y=END if above else START).at(lane._replace(x=left, w=w))

    return Measuring(fitted).at(lane).shows(said(shown.snapshot, seat, line))


def loot(shown: ShownTable) -> Node:
    return Stack(stake_tray(), shown_loot(shown))


def stake_tray() -> Node:
    return tray().margin(-8, -6, bottom=0)


def tray(*children: Child) -> Node:
    """Make the dark glass on which a close-up's lesser pieces lie."""
    return Panel(*children, fill=faded(NIGHT, 0.8), radius=ROUND_L, edge=SLATE, shadow=Shadow.CARD)
