"""The card on which a person vouches or accuses."""

from collections.abc import Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.model import Remark, Seat, Stance
from game.mayday.text import words
from game.mayday.view import MaydayView
from scenes.app.parts.faces import portrait
from scenes.app.screen_context import ScreenContext
from scenes.ui.layout import CENTRE, Column, Label, Node, Panel, Paragraph, Row, Title, heading
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, ROUND_XL, TEXT_M, TEXT_S, TITLE_S, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CABIN, INK, PAPER, SAND, UMBER
from scenes.ui.widgets import CORAL, Button, Pressable, Segment, segmented
from scenes.ui.widgets.dialog import Overlay, dialog_card

_ICON = {Stance.VOUCH: "icon/shield", Stance.ACCUSE: "icon/mask"}


class Speak(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context
        self._speaker = context.snapshot.humans[0] if len(context.snapshot.humans) == 1 else None
        self._stance = Stance.VOUCH
        self._target: Seat | None = None

    def build(self) -> Node:
        humans = self._context.snapshot.humans
        options = [(stance, Segment(stance, Phrase(f"mayday.speak.{stance}"), icon)) for stance, icon in _ICON.items()]
        body = Column(
            self._people("speaker", humans, self._speaker) if len(humans) > 1 else None,
            segmented("stance", options, self._stance, choose=self._take_stance).sized(720, 72),
            self._people("target", self._context.view.table.seats, self._target),
            Paragraph(Phrase("mayday.speak.note"), TEXT_S, UMBER, align="centre"),
            self._foot(),
            gap=20,
        )
        return dialog_card(Phrase("mayday.speak.title"), body, icon="icon/speech", close=self.back).sized(1400)

    @property
    def _remark(self) -> Remark | None:
        return Remark(self._speaker, self._stance, self._target) if self._speaker and self._target else None

    def _foot(self) -> Node:
        remark = self._remark
        need = Phrase("mayday.speak.first_target" if self._speaker else "mayday.speak.first_speaker")
        said = words.speech(remark, self._context.players) if remark else need
        line = Label(said, TITLE_XS, INK if remark else UMBER, face=BOLD).margin(28, 0)
        quote = Panel(line, fill=PAPER, radius=ROUND_XL, edge=SAND, edge_width=EDGE_S)
        say = Button(
            "confirm",
            Phrase("mayday.speak.say"),
            self._say,
            style=CORAL,
            icon="icon/speech",
            size=TITLE_S,
            why_not=None if remark else need,
            default=bool(remark),
        )
        return Row(quote.grow(), say.at_least(320).sized(h=78), gap=20).sized(h=96)

    def _people(self, part: str, seats: Sequence[Seat], chosen: Seat | None) -> Node:
        due = (part == "speaker") is (self._speaker is None) and not self._remark
        first = next(seat for seat in seats if seat != self._speaker or part == "speaker")
        people = (self._person(part, seat, chosen=seat == chosen, default=due and seat == first) for seat in seats)
        title = heading(Phrase(f"mayday.speak.{part}"), CABIN, align="centre")
        return Column(title, Row(*people, gap=12, justify=CENTRE), gap=8)

    def _person(self, part: str, seat: Seat, *, chosen: bool, default: bool) -> Node:
        player = self._context.player(seat)
        why_not = Phrase("mayday.speak.not_self") if part == "target" and self._accuses_self(seat) else None

        def look(lit: bool) -> Node:
            return Panel(
                Column(portrait(player).square(96), Title(player.name, TEXT_M, align="centre"), gap=4).margin(8, 10),
                fill=AMBER if chosen else SAND if why_not else PAPER,
                radius=ROUND_L,
                edge=INK if chosen else AMBER if lit and not why_not else SAND,
                edge_width=EDGE_M,
            )

        press = partial(self._choose, part, seat)
        person = Pressable(
            f"{part}.{seat}", player.name, press, look=look, why_not=why_not, default=default, chosen=chosen
        )
        return person.sized(154)

    def _take_stance(self, stance: Stance) -> None:
        self._stance = stance
        self._drop_self_accusation()

    def _accuses_self(self, target: Seat | None) -> bool:
        return self._stance is Stance.ACCUSE and target == self._speaker

    def _drop_self_accusation(self) -> None:
        if self._accuses_self(self._target):
            self._target = None

    def _choose(self, part: str, seat: Seat) -> None:
        if part == "speaker":
            self._speaker = seat
            self._drop_self_accusation()
        else:
            self._target = seat
        self.stack.focus("confirm" if self._remark else None)

    def _say(self) -> None:
        if remark := self._remark:
            self.close_then(partial(self._context.commands.say, remark))
