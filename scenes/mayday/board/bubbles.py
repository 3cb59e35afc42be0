"""Speech bubbles, notices of what else happened at a seat, and the claims, in the aisle or along the windows."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat
from game.core.setup import Player
from game.mayday.text import captions, facts, reactions, recent, shots, words
from game.mayday.text.shots import Shot
from game.mayday.view import MaydayView
from game.session.log import Players
from scenes.app.parts.faces import emblem
from scenes.app.parts.speech_bubble import TAIL, speech_bubble
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.board.layout import Mat
from scenes.ui.geometry import STAGE, Box
from scenes.ui.layout import (
    PILL,
    START,
    Art,
    Child,
    Extent,
    Label,
    Measuring,
    Moving,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Stack,
    Title,
)
from scenes.ui.motion import overshoot, span
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_SOFA, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CRIMSON, INK, LAMPLIGHT, PAPER, PLUM, Colour, Shadow

_SIZE = TEXT_XS
_MARGINS = 66  # Round the words, with the speaker's sign.
_REACH = 44  # The tail keeps this far from the ends of the bubble and of the seat.
_NARROWEST = 298  # Of the room for words.
_TILE = (105, 32)
_LONGEST = 900  # Of words on one line. A name is cut to fit beyond that.


class _Widths(NamedTuple):
    """A bubble's room for words in each kind of lane, as a share of their length on one line."""

    aisle: float
    windows: float


_USUAL = (_Widths(0.42, 1.02),)
# Large text gets the widest bubbles that cost nobody their turn to be heard.
_LARGE = (_Widths(0.88, 1.3), _Widths(0.72, 1.22))


class _Place(NamedTuple):
    body: Box
    tip: float  # From the body's left.
    above: bool  # The speaker's seat.


def bubbles(context: ScreenContext[MaydayView], view: MaydayView, taken: list[Box], *, told: Sequence[Phrase]) -> Node:
    """Make the asides since the last move, clear of the places that are `taken`, and what the bar has not `told`."""
    mats = layout.cabin(view.table.size)
    asides = recent.asides(view)

    def arranged(measure: Callable[[Node, Extent], Extent]) -> Node:
        def length(seat: Seat, event: Event) -> float:
            line = Label(_words(context.players, seat, event), _SIZE, face=BOLD, grows=False)
            return min(measure(line, Extent(STAGE.w, STAGE.h)).w, _LONGEST)

        speeches = [(mats[seat], length(seat, event)) for seat, event in asides]
        tries = _LARGE if context.stack.large_text else _USUAL
        # One row of windows is always left to the claims.
        ways = (_arrange(speeches, widths, [*taken, lane]) for widths in tries for lane in layout.CAPTIONS)
        places = max(ways, key=len)
        latest = asides[len(asides) - len(places) :]
        return Stack(
            _claims(context, view, [place.body for place in places], told=told),
            *(_bubble(context, *aside, place) for aside, place in zip(latest, places, strict=True)),
        )

    return Measuring(arranged)


def _claims(
    context: ScreenContext[MaydayView], view: MaydayView, bubbles: list[Box], *, told: Sequence[Phrase]
) -> Child:
    """Put the claims on a tab of the bar, and proven lies along the upper windows. Both make way for a bubble."""
    snapshot = context.snapshot
    if snapshot.replay or shots.close_up(snapshot) is Shot.BOARD:
        return None
    mats = layout.cabin(view.table.size)
    busy = [*bubbles, *(mats[peeked].badge for peeked in reactions.peeks(view))]
    lanes = [lane for lane in layout.CAPTIONS if not any(map(lane.overlaps, busy))]
    text = captions.at_issue(view.table, context.players)
    if not lanes or not text:
        return None
    newest = captions.newest_tile(view.table)
    tile = pieces.tile(context.player(newest.looker).portrait, newest.claim).sized(*_TILE) if newest else None
    claims = _tab(text, tile, lanes[0], fill=LAMPLIGHT, ink=INK)
    lies = captions.untold_lies(snapshot, view, told, briefly=len(lanes) == 1)
    warning = _tab(lies, Art("icon/warning", PAPER).square(34), lanes[-1], fill=CRIMSON, ink=PAPER) if lies else None
    if len(lanes) == 1:
        return Row(claims, warning, gap=6).aligned(START).at(lanes[0])
    return Stack(claims.aligned(START).at(lanes[0]), warning and warning.aligned(START).at(lanes[1]))


def _tab(text: Phrase, sign: Child, lane: Box, *, fill: Colour, ink: Colour) -> Node:
    row = Row(sign, Title(text, TEXT_SOFA, ink, grows=False), gap=10).margin(20, 0)
    if lane is layout.LOWER_CAPTION:
        return Panel(row, fill=fill, radius=(ROUND_L, ROUND_L, 0, 0))
    return Panel(row, fill=fill, radius=PILL, edge=PAPER, shadow=Shadow.SMALL)


def _words(players: Players, seat: Seat, event: Event) -> Phrase:
    return words.speech(event, players) if isinstance(event, Remark) else facts.aside(players, seat, event).text


def _places(mat: Mat, length: float, widths: _Widths) -> Iterator[_Place]:
    """List wherever words of this length fit and a tail reaches the seat, best first."""
    windows = layout.UPPER_WINDOWS if mat.upper else layout.LOWER_WINDOWS
    for lane, share in ((layout.AISLE, widths.aisle), (windows, widths.windows)):
        w = max(length * share, _NARROWEST) + _MARGINS
        for shift in sorted(range(-1000, 600, 8), key=abs):
            body = Box(mat.box.x - 6 + shift, lane.y, w, lane.h)
            first = max(body.x, mat.box.x) + _REACH
            last = min(body.right, mat.box.right) - _REACH
            if first <= last and lane.x <= body.x and body.right <= lane.right:
                yield _Place(body, first - body.x, lane.y < mat.box.y)


def _arrange(speeches: list[tuple[Mat, float]], widths: _Widths, taken: list[Box]) -> list[_Place]:
    """Place as many of the latest speeches as fit. The log keeps the earlier ones."""
    places: list[_Place] = []
    for mat, length in speeches:
        busy = [*taken, *(place.body for place in places)]
        free = (place for place in _places(mat, length, widths) if not any(map(place.body.overlaps, busy)))
        if not (place := next(free, None)):
            return _arrange(speeches[1:], widths, taken)
        places.append(place)
    return places


def _bubble(context: ScreenContext[MaydayView], seat: Seat, event: Event, place: _Place) -> Node:
    player = context.player(seat)
    text = _words(context.players, seat, event)
    if isinstance(event, Remark):
        bubble = Piece(speech_bubble, player, text, place.tip, place.above, _SIZE).margin(0, -TAIL)
    else:
        bubble = Piece(_notice, player, text)
    bubble.shadowed(Shadow.CARD)
    popping = Moving(lambda: bubble.posed(Pose(zoom=overshoot(span(context.t, 0, 0.2)))))
    shown = Stack(Node().covering().margin(8), popping if event is context.event else bubble)
    return shown.shows(facts.aside(context.players, seat, event)).at(place.body)


def _notice(player: Player, text: Phrase) -> Node:
    row = Row(emblem(player).square(34), Label(text, _SIZE, LAMPLIGHT, face=BOLD, lines=2), gap=7)
    return Panel(row.margin(11, 2), fill=PLUM, radius=ROUND_L, edge=AMBER, edge_width=EDGE_S)
