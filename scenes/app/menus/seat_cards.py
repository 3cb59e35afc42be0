"""The set-up screen's card for each seat, and the choice of a portrait."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import PORTRAITS, Level, Player
from game.session.game_text import AnyGameText
from scenes.app.menus.seating import Place, Seating
from scenes.app.parts.faces import emblem, portrait
from scenes.ui.input.controls import Action
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Align,
    Art,
    Caption,
    Child,
    Column,
    Grid,
    Node,
    Panel,
    Row,
    Stack,
    Title,
)
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, TEXT_L, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, CREAM, CREW, INK, PAPER, SAND, UMBER, Colour, Shadow, mixed
from scenes.ui.widgets import ChoiceCard, Group, IconButton, Pressable, Segment, Style, disc, segmented, tag
from scenes.ui.widgets.dialog import Overlay, dialog_card
from scenes.ui.widgets.text_field import TextField

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
_BAND_BUTTON = 46


class _Metrics(NamedTuple):
    """The sizes within a seat's card."""

    band: float
    row: float
    margin: float
    levels: float  # The width of the bot's levels.
    pin: float  # The badges on the portrait.
    title_size: float
    name_size: float
    choice_size: float
    title_align: Align


_LARGE = _Metrics(
    band=88, row=76, margin=28, levels=150, pin=72, title_size=46, name_size=40, choice_size=28, title_align="centre"
)
_SMALL = _Metrics(
    band=60, row=56, margin=10, levels=112, pin=40, title_size=28, name_size=30, choice_size=24, title_align="left"
)


class SeatCard:
    """One seat's controls. They are called `seat.<number>.<part>`."""

    def __init__(self, stack: SceneStack, seating: Seating, game: AnyGameText, seat: Seat) -> None:
        self._stack = stack
        self._seating = seating
        self._costume = game.costume(seat)
        self._title = game.role(seat) or Phrase("set_up.seat", seat=seat)
        self._place = seating.places[seat - 1]
        self._id = f"seat.{seat}"
        self._metrics = _LARGE if seating.count == 2 else _SMALL

    def build(self) -> Node:
        place = self._place
        metrics = self._metrics
        wrong = self._seating.problem(place) is not None
        name = TextField(f"{self._id}.name", place.entry, Phrase("set_up.name"), wrong=wrong, size=metrics.name_size)
        human = Segment("human", Phrase("set_up.human"), "icon/person")
        bot = Segment("bot", Phrase("set_up.bot"), "icon/robot", Phrase("set_up.bot_hint"))
        kinds = [(False, human), (True, bot)]
        kind = segmented(self._id, kinds, bool(place.bot), choose=self._choose_kind, size=metrics.choice_size)
        inside = Column(
            Row(self._portrait().grow(), self._levels() if place.bot else None, gap=metrics.margin).grow(),
            name.sized(h=metrics.row),
            kind.sized(h=metrics.row),
            gap=metrics.margin * 0.7,
        )
        card = Panel(
            Column(self._band().sized(h=metrics.band), inside.margin(metrics.margin).grow()),
            fill=CREAM,
            radius=ROUND_L,
            edge=CREW[place.portrait].fill,
            edge_width=EDGE_M,
            shadow=Shadow.CARD,
        )
        return Group(self._title, card, first=f"{self._id}.name")

    def _band(self) -> Node:
        seating = self._seating
        metrics = self._metrics
        livery = CREW[self._place.portrait]
        style = Style(mixed(livery.fill, INK if livery.text == PAPER else PAPER, 0.4), livery.text)

        def button(name: str, icon: str, press: Action) -> Node:
            text = Phrase(f"set_up.{name}")
            return IconButton(f"{self._id}.{name}", text, press, icon=icon, style=style).square(_BAND_BUTTON)

        movable = seating.count > 2
        removable = seating.count > seating.rules.seat_counts[0]
        row = Row(
            Title(self._title, metrics.title_size, livery.text, align=metrics.title_align).margin(4, 0).grow(),
            button("earlier", "icon/chevron-left", partial(self._move, -1, "earlier")) if movable else None,
            button("later", "icon/chevron-right", partial(self._move, 1, "later")) if movable else None,
            button("remove", "icon/cross", partial(seating.remove, self._place)) if removable else None,
            gap=2,
        )
        return Panel(row.margin(metrics.margin, 0), fill=livery.fill, radius=(ROUND_L, ROUND_L, 0, 0))

    def _portrait(self) -> Node:
        player = Player("", self._place.portrait, self._place.bot)
        pin = self._metrics.pin

        def look(lit: bool) -> Node:
            pencil = disc("icon/pencil", AMBER if lit else PAPER, INK, edge=INK, shadow=Shadow.SMALL)
            return Stack(
                portrait(player, costume=self._costume),
                emblem(player).square(pin).aligned(START, START),
                pencil.square(pin).aligned(END, END),
            )

        text = Phrase("set_up.portrait")
        picker = partial(self._stack.push, PortraitPicker(self._stack, self._seating, self._place, self._costume))
        return Pressable(f"{self._id}.portrait", text, picker, look=look, hint=text, radius=PILL).square()

    def _levels(self) -> Node:
        levels = Column(*(self._level(level).grow() for level in LEVELS), gap=4)
        return levels.sized(self._metrics.levels, 3 * self._metrics.row)

    def _level(self, level: Level) -> Node:
        text = Phrase(f"set_up.level.{level}")
        on = self._place.bot == level

        def look(lit: bool) -> Node:
            label = Title(text, self._metrics.choice_size, CREAM if on else INK, align="centre").margin(10, 0)
            return Panel(label, fill=INK if on else SAND, radius=PILL, edge=INK if lit else None)

        press = partial(setattr, self._place, "bot", level)
        hint = Phrase(f"set_up.level_hint.{level}")
        return Pressable(f"{self._id}.{level}", text, press, look=look, hint=hint, chosen=on, radius=PILL)

    def _choose_kind(self, bot: bool) -> None:
        self._place.bot = (self._place.bot or Level.NORMAL) if bot else None

    def _move(self, way: int, name: str) -> None:
        self._seating.move(self._place, way)
        self._stack.focus(f"seat.{self._seating.places.index(self._place) + 1}.{name}")


def empty_seat(seating: Seating, seat: Seat, ground: Colour) -> Node:
    """Make a seat that nobody has. Only the first such seat can be pressed."""
    faint = mixed(ground, CREAM, 0.3)
    text = Phrase("set_up.add")

    def look(lit: bool) -> Node:
        plus = disc("icon/plus", AMBER if lit else CREAM, INK, shadow=Shadow.CARD).square(110)
        return Column(plus, Title(text, TEXT_XL, CREAM, align="centre", lines=2), gap=20, justify=CENTRE).margin(12)

    add = Pressable("seat.add", text, partial(seating.resize, seat), look=look, radius=ROUND_L)
    content = add if seat == seating.count + 1 else Art("icon/person", faint).square(110)
    return Panel(content, fill=mixed(ground, INK, 0.3), radius=ROUND_L, edge=faint, edge_width=EDGE_S, dashed=True)


@dataclass(eq=False)
class PortraitPicker(Overlay):
    seating: Seating
    place: Place
    costume: str | None

    def build(self) -> Node:
        tiles = Grid(*map(self._tile, PORTRAITS), columns=len(PORTRAITS) // 2, gap=20)
        return dialog_card(Phrase("set_up.portrait"), tiles, icon="icon/person", close=self.back).at_least(1320)

    def _tile(self, name: str) -> Node:
        wearer = self.seating.wearer(name)
        on = wearer is self.place
        player = Player("", name)
        note: Child = None
        if on:
            note = tag(Phrase("set_up.chosen"), AMBER, INK, icon="icon/check")
        elif wearer in self.seating.places:
            swap = Phrase("set_up.swap_with", seat=self.seating.places.index(wearer) + 1)
            note = Caption(swap, TEXT_XS, UMBER, icon="icon/swap")
        text = Phrase(f"table.crew.{name}")
        face = Stack(portrait(player, costume=self.costume), emblem(player).square(60).aligned(END, END))
        look = Column(face.square(200), Title(text, TEXT_L, align="centre"), Stack(note).at_least(h=40), gap=10)
        press = partial(self.close_then, partial(self.seating.dress, self.place, name))
        return ChoiceCard(f"portrait.{name}", text, press, look=look.margin(16), default=on, chosen=on, radius=ROUND_L)
