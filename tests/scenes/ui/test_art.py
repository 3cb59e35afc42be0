from xml.etree import ElementTree

import pygame
import pytest

from assets import ROOT, AssetError
from scenes.ui.art import masters, rasterising, sprites
from scenes.ui.art.rasterising import natural_size
from scenes.ui.geometry import Viewport

BACKDROPS = sorted(f"{path.parent.name}/{path.stem}" for path in (ROOT / "art").glob("*/backdrop*.svg"))


@pytest.mark.parametrize("name", BACKDROPS)
def test_a_backdrop_made_in_bands_looks_like_its_file(name):
    size = 1280, 720
    maker = masters.Art(Viewport.fitting(size))
    made = maker.backdrop(name)
    maker.show(name)
    whole = sprites.rasterised((ROOT / "art" / f"{name}.svg").read_text("utf-8"), size).convert(made)
    alike = pygame.mask.from_threshold(made, "black", (8, 8, 8, 255), whole).count()
    assert alike > 0.995 * size[0] * size[1]  # The rasteriser drifts by part of a pixel along a long diagonal.


@pytest.mark.parametrize("name", ["getaway/hotel", "mayday/opening"])
def test_a_large_piece_made_in_bands_looks_like_its_file(name):
    size = Viewport.fitting((1920, 1080)).pixels(*natural_size(name))
    made = masters.Art(Viewport.fitting((1920, 1080))).piece(name, size)
    whole = sprites.premultiplied(sprites.rasterised((ROOT / "art" / f"{name}.svg").read_text("utf-8"), size))
    assert pygame.mask.from_threshold(made, "black", (8, 8, 8, 255), whole).count() > 0.995 * size[0] * size[1]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def own_art(tmp_path, monkeypatch):
    """A folder that takes the place of the shipped art."""
    (tmp_path / "art/own").mkdir(parents=True)
    monkeypatch.setattr(rasterising, "ROOT", tmp_path)
    rasterising._source.cache_clear()
    yield tmp_path / "art/own"
    rasterising._source.cache_clear()


@pytest.mark.parametrize("name", [*BACKDROPS, "getaway/hotel", "icon/eye"])
def test_a_file_with_its_attributes_in_another_order_gives_the_same_picture(name, own_art):
    tree = ElementTree.parse(ROOT / "art" / f"{name}.svg")
    tree.write(own_art / "plain.svg")
    for element in tree.iter():
        element.attrib = dict(reversed(element.attrib.items()))
    tree.write(own_art / "reordered.svg", xml_declaration=True)
    viewport = Viewport.fitting((320, 200))

    def drawn(own):
        if masters.is_backdrop(name):
            return pixels(rasterising.backdrop_band(own, viewport, pygame.Rect((0, 0), viewport.size)))
        return pygame.image.tobytes(rasterising.draw_piece(own, (200, 150)), "RGBA")

    assert drawn("own/reordered") == drawn("own/plain") and len(set(drawn("own/plain"))) > 2


@pytest.mark.parametrize(("text", "cause"), [("<svg", "line 1"), ('<svg width="9" height="9"/>', "viewBox")])
def test_a_damaged_file_is_named_with_its_fault(text, cause, own_art):
    (own_art / "bad.svg").write_text(text)
    with pytest.raises(AssetError, match=f"own/bad.svg: .*{cause}"):
        natural_size("own/bad")


@pytest.mark.parametrize("size", [(320, 180), (150, 700), (900, 100)])
def test_a_backdrop_comes_back_the_same_after_another_has_used_its_surface(size):
    maker, (one, other) = masters.Art(Viewport.fitting(size)), BACKDROPS[:2]
    shown = []
    for name in (one, other, one):
        surface = maker.backdrop(name)
        maker.show(name)
        shown.append(pixels(surface))
    assert shown[0] == shown[2] != shown[1]
    assert maker.backdrop(one) is not maker.backdrop(other)  # Or the compositor would see no change.


def test_a_backdrop_that_was_begun_and_never_shown_leaves_no_trace():
    viewport, (one, other) = Viewport.fitting((330, 190)), BACKDROPS[:2]
    hurried, calm = masters.Art(viewport), masters.Art(viewport)
    hurried.backdrop(one)
    for maker in (hurried, calm):
        maker.show(other)
    calm.wait()
    assert pixels(hurried.backdrop(other)) == pixels(calm.backdrop(other))
