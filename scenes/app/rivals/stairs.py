"""The ladder itself: each rival on a step, the next one higher."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.session.ladder import SEATS, Climb, Rung
from scenes.app.parts.faces import portrait
from scenes.ui.layout import CENTRE, END, PILL, Column, Grid, Node, Panel, Row, Stack, Title
from scenes.ui.sizes import EDGE_L, EDGE_S, ROUND_L, TEXT_XL
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, INK, MAUVE, PAPER, PLUM, SAND, Shadow, faded
from scenes.ui.widgets import Pressable, disc

HEIGHT = 304
_RISE = 13  # From one step to the next.
_LOWEST = 126
_FACE = 132
_SUNK = 44  # How far a face reaches down over its step.


def stairs(climb: Climb, chosen: int, choose: Callable[[int], None]) -> Node:
    rungs = climb.ladder.rungs

    def step(place: int, rung: Rung) -> Node:
        control = Pressable(
            f"rung.{rung.rival}",
            Phrase("rivals.rung", number=place + 1, name=rung.name),
            partial(choose, place),
            look=partial(_step, climb, place, place == chosen),
            chosen=place == chosen,
            value=standing(climb, place),
            radius=ROUND_L,
        )
        return control.sized(h=_LOWEST + place * _RISE + _FACE - _SUNK).aligned(y=END)

    return Grid(*(step(place, rung) for place, rung in enumerate(rungs)), columns=len(rungs), gap=12)


def standing(climb: Climb, place: int) -> Phrase:
    if climb.has_beaten(climb.ladder.rungs[place].rival):
        return Phrase("rivals.state.beaten")
    return Phrase("rivals.state.locked" if place > climb.reach else "rivals.state.open")


def face(climb: Climb, place: int) -> Node:
    """Make a rival's face, which has fallen if it is beaten."""
    rung = climb.ladder.rungs[place]
    return portrait(rung.player("en"), mood="sad" if climb.has_beaten(rung.rival) else "calm")


def _step(climb: Climb, place: int, chosen: bool, lit: bool) -> Node:
    rung = climb.ladder.rungs[place]
    locked = place > climb.reach
    block = Panel(
        fill=CREAM if chosen else DEEP_PLUM if locked else PLUM,
        radius=ROUND_L,
        edge=AMBER if chosen or lit else MAUVE,
        edge_width=EDGE_L if chosen or lit else EDGE_S,
        shadow=Shadow.CARD,
    )
    shade = Panel(fill=faded(DEEP_PLUM, 0.4), radius=PILL) if locked else None
    name = Title(
        Phrase("rivals.rung", number=place + 1, name=rung.name), TEXT_XL, INK if chosen else CREAM, align="centre"
    )
    marks = [disc("icon/lock", MAUVE, CREAM)] if locked else [_mark(climb.has_won(rung.rival, seat)) for seat in SEATS]
    contents = Column(
        Stack(face(climb, place), shade).square(_FACE).moved(0, -4 if lit else 0),
        name.sized(h=40).margin(10, 0),
        Row(*(mark.square(30) for mark in marks), gap=8, justify=CENTRE),
    )
    return Stack(block.margin(top=_FACE - _SUNK), contents)


def _mark(won: bool) -> Node:
    return disc("icon/trophy", AMBER, INK) if won else disc("icon/trophy", SAND, PAPER)
