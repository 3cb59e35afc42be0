import pygame
import pytest

from assets import ROOT
from scenes.ui import art, sprites
from scenes.ui.geometry import Viewport
from scenes.ui.rasterising import natural_size
from scenes.ui.sprite_cache import Sprite, SpriteCache

BACKDROPS = sorted(f"{path.parent.name}/{path.stem}" for path in (ROOT / "art").glob("*/backdrop*.svg"))


@pytest.mark.parametrize("name", BACKDROPS)
def test_a_backdrop_made_in_bands_and_layers_looks_like_its_file(name):
    size = 1280, 720
    maker = art.Art(Viewport.fitting(size))
    made = maker.backdrop(name)
    maker.show(name)
    whole = sprites.rasterised((ROOT / "art" / f"{name}.svg").read_text("utf-8"), size).convert(made)
    alike = pygame.mask.from_threshold(made, "black", (8, 8, 8, 255), whole).count()
    assert alike > 0.995 * size[0] * size[1]  # The rasteriser drifts by part of a pixel along a long diagonal.


@pytest.mark.parametrize("name", ["getaway/hotel", "mayday/opening"])
def test_a_large_piece_made_in_bands_looks_like_its_file(name):
    size = Viewport.fitting((1920, 1080)).pixels(*natural_size(name))
    made = art.Art(Viewport.fitting((1920, 1080))).piece(name, size)
    whole = sprites.premultiplied(sprites.rasterised((ROOT / "art" / f"{name}.svg").read_text("utf-8"), size))
    assert pygame.mask.from_threshold(made, "black", (8, 8, 8, 255), whole).count() > 0.995 * size[0] * size[1]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("size", [(320, 180), (150, 700), (900, 100)])
def test_a_backdrop_comes_back_the_same_after_another_has_used_its_surface(size):
    maker, (one, other) = art.Art(Viewport.fitting(size)), BACKDROPS[:2]
    shown = []
    for name in (one, other, one):  # Drawn straight in, then twice by way of a master.
        surface = maker.backdrop(name)
        maker.show(name)
        shown.append(pixels(surface))
    assert shown[0] == shown[2] != shown[1]
    assert maker.backdrop(one) is not maker.backdrop(other)  # Or the compositor would see no change.


def test_a_backdrop_that_was_begun_and_never_shown_leaves_no_trace():
    viewport, (one, other) = Viewport.fitting((330, 190)), BACKDROPS[:2]
    hurried, calm = art.Art(viewport), art.Art(viewport)
    hurried.backdrop(one)
    for maker in (hurried, calm):
        maker.show(other)
    calm.wait()
    assert pixels(hurried.backdrop(other)) == pixels(calm.backdrop(other))


def test_the_sprite_cache_forgets_what_was_used_longest_ago_and_survives_a_giant():
    cache, made = SpriteCache(Viewport.fitting((192, 108))), []

    def use(key, screens=1.2):
        cache.get(key, lambda: made.append(key) or Sprite(sprites.blank((192, round(108 * screens)))))

    for key in "abacab":
        use(key)
    use("giant", 20)
    use("a")
    assert made == ["a", "b", "c", "b", "giant"]
