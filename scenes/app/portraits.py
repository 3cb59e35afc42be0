"""Faces for the drawing that has yet to become a tree."""

from game.core.setup import Player
from scenes.app.parts import faces
from scenes.app.parts.faces import MOODS as MOODS
from scenes.app.parts.faces import face_layers as face_layers
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box


def portrait(
    ui: Canvas, player: Player, box: Box, badge: str | None = None, *, costume: str | None = None, mood: str = "calm"
) -> None:
    faces.portrait(player, badge=badge, costume=costume, mood=mood).place(ui, box)


def emblem(ui: Canvas, player: Player, box: Box, ring: bool = True) -> None:
    faces.emblem(player, ring).place(ui, box)
