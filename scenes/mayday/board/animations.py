"""The pieces in motion, over a table that lacks them. Those that take `t` make one frame, at that progress."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday import events as ev
from game.mayday.pieces import Look, Phase, Tile
from game.mayday.rules import EARNED
from game.mayday.text import facts, log, words
from game.mayday.text.timing import FIRST_TURNS, IDENTITIES_DEALT, VETERANS_DEALT
from game.mayday.view import MaydayView, Table
from game.session.log import Players
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import cabin, layout
from scenes.mayday.board.layout import Mat
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    Art,
    Child,
    Column,
    Label,
    Moving,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Stack,
    Title,
    Travel,
)
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, staggered
from scenes.ui.sizes import EDGE_XL, ROUND_XL, TEXT_L, TITLE_XL
from scenes.ui.theme import AMBER, CABIN, CREAM, Shadow

_VETERAN = 98
_FIRST_VETERAN = 250


def in_motion(context: ScreenContext[MaydayView]) -> Child:
    """Make what the event being shown flips, shakes or throws."""
    table = context.view.table
    mats = layout.cabin(table.size)
    match context.event:
        case ev.Dealt(first):
            return Moving(lambda: Stack(_deal_identities(table, context.t), _deal_veterans(table, first, context.t)))
        case ev.PhaseBegan(phase):
            return Moving(lambda: _sliding_banner(table, phase, context.t))
        case ev.Claimed(tile):
            return Moving(lambda: _landing_tile(table, context.players, tile, context.t))
        case ev.Promoted(promoted, status):
            return Moving(lambda: Stack(*(_award(mats[seat], status, context.t) for seat in promoted)))
        case ev.Dropped(dropped):
            return Moving(lambda: Stack(*(_award(mats[seat], "out", context.t) for seat in dropped)))
        case ev.Admitted(seat):
            return Moving(lambda: _admission(mats[seat], context.player(seat), context.t))
    return None


def skirmish(context: ScreenContext[MaydayView], card: Child) -> Child:
    """Bring the skirmish card from its last holder, if it is being passed on."""
    match context.event:
        case ev.Dealt():
            return None
        case ev.SkirmishBegan(holder) if card:
            start = layout.skirmish_place(context.view.table.size, context.before.table.holder or holder)
            before = pieces.skirmish_card().keyed("skirmish").at(start)
            return Travel(before, card, lambda: context.t, lift=50, swing=12)
    return card


def eye(context: ScreenContext[MaydayView], table: Table, look: Look) -> Node:
    """Make the looker's eye, which comes from whoever calls the look and goes on to the card that is picked."""

    def at(box: Box) -> Node:
        return (
            pieces.eye(context.player(look.looker).portrait).shows(facts.looker(table, context.players, look)).at(box)
        )

    place = layout.eye(table.size, look)
    match context.event:
        case ev.LookCalled(_, asker):
            caller = layout.cabin(table.size)[asker or look.target].portrait
            return Travel(at(Box.around(caller.centre, place.w)), at(place), lambda: context.t, lift=40)
        case ev.Picked():
            return Travel(at(layout.eye(table.size, look._replace(position=None))), at(place), lambda: context.t)
    return at(place)


def _spin(along: float) -> Pose:
    """Turn a flying card in steps of five degrees, so that cards in one frame share their poses."""
    return Pose(25 * hump(along) // 5 * 5)


def _deal_identities(table: Table, t: float) -> Node:
    places = [mat.card(position) for mat in layout.cabin(table.size).values() for position in mat.order]
    riffle = 70 * shake(span(t, 0, IDENTITIES_DEALT[0]), 2)
    cards = []
    for index, place in enumerate(places):
        along = staggered(span(t, *IDENTITIES_DEALT), index, len(places), share=0.2)
        pile = layout.AISLE.moved((index % 2 - 0.5) * riffle, -index / 3)
        box = layout.card_box(glide(pile.centre, place.centre, along), place.h)
        cards.append(pieces.identity(None, Shadow.SMALL).posed(_spin(along)).at(box))
    return Stack(*reversed(cards))


def _deal_veterans(table: Table, first: Seat, t: float) -> Child:
    """Deal everyone a veteran card. As in the box, only whoever drew the skirmish turns theirs."""
    if t < VETERANS_DEALT[0]:
        return None
    turning = span(t, *FIRST_TURNS)
    cards = []
    for index, seat in enumerate(table.seats):
        along = staggered(span(t, *VETERANS_DEALT), index, table.size, share=0.4)
        centre = glide(layout.AISLE.centre, layout.tab(table.size, seat).centre, along)
        if seat != first or not turning:
            cards.append(pieces.veteran().posed(_spin(along)).at(layout.card_box(centre, _VETERAN)))
    if turning:
        squeeze, turned = flip(turning)
        centre = glide(layout.tab(table.size, first).centre, layout.cabin(table.size)[first].box.centre, turning)
        pose = Pose(zoom=mix(_VETERAN / _FIRST_VETERAN, 1, ease(turning)), squeeze=squeeze)
        cards.append(pieces.veteran(turned, Shadow.CARD).posed(pose).at(layout.card_box(centre, _FIRST_VETERAN)))
    return Stack(*cards)


def _sliding_banner(table: Table, phase: Phase, t: float) -> Node:
    away = 1 - ease_out(span(t, 0, 0.15)) + ease(span(t, 0.9, 1))
    banner = Piece(_banner, phase, log.aim(table, phase)).shadowed(Shadow.CARD)
    return banner.moved(0, -layout.BANNER.h * away).at(layout.BANNER)


def _banner(phase: Phase, aim: Phrase) -> Node:
    title = Title(Phrase("mayday.log.phase", phase=words.phase(phase)), TITLE_XL, AMBER)
    card = Art(f"mayday/status-{EARNED.get(phase, 'access')}").shaped(pieces.CARD)
    row = Row(card, Column(title, Label(aim, TEXT_L, CREAM), justify=CENTRE).grow(), gap=26)
    return Panel(row.margin(26, 12), fill=CABIN, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_XL)


def _landing_tile(table: Table, players: Players, tile: Tile, t: float) -> Node:
    mats = layout.cabin(table.size)
    count = len(table.tiles_on(tile.target, tile.position))
    end = mats[tile.target].tile(tile.position, count - 1, count)
    along = span(t, 0, 0.78)
    centre = glide(mats[tile.looker].portrait.centre, end.centre, along, lift=70)
    pose = Pose(10 * hump(along), 1 + 0.9 * hump(along) + 0.12 * hump(span(t, 0.78, 1)))
    return pieces.tile(players[tile.looker - 1].portrait, tile.claim).posed(pose).at(Box.around(centre, end.w, end.h))


def _award(mat: Mat, status: str, t: float) -> Node:
    leaving = ease(span(t, 0.7, 1))
    centre = glide(mat.box.centre, (mat.status.x + 24, mat.status.cy), leaving)
    zoom = mix(overshoot(span(t, 0, 0.25)), 0.11, leaving)
    return pieces.status_card(status).posed(Pose(zoom=zoom)).at(layout.card_box(centre, pieces.STATUS_CARD))


def _admission(mat: Mat, player: Player, t: float) -> Node:
    """Hand a player the card of access, and then walk them to the door."""
    if t < 0.6:
        return _award(mat, "access", span(t, 0, 0.6))
    before = cabin.at_door(player).at(mat.portrait)
    return Travel(before, cabin.at_door(player).at(layout.DOOR), lambda: span(t, 0.6, 1), lift=60)
