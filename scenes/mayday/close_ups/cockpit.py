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
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Art,
    Column,
    Grid,
    Node,
    Panel,
    Piece,
    Row,
    Spread,
    Stack,
    Title,
)
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_S, ROUND_XL, TEXT_L
from scenes.ui.theme import AMBER, AQUA, CORAL, CREAM, CREW, NIGHT, UMBER, Shadow, faded

_ABREAST = 4
_WIDEST = 420
_GAP = 18
_BADGE_OUT = 7  # How far past a tile's end a badge is centred, to clear its word.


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
    cards = Grid(*piles, columns=1, gap=4)
    inside = Column(_head(stage, seat, tall), cards.margin(9, 0, bottom=9).grow(), gap=6)
    edge = CREW[player.portrait].fill
    mat = Panel(inside, fill=CREAM, radius=ROUND_XL, edge=edge, edge_width=EDGE_M, shadow=Shadow.CARD)
    choice = None
    if stage.controls and (choices := stage.controls.choices).picks_seats:
        choice = choices.seat_choice(seat, partial(_offered, seat in choices.seats))
    return Stack(mat, choice).keyed(f"player.{seat}")


def _head(stage: Stage, seat: Seat, tall: bool) -> Node:
    player = stage.context.player(seat)
    livery = CREW[player.portrait]
    note: Node
    if stage.controls and (chosen := stage.controls.choices.seat_tag(seat, TEXT_L)):
        note = chosen.aligned(START)
    elif any(tile.looker == seat for tile in stage.lies):
        note = parts.liar_stamp(TEXT_L).aligned(START)
    else:
        left = facts.tiles_left(stage.table, stage.players, seat)
        note = Title(left.text, TEXT_L, livery.text, grows=False).shows(left)
    name = Title(player.name, 44 if tall else 40, livery.text, grows=False)
    told = Column(name.at_most(h=58 if tall else 46), note, justify=CENTRE)
    row = Row(parts.face(player, stage.moods.get(seat)), told.grow(), gap=6).margin(6, 2)
    return Panel(row, fill=livery.fill, radius=(ROUND_XL, ROUND_XL, 0, 0)).sized(h=136 if tall else 88)


def _pile(stage: Stage, seat: Seat, position: Position, tall: bool) -> Node:
    """Make one card's tiles: each claim once, after the faces of all who made it."""
    tiles = stage.table.tiles_on(seat, position)
    sides = [side for team in Team if (side := [tile for tile in tiles if tile.claim is team])]
    claims = [_side(stage, side, worded=tall or len(sides) == 1).grow() for side in sides]
    pile = Column(*(claim.sized(h=54) for claim in claims), gap=3) if tall else Row(*claims, gap=22)
    settled = any(tile in stage.lies for tile in tiles)  # The lie's own badge then marks the clash.
    clashing = len(sides) > 1 and stage.snapshot.memory_aids and not settled
    spark = Art("mayday/spark").keyed(f"badge.{seat}.{position}").square(38)
    spark = spark.pinned(1, 0.5).moved(_BADGE_OUT, 0) if tall else spark.pinned(0.5, 0.5)
    marked = Stack(pile, spark if clashing else None)
    row = Row(pieces.identity(None, Shadow.SMALL).sized(44 if tall else 30), marked.grow(), gap=5)
    slot = Panel(row.margin(3, 2), fill=pieces.SLOT, radius=ROUND_S)
    return slot.shows(facts.card(stage.table, stage.players, seat, position)).keyed(f"tiles.{seat}.{position}")


def _side(stage: Stage, tiles: list[Tile], worded: bool) -> Node:
    lookers = tuple(stage.context.player(tile.looker) for tile in tiles)
    clashes = reactions.clashing(stage.table) if stage.snapshot.memory_aids else ()
    new = recent.latest(stage.view) == ev.Claimed(tiles[-1])
    colour = AMBER if new else CORAL if any(tiles[0] in clash for clash in clashes) else None
    lie = pieces.lie_badge().keyed(f"badge.{tiles[0].target}.{tiles[0].position}.lie").square(34)
    return Stack(
        Panel(fill=colour, radius=PILL).margin(-4) if colour else None,
        Piece(_claim, lookers, tiles[0].claim, worded),
        lie.pinned(1, 0.15).moved(_BADGE_OUT, 0) if tiles[0] in stage.lies else None,
    )


def _claim(lookers: tuple[Player, ...], said: Team, worded: bool) -> Node:
    fill, colour = parts.CLAIM_COLOURS[said]
    faces = Spread(*map(portrait, lookers), justify=START).grow()
    size = 34 if len(lookers) == 1 else 28  # Or a long word would push one face behind the other.
    word = Title(words.team(said), size, colour, grows=False) if worded else Art(f"mayday/wings-{said}").sized(56)
    return Panel(Row(faces, word, gap=4).margin(2, 2, right=16), fill=fill, radius=PILL, edge=UMBER)


def _offered(chosen: bool, lit: bool) -> Node:
    if chosen or lit:
        return pieces.ring(ROUND_XL, 9)
    return Panel(radius=ROUND_XL + 7, edge=AMBER, edge_width=EDGE_S, dashed=True).margin(-7)
