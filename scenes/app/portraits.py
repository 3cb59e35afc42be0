"""How a player is pictured."""

from game.core.setup import Player
from scenes.ui import art
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import CREW, NIGHT, PAPER, Shadow

MOODS = ("calm", "shocked", "angry", "smug", "glad", "hurt", "sad", "sheepish")


def portrait(
    ui: Canvas, player: Player, box: Box, badge: str | None = None, *, costume: str | None = None, mood: str = "calm"
) -> None:
    """Draw the player's face, ringed in their colour. A bot also wears a robot.

    `badge` is a round piece of art to pin on it, and `mood` is one of MOODS. `costume` replaces the airline uniform
    with two pieces of a game's art, COSTUME-clothes and COSTUME-headgear.
    """
    ui.pill(box, CREW[player.portrait].fill, shadow=Shadow.SMALL)
    inside = box.inset(box.w * 0.04)
    if costume or mood != "calm":
        ui.piece(_draw_layers, inside, player.portrait, costume, mood)
    else:
        ui.art(f"crew/{player.portrait}", inside)
    pin = max(26, box.w * 0.34)
    if badge:
        ui.art(badge, Box(box.right - pin * 1.05, box.bottom - pin * 1.15, pin * 1.2, pin * 1.2))
    if player.bot:
        disc = Box(box.x - 2, box.bottom - pin + 2, pin, pin)
        ui.pill(disc, NIGHT, edge=PAPER)
        ui.art("icon/robot", disc.inset(pin * 0.19), PAPER)


def emblem(ui: Canvas, player: Player, box: Box, ring: bool = True) -> None:
    """Draw the player's sign on a disc of their colour, so that colour is never the only signal."""
    livery = CREW[player.portrait]
    ui.pill(box, livery.fill, edge=PAPER if ring else None, width=max(2, box.w / 20))
    ui.art(f"crew/emblem-{player.portrait}", box.inset(box.w * 0.2), livery.text)


def face_layers(colour: str, costume: str | None, mood: str) -> list[str]:
    """List the art that makes up a face, from back to front.

    Layers share one view box. They declare an icon's size, so that each is rasterised at the size it is shown and
    no large master of it is kept.
    """
    own = f"face/{colour}"

    def if_drawn(name: str) -> list[str]:
        return [name] if name in art.in_folder("face") else []

    return [
        f"{own}-back",
        f"{costume}-clothes" if costume else f"{own}-uniform",
        f"{own}-head",
        *([f"{costume}-headgear"] if costume else if_drawn(f"{own}-cap")),
        f"{own}-calm" if mood == "calm" else f"face/mood-{mood}",
        *if_drawn(f"{own}-front"),  # Glasses, or a moustache.
    ]


def _draw_layers(ui: Canvas, box: Box, colour: str, costume: str | None, mood: str) -> None:
    for name in face_layers(colour, costume, mood):
        ui.art(name, box)
