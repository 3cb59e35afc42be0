"""The card on which a person vouches or accuses."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Remark, Seat, Stance
from game.mayday.bots.talk import line
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.theme import AMBER, BOLD, CABIN, HEAD, INK, PAPER, SAND, UMBER
from scenes.ui.widgets import CORAL, Segment, button, heading, segmented

_ICON = {Stance.VOUCH: "icon/shield", Stance.ACCUSE: "icon/mask"}


class Speak(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._context = context
        self._speaker = context.snapshot.humans[0] if len(context.snapshot.humans) == 1 else None
        self._stance = Stance.VOUCH
        self._target: Seat | None = None

    def draw(self, ui: Canvas) -> None:
        context, several = self._context, len(self._context.snapshot.humans) > 1
        box = Box.around(STAGE.centre, 1400, 880 if several else 660)
        inside = card(ui, box, Phrase("mayday.speak.title"), "icon/speech", self.back)
        if several:
            self._draw_people(ui, inside._replace(h=200), "speaker", context.snapshot.humans, self._speaker)
            inside = inside.trimmed(top=220)
        options = [(stance, Segment(stance, Phrase(f"mayday.speak.{stance}"), icon)) for stance, icon in _ICON.items()]
        segmented(ui, "stance", inside.part(300, 0, 720, 72), options, self._stance, self._take_stance)
        self._draw_people(
            ui, inside.part(0, 86, inside.w, 200), "target", tuple(context.view.table.seats), self._target
        )
        ui.text(Phrase("mayday.speak.note"), inside.part(0, 310, inside.w, 60), 24, UMBER, align="centre")
        foot, remark = Box(inside.x, inside.bottom - 96, inside.w, 96), self._remark
        ui.rect(foot.trimmed(right=340), PAPER, 24, edge=SAND, width=3)
        why_not = (
            None if remark else Phrase("mayday.speak.first_target" if self._speaker else "mayday.speak.first_speaker")
        )
        said = line(remark, [player.name for player in context.players]) if remark else why_not
        assert said
        ui.text(said, foot.trimmed(left=28, right=368), 32, INK if remark else UMBER, BOLD)
        end = Box(foot.right - 320, foot.y + 9, 320, 78)
        text = Phrase("mayday.speak.say")
        button(ui, "confirm", end, text, self._say, CORAL, "icon/speech", why_not=why_not, default=not why_not)

    @property
    def _remark(self) -> Remark | None:
        return Remark(self._speaker, self._stance, self._target) if self._speaker and self._target else None

    def _draw_people(self, ui: Canvas, box: Box, part: str, seats: tuple[Seat, ...], chosen: Seat | None) -> None:
        heading(ui, Phrase(f"mayday.speak.{part}"), box._replace(h=36), CABIN, align="centre")
        due = (part == "speaker") is (self._speaker is None) and not self._remark
        first = next(seat for seat in seats if seat != self._speaker or part == "speaker")
        for seat, cell in zip(seats, box.trimmed(top=44).spread(len(seats), 154, 12), strict=True):
            name, on = self._context.name(seat), seat == chosen
            why_not = Phrase("mayday.speak.not_self") if part == "target" and seat == self._speaker else None
            press = partial(self._choose, part, seat)
            lit = ui.add(Widget(f"{part}.{seat}", cell, name, press, None, why_not, due and seat == first, chosen=on))
            fill = AMBER if on else SAND if why_not else PAPER
            ui.rect(cell, fill, 18, edge=INK if on else AMBER if lit and not why_not else SAND, width=4)
            portrait(ui, self._context.player(seat), Box.around((cell.cx, cell.y + 60), 96))
            ui.text(name, cell.part(8, 112, cell.w - 16, 38), 26, INK, HEAD, "centre")

    def _take_stance(self, stance: Stance) -> None:
        self._stance = stance

    def _choose(self, part: str, seat: Seat) -> None:
        if part == "speaker":
            self._speaker, self._target = seat, None if seat == self._target else self._target
        else:
            self._target = seat
        self.stack.focus("confirm" if self._remark else None)

    def _say(self) -> None:
        if remark := self._remark:
            self.close_then(partial(self._context.commands.say, remark))
