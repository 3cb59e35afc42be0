"""How a player is pictured."""

from assets.phrases import Phrase
from game.core.setup import Player
from scenes.ui.art import masters
from scenes.ui.layout import END, PILL, START, Art, Kept, Node, Panel, Piece, Responsive, Stack, Title
from scenes.ui.theme import AMBER, CREW, INK, NIGHT, PAPER, SAND, Shadow
from scenes.ui.widgets import disc

MOODS = ("calm", "shocked", "angry", "smug", "glad", "hurt", "sad", "sheepish")
_SMALLEST_PIN = 26
_LARGEST_PIN = 84
_PIN = 0.34  # Of the face's width.


def portrait(player: Player, *, badge: str | None = None, costume: str | None = None, mood: str = "calm") -> Node:
    """Make the player's face, ringed in their colour, as large as its cell allows. A nameless bot also wears a robot.

    `badge` is a round piece of art to pin on it, and `mood` is one of MOODS. `costume` replaces the airline uniform
    with two pieces of a game's art, COSTUME-clothes and COSTUME-headgear.
    """
    return Kept(_portrait, player, badge, costume, mood).square()


def _portrait(player: Player, badge: str | None, costume: str | None, mood: str) -> Node:
    plain = not costume and mood == "calm" and not player.rival
    face = Art(f"crew/{player.portrait}") if plain else Piece(_layers, player.face, costume, mood)
    nameless = player.bot and not player.rival
    return Panel(
        face.part(0.04, 0.04, 0.92, 0.92),
        Art(badge).part(0.64, 0.61, 0.41, 0.41) if badge else None,
        Responsive(lambda box: _robot(min(max(_SMALLEST_PIN, box.w * _PIN), _LARGEST_PIN))) if nameless else None,
        fill=CREW[player.portrait].fill,
        radius=PILL,
        shadow=Shadow.SMALL,
    )


def emblem(player: Player, ring: bool = True) -> Node:
    """Make the player's sign on a disc of their colour, so that colour is never the only signal."""
    livery = CREW[player.portrait]
    sign = f"crew/emblem-{player.portrait}"
    edge = PAPER if ring else None
    return Responsive(
        lambda box: disc(sign, livery.fill, livery.text, edge=edge, edge_width=max(2, box.w / 20))
    ).square()


def with_trophy(face: Node, won: bool) -> Node:
    trophy = disc("icon/trophy", AMBER, INK, edge=INK).square(30).aligned(END, START).moved(4, -4)
    return Stack(face, trophy if won else None)


def wins_disc(player: Player, side: float, *, leads: bool) -> Node:
    number = Title(str(player.score), side * 0.62, align="centre", grows=False)
    return Panel(number, fill=AMBER if leads else SAND, radius=PILL, edge=NIGHT).square(side)


def stand_in(portrait: str, language: str) -> Player:
    """Make a player with the name that goes with a face, for as long as nobody has typed one."""
    return Player(Phrase(f"set_up.names.{portrait}").say(language), portrait)


def face_layers(who: str, costume: str | None, mood: str) -> list[str]:
    """List the art that makes up a face, from back to front. `who` is a portrait or a rival.

    Layers share one view box. They declare an icon's size, so that each is rasterised at the size it is shown and
    no large master of it is kept.
    """
    own = f"face/{who}"

    def if_drawn(name: str) -> list[str]:
        return [name] if name in masters.in_folder("face") else []

    return [
        f"{own}-back",
        f"{costume}-clothes" if costume else f"{own}-uniform",
        f"{own}-head",
        *([f"{costume}-headgear"] if costume else if_drawn(f"{own}-cap")),
        f"{own}-calm" if mood == "calm" else f"face/mood-{mood}",
        *if_drawn(f"{own}-front"),  # Glasses, or a moustache.
    ]


def _layers(who: str, costume: str | None, mood: str) -> Node:
    return Stack(*map(Art, face_layers(who, costume, mood)))


def _robot(side: float) -> Node:
    return disc("icon/robot", NIGHT, PAPER, edge=PAPER).square(side).aligned(START, END).moved(-2, 2)
