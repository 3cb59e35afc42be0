"""Speech bubbles. They lie in the aisle or along the windows, where they hide nothing."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.bots.talk import line
from game.mayday.view import MaydayView
from scenes.app.screen_context import ScreenContext
from scenes.app.speech_bubble import MARGINS, TAIL, speech_bubble
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.table.layout import Mat
from scenes.mayday.text import recent
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.motion import overshoot, span
from scenes.ui.theme import BOLD, Shadow

_AISLE = Box(14, 470, 1474, 94)
_UPPER_WINDOWS = Box(14, 101, 1474, 58)
_LOWER_WINDOWS = Box(14, 879, 1474, 58)
_SIZE = 22
_REACH = 44  # The tail keeps this far from the ends of the bubble and of the seat.


class _Place(NamedTuple):
    body: Box
    tip: float  # From the body's left.
    above: bool  # The speaker's seat.


def _places(mat: Mat, length: float) -> Iterator[_Place]:
    """Wherever words of this length fit and a tail reaches the seat, best first."""
    windows = _UPPER_WINDOWS if mat.upper else _LOWER_WINDOWS
    for lane, share in ((_AISLE, 0.42), (windows, 0.62)):
        w = min(max(length * share, 298), 800 * share + 40) + MARGINS
        for shift in sorted(range(-600, 600, 8), key=abs):
            body = Box(mat.box.x - 6 + shift, lane.y, w, lane.h)
            first, last = max(body.x, mat.box.x) + _REACH, min(body.right, mat.box.right) - _REACH
            if first <= last and lane.x <= body.x and body.right <= lane.right:
                yield _Place(body, first - body.x, lane.y < mat.box.y)


def _arrange(speeches: list[tuple[Mat, float]], taken: list[Box]) -> list[_Place]:
    """Places for the latest speeches, as many as fit. The log keeps the earlier ones."""
    places: list[_Place] = []
    for mat, length in speeches:
        busy = [*taken, *(place.body for place in places)]
        place = next((place for place in _places(mat, length) if not any(map(place.body.overlaps, busy))), None)
        if not place:
            return _arrange(speeches[1:], taken)
        places.append(place)
    return places


def draw_bubbles(ui: Canvas, context: ScreenContext[MaydayView], view: MaydayView, taken: list[Box]) -> None:
    """They keep clear of the places that are `taken`."""
    names, mats = [player.name for player in context.players], layout.cabin(view.table.size)
    said = [(remark, line(remark, names)) for remark in recent.talk(view)]
    places = _arrange([(mats[remark.speaker], ui.measure(text, _SIZE, BOLD)) for remark, text in said], taken)
    for (remark, text), place in zip(said[len(said) - len(places) :], places, strict=True):
        box, parts = place.body.inset(0, -TAIL), (context.player(remark.speaker), text, place.tip, place.above)
        pieces.conceal(ui, place.body.inset(8))
        if remark is context.event:
            ui.moving(partial(_pop, context, box, parts))
        else:
            ui.piece(speech_bubble, box, *parts, _SIZE, shadow=Shadow.CARD)


def _pop(context: ScreenContext[MaydayView], box: Box, parts: tuple[Player, Phrase, float, bool], ui: Canvas) -> None:
    ui.piece(speech_bubble, box, *parts, _SIZE, shadow=Shadow.CARD, pose=Pose(zoom=overshoot(span(context.t, 0, 0.2))))
