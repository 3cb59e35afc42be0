import pygame
import pytest

from assets import ROOT
from scenes.ui import art, sprites
from scenes.ui.geometry import Viewport

BACKDROPS = sorted(f"{path.parent.name}/{path.stem}" for path in (ROOT / "art").glob("*/backdrop*.svg"))


@pytest.mark.parametrize("name", BACKDROPS)
def test_a_backdrop_made_in_bands_and_layers_looks_like_its_file(name):
    size = 1280, 720
    maker = art.Art(Viewport.fitting(size))
    made = maker.backdrop(name)
    maker.wait()
    whole = sprites.rasterised((ROOT / "art" / f"{name}.svg").read_text("utf-8"), size).convert(made)
    alike = pygame.mask.from_threshold(made, "black", (8, 8, 8, 255), whole).count()
    assert alike > 0.995 * size[0] * size[1]  # The rasteriser drifts by part of a pixel along a long diagonal.
