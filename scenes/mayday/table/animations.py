"""The pieces in motion. Each function draws one frame, at progress `t`, over a table that lacks those pieces."""

from assets.phrases import Phrase
from game.core.model import Event, Seat
from game.mayday import events as ev
from game.mayday.pieces import Look, Phase, Status, Tile
from game.mayday.rules import EARNED
from game.mayday.view import MaydayView, Table
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import cabin, door, layout, seats
from scenes.mayday.text import log, words
from scenes.mayday.text.timing import VOTES_TURN
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, staggered
from scenes.ui.theme import AMBER, CABIN, CREAM, HEAD, Shadow

_CENTRE = layout.CABIN_FLOOR.centre


def draw_frame(ui: Canvas, context: ScreenContext[MaydayView], event: Event) -> None:
    table, before, players, t = context.view.table, context.before.table, context.players, context.t
    match event:
        case ev.Dealt(first):
            _deal(ui, table, first, t)
        case ev.PhaseBegan(phase):
            pose = Pose(opacity=min(span(t, 0, 0.1), 1 - span(t, 0.9, 1)))
            box = Box.around(_CENTRE, 980, 200).moved(-160 * (1 - ease_out(span(t, 0, 0.2))), 0)
            ui.piece(_banner, box, phase, log.aim(table, phase), shadow=Shadow.CARD, pose=pose)
        case ev.SkirmishBegan(holder):
            start, end = (layout.skirmish_place(table.size, seat) for seat in (before.holder or holder, holder))
            pieces.skirmish_card(ui, Box.around(glide(start.centre, end.centre, t, 50), end.w, end.h), 3 + 12 * hump(t))
        case ev.LookCalled(look, asker):
            source = layout.cabin(table.size)[asker or look.target].portrait.centre
            _glass(ui, players, look, glide(source, glass_place(table, look), t, 40))
        case ev.Picked(look):
            _glass(
                ui, players, look, glide(glass_place(table, look._replace(position=None)), glass_place(table, look), t)
            )
        case ev.Claimed(tile):
            _land(ui, table, players, tile, t)
        case ev.Tallied():
            _turn_votes(ui, context, event)
        case ev.Promoted(seats, status):
            for seat in seats:
                _award(ui, layout.cabin(table.size)[seat], status, t)
        case ev.Admitted(seat):
            mat = layout.cabin(table.size)[seat]
            if t < 0.6:
                _award(ui, mat, None, span(t, 0, 0.6))
            else:
                at_door(ui, players, seat, glide(mat.portrait.centre, layout.DOOR.centre, span(t, 0.6, 1), 60))
        case ev.Entered(seat, team):
            door.draw_reveal(ui, players[seat - 1], team, t)


def glass_place(table: Table, look: Look) -> Point:
    """The eye waits by the looker until a card is picked."""
    places = layout.cabin(table.size)
    if look.position:
        card = places[look.target].card(look.position)
        return card.right, card.y + 12
    face = places[look.looker].portrait
    return face.right - 14, face.bottom - 14


def _glass(ui: Canvas, players: Players, look: Look, centre: Point) -> None:
    pieces.looking_glass(ui, Box.around(centre, 46), players[look.looker - 1].portrait)


def at_door(ui: Canvas, players: Players, seat: Seat, centre: Point = layout.DOOR.centre) -> None:
    ui.pill(Box.around(centre, layout.DOOR.w + 10), AMBER, shadow=Shadow.CARD)
    portrait(ui, players[seat - 1], Box.around(centre, layout.DOOR.w))


def _deal(ui: Canvas, table: Table, first: Seat, t: float) -> None:
    places = layout.cabin(table.size)
    seats = [places[table.clockwise(first, step)] for step in range(table.size)]
    cards = [mat.card(position) for mat in seats for position in mat.order]
    for index, card in reversed(list(enumerate(cards))):
        along = staggered(span(t, 0.18, 1), index, len(cards), 0.2)
        pile = _CENTRE[0] + (index % 2 - 0.5) * 70 * shake(span(t, 0, 0.18), 2), _CENTRE[1] - index / 3
        pieces.identity(
            ui, Box.around(glide(pile, card.centre, along), card.w, card.h), None, Pose(25 * hump(along) // 5 * 5)
        )


def _banner(ui: Canvas, box: Box, phase: Phase, aim: Phrase) -> None:
    ui.rect(box, CABIN, 28, edge=AMBER, width=6)
    ui.art(f"mayday/status-{EARNED.get(phase, 'access')}", box.part(30, 20, 114, 160))
    ui.text(Phrase("mayday.log.phase", phase=words.phase(phase)), box.part(174, 22, 780, 76), 60, AMBER, HEAD)
    ui.text(aim, box.part(174, 100, 780, 80), 28, CREAM, lines=2)


def _land(ui: Canvas, table: Table, players: Players, tile: Tile, t: float) -> None:
    places = layout.cabin(table.size)
    count = len(table.tiles_on(tile.target, tile.position))
    end, along = places[tile.target].tile(tile.position, count - 1, count), span(t, 0, 0.78)
    box = Box.around(glide(places[tile.looker].portrait.centre, end.centre, along, 70), end.w, end.h)
    pose = Pose(10 * hump(along), 1 + 0.9 * hump(along) + 0.12 * hump(span(t, 0.78, 1)))
    pieces.tile(ui, box, players[tile.looker - 1].portrait, tile.claim, pose)


def _turn_votes(ui: Canvas, context: ScreenContext[MaydayView], tally: ev.Tallied) -> None:
    table, t = context.view.table, context.t
    known = context.before.known if context.snapshot.replay else None
    squeeze, turned = flip(span(t, *VOTES_TURN))
    seen = dict(tally.votes if turned else known.votes if known else ())
    for voter, _ in tally.votes:
        box = layout.tab(table.size, voter).moved(0, 3 * shake(span(t, 0, VOTES_TURN[0]), 7))
        cabin.draw_vote(ui, box, context.player(voter).portrait, seen.get(voter), squeeze)
    seats.draw_cards(ui, layout.cabin(table.size)[tally.holder], table, known, ease(span(t, 0.72, 0.95)))


def _award(ui: Canvas, mat: layout.Mat, status: Status | None, t: float) -> None:
    leaving = ease(span(t, 0.7, 1))
    centre = glide(mat.box.centre, (mat.box.x + 120, mat.box.y + 78), leaving)
    zoom = mix(overshoot(span(t, 0, 0.25)), 0.14, leaving)
    pieces.status_card(ui, Box.around(centre, 180, 252), status, Pose(zoom=zoom))
