"""A player's three cards, large, with what has been claimed of each. Tiles that clash are wired together."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import Position, Team, Tile
from game.mayday.text import facts, reactions, recent, timing, words
from game.mayday.text.shots import Shot
from game.mayday.view import Step
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Art,
    Child,
    FirstFit,
    Kept,
    Node,
    Panel,
    Piece,
    Row,
    Stack,
    StandIn,
    Title,
    Travel,
)
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, ROUND_XL, TEXT_SOFA
from scenes.ui.theme import AMBER, CORAL, CREAM, CRIMSON, NIGHT, PAPER, Shadow, faded

_WIRE = 10
_SPARK = 54
_EYE = 84


def cards(stage: Stage, seat: Seat, area: Box = layout.EVIDENCE) -> Node:
    columns = dict(zip(words.across(stage.table, seat), area.columns(3, layout.GUTTER), strict=True))
    places: dict[Tile, Box] = {}
    for position, column in columns.items():
        places |= tile_places(stage, seat, position, column)
    piles = {column: _count(stage, seat, position) for position, column in columns.items()}
    clashes = _clashes(stage, places)
    pairs = [pair for clash in clashes for pair in pairwise(sorted(places[tile] for tile in clash))]
    # Tiles whose words agree need a reason why they cannot all be true.
    alike = next((clash[0].claim for clash in clashes if len({tile.claim for tile in clash}) == 1), None)
    return Stack(
        *(_card(stage, seat, position, column) for position, column in columns.items()),
        *(leg for pair in pairs for leg in _wire(*pair)),
        *(pile(stage, seat, position, column) for position, column in columns.items()),
        *_sparks(pairs),
        Piece(_why, alike).at(layout.under_the_tiles(piles)) if alike else None,
    )


def tile_places(stage: Stage, seat: Seat, position: Position, column: Box) -> dict[Tile, Box]:
    """Place a card's tiles, with any that is still on its way."""
    tiles = stage.snapshot.view.table.tiles_on(seat, position)
    count = _count(stage, seat, position)
    return {tile: layout.tile(column, index, count) for index, tile in enumerate(tiles)}


def pile(stage: Stage, seat: Seat, position: Position, column: Box) -> Node:
    """Make a card's tiles, and an empty one for a look that is under way."""
    places = tile_places(stage, seat, position, column)
    count = _count(stage, seat, position)
    whole = layout.tile(column, 0, count).joined(layout.tile(column, max(0, count - 1), count))
    tiles = Stack(
        *(_tile(stage, tile, place) for tile, place in places.items()),
        _awaited(stage).at(layout.tile(column, count - 1, count)) if _being_seen(stage, seat, position) else None,
    )
    tiles.shows(facts.card(stage.table, stage.players, seat, position))
    return tiles.keyed(f"tiles.{seat}.{position}").at(whole)


def identity(stage: Stage, seat: Seat, position: Position) -> Node:
    return pieces.identity(stage.card_face(seat, position)).keyed(pieces.card_key(seat, position))


def _count(stage: Stage, seat: Seat, position: Position) -> int:
    """Count the places under a card. The newest tile's tab takes one, as does a look that is under way."""
    tiles = stage.snapshot.view.table.tiles_on(seat, position)
    return len(tiles) + (_being_seen(stage, seat, position) or _new_tile(stage) in tiles)


def _being_seen(stage: Stage, seat: Seat, position: Position) -> bool:
    look = stage.snapshot.view.table.look
    return bool(look and (look.target, look.position) == (seat, position))


def _card(stage: Stage, seat: Seat, position: Position, column: Box) -> Node:
    box = layout.card(column)
    place = words.place(stage.table, stage.players, seat, position)
    if stage.controls and stage.controls.choices.step is Step.LOOK:
        look = partial(_offered, stage, identity(stage, seat, position).at(box), box)
        return Stack(_caption(place, column), stage.controls.choices.card_choice(position, look).at(box.inset(-10, -6)))
    card = Kept(_captioned, pieces.card_key(seat, position), stage.card_face(seat, position), place, column)
    return Stack(card, _eye(stage, box) if _being_seen(stage, seat, position) else None)


def _captioned(key: str, face: Team | None, place: Phrase, column: Box) -> Node:
    return Stack(_caption(place, column), pieces.identity(face).keyed(key).at(layout.card(column)))


def _caption(place: Phrase, column: Box) -> Node:
    return Title(place, TEXT_SOFA, CREAM, align="centre").margin(bottom=8).at(layout.caption(column))


def _offered(stage: Stage, card: Node, box: Box, chosen: bool, lit: bool) -> Node:
    fill = faded(AMBER, 1 if chosen else 0.7 if lit else 0.2)
    glow = Panel(fill=fill, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_M, dashed=not (chosen or lit))
    return Stack(glow.margin(-4, -2), card, _eye(stage, box) if chosen else None)


def _eye(stage: Stage, card: Box) -> Child:
    look = stage.snapshot.view.table.look
    if not look:
        return None
    return pieces.eye(stage.context.player(look.looker).portrait).at(Box.around((card.right, card.y + 48), _EYE))


def _awaited(stage: Stage) -> Node:
    look = stage.snapshot.view.table.look
    assert look
    looker = stage.context.player(look.looker)
    text = Title(Phrase("mayday.close_up.looking", name=looker.name), layout.CLAIM_TYPE, CREAM, grows=False)
    row = Row(parts.lookers_face(looker), Row(text, justify=CENTRE).grow(), gap=6).margin(3, 3, right=14)
    gap = Panel(row, fill=faded(NIGHT, 0.85), radius=PILL, edge=AMBER, edge_width=EDGE_S, dashed=True)
    return gap.shows(facts.looker(stage.snapshot.view.table, stage.players, look))


def _tile(stage: Stage, tile: Tile, place: Box) -> Node:
    looker = stage.context.player(tile.looker)
    claim = parts.claim(looker, tile.claim).keyed(pieces.tile_key(tile)).at(place)
    if stage.withheld and stage.context.event == ev.Claimed(tile):
        start = StandIn(pieces.tile_key(tile)).at(stage.crew_face(tile.looker).inset(0, 34))
        return Travel(start, claim, stage.between(0, timing.TILE_LANDS), lift=120)
    if stage.context.switching:  # Its marks wait for it to arrive.
        return claim
    clashes = reactions.clashing(stage.table) if stage.snapshot.memory_aids else ()
    ring: Child = None
    if tile == _new_tile(stage):
        tab = Panel(parts.new_word().margin(top=4), fill=AMBER, radius=(0, 0, ROUND_L, ROUND_L)).keyed("newest")
        ring = Stack(Panel(fill=AMBER, radius=PILL).at(place.inset(-7)), tab.at(layout.new_tab(place)))
    elif any(tile in clash for clash in clashes):
        ring = Panel(fill=CORAL, radius=PILL).at(place.inset(-5))
    lie = pieces.lie_badge().at(Box.around((place.right - 14, place.y + 12), 48)) if tile in stage.lies else None
    return Stack(ring, claim, lie)


def _new_tile(stage: Stage) -> Tile | None:
    view = stage.snapshot.view
    return view.table.tiles[-1] if isinstance(recent.latest(view), ev.Claimed) and stage.shot is Shot.TRIAL else None


def _clashes(stage: Stage, places: dict[Tile, Box]) -> list[tuple[Tile, ...]]:
    if not stage.snapshot.memory_aids or stage.context.switching:
        return []
    return [clash for clash in reactions.clashing(stage.table) if clash[0] in places]


def _why(claim: Team) -> Node:
    line = partial(Title, size=TEXT_SOFA, colour=PAPER, align="centre", grows=False)
    plate = partial(Panel, fill=CRIMSON, radius=ROUND_XL, edge=PAPER, edge_width=EDGE_S)
    whole = line(Phrase("mayday.close_up.three_alike", face=words.team(claim)))
    wide = plate(Row(Art("mayday/spark").square(44), whole, gap=10).margin(10, 0, right=26)).sized(h=58)
    narrow = plate(line(Phrase("mayday.close_up.never_alike"), lines=2).margin(16, 3)).at_least(h=58)
    return FirstFit(wide.aligned(CENTRE, START), narrow.aligned(CENTRE, START), across_only=True)


def _wire(one: Box, other: Box) -> Iterator[Node]:
    """Join two tiles through the gutter before the second."""
    x = other.x - layout.GUTTER / 2
    for start, end in pairwise((one.centre, (x, one.cy), (x, other.cy), other.centre)):
        yield Panel(fill=CORAL, radius=PILL).at(Box.around(start, _WIRE).joined(Box.around(end, _WIRE)))


def _sparks(pairs: list[tuple[Box, Box]]) -> list[Node]:
    """Put a spark half way along each wire. Wires that run together share one."""
    places: list[Box] = []
    for one, other in pairs:
        place = Box.around((other.x - layout.GUTTER / 2, (one.cy + other.cy) / 2), _SPARK)
        if not any(map(place.overlaps, places)):
            places.append(place)
    return [Art("mayday/spark").shadowed(Shadow.SMALL).keyed("clash").at(place) for place in places]
