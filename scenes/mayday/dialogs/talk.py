"""The card on which a person accuses, vouches for or questions a player. It opens from that player's face."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Remark, Seat, Stance
from game.core.setup import Level, Player
from game.mayday.bots.talk.answers import Topic
from game.mayday.text import words
from game.mayday.view import MaydayView
from scenes.app.parts.faces import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday.dialogs.seat_details import SeatDetails
from scenes.ui.layout import CENTRE, END, Caption, Column, Label, Node, Panel, Paragraph, Row, Title, heading
from scenes.ui.sizes import ROUND_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import BOLD, CABIN, INK, PAPER, UMBER
from scenes.ui.widgets import PLAIN, Button, ChoiceCard
from scenes.ui.widgets.dialog import Overlay, dialog_card

_STANCE_ICONS = {Stance.ACCUSE: "icon/mask", Stance.VOUCH: "icon/shield"}
_TOPIC_ICONS = {Topic.SUSPECT: "icon/people", Topic.VOTE: "icon/speech", Topic.SEEN: "icon/eye"}
_WORDS = 760  # The width of a line, before the speakers' faces.
_SPEAKER = (124, 104)
_GAP = 10


class _Line(NamedTuple):
    id: str
    icon: str
    said_by: Callable[[Seat], Remark]


def press_face(context: ScreenContext[MaydayView], seat: Seat) -> None:
    """Open what a press on a player's face opens: talk while a bot is there to hear it, or else the seat's details."""
    context.stack.push(Talk(context, seat) if context.snapshot.may_talk else SeatDetails(context, seat))


def face_label(context: ScreenContext[MaydayView], seat: Seat) -> Phrase:
    """Say what `press_face` will do."""
    return Phrase("mayday.speak.talk_to" if context.snapshot.may_talk else "mayday.seat.open", name=context.name(seat))


class Talk(Overlay):
    """One press says a line. Among several people that press is on the speaker's own face, so none is assumed."""

    def __init__(self, context: ScreenContext[MaydayView], seat: Seat) -> None:
        super().__init__(context.stack)
        self._context = context
        self._seat = seat
        self._humans = context.snapshot.humans

    def build(self) -> Node:
        player = self._context.player(self._seat)
        several = len(self._humans) > 1
        details = Button(
            "details",
            Phrase("mayday.speak.details"),
            partial(self.close_then, self._show_details),
            style=PLAIN,
            icon="mayday/icon-magnifier",
            size=TEXT_M,
        )
        note = Paragraph(Phrase("mayday.speak.note"), TEXT_S, UMBER)
        body = Column(
            heading(Phrase("mayday.speak.speaker"), CABIN, align="right") if several else None,
            *map(self._for_several if several else self._for_one, self._lines(player)),
            Row(note.grow(), details.sized(h=68).aligned(y=END), gap=24).margin(top=8),
            gap=_GAP,
        )
        width = _WORDS + 80 + several * len(self._humans) * (_SPEAKER[0] + _GAP)
        # The focus starts on the cross, so that a second Enter says nothing in anyone's name.
        face = portrait(player).square(80).centred()
        card = dialog_card(player.name, body, icon="icon/speech", close=self.back, to_read=True, beside_title=face)
        return card.sized(max(width, 1000))

    def _lines(self, player: Player) -> Iterator[_Line]:
        seat = self._seat
        for stance, icon in _STANCE_ICONS.items():
            if stance is Stance.VOUCH or self._humans != (seat,):
                yield _Line(stance, icon, partial(Remark, stance=stance, target=seat))
        if seat not in self._humans and player.bot != Level.RANDOM:
            for topic, icon in _TOPIC_ICONS.items():
                yield _Line(topic, icon, partial(Remark.question, topic=topic, asked=seat))

    def _for_one(self, line: _Line) -> Node:
        remark = line.said_by(self._humans[0])
        said = words.speech(remark, self._context.players)
        caption = _caption(said, line.icon).margin(24, 0)
        card = ChoiceCard(f"{line.id}.{remark.speaker}", said, partial(self._say, remark), look=caption, radius=ROUND_L)
        return card.sized(h=84)

    def _for_several(self, line: _Line) -> Node:
        other = next(seat for seat in self._humans if seat != self._seat)
        said = words.speech(line.said_by(other), self._context.players)
        speakers = (self._speaker(line, seat).sized(*_SPEAKER) for seat in self._humans)
        row = Row(_caption(said, line.icon).margin(left=24).grow(), *speakers, gap=_GAP)
        return Panel(row, fill=PAPER, radius=ROUND_L)

    def _speaker(self, line: _Line, seat: Seat) -> Node:
        remark = line.said_by(seat)
        if remark.stance is Stance.ACCUSE and remark.target == seat:
            return Node()
        player = self._context.player(seat)
        name = Label(player.name, TEXT_XS, face=BOLD, align="centre")
        look = Column(portrait(player).square(60), name, justify=CENTRE).margin(6, 4)
        said = Phrase("mayday.describe.said", name=player.name, words=words.speech(remark, self._context.players))
        return ChoiceCard(f"{line.id}.{seat}", said, partial(self._say, remark), look=look, radius=ROUND_L)

    def _say(self, remark: Remark) -> None:
        self.close_then(partial(self._context.commands.say, remark))

    def _show_details(self) -> None:
        self.stack.push(SeatDetails(self._context, self._seat))


class Faces(Overlay):
    """Every face in a row, for when a press on the table would choose a seat."""

    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context

    def build(self) -> Node:
        faces = Row(*map(self._face, self._context.view.table.seats), gap=12, justify=CENTRE)
        body = Column(faces, Paragraph(Phrase("mayday.speak.tip"), TEXT_S, UMBER, align="centre"), gap=20)
        return dialog_card(Phrase("mayday.speak.title"), body, icon="icon/speech", close=self.back).sized(1400)

    def _face(self, seat: Seat) -> Node:
        player = self._context.player(seat)
        look = Column(portrait(player).square(96), Title(player.name, TEXT_M, align="centre"), gap=4).margin(8, 10)
        press = partial(self.close_then, partial(press_face, self._context, seat))
        first = seat == min(set(self._context.view.table.seats) - set(self._context.snapshot.humans))
        return ChoiceCard(f"target.{seat}", player.name, press, look=look, radius=ROUND_L, default=first).sized(154)


def _caption(said: Phrase, icon: str) -> Node:
    return Caption(said, TITLE_XS, INK, icon=icon, align="left")
