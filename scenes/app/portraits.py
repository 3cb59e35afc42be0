"""How a player is pictured."""

from game.core.setup import Player
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import CREW, NIGHT, PAPER, Shadow


def portrait(ui: Canvas, player: Player, box: Box, badge: str | None = None) -> None:
    """Ringed in the player's colour. `badge` is a round piece of art to pin on it; a bot also wears a robot."""
    ui.pill(box, CREW[player.portrait].fill, shadow=Shadow.SMALL)
    ui.art(f"crew/{player.portrait}", box.inset(box.w * 0.04))
    pin = max(26, box.w * 0.34)
    if badge:
        ui.art(badge, Box(box.right - pin * 1.05, box.bottom - pin * 1.15, pin * 1.2, pin * 1.2))
    if player.bot:
        disc = Box(box.x - 2, box.bottom - pin + 2, pin, pin)
        ui.pill(disc, NIGHT, edge=PAPER)
        ui.art("icon/robot", disc.inset(pin * 0.19), PAPER)


def emblem(ui: Canvas, player: Player, box: Box, ring: bool = True) -> None:
    """The player's sign on a disc of their colour, so that colour is never the only signal."""
    livery = CREW[player.portrait]
    ui.pill(box, livery.fill, edge=PAPER if ring else None, width=max(2, box.w / 20))
    ui.art(f"crew/emblem-{player.portrait}", box.inset(box.w * 0.2), livery.text)
