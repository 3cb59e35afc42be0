"""The cockpit's choices: whoever entered last, and everyone outside with what has been claimed of their cards."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Position, Team, Tile
from game.mayday.text import facts, reactions, words
from scenes.mayday import pieces
from scenes.mayday.close_ups import claim, crew, layout, parts
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Art,
    Child,
    Column,
    Node,
    Panel,
    Piece,
    Row,
    Stack,
    Title,
)
from scenes.ui.sizes import EDGE_S, ROUND_M, ROUND_S, ROUND_XL, TEXT_SOFA
from scenes.ui.theme import AMBER, AQUA, CREAM, CREW, CRIMSON, INK, NIGHT, PAPER, Shadow, faded
from scenes.ui.widgets import disc

_HEAD = 356  # The width of a candidate's face and name.
_LINE = 38
_LOOKER = 35
_CARD = 36
_HIGH = 78  # A claim on two lines, in any row, so that its sprite outlasts an entry.
_PILED = 76  # Each of two such claims, one above the other.
_ABREAST = 4  # The most claims that fit side by side in a row.
# The widths by which the claims share a row.
_CLAIM = 190
_NAME = 108
_NEW = 92
_ROOM_FOR_NEW = 730
_FRAME = 6


def close_up(stage: Stage) -> Node:
    outside = stage.table.outside
    rows = zip(outside, layout.candidates(len(outside)), strict=True)
    return stage.frame(
        stage.subject(stage.table.cockpit[-1]),
        aboard(stage, pressable=True).at(layout.FOOT),
        *(_candidate(stage, seat, row) for seat, row in rows),
        strip=False,
    )


def face_place(stage: Stage, seat: Seat) -> Box:
    """Find the face of a player who is outside."""
    outside = stage.table.outside
    return layout.candidate_face(layout.candidates(len(outside))[outside.index(seat)])


def aboard(stage: Stage, pressable: bool = False) -> Node:
    """Make the cockpit's places, with the faces of those who have taken them."""
    table = stage.table

    def place(number: int) -> Node:
        if number > len(table.cockpit):
            key = Art("mayday/key").margin(14)
            return Panel(key, fill=faded(NIGHT, 0.5), radius=PILL, edge=AQUA, dashed=True).margin(4)
        seat = table.cockpit[number - 1]
        face = pieces.face(stage.context.player(seat))
        return stage.face_button(seat, face) if pressable else face

    numbers = range(1, table.counts.honest + 1)
    places = (Stack(place(number)).square(pieces.SMALL_FACE).keyed(f"cockpit.{number}") for number in numbers)
    fact = facts.aboard(table)
    count = Title(fact.text, TEXT_SOFA, CREAM, align="centre", grows=False).shows(fact)
    return Column(count.sized(h=layout.FOOT.h - pieces.SMALL_FACE), Row(*places, justify=CENTRE))


def _candidate(stage: Stage, seat: Seat, row: Box) -> Node:
    player = stage.context.player(seat)
    colour = CREW[player.portrait].fill
    head = Panel(_head(stage, seat), fill=colour, radius=(ROUND_XL, 0, 0, ROUND_XL)).sized(_HEAD)
    piles = _piles(stage, seat, row).margin(4, 2, right=10)
    mat = Panel(Row(head, piles.grow()), fill=CREAM, radius=ROUND_XL, shadow=Shadow.CARD)
    face = pieces.face(player, stage.moods.get(seat)).keyed(pieces.face_key(seat))
    choice = None
    if stage.controls and (choices := stage.controls.choices).picks_seats:
        choice = choices.seat_choice(seat, partial(_offered, seat in choices.seats))
    return Stack(
        Stack(mat, choice).keyed(f"player.{seat}").at(row),
        face.at(layout.candidate_face(row)),
        stage.face_button(seat, partial(_magnifier, stage, seat)).at(layout.beside_candidate(row)),
    )


def _magnifier(stage: Stage, seat: Seat, lit: bool) -> Child:
    """Make the way to talk to a candidate or enlarge them, since a press on the row would choose them."""
    if not stage.controls:
        return None
    icon = "icon/speech" if stage.snapshot.may_talk else "mayday/icon-magnifier"
    plain = disc(icon, AMBER if lit else NIGHT, INK if lit else CREAM, edge=CREAM)
    spoke = None if lit else crew.spoke(stage, seat)
    return (spoke.badge() if spoke else plain).margin(9)


def _head(stage: Stage, seat: Seat) -> Node:
    player = stage.context.player(seat)
    colour = CREW[player.portrait].text
    note: Node
    if stage.controls and (chosen := stage.controls.choices.seat_tag(seat, TEXT_SOFA)):
        note = chosen.aligned(START)
    elif lies := [tile for tile in stage.lies if tile.looker == seat]:
        about = Phrase("mayday.close_up.about", target=stage.context.name(lies[0].target), count=len(lies))
        return Piece(_liar, player.name, about).sized(h=2 * _LINE + 6).margin(4, 0, left=pieces.SMALL_FACE + 6)
    else:
        left = Phrase("mayday.close_up.tiles_left", count=stage.table.tiles_left(seat))
        note = Title(left, TEXT_SOFA, colour, grows=False).shows(facts.tiles_left(stage.table, stage.players, seat))
    signs = (sign(stage, seat) for sign in (crew.team, crew.phone, crew.peeks, crew.status))
    name = Title(player.name, TEXT_SOFA, colour, grows=False)
    title = Row(name.grow(), *(sign.badge().square(_LOOKER) for sign in signs if sign), gap=2)
    told = Column(title.sized(h=_LINE), note.at_most(h=_LINE + 2), justify=CENTRE)
    return told.margin(left=pieces.SMALL_FACE + 8, right=6)


def _liar(name: str, about: Phrase) -> Node:
    lines = (Title(text, TEXT_SOFA, PAPER, grows=False) for text in (Phrase("mayday.close_up.lied", name=name), about))
    told = Column(*(line.sized(h=_LINE) for line in lines), justify=CENTRE)
    return Panel(told.margin(8, 0), fill=CRIMSON, radius=ROUND_S, edge=PAPER)


def _piles(stage: Stage, seat: Seat, row: Box) -> Node:
    """Make a candidate's three cards. Opposite claims on one lie side by side, unless the row has too many."""
    cards = {position: _sides(stage, seat, position) for position in words.across(stage.table, seat)}
    count = sum(map(len, cards.values()))
    tall = row.h >= 2 * _PILED + 6
    stacked = tall or count > _ABREAST
    newest = stage.table.tiles[-1]
    # In a full row, its amber frame alone marks the newest tile.
    tagged = tall or sum(_need(side) for sides in cards.values() for side in sides) <= _ROOM_FOR_NEW
    slots = []
    for position, sides in cards.items():
        needs = [_need(side) + _NEW * (tagged and newest in side) for side in sides]
        piled = stacked and len(sides) > 1
        height = _HIGH if not piled else _PILED if tall else _LINE + 2
        chips = [_side(stage, side, two_lines=tall or not piled).sized(h=height) for side in sides]
        for index, side in enumerate(sides):
            if newest in side:
                chips[index] = _newest(chips[index], tagged=tagged, piled=piled)
        pile: Node
        if piled:
            pile = Column(*chips, gap=2, justify=CENTRE)
            width = max(needs) + (0 if tall else _NAME)
        else:
            pile = Row(*(chip.grow(need) for chip, need in zip(chips, needs, strict=True)), gap=3)
            width = sum(needs) or (_CARD if count < _ABREAST else 0)
        slots.append(_slot(stage, seat, position, pile=pile).grow(_CARD + 6 + width))
    return Row(*slots, gap=4)


def _newest(chip: Node, *, tagged: bool, piled: bool) -> Node:
    """Frame the claim that holds the newest tile. The word stands outside it, clear of the names."""
    word = parts.new_word().sized(_NEW)
    frame = Panel(fill=AMBER, radius=ROUND_M).margin(-_FRAME, -2 if piled else -_FRAME).keyed("newest")
    return Stack(frame, Row(word if tagged else None, chip.grow())).aligned(y=CENTRE)


def _sides(stage: Stage, seat: Seat, position: Position) -> list[list[Tile]]:
    """Sort one card's tiles by their claim."""
    tiles = stage.table.tiles_on(seat, position)
    return [side for team in Team if (side := [tile for tile in tiles if tile.claim is team])]


def _need(side: list[Tile]) -> int:
    return max(_CLAIM, _NAME * len(side))


def _slot(stage: Stage, seat: Seat, position: Position, *, pile: Node) -> Node:
    """Put a card before its claims, with the mark of a clash or a lie."""
    tiles = stage.table.tiles_on(seat, position)
    settled = any(tile in stage.lies for tile in tiles)  # The lie's own badge then marks the clash.
    clashing = len({tile.claim for tile in tiles}) > 1 and stage.snapshot.memory_aids and not settled
    spark = Art("mayday/spark").keyed(f"badge.{seat}.{position}").square(40).pinned(0.5, 0.5)
    card = pieces.identity(stage.card_face(seat, position), Shadow.SMALL).keyed(pieces.card_key(seat, position))
    lie = pieces.lie_badge().keyed(f"badge.{seat}.{position}.lie").square(40).pinned(0.5, 0.5)
    marked = Stack(card, spark if clashing else lie if settled else None).sized(_CARD)
    slot = Panel(Row(marked, pile.grow(), gap=3).margin(left=3), fill=pieces.SLOT, radius=ROUND_S)
    return slot.shows(facts.card(stage.table, stage.players, seat, position)).keyed(f"tiles.{seat}.{position}")


def _side(stage: Stage, tiles: list[Tile], two_lines: bool) -> Node:
    lookers = tuple(stage.context.player(tile.looker) for tile in tiles)
    clashes = reactions.clashing(stage.table) if stage.snapshot.memory_aids else ()
    doubted = tiles[0] in stage.lies or any(tiles[0] in clash for clash in clashes)
    said = claim.Claim(lookers, tiles[0].claim, doubted)
    return Piece(claim.on_two_lines if two_lines else claim.on_one_line, said).keyed(pieces.tile_key(tiles[0]))


def _offered(chosen: bool, lit: bool) -> Node:
    if chosen or lit:
        return pieces.ring(ROUND_XL, 7)
    return Panel(radius=ROUND_XL + EDGE_S, edge=AMBER, edge_width=EDGE_S, dashed=True).margin(-EDGE_S)
