"""The hotel on the shared table: its rooms, the searchlight, and a room being opened."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import COLUMNS, LINES, ROOMS, ROWS, Line, Room
from game.getaway.view import Step
from scenes.getaway.pieces import draw_glow, draw_tick
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.hotel import CLOSED, EMPTY, HOSTAGE, RULED_OUT, Front, look
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.aids import room_state
from scenes.getaway.text.recent import last_lit
from scenes.getaway.text.timing import ANSWER
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.motion import ease, flip, hump, mix, shake, span, staggered
from scenes.ui.sizes import EDGE_L, EDGE_S, ROUND_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, LAMPLIGHT, PAPER, Shadow, faded
from scenes.ui.widgets import tag

_FRONT = Front()
_PARKED = "4"
_TAGS = {EMPTY: "hotel.empty", RULED_OUT: "hotel.ruled_out", HOSTAGE: "hotel.hostage"}
_TAG = 112, 32
_FINGER = 76  # The pressable size of a line's letter or number.
_BEAM = Box(-60, 160, 120, 480)
_LAMP = Box(-60, 580, 120, 112)
_SPOT = 150
_ANSWER_TAG = 400, 56
_NEAR_ROOM = 200, 280  # A room while it is being opened.
_RAID_TEAM = 390, 270


def draw_hotel(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    event = shown.event
    _FRONT.draw_sign(ui)
    if choice.step == Step.LIGHT:
        _draw_lines(ui, choice)
    else:
        _FRONT.draw_markers(ui)
    opening = event.room if isinstance(event, ev.Filmed | ev.Raided) else None
    column = None if isinstance(event, ev.Lit) else _lit_column(shown)
    if not isinstance(event, ev.Lit):
        _draw_searchlight(ui, _FRONT.line(column or _PARKED).cx, on=bool(column))
    for room in ROOMS:
        if room != opening and not isinstance(event, ev.Hid):
            _draw_room(ui, shown, room, choice)
    if column and not opening and all(_art(shown, row + column) == RULED_OUT for row in ROWS):
        _draw_tag(ui, ROWS[0] + column, RULED_OUT)
    if isinstance(event, ev.Hid):
        shown.animate(ui, partial(_deal_rooms, shown))
    elif isinstance(event, ev.Lit):
        shown.animate(ui, partial(_sweep, shown, event))
    elif isinstance(event, ev.Filmed | ev.Raided):
        shown.animate(ui, partial(_open_room, shown, event))


def _art(shown: ShownTable, room: Room) -> str:
    return look(shown.table, room, shown.exposed.hostage)


def _draw_room(ui: Canvas, shown: ShownTable, room: Room, choice: Choice) -> None:
    box, art = _FRONT.room(room), _art(shown, room)
    hint = phrase(f"hotel.hint.{room_state(shown.table, room, shown.exposed.hostage)}", room=room)
    step, chosen = choice.step, False
    if step in (Step.CAMERA, Step.RAID):
        move = Move.of(str(step), room)
        first = step == Step.CAMERA and room == shown.table.possible_rooms[0]
        chosen = move == choice.move
        if choice.option(ui, move, box, hint if art == RULED_OUT else None, default=first):
            draw_glow(ui, box, chosen, 6)
        elif art == CLOSED and not choice.move and (step == Step.CAMERA or choice.raiding):
            ui.rect(box.inset(-7), None, ROUND_S, edge=AMBER, width=EDGE_S, dashed=True)
    elif art != CLOSED:
        ui.add(Widget(f"room.{room}", box, room, hint=hint, radius=6))
    ui.art(art, box, shadow=Shadow.SMALL)
    if chosen:
        draw_tick(ui, (box.right - 6, box.y + 6))
    if art in (EMPTY, HOSTAGE):
        _draw_tag(ui, room, art)


def _draw_tag(ui: Canvas, room: Room, art: str) -> None:
    box = _FRONT.room(room)
    pill = Box.around((box.cx, box.bottom + 9), *_TAG)
    ui.pill(pill, AMBER if art == HOSTAGE else CREAM, shadow=Shadow.SMALL)
    ui.text(phrase(_TAGS[art]), pill.inset(6, 0), TEXT_XS, INK, HEAD, "centre")


def _draw_lines(ui: Canvas, choice: Choice) -> None:
    for line in LINES:
        move, disc = Move.of("light", line), _FRONT.marker(line).inset(-3)
        if choice.option(ui, move, Box.around(disc.centre, _FINGER), default=line == LINES[0], radius=_FINGER / 2):
            draw_glow(ui, _FRONT.line(line), move == choice.move, 6)
        ui.pill(disc, AMBER if move == choice.move else CREAM, edge=INK, shadow=Shadow.SMALL)
        ui.text(line, _FRONT.marker(line), TEXT_XL, INK, HEAD, "centre")


def _lit_column(shown: ShownTable) -> Line | None:
    line = last_lit(shown.view)
    return line if line in COLUMNS else None


def _draw_searchlight(ui: Canvas, x: float, on: bool) -> None:
    if on:
        ui.art("getaway/beam", _BEAM.moved(x, 0))
    ui.art("getaway/searchlight", _LAMP.moved(x, 0))


def _deal_rooms(shown: ShownTable, ui: Canvas, t: float) -> None:
    """Turn the rooms over one by one, all alike."""
    for index, room in enumerate(ROOMS):
        squeeze, turned = flip(staggered(t, index, len(ROOMS), 0.3))
        ui.art(_art(shown, room) if turned else CLOSED, _FRONT.room(room), pose=Pose(squeeze=squeeze))


def _sweep(shown: ShownTable, event: ev.Lit, ui: Canvas, t: float) -> None:
    rooms, (half_wide, half_high) = _FRONT.line(event.line), (length / 2 for length in _FRONT.room(ROOMS[0])[2:])
    home = _FRONT.line(_lit_column(shown) or _PARKED).cx
    along = ease(span(t, 0.18, ANSWER - 0.04))
    if event.line in ROWS:
        x = mix(mix(home, rooms.x + half_wide, ease(span(t, 0, 0.18))), rooms.right - half_wide, along)
        spot = mix(x, _FRONT.line(_PARKED).cx, ease(span(t, 0.85, 1))), rooms.cy
    else:
        x = mix(home, rooms.cx, ease(span(t, 0, 0.25))) + 70 * shake(span(t, 0, 0.35), 1)
        spot = x, mix(rooms.bottom - half_high, rooms.y + half_high, along)
    if opacity := span(t, ANSWER, ANSWER + 0.12):
        for room in ROOMS:
            art = look(shown.after, room, shown.exposed.hostage)
            if art != _art(shown, room):
                ui.art(art, _FRONT.room(room), pose=Pose(opacity=opacity))
    _draw_searchlight(ui, spot[0], on=True)
    if not opacity:
        ui.pill(Box.around(spot, _SPOT), faded(PAPER, 0.45), edge=faded(LAMPLIGHT, 0.8), width=EDGE_L)
        return
    ui.rect(rooms.inset(-8), None, ROUND_S, edge=AMBER if event.found else CREAM, width=EDGE_L)
    answer = phrase("hotel.lit_found" if event.found else "hotel.lit_clear")
    centre = min(max(rooms.cx, 230), 520), rooms.cy
    tag(ui, answer, Box.around(centre, *_ANSWER_TAG), AMBER if event.found else CREAM, INK)


def _open_room(shown: ShownTable, event: ev.Filmed | ev.Raided, ui: Canvas, t: float) -> None:
    """Bring the room forward, shake it, turn it over and put it back."""
    box = _FRONT.room(event.room)
    near = ease(span(t, 0, 0.18)) - ease(span(t, 0.9, 1))
    squeeze, turned = flip(span(t, ANSWER - 0.06, ANSWER + 0.06))
    art = (HOSTAGE if event.found else EMPTY) if turned else _art(shown, event.room)
    big = Box.around((box.cx + 6 * shake(span(t, 0.2, ANSWER - 0.06)), box.cy), *_NEAR_ROOM)
    ui.art(art, big, shadow=Shadow.CARD, pose=Pose(zoom=mix(box.w / big.w, 1, near), squeeze=squeeze))
    if isinstance(event, ev.Raided) and t < ANSWER:
        x = mix(-200, big.x - 110, span(t, 0.1, ANSWER - 0.14) ** 2)
        team = Box.around((x, big.cy + 30 - 10 * abs(shake(t, 8))), *_RAID_TEAM)
        ui.art("getaway/raid", team, pose=Pose(opacity=1 - span(t, ANSWER - 0.06, ANSWER)))
    elif not turned:
        lens = Box.around(big.centre, 110)
        ui.pill(lens, faded(INK, 0.85), edge=CREAM, width=EDGE_L)
        ui.art("icon/eye", lens.inset(20), LAMPLIGHT, pose=Pose(zoom=0.8 + 0.2 * hump(span(t, 0, ANSWER))))
    elif near == 1:
        answer = phrase("hotel.found" if event.found else "hotel.empty")
        tag(ui, answer, Box.around((big.cx, big.bottom + 6), *_ANSWER_TAG), AMBER if event.found else CREAM, INK)
