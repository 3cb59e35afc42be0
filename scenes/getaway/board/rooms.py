"""The hotel on the shared table: its rooms, the searchlight, and a room being opened."""

from functools import partial
from itertools import starmap

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import COLUMNS, LINES, ROOMS, ROWS, Line, Room
from game.getaway.text import facts
from game.getaway.text.aids import room_art, room_state
from game.getaway.text.recent import last_lit
from game.getaway.text.timing import ANSWER
from game.getaway.text.words import phrase
from game.getaway.view import Step
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.hotel import CLOSED, EMPTY, HOSTAGE, RULED_OUT, building, markers, room_look, walls
from scenes.getaway.board.layout import Hotel
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.marks import glow, highlighted, tick
from scenes.ui.geometry import Box, Point
from scenes.ui.layout import PILL, Art, Child, Kept, Node, Panel, Pose, Stack, Title
from scenes.ui.motion import ease, flip, hump, mix, shake, span, staggered
from scenes.ui.sizes import EDGE_L, EDGE_S, ROUND_S, TEXT_XL, TITLE_S
from scenes.ui.theme import AMBER, CREAM, INK, LAMPLIGHT, PAPER, Shadow, faded
from scenes.ui.widgets import Pressable, tag

_PARKED = "4"  # Where the searchlight stands while it is off.
_TAGS = {EMPTY: "hotel.empty", RULED_OUT: "hotel.ruled_out", HOSTAGE: "hotel.hostage"}
_FINGER = 76  # The pressable size of a line's letter or number.
_TAG_TEXT = 27
_LINE_BUTTON = 57
_SPOT = 150
_ANSWER_TAG = 400, 56
_NEAR = 2.08  # How much larger a room is while it is being opened.
_RAID_TEAM = 390, 270


def hotel_front(shown: ShownTable, hotel: Hotel, choice: Choice | None) -> Node:
    event = shown.event
    opening = event.room if isinstance(event, ev.Filmed | ev.Raided) else None
    column = None if isinstance(event, ev.Lit) else _lit_column(shown)
    lamp = _searchlight(hotel, hotel.line(column or _PARKED).cx, on=bool(column)).shows(facts.searchlight(shown.view))
    rooms = () if isinstance(event, ev.Hid) else tuple(room for room in ROOMS if room != opening)
    cleared = column and not opening and all(_look(shown, row + column) == RULED_OUT for row in ROWS)
    return Stack(
        walls(hotel) if shown.over else Stack(building(hotel), _lines(shown, hotel, choice)),
        None if isinstance(event, ev.Lit) else lamp,
        _rooms(shown, hotel, rooms, choice),
        Stack(_room_tag(RULED_OUT, hotel.zoom)).at(hotel.room(ROWS[0] + column)) if column and cleared else None,
        shown.moving(partial(_sweep, shown, hotel, event)) if isinstance(event, ev.Lit) else None,
        _police_car(shown, hotel),
        shown.moving(partial(_deal_rooms, shown, hotel)) if isinstance(event, ev.Hid) else None,
        shown.moving(partial(_open_room, shown, hotel, event)) if isinstance(event, ev.Filmed | ev.Raided) else None,
    )


def _lines(shown: ShownTable, hotel: Hotel, choice: Choice | None) -> Node:
    if choice and shown.step == Step.LIGHT:
        return Stack(*(_line_button(hotel, choice, line) for line in LINES))
    return markers(hotel)


def _look(shown: ShownTable, room: Room) -> str:
    return room_look(shown.table, room, shown.exposed.hostage)


def _rooms(shown: ShownTable, hotel: Hotel, rooms: tuple[Room, ...], choice: Choice | None) -> Node:
    states = tuple((room, room_state(shown.table, room, shown.exposed.hostage)) for room in rooms)
    if choice and shown.step in (Step.CAMERA, Step.RAID):
        return Stack(*(_room_to_pick(shown, hotel, room, state=state, choice=choice) for room, state in states))
    return Kept(_rooms_at_rest, hotel, states, not shown.over)


def _rooms_at_rest(hotel: Hotel, states: tuple[tuple[Room, str], ...], tagged: bool) -> Node:
    def explained(room: Room, state: str) -> Node:
        fact = facts.room_in_state(room, state)
        window = _window(hotel, room, room_art(state), tagged)
        if room_art(state) != CLOSED:
            window = Pressable(fact.id, room, look=window, hint=fact.text, radius=6)
        return window.at(hotel.room(room)).shows(fact)

    return Stack(*starmap(explained, states))


def _room_to_pick(shown: ShownTable, hotel: Hotel, room: Room, *, state: str, choice: Choice) -> Node:
    fact = facts.room_in_state(room, state)
    art = room_art(state)
    move = Move.of(str(shown.step), room)
    wanted = art == CLOSED and not choice.move and (shown.step == Step.CAMERA or choice.raiding)
    option = choice.option(
        move,
        partial(_pickable, Kept(_window, hotel, room, art, True), chosen=move == choice.move, wanted=wanted),
        hint=fact.text if art == RULED_OUT else None,
        default=shown.step == Step.CAMERA and room == shown.table.possible_rooms[0],
    )
    return option.at(hotel.room(room)).shows(fact)


def _window(hotel: Hotel, room: Room, art: str, tagged: bool) -> Node:
    label = _room_tag(art, hotel.zoom) if tagged and art in (EMPTY, HOSTAGE) else None
    return Stack(Art(art).shadowed(Shadow.SMALL).keyed(f"window.{room}"), label)


def _pickable(window: Node, lit: bool, *, chosen: bool, wanted: bool) -> Node:
    if wanted and not lit:
        return Stack(Panel(radius=ROUND_S, edge=AMBER, edge_width=EDGE_S, dashed=True).margin(-7), window)
    return highlighted(window, lit, chosen=chosen, radius=6, mark=tick().pinned(1, 0).moved(-6, 6))


def _room_tag(art: str, zoom: float) -> Node:
    words = Title(phrase(_TAGS[art]), _TAG_TEXT * zoom).sized(h=31 * zoom).centred().margin(7, 1)
    pill = Panel(words, fill=AMBER if art == HOSTAGE else CREAM, radius=PILL, shadow=Shadow.SMALL)
    return pill.at_least(104 * zoom).pinned(0.5, 1).moved(0, 9)


def _line_button(hotel: Hotel, choice: Choice, line: Line) -> Node:
    move = Move.of("light", line)
    chosen = move == choice.move

    def look(lit: bool) -> Node:
        name = Title(line, TEXT_XL * hotel.zoom, align="centre").margin(3)
        return Stack(
            glow(chosen, 6).at(hotel.line(line)) if lit or chosen else None,
            Panel(name, fill=AMBER if chosen else CREAM, radius=PILL, edge=INK, shadow=Shadow.SMALL).square(
                _LINE_BUTTON * hotel.zoom
            ),
        )

    button = choice.option(move, look, default=line == LINES[0], radius=PILL)
    return button.at(Box.around(hotel.marker(line).centre, max(_FINGER, _LINE_BUTTON * hotel.zoom)))


def _lit_column(shown: ShownTable) -> Line | None:
    line = last_lit(shown.view)
    return line if line in COLUMNS else None


def _searchlight(hotel: Hotel, x: float, on: bool) -> Node:
    beam = Art("getaway/beam").at(hotel.beam(x)) if on else None
    return Stack(beam, Art("getaway/searchlight").at(hotel.searchlight(x)))


def _police_car(shown: ShownTable, hotel: Hotel) -> Node:
    """Make the parked car, which drives out of the searchlight's way."""

    def parked(light: Line | None) -> Node:
        return Art("getaway/police-car-parked").keyed("police_car").at(hotel.police_car(light))

    car = parked(_lit_column(shown))
    if isinstance(shown.event, ev.Lit):
        return shown.travel(car, parked(shown.event.line), during=(0, 0.3))
    return car


def _deal_rooms(shown: ShownTable, hotel: Hotel, t: float) -> Node:
    """Turn the rooms over one by one, all alike."""

    def turning(index: int, room: Room) -> Node:
        squeeze, turned = flip(staggered(t, index, len(ROOMS), share=0.3))
        return Art(_look(shown, room) if turned else CLOSED).posed(Pose(squeeze=squeeze)).at(hotel.room(room))

    return Stack(*(turning(index, room) for index, room in enumerate(ROOMS)))


def _spot(shown: ShownTable, hotel: Hotel, line: Line, *, t: float) -> Point:
    """Find where the searchlight points as it sweeps a line."""
    first, *_, last = (hotel.room(room) for room in ROOMS if line in room)
    home = hotel.line(_lit_column(shown) or _PARKED).cx
    along = ease(span(t, 0.18, ANSWER - 0.04))
    if line in COLUMNS:
        x = mix(home, first.cx, ease(span(t, 0, 0.25))) + 70 * shake(span(t, 0, 0.35), 1)
        return x, mix(last.cy, first.cy, along)
    start = mix(home, first.cx, ease(span(t, 0, 0.18)))
    return mix(mix(start, last.cx, along), hotel.line(_PARKED).cx, ease(span(t, 0.85, 1))), first.cy


def _sweep(shown: ShownTable, hotel: Hotel, event: ev.Lit, t: float) -> Node:
    spot = _spot(shown, hotel, event.line, t=t)
    lamp = _searchlight(hotel, spot[0], on=True)
    opacity = span(t, ANSWER, ANSWER + 0.12)
    if not opacity:
        light = Panel(fill=faded(PAPER, 0.45), radius=PILL, edge=faded(LAMPLIGHT, 0.8), edge_width=EDGE_L)
        return Stack(lamp, light.at(Box.around(spot, _SPOT * hotel.zoom)))
    looks = {room: room_look(shown.after, room, shown.exposed.hostage) for room in ROOMS}
    changed = [room for room in ROOMS if looks[room] != _look(shown, room)]
    rooms = hotel.line(event.line)
    middle = hotel.box.inset(_ANSWER_TAG[0] * hotel.zoom / 2, 0)
    answer = phrase("hotel.lit_found" if event.found else "hotel.lit_clear")
    return Stack(
        *(Art(looks[room]).posed(Pose(opacity=opacity)).at(hotel.room(room)) for room in changed),
        lamp,
        Panel(radius=ROUND_S, edge=AMBER if event.found else CREAM, edge_width=EDGE_L).at(rooms.inset(-8)),
        _answer(answer, (min(max(rooms.cx, middle.x), middle.right), rooms.cy), found=event.found, zoom=hotel.zoom),
    )


def _open_room(shown: ShownTable, hotel: Hotel, event: ev.Filmed | ev.Raided, t: float) -> Node:
    """Bring the room forward, shake it, turn it over and put it back."""
    box = hotel.room(event.room)
    near = ease(span(t, 0, 0.18)) - ease(span(t, 0.9, 1))
    squeeze, turned = flip(span(t, ANSWER - 0.06, ANSWER + 0.06))
    art = (HOSTAGE if event.found else EMPTY) if turned else _look(shown, event.room)
    big = Box.around(box.centre, box.w * _NEAR, box.h * _NEAR).moved(6 * shake(span(t, 0.2, ANSWER - 0.06)), 0)
    pose = Pose(zoom=mix(box.w / big.w, 1, near), squeeze=squeeze)
    front: Child = None
    if isinstance(event, ev.Raided) and t < ANSWER:
        front = _raid_team(big, t, hotel.zoom)
    elif not turned:
        eye = Art("icon/eye", LAMPLIGHT).posed(Pose(zoom=0.8 + 0.2 * hump(span(t, 0, ANSWER))))
        front = Panel(eye.margin(20), fill=faded(INK, 0.85), radius=PILL, edge=CREAM, edge_width=EDGE_L).square(
            110 * hotel.zoom
        )
    elif near == 1:
        answer = phrase("hotel.found" if event.found else "hotel.empty")
        front = _answer(answer, (big.cx, big.bottom + 6), found=event.found, zoom=hotel.zoom)
    return Stack(Art(art).shadowed(Shadow.CARD).posed(pose), front).at(big)


def _raid_team(room: Box, t: float, zoom: float) -> Node:
    w, h = (side * zoom for side in _RAID_TEAM)
    x = mix(-w / 2, room.x - 110 * zoom, span(t, 0.1, ANSWER - 0.14) ** 2)
    running = Box.around((x, room.cy + 30 - 10 * abs(shake(t, 8))), w, h)
    return Art("getaway/raid").posed(Pose(opacity=1 - span(t, ANSWER - 0.06, ANSWER))).at(running)


def _answer(text: Phrase, centre: Point, *, found: bool, zoom: float) -> Node:
    w, h = (side * zoom for side in _ANSWER_TAG)
    return tag(text, AMBER if found else CREAM, INK, size=TITLE_S * zoom).at(Box.around(centre, w, h))
