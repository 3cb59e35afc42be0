"""The cockpit's choices: whoever entered last, and everyone outside with what has been claimed of their cards."""

from functools import partial

from game.core.model import Seat
from game.core.setup import Player
from game.mayday import events as ev
from game.mayday.pieces import Position, Team, Tile
from game.mayday.text import facts, reactions, recent, words
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, END, PILL, START, Art, Child, Column, Grid, Node, Panel, Piece, Row, Stack, Title
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_S, ROUND_S, ROUND_XL, TEXT_L
from scenes.ui.theme import AMBER, AQUA, CORAL, CREAM, CREW, INK, NIGHT, UMBER, Shadow, faded

_ABREAST = 4
_WIDEST = 420
_GAP = 18


def close_up(stage: Stage) -> Node:
    outside = stage.table.outside
    places = zip(outside, _places(len(outside)), strict=True)
    return stage.frame(
        stage.subject(stage.table.cockpit[-1]),
        aboard(stage).at(layout.FOOT),
        *(_candidate(stage, seat, place).at(place) for seat, place in places),
    )


def aboard(stage: Stage) -> Node:
    """Make the cockpit's places, with the faces of those who have taken them."""
    table = stage.table

    def place(number: int) -> Node:
        if number <= len(table.cockpit):
            return portrait(stage.context.player(table.cockpit[number - 1]))
        return Panel(Art("mayday/key").margin(14), fill=faded(NIGHT, 0.5), radius=PILL, edge=AQUA, dashed=True)

    places = (place(number).square(78).keyed(f"cockpit.{number}") for number in range(1, table.counts.honest + 1))
    fact = facts.aboard(table)
    count = Title(fact.text, 36, CREAM, align="centre", grows=False).shows(fact)
    return Column(count.sized(h=46), Row(*places, gap=10, justify=CENTRE), gap=4)


def _places(count: int) -> list[Box]:
    area = layout.EVIDENCE.trimmed(left=-14, top=8)
    if count <= _ABREAST:
        return area.spread(count, min(_WIDEST, area.columns(count, _GAP)[0].w), _GAP)
    upper, lower = area.rows(2, _GAP)
    first = upper.columns((count + 1) // 2, _GAP)
    return first + lower.spread(count - len(first), first[0].w, _GAP)


def _candidate(stage: Stage, seat: Seat, place: Box) -> Node:
    player = stage.context.player(seat)
    tall = place.h > layout.EVIDENCE.h / 2
    piles = (_pile(stage, seat, position, tall) for position in words.across(stage.table, seat))
    cards = Grid(*piles, columns=1 if tall else 3, gap=5)
    inside = Column(_head(stage, seat, tall), cards.margin(9, 0, bottom=9).grow(), gap=6)
    edge = CREW[player.portrait].fill
    mat = Panel(inside, fill=CREAM, radius=ROUND_XL, edge=edge, edge_width=EDGE_M, shadow=Shadow.CARD)
    choices = stage.controls.choices if stage.controls else None
    choice = choices.seat_choice(seat, partial(_offered, stage, seat)) if choices and choices.picks_seats else None
    return Stack(mat, choice).keyed(f"player.{seat}")


def _head(stage: Stage, seat: Seat, tall: bool) -> Node:
    player = stage.context.player(seat)
    livery = CREW[player.portrait]
    note: Node
    if any(tile.looker == seat for tile in stage.lies):
        note = parts.liar_stamp(TEXT_L).aligned(START)
    else:
        left = facts.tiles_left(stage.table, stage.players, seat)
        note = Title(left.text, TEXT_L, livery.text, grows=False).shows(left)
    name = Title(player.name, 44 if tall else 40, livery.text, grows=False)
    told = Column(name.at_most(h=58 if tall else 48), note, justify=CENTRE)
    row = Row(parts.face(player, stage.moods.get(seat)), told.grow(), gap=6).margin(6, 2)
    return Panel(row, fill=livery.fill, radius=(ROUND_XL, ROUND_XL, 0, 0)).sized(h=136 if tall else 96)


def _pile(stage: Stage, seat: Seat, position: Position, tall: bool) -> Node:
    """Make one card's tiles: in words beside the card if there is room, and else as faces and wings."""
    tiles = stage.table.tiles_on(seat, position)
    laid = [_tile(stage, tile, worded=tall and len(tiles) <= 3) for tile in tiles]
    inside: Node
    if tall:
        pile = Column(*(tile.sized(h=54).grow() for tile in laid), gap=3, justify=CENTRE)
        if len(tiles) > 3:
            pile = Column(Grid(*laid, columns=2, gap=3).grow())
        inside = Row(pieces.identity(None, Shadow.SMALL).sized(48), pile.grow(), gap=6)
    else:
        inside = Grid(*laid, columns=1, rows=3, gap=3)
    clashing = stage.snapshot.memory_aids and any(
        tile in clash for clash in reactions.clashing(stage.table) for tile in tiles
    )
    slot = Panel(
        inside.margin(4), fill=pieces.SLOT, radius=ROUND_S, edge=CORAL if clashing else None, edge_width=EDGE_M
    )
    spark = Art("mayday/spark").square(34).aligned(START if tall else END, START).moved(-6 if tall else 10, -10)
    pile_of_card = Stack(slot, spark if clashing else None)
    return pile_of_card.shows(facts.card(stage.table, stage.players, seat, position)).keyed(f"tiles.{seat}.{position}")


def _tile(stage: Stage, tile: Tile, worded: bool) -> Node:
    looker = stage.context.player(tile.looker)
    claim = Piece(_worded if worded else _winged, looker, tile.claim)
    new = recent.latest(stage.view) == ev.Claimed(tile)
    ring = Panel(radius=PILL, edge=AMBER, edge_width=EDGE_L).margin(-4) if new else None
    return Stack(ring, claim, pieces.lie_mark() if tile in stage.lies else None)


def _worded(looker: Player, said: Team) -> Node:
    fill, colour = parts.CLAIM_COLOURS[said]
    word = Title(words.team(said), 36, colour, align="centre", grows=False)
    return Panel(Row(portrait(looker), word.grow(), gap=4).margin(2, 2, right=10), fill=fill, radius=PILL, edge=UMBER)


def _winged(looker: Player, said: Team) -> Node:
    fill, _ = parts.CLAIM_COLOURS[said]
    row = Row(portrait(looker), Art(f"mayday/wings-{said}").grow()).margin(1, 1, right=3)
    return Panel(row, fill=fill, radius=PILL, edge=INK, edge_width=1)


def _offered(stage: Stage, seat: Seat, lit: bool) -> Child:
    assert stage.controls
    label = stage.controls.choices.seat_tag(seat, 36)
    if not lit and not label:
        return Panel(radius=ROUND_XL + 7, edge=AMBER, edge_width=EDGE_S, dashed=True).margin(-7)
    return Stack(pieces.ring(ROUND_XL, 8), label and label.covering().aligned(y=END).moved(0, 14))
