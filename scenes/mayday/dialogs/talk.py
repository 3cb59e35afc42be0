"""The card on which a person vouches or accuses."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Remark, Seat, Stance
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, ROUND_XL, TEXT_M, TEXT_S, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CABIN, HEAD, INK, PAPER, SAND, UMBER
from scenes.ui.widgets import CORAL, Segment, button, heading, segmented

_ICON = {Stance.VOUCH: "icon/shield", Stance.ACCUSE: "icon/mask"}
_CARD = (1400, 660)
_PEOPLE = 200  # The height of a row of people, with its heading.
_PERSON = 154
_STANCES = (720, 72)
_FOOT = 96
_SAY = (320, 78)
_GAP = 20


class Speak(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context
        self._speaker = context.snapshot.humans[0] if len(context.snapshot.humans) == 1 else None
        self._stance = Stance.VOUCH
        self._target: Seat | None = None

    def draw(self, ui: Canvas) -> None:
        context, several = self._context, len(self._context.snapshot.humans) > 1
        box = Box.around(STAGE.centre, _CARD[0], _CARD[1] + several * (_PEOPLE + _GAP))
        inside = card(ui, box, Phrase("mayday.speak.title"), "icon/speech", self.back)
        if several:
            self._draw_people(ui, inside._replace(h=_PEOPLE), "speaker", context.snapshot.humans, self._speaker)
            inside = inside.trimmed(top=_PEOPLE + _GAP)
        options = [(stance, Segment(stance, Phrase(f"mayday.speak.{stance}"), icon)) for stance, icon in _ICON.items()]
        stances = Box(inside.cx - _STANCES[0] / 2, inside.y, *_STANCES)
        segmented(ui, "stance", stances, options, self._stance, self._take_stance)
        targets = inside.trimmed(top=stances.h + _GAP)._replace(h=_PEOPLE)
        self._draw_people(ui, targets, "target", tuple(context.view.table.seats), self._target)
        note = inside.trimmed(top=targets.bottom - inside.y, bottom=_FOOT)
        ui.text(Phrase("mayday.speak.note"), note, TEXT_S, UMBER, align="centre")
        foot, remark = inside.trimmed(top=inside.h - _FOOT), self._remark
        quote = foot.trimmed(right=_SAY[0] + _GAP)
        ui.rect(quote, PAPER, ROUND_XL, edge=SAND, width=EDGE_S)
        why_not = (
            None if remark else Phrase("mayday.speak.first_target" if self._speaker else "mayday.speak.first_speaker")
        )
        said = words.speech(remark, context.players) if remark else why_not
        assert said
        ui.text(said, quote.inset(28, 0), TITLE_XS, INK if remark else UMBER, BOLD)
        end = Box.around((foot.right - _SAY[0] / 2, foot.cy), *_SAY)
        text = Phrase("mayday.speak.say")
        button(ui, "confirm", end, text, self._say, CORAL, "icon/speech", why_not=why_not, default=not why_not)

    @property
    def _remark(self) -> Remark | None:
        return Remark(self._speaker, self._stance, self._target) if self._speaker and self._target else None

    def _draw_people(self, ui: Canvas, box: Box, part: str, seats: tuple[Seat, ...], chosen: Seat | None) -> None:
        heading(ui, Phrase(f"mayday.speak.{part}"), box._replace(h=36), CABIN, align="centre")
        due = (part == "speaker") is (self._speaker is None) and not self._remark
        first = next(seat for seat in seats if seat != self._speaker or part == "speaker")
        for seat, cell in zip(seats, box.trimmed(top=44).spread(len(seats), _PERSON, 12), strict=True):
            name, on = self._context.name(seat), seat == chosen
            why_not = Phrase("mayday.speak.not_self") if part == "target" and self._accuses_self(seat) else None
            press = partial(self._choose, part, seat)
            lit = ui.add(Widget(f"{part}.{seat}", cell, name, press, None, why_not, due and seat == first, chosen=on))
            fill = AMBER if on else SAND if why_not else PAPER
            ui.rect(cell, fill, ROUND_L, edge=INK if on else AMBER if lit and not why_not else SAND, width=EDGE_M)
            portrait(ui, self._context.player(seat), Box.around((cell.cx, cell.y + 60), 96))
            ui.text(name, cell.part(8, 112, cell.w - 16, 38), TEXT_M, INK, HEAD, "centre")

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
