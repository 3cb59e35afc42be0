"""The large faces, tiles and stamps that close-ups and private screens share."""

from dataclasses import replace

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.text import words
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.close_ups.layout import CLAIM_TYPE, NAME_TYPE
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    PILL,
    Art,
    Caption,
    Node,
    Panel,
    Picture,
    Piece,
    Pose,
    Responsive,
    Row,
    Title,
)
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_S, ROUND_S, TEXT_SOFA
from scenes.ui.theme import CABIN, CREW, CRIMSON, INK, PAPER, Colour, Shadow

# A claim's fill, and the colour of its words.
CLAIM_COLOURS: dict[Team, tuple[Colour, Colour]] = {Team.HONEST: (PAPER, CABIN), Team.INFILTRATOR: (INK, pieces.PEACH)}
_ROOM_FOR_A_NAME = 5.2
_ROOM_FOR_A_VERB = 8.5


def plated_face(player: Player, mood: str | None = None) -> Picture:
    """Make a face that stands over its name plate. A bot's sign is on the plate, which would cover it here."""
    return pieces.face(replace(player, bot=None), mood)


def lookers_face(player: Player) -> Node:
    """Make a face for a tile, where a bot's sign would hide half of it."""
    return portrait(replace(player, bot=None))


def name_plate(player: Player, size: float = NAME_TYPE) -> Node:
    livery = CREW[player.portrait]
    sign = Art(f"crew/emblem-{player.portrait}", livery.text).square(size * 0.8)
    robot = Art("icon/robot", livery.text).square(size * 0.8) if player.bot and not player.rival else None
    row = Row(sign, Title(player.name, size, livery.text), robot, gap=10, justify=CENTRE).margin(size * 0.5, 2)
    return Panel(row, fill=livery.fill, radius=PILL, edge=PAPER, edge_width=EDGE_M, shadow=Shadow.CARD).centred()


def claim(looker: Player, said: Team, size: float = CLAIM_TYPE) -> Picture:
    """Make a tile as its looker's face and a claim in words."""
    return Piece(_claim, looker, said, size).shadowed(Shadow.SMALL)


def _claim(looker: Player, said: Team, size: float) -> Node:
    fill, colour = CLAIM_COLOURS[said]

    def sized(box: Box) -> Node:
        told = _said(_opening(looker, box.w / box.h), said, size)
        row = Row(lookers_face(looker), told.grow(), gap=6).margin(3, 3, right=box.h / 4)
        return Panel(row, fill=fill, radius=PILL, edge=colour if said is Team.INFILTRATOR else None, edge_width=EDGE_S)

    return Responsive(sized)


def _opening(looker: Player, length: float) -> Phrase | None:
    """Name the looker as fully as there is room for, on a tile that many times as long as it is high."""
    if length < _ROOM_FOR_A_NAME:
        return None
    return Phrase(f"mayday.close_up.{'says' if length > _ROOM_FOR_A_VERB else 'says_briefly'}", name=looker.name)


def _said(opening: Phrase | None, said: Team, size: float) -> Node:
    """Quote a claim, so that it is not read as its looker's own team."""
    _, colour = CLAIM_COLOURS[said]
    quoted = Phrase("mayday.close_up.quoted", face=words.team(said)) if opening else words.team(said)
    name = Title(opening, size, colour, grows=False) if opening else None
    return Row(name, Title(quoted, size, colour, grows=False), gap=size / 6, justify=CENTRE)


def new_word() -> Node:
    """Make the word for the newest tile, to lie on amber."""
    return Title(Phrase("mayday.close_up.new"), TEXT_SOFA, INK, align="centre", grows=False)


def liar_stamp(size: float) -> Picture:
    return Piece(_stamp, size).shadowed(Shadow.CARD).posed(Pose(5)).sized(size * 4.6, size * 1.5)


def _stamp(size: float) -> Node:
    word = Caption(Phrase("mayday.close_up.liar"), size, PAPER, icon="icon/mask", grows=False)
    return Panel(word.margin(8, 0), fill=CRIMSON, radius=ROUND_S, edge=PAPER, edge_width=min(EDGE_L, size / 12))
