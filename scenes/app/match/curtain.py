"""The curtain between the table and a private screen. It is drawn from public facts alone."""

from dataclasses import dataclass

from assets.phrases import Phrase
from game.core.model import Seat
from game.session.description import Headline
from game.session.game_text import AnyGameText
from game.session.log import LogEntry, Players
from scenes.app.game_art import curtain_of
from scenes.app.parts.faces import emblem, portrait
from scenes.app.parts.log_mark import log_mark
from scenes.ui.geometry import STAGE, Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Backdrop,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Space,
    Spread,
    Stack,
    Title,
)
from scenes.ui.sizes import TEXT_L, TEXT_M, TEXT_SOFA, TITLE_M
from scenes.ui.theme import AMBER, BOLD, CREAM, CREW, CRIMSON, INK, PAPER, SAND, Shadow
from scenes.ui.widgets import PLUM, Button, disc, tag

# The curtain's art has a sign in its middle, which these line up with.
_FACE = Box.around((STAGE.cx, 288), 268)
_SIGN = Box(520, 436, 880, 452)
_EDGES = STAGE.inset(30, 20)
_CORNER = 350  # The least width of a button there.
_FLOOR = Box(30, 980, 1860, 96)
_MARK = 64
_EVERYONE = Headline(None, Phrase("curtain.everyone"), (Phrase("curtain.safe"),))


@dataclass
class Curtain:
    """Calls a player. With no `errand`, they only want to see their secrets."""

    text: AnyGameText
    players: Players
    seat: Seat
    errand: Phrase | None
    reminder: LogEntry | None
    open: Action
    to_table: Action
    take_back: Action | None = None
    open_aloud: Action | None = None  # Offered while the app reads aloud.

    def build(self) -> Node:
        player = self.players[self.seat - 1]
        livery = CREW[player.portrait]
        face = Panel(
            portrait(player, costume=self.text.costume(self.seat)).margin(4),
            emblem(player).square(90).pinned(0.91, 0.81),
            fill=livery.fill,
            radius=PILL,
            shadow=Shadow.CARD,
        )
        crew = Phrase(f"table.crew.{player.portrait}")
        sign = tag(crew, livery.fill, livery.text, icon=f"crew/emblem-{player.portrait}", size=TEXT_M)
        text = Phrase("curtain.open", name=player.name)
        show = Button("curtain.open", text, self.open, icon="icon/eye", size=38, default=True, guarded=True)
        call = Column(
            _call(Phrase("curtain.pass", name=player.name), Phrase("curtain.look_away")),
            Stack(Panel(fill=SAND).sized(800, 3), sign).sized(h=60),
            Label(self.errand or Phrase("curtain.secrets"), TEXT_SOFA, align="centre", lines=2, grows=False).grow(),
            show.sized(660, 92),
            gap=4,
        )
        return Stack(Backdrop(curtain_of(self.text.id)), face.at(_FACE), call.at(_SIGN), self._edges())

    def _edges(self) -> Node:
        aloud = None
        if self.open_aloud:
            text = Phrase("speech.headphones")
            aloud = _corner("curtain.aloud", text, self.open_aloud, icon="icon/headphones", guarded=True)
            aloud.hint = Phrase("speech.headphones_hint")
        back = _corner("curtain.table", Phrase("curtain.table"), self.to_table, icon="icon/arrow-left")
        undo = _take_back(self.take_back, guarded=True) if self.take_back else Space(_CORNER)
        foot = Row(back, _reminder(self.reminder, self.players).grow(), undo, gap=24)
        return Stack(aloud and aloud.aligned(END, START).at(_EDGES), foot.at(_FLOOR))


@dataclass
class AllClearSign:
    """Tells everyone that they can look again, and whose secrets were opened if no move came of it."""

    text: AnyGameText
    players: Players
    peeked: Seat | None
    take_back: Action | None
    call: Headline | None = None  # The game's own words: whom it calls back, and then what is to be done.
    reminder: LogEntry | None = None  # Of what the table has already shown.

    def build(self) -> Node:
        called, title, (line, *errands) = self.call or _EVERYONE
        seated = enumerate(self.players, 1)
        crowd = Spread(*(portrait(player, costume=self.text.costume(seat)) for seat, player in seated), gap=12)
        told = None
        if self.peeked:
            peeked = Phrase("table.aside.peeked", name=self.players[self.peeked - 1].name)
            told = tag(peeked, INK, CREAM, icon="icon/eye", size=TEXT_SOFA)
        elif errands:
            told = Label(errands[0], TITLE_M, align="centre", lines=2).margin(60, 0)
        call = Column(
            _call(title, line, size=100),
            None if errands and not self.peeked else crowd.sized(h=92).margin(20, 0, top=14),
            Stack(told).margin(bottom=70).grow(),
        )
        sign: Node = disc("icon/people", AMBER, INK, edge=PAPER, edge_width=10, shadow=Shadow.CARD)
        if called:
            sign = portrait(self.players[called - 1], costume=self.text.costume(called)).keyed(f"called.{called}")
        undo = _take_back(self.take_back) if self.take_back else Space(_CORNER)
        foot = Row(undo, _reminder(self.reminder, self.players).grow(), Space(_CORNER), gap=24)
        backdrop = Backdrop(curtain_of(self.text.id), passing=True)
        return Stack(backdrop, sign.margin(14).at(_FACE), call.at(_SIGN), foot.at(_FLOOR))


def _reminder(entry: LogEntry | None, players: Players) -> Node:
    if not entry:
        return Stack()
    said = Label(entry.text, TEXT_SOFA, CREAM, face=BOLD, lines=2, grows=False)
    return Stack(Row(log_mark(entry, players).square(_MARK), said, gap=16, justify=CENTRE))


def _call(headline: Phrase, warning: Phrase, size: float = 112) -> Node:
    return Column(
        Title(headline, size, align="centre").sized(h=130),
        Title(warning, size * 0.46, CRIMSON, align="centre").sized(h=66),
        gap=-10,
    )


def _corner(id: str, text: Phrase, press: Action, *, icon: str, guarded: bool = False) -> Button:
    return Button(id, text, press, style=PLUM, icon=icon, size=TEXT_L, guarded=guarded).at_least(_CORNER).sized(h=64)


def _take_back(press: Action, guarded: bool = False) -> Node:
    return _corner("take_back", Phrase("table.take_back"), press, icon="icon/undo", guarded=guarded)
