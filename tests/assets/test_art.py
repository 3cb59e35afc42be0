"""Every picture keeps to the part of SVG that pygame's loader draws."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

ART = Path(__file__).resolve().parents[2] / "assets" / "art"
PICTURES = sorted(ART.rglob("*.svg"))
BACKDROPS = [path for path in PICTURES if path.name.startswith("backdrop")]
CURTAINS = [path for path in BACKDROPS if path.stem == "backdrop-curtain"]
ICONS = [path for path in PICTURES if path.parent.name == "icon"]

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
DRAWN_TAGS = SHAPES | {"svg", "g", "defs", "linearGradient", "radialGradient", "stop"}
IGNORED_ATTRIBUTES = {"clip-path", "mask", "filter", "class", "style", "href"}
GRADIENT_ENDS = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}
NUMBER = r"-?\d+(?:\.\d+)?"
ROOT = re.compile(
    r'<svg xmlns="http://www\.w3\.org/2000/svg" width="(\d+)" height="(\d+)" '
    rf'viewBox="{NUMBER} {NUMBER} ({NUMBER}) ({NUMBER})">'
)
BACKDROP_BOX = 'width="1920" height="1080" viewBox="0 0 1920 1080"'
OVERFLOW_BOX = 'width="2560" height="1440" viewBox="-320 -180 2560 1440"'


def each(paths):
    names = [path.relative_to(ART).as_posix() for path in paths]
    return pytest.mark.parametrize("svg", [path.read_text("utf-8") for path in paths], ids=names)


def local(name):
    return name.rpartition("}")[2]


def ignored_features(svg):
    """What the loader would skip or misplace without a word."""
    elements = list(ElementTree.fromstring(svg).iter())
    found = set(re.findall(r"url\(#([^)]*)\)", svg)) - {element.get("id") for element in elements}
    for element in elements:
        tag = local(element.tag)
        found |= {tag} - DRAWN_TAGS
        found |= {local(name) for name in element.attrib} & IGNORED_ATTRIBUTES
        if tag.endswith("Gradient"):
            found |= {end for end in GRADIENT_ENDS if not element.get(end, "%").endswith("%")}
    return found


def render(svg, size=(64, 64)):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def test_there_is_art_of_each_kind():
    assert BACKDROPS
    assert CURTAINS
    assert ICONS


@pytest.mark.parametrize(
    ("body", "feature"),
    [
        ("<text>A</text>", "text"),
        ("<clipPath/>", "clipPath"),
        ('<g filter="blur(2px)"/>', "filter"),
        ('<linearGradient x2="1"/>', "x2"),
        ('<radialGradient r="0.5"/>', "r"),
        ('<rect fill="url(#undefined)"/>', "undefined"),
    ],
)
def test_an_ignored_feature_is_noticed(body, feature):
    assert ignored_features(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>') == {feature}


@each(PICTURES)
def test_picture_uses_nothing_that_the_loader_ignores(svg):
    assert ignored_features(svg) == set()


@each(PICTURES)
def test_root_gives_a_size_and_a_view_box_of_the_same_shape(svg):
    root = ROOT.match(svg)
    assert root, svg.partition(">")[0]
    width, height, box_width, box_height = map(float, root.groups())
    assert width / height == pytest.approx(box_width / box_height, rel=0.02)


@each(PICTURES)
def test_picture_renders_visible_pixels(svg):
    assert pygame.mask.from_surface(render(svg), threshold=16).count() > 20


@each(BACKDROPS)
def test_backdrop_covers_wide_and_tall_windows(svg):
    assert BACKDROP_BOX in svg
    picture = render(svg.replace(BACKDROP_BOX, OVERFLOW_BOX), (160, 90))
    # At this size a seam between two shapes lets a little through; a gap lets far more.
    assert pygame.mask.from_surface(picture, threshold=180).count() == 160 * 90


@each(ICONS)
def test_icon_is_white_so_that_it_can_be_tinted(svg):
    assert 'width="64" height="64"' in svg
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg)) - {"none"} == {"#FFFFFF"}


@each(CURTAINS)
def test_curtain_has_a_plain_sign_and_a_dark_foot_for_its_text(svg):
    picture = render(svg, (192, 108))
    assert {tuple(picture.get_at((x, y))) for x in range(52, 140) for y in range(43, 79)} == {(251, 241, 218, 255)}
    assert max(picture.get_at((x, y)).grayscale().r for x in range(192) for y in range(101, 108)) < 60
