"""The pieces in motion. Each function draws one frame, at progress `t`, over a table that lacks those pieces."""

from assets.phrases import Phrase
from game.core.model import Ended, Event, Seat
from game.mayday import events as ev
from game.mayday.pieces import Look, Phase, Tile
from game.mayday.rules import EARNED
from game.mayday.view import MaydayView, Secrets, Table
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import aisle, door, layout, role_reveal, seats
from scenes.mayday.text import log, words
from scenes.mayday.text.timing import FIRST_TURNS, IDENTITIES_DEALT, RESULT_LANDS, VETERANS_DEALT, VOTES_TURN
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, staggered
from scenes.ui.sizes import EDGE_XL, ROUND_XL, TEXT_L, TITLE_XL
from scenes.ui.theme import AMBER, CABIN, CREAM, HEAD, Shadow

# The events that `draw_frame` moves something for.
ANIMATED = (
    *(ev.Briefed, ev.Dealt, ev.PhaseBegan, ev.SkirmishBegan, ev.LookCalled, ev.Picked, ev.Claimed),
    *(ev.Tallied, ev.Promoted, ev.Dropped, ev.Admitted, ev.Entered, Ended),
)
EYE = 46

_CENTRE = layout.CABIN_FLOOR.centre
_BANNER = Box(460, 6, 1230, 134)  # Above the seats, where it hides no tile and no vote.
_VETERAN = 98
_FIRST_VETERAN = 250
_STATUS_CARD = 252
_FIST = 130


def draw_frame(ui: Canvas, context: ScreenContext[MaydayView], event: Event, face_up: Secrets | None) -> None:
    view, players, t = context.view, context.players, context.t
    table, mats = view.table, layout.cabin(view.table.size)
    match event:
        case ev.Briefed() if isinstance(view.viewer, int):
            role_reveal.draw_reveal(ui, view, players, view.viewer, t)
        case ev.Dealt(first):
            _deal_identities(ui, table, t)
            _deal_veterans(ui, table, first, t)
        case ev.PhaseBegan(phase):
            box = _BANNER.moved(0, -_BANNER.h * (1 - ease_out(span(t, 0, 0.15)) + ease(span(t, 0.9, 1))))
            ui.piece(_banner, box, phase, log.aim(table, phase), shadow=Shadow.CARD)
        case ev.SkirmishBegan(holder):
            start = layout.skirmish_place(table.size, context.before.table.holder or holder)
            end = layout.skirmish_place(table.size, holder, holder != context.before.table.holder)
            box = Box.around(glide(start.centre, end.centre, t, 50), start.w, start.h)
            pieces.skirmish_card(ui, box, Pose(3 + 12 * hump(t), mix(1, end.w / start.w, ease(t))))
        case ev.LookCalled(look, asker):
            draw_eye(
                ui, players, look, glide(mats[asker or look.target].portrait.centre, eye_place(table, look), t, 40)
            )
        case ev.Picked(look):
            draw_eye(
                ui, players, look, glide(eye_place(table, look._replace(position=None)), eye_place(table, look), t)
            )
        case ev.Claimed(tile):
            _land_tile(ui, table, players, tile, t)
        case ev.Tallied():
            _turn_votes(ui, context, event, face_up)
        case ev.Promoted(promoted, status):
            for seat in promoted:
                _award(ui, mats[seat], status, t)
        case ev.Dropped(dropped):
            for seat in dropped:
                _award(ui, mats[seat], "out", t)
        case ev.Admitted(seat) if t < 0.6:
            _award(ui, mats[seat], "access", span(t, 0, 0.6))
        case ev.Admitted(seat):
            at_door(ui, players, seat, glide(mats[seat].portrait.centre, layout.DOOR.centre, span(t, 0.6, 1), 60))
        case ev.Entered(seat, team):
            door.draw_reveal(ui, players[seat - 1], team, t)
        case Ended() if table.intruder:
            door.draw_alarms(ui, t)


def eye_place(table: Table, look: Look) -> Point:
    """Place the looker's eye: by the looker until a card is picked, and then on that card."""
    mats = layout.cabin(table.size)
    if look.position:
        card = mats[look.target].card(look.position)
        return card.right, card.y + 12
    face = mats[look.looker].portrait
    return face.right - 20, face.bottom - 14


def draw_eye(ui: Canvas, players: Players, look: Look, centre: Point) -> None:
    pieces.eye(ui, Box.around(centre, EYE), players[look.looker - 1].portrait)


def at_door(ui: Canvas, players: Players, seat: Seat, centre: Point = layout.DOOR.centre) -> None:
    ui.pill(Box.around(centre, layout.DOOR.w + 10), AMBER, shadow=Shadow.CARD)
    portrait(ui, players[seat - 1], Box.around(centre, layout.DOOR.w))


def _spin(along: float) -> Pose:
    """Turn a flying card in steps of five degrees, since those poses are cached."""
    return Pose(25 * hump(along) // 5 * 5)


def _deal_identities(ui: Canvas, table: Table, t: float) -> None:
    cards = [mat.card(position) for mat in layout.cabin(table.size).values() for position in mat.order]
    for index, card in reversed(list(enumerate(cards))):
        along = staggered(span(t, *IDENTITIES_DEALT), index, len(cards), 0.2)
        pile = _CENTRE[0] + (index % 2 - 0.5) * 70 * shake(span(t, 0, IDENTITIES_DEALT[0]), 2), _CENTRE[1] - index / 3
        pieces.identity(ui, Box.around(glide(pile, card.centre, along), card.w, card.h), None, _spin(along))


def _deal_veterans(ui: Canvas, table: Table, first: Seat, t: float) -> None:
    """Deal everyone a veteran card. As in the box, only whoever drew the skirmish turns theirs."""
    if t < VETERANS_DEALT[0]:
        return
    turning = span(t, *FIRST_TURNS)
    for index, seat in enumerate(table.seats):
        along = staggered(span(t, *VETERANS_DEALT), index, table.size, 0.4)
        box = pieces.card_box(glide(_CENTRE, layout.tab(table.size, seat).centre, along), _VETERAN)
        if seat != first or not turning:
            ui.art("mayday/veteran-back", box, shadow=Shadow.SMALL, pose=_spin(along))
    if turning:
        mat, (squeeze, turned) = layout.cabin(table.size)[first], flip(turning)
        box = pieces.card_box(glide(layout.tab(table.size, first).centre, mat.box.centre, turning), _FIRST_VETERAN)
        pose = Pose(zoom=mix(_VETERAN / _FIRST_VETERAN, 1, ease(turning)), squeeze=squeeze)
        ui.art("mayday/veteran-first" if turned else "mayday/veteran-back", box, shadow=Shadow.CARD, pose=pose)


def _banner(ui: Canvas, box: Box, phase: Phase, aim: Phrase) -> None:
    ui.rect(box, CABIN, ROUND_XL, edge=AMBER, width=EDGE_XL)
    inside = box.inset(26, 12)
    ui.art(f"mayday/status-{EARNED.get(phase, 'access')}", inside._replace(w=80))
    title, line = inside.trimmed(left=106).rows(2)
    ui.text(Phrase("mayday.log.phase", phase=words.phase(phase)), title.moved(0, 6), TITLE_XL, AMBER, HEAD)
    ui.text(aim, line, TEXT_L, CREAM)


def _land_tile(ui: Canvas, table: Table, players: Players, tile: Tile, t: float) -> None:
    mats = layout.cabin(table.size)
    count = len(table.tiles_on(tile.target, tile.position))
    end, along = mats[tile.target].tile(tile.position, count - 1, count), span(t, 0, 0.78)
    box = Box.around(glide(mats[tile.looker].portrait.centre, end.centre, along, 70), end.w, end.h)
    pose = Pose(10 * hump(along), 1 + 0.9 * hump(along) + 0.12 * hump(span(t, 0.78, 1)))
    pieces.tile(ui, box, players[tile.looker - 1].portrait, tile.claim, pose)


def _turn_votes(ui: Canvas, context: ScreenContext[MaydayView], tally: ev.Tallied, face_up: Secrets | None) -> None:
    """Lift all the veteran cards and turn all the votes at once. The side that won then flies at the holder."""
    table, t = context.view.table, context.t
    turning, mat = span(t, *VOTES_TURN), layout.cabin(table.size)[tally.holder]
    squeeze, turned = flip(turning)
    seen = dict(tally.votes if turned else face_up.votes if face_up else ())
    for voter, _ in tally.votes:
        box = layout.tab(table.size, voter).moved(0, 3 * shake(span(t, 0, VOTES_TURN[0]), 7))
        crew = context.player(voter).portrait
        aisle.draw_vote(ui, box, crew, seen.get(voter), squeeze=squeeze, uncovered=span(turning, 0, 0.5))
    after = span(t, RESULT_LANDS, 1)
    seats.draw_cards(ui, mat, table, face_up, ease(span(after, 0, 0.8)))
    if after:
        face = mat.portrait.moved(0 if tally.passed else 9 * shake(after, 3), 0)
        portrait(ui, context.player(tally.holder), face, mood="glad" if tally.passed else "hurt")
    if flown := span(t, VOTES_TURN[1], RESULT_LANDS):
        landing = mat.portrait.right + _FIST / 3, mat.portrait.bottom
        box = Box.around(glide(layout.tab(table.size, tally.holder).centre, landing, flown), _FIST)
        pieces.token(ui, box, tally.won, Pose(zoom=flown, opacity=1 - span(after, 0.6, 1)))


def _award(ui: Canvas, mat: layout.Mat, status: str, t: float) -> None:
    leaving = ease(span(t, 0.7, 1))
    centre = glide(mat.box.centre, (mat.status.x + 24, mat.status.cy), leaving)
    zoom = mix(overshoot(span(t, 0, 0.25)), 0.14, leaving)
    pieces.status_card(ui, pieces.card_box(centre, _STATUS_CARD), status, Pose(zoom=zoom))
