from random import Random

import pygame

from scenes.ui.art import shapes


def test_a_dashed_outline_leaves_its_inside_clear():
    rng = Random(0)
    for _ in range(300):
        size = rng.randint(40, 200), rng.randint(40, 200)
        corners = (rng.choice((5, 10, 14)),) * 4
        outline = shapes.render(shapes.Shape(size, None, corners, "#FFFFFF", rng.randint(1, 4), True, None, None), 1)
        assert pygame.mask.from_surface(outline, 0).count()
        assert not pygame.mask.from_surface(outline.subsurface(outline.get_rect().inflate(-18, -18)), 0).count(), size
