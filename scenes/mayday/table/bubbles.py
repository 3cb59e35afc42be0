"""Speech bubbles, and notices of what else happened at a seat. They lie in the aisle or along the windows."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Event, Remark
from game.core.setup import Player
from game.mayday.view import MaydayView
from scenes.app.portraits import emblem
from scenes.app.screen_context import ScreenContext
from scenes.app.speech_bubble import MARGINS, TAIL, speech_bubble
from scenes.flow.log import Players, aside_entry
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.table.layout import Mat
from scenes.mayday.text import recent, words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.motion import overshoot, span
from scenes.ui.sizes import EDGE_S, ROUND_L
from scenes.ui.theme import AMBER, BOLD, LAMPLIGHT, PLUM, Shadow

_AISLE = Box(14, 470, 1474, 94)
_UPPER_WINDOWS = Box(14, 101, 1474, 58)
_LOWER_WINDOWS = Box(14, 879, 1474, 58)
_SIZE = 22
_STRETCHES = (2.1, 1.7, 1)
_REACH = 44  # The tail keeps this far from the ends of the bubble and of the seat.
_NARROWEST, _LONGEST = 298, 900  # Of the room for words, and of words on one line. A name is cut to fit beyond that.


class _Place(NamedTuple):
    body: Box
    tip: float  # From the body's left.
    above: bool  # The speaker's seat.


class _Bubble(NamedTuple):
    player: Player
    text: Phrase
    spoken: bool


def draw_bubbles(ui: Canvas, context: ScreenContext[MaydayView], view: MaydayView, taken: list[Box]) -> None:
    """Draw the asides since the last move, clear of the places that are `taken`."""
    mats, asides = layout.cabin(view.table.size), recent.asides(view)
    bubbles = [_worded(event, context.player(seat), context.players) for seat, event in asides]
    lengths = [min(ui.measure(bubble.text, _SIZE, BOLD, grows=False), _LONGEST) for bubble in bubbles]
    speeches = [(mats[seat], length) for (seat, _), length in zip(asides, lengths, strict=True)]
    # Large text gets the widest bubbles that cost nobody their turn to be heard.
    stretches = _STRETCHES if ui.large_text else (1,)
    tries = (_arrange([(mat, length * stretch) for mat, length in speeches], taken) for stretch in stretches)
    places = max(tries, key=len)
    dropped = len(asides) - len(places)
    for (_, event), bubble, place in zip(asides[dropped:], bubbles[dropped:], places, strict=True):
        pieces.conceal(ui, place.body.inset(8))
        if event is context.event:
            ui.moving(partial(_pop, context, bubble, place))
        else:
            _draw(ui, bubble, place)


def _worded(event: Event, player: Player, players: Players) -> _Bubble:
    if isinstance(event, Remark):
        return _Bubble(player, words.speech(event, players), spoken=True)
    entry = aside_entry(event, players)
    assert entry
    return _Bubble(player, entry.text, spoken=False)


def _places(mat: Mat, length: float) -> Iterator[_Place]:
    """List wherever words of this length fit and a tail reaches the seat, best first."""
    windows = _UPPER_WINDOWS if mat.upper else _LOWER_WINDOWS
    for lane, share in ((_AISLE, 0.42), (windows, 0.62)):
        w = max(length * share, _NARROWEST) + MARGINS
        for shift in sorted(range(-600, 600, 8), key=abs):
            body = Box(mat.box.x - 6 + shift, lane.y, w, lane.h)
            first, last = max(body.x, mat.box.x) + _REACH, min(body.right, mat.box.right) - _REACH
            if first <= last and lane.x <= body.x and body.right <= lane.right:
                yield _Place(body, first - body.x, lane.y < mat.box.y)


def _arrange(speeches: list[tuple[Mat, float]], taken: list[Box]) -> list[_Place]:
    """Place as many of the latest speeches as fit. The log keeps the earlier ones."""
    places: list[_Place] = []
    for mat, length in speeches:
        busy = [*taken, *(place.body for place in places)]
        place = next((place for place in _places(mat, length) if not any(map(place.body.overlaps, busy))), None)
        if not place:
            return _arrange(speeches[1:], taken)
        places.append(place)
    return places


def _notice(ui: Canvas, box: Box, bubble: _Bubble) -> None:
    ui.rect(box, PLUM, ROUND_L, edge=AMBER, width=EDGE_S)
    emblem(ui, bubble.player, Box.around((box.x + 28, box.cy), 34))
    ui.text(bubble.text, box.trimmed(MARGINS - 14, 2, 14, 2), _SIZE, LAMPLIGHT, BOLD, lines=2)


def _draw(ui: Canvas, bubble: _Bubble, place: _Place, zoom: float = 1) -> None:
    if bubble.spoken:
        parts = bubble.player, bubble.text, place.tip, place.above, _SIZE
        ui.piece(speech_bubble, place.body.inset(0, -TAIL), *parts, shadow=Shadow.CARD, pose=Pose(zoom=zoom))
    else:
        ui.piece(_notice, place.body, bubble, shadow=Shadow.CARD, pose=Pose(zoom=zoom))


def _pop(context: ScreenContext[MaydayView], bubble: _Bubble, place: _Place, ui: Canvas) -> None:
    _draw(ui, bubble, place, overshoot(span(context.t, 0, 0.2)))
