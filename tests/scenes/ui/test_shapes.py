from random import Random

import pygame
import pytest

from scenes.ui.art import shapes, sprites
from scenes.ui.geometry import Box, Viewport
from scenes.ui.theme import Shadow


def test_a_dashed_outline_leaves_its_inside_clear():
    rng = Random(0)
    for _ in range(300):
        size = rng.randint(40, 200), rng.randint(40, 200)
        corners = (rng.choice((5, 10, 14)),) * 4
        outline = shapes.render(shapes.Shape(size, None, corners, "#FFFFFF", rng.randint(1, 4), True, None, None), 1)
        assert pygame.mask.from_surface(outline, 0).count()
        assert not pygame.mask.from_surface(outline.subsurface(outline.get_rect().inflate(-18, -18)), 0).count(), size


@pytest.mark.parametrize("scale", [0.5, 1, 1.37])
def test_a_box_laid_from_slices_is_the_box_drawn_whole(scale):
    rng = Random(1)
    for _ in range(25):
        size = rng.randint(1, 700), rng.randint(1, 500)
        corners = tuple(rng.choices([0, 12, 40, 9999], [3, 3, 3, 1], k=4))
        shape = shapes.Shape(size, "#33669980", corners, "#FFFFFF", 3, shadow=rng.choice([None, *Shadow]))
        slices = shapes.sliced(shape, scale)
        core = shapes.render(slices.core, scale)
        laid = sprites.blank(slices.size)
        for x, y, area in slices.parts:
            laid.blit(core, (x, y), area, sprites.OVER)
        assert laid.get_buffer().raw == shapes.render(shape, scale).get_buffer().raw, shape


@pytest.mark.parametrize("window", [(1920, 1080), (1366, 768), (640, 360)])
@pytest.mark.parametrize(
    ("look", "any_solid"),
    [
        (shapes.Look("#561E39", 22, fade_to="#301020"), True),
        (shapes.Look("#12666C", 40, edge="#FFB238", width=5), True),
        (shapes.Look("#FBF1DA", 26, shadow=Shadow.DEEP), True),
        (shapes.Look("#0D1530EB", 20), False),
        (shapes.Look("#0D1530", 20, edge="#FFFFFF80", width=6), False),
        (shapes.Look(None, 20, edge="#FFB238"), False),
    ],
)
def test_only_slices_that_nothing_shows_through_are_copied(window, look, any_solid):
    viewport = Viewport.fitting(window)
    core, parts = shapes.laid(look, Box(20, 20, 1500, 700), viewport)
    sprite = shapes.render(core, viewport.scale)
    solid = {area for _, area, copied in parts if copied}
    assert bool(solid) is any_solid
    assert all(min(pygame.image.tobytes(sprite.subsurface(area), "RGBA")[3::4]) >= 254 for area in solid)
