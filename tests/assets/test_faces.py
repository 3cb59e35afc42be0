"""Faces are put together from layers: every person, in every costume and mood."""

from functools import cache
from itertools import product

import pygame
import pytest

from game.core.setup import PORTRAITS, Player
from game.getaway.rivals.cast import RIVALS
from scenes.app.parts.faces import MOODS, face_layers, portrait
from scenes.ui.art import masters, sprites
from scenes.ui.art.sprite_cache import SpriteCache
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box, Viewport
from scenes.ui.input.controls import Attention
from tests.assets.test_art import ART

COSTUMES = (None, "getaway/criminal", "getaway/negotiator")
SEAT = Box(0, 0, 90, 90)
CACHE = SpriteCache(Viewport((1920, 1080), 1, 0, 0))


def painted(draw):
    ui = Canvas(CACHE, "en", Attention())
    draw(ui)
    surface = pygame.Surface((90, 90), 0, 32)
    sprites.paint(surface, ui.blits())
    return surface


@cache
def face(colour, costume, mood):
    return painted(lambda ui: portrait(Player("", colour), costume=costume, mood=mood).place(ui, SEAT))


def differing_pixels(one, other):
    return 90 * 90 - pygame.transform.threshold(None, one, None, (40, 40, 40), None, 0, other)


def test_every_layer_is_used_and_shares_the_portraits_view_box():
    used = {name for look in product((*PORTRAITS, *RIVALS), COSTUMES, MOODS) for name in face_layers(*look)}
    assert used >= set(masters.in_folder("face"))
    for name in used:
        assert 'width="64" height="64" viewBox="-108 -108 216 216"' in (ART / f"{name}.svg").read_text("utf-8")


@pytest.mark.parametrize("colour", PORTRAITS)
def test_moods_and_costumes_can_be_told_apart_at_the_size_of_a_seat(colour):
    faces = {look: face(colour, *look) for look in product(COSTUMES, MOODS)}
    for one, other in product(faces, faces):
        assert one == other or differing_pixels(faces[one], faces[other]) > 120, (one, other)


@pytest.mark.parametrize("colour", PORTRAITS)
def test_layers_add_up_to_the_whole_portrait(colour):
    layered = painted(lambda ui: [ui.art(name, SEAT) for name in face_layers(colour, None, "calm")])
    whole = painted(lambda ui: ui.art(f"crew/{colour}", SEAT))
    assert differing_pixels(layered, whole) < 120
