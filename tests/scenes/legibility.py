"""What makes a screen readable. `faults(driver)` lists what is wrong with the one in sight."""

import re
from collections import Counter
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import combinations, pairwise, product

import pygame

from assets import ROOT
from scenes.ui.geometry import STAGE
from scenes.ui.text.fonts import undrawable
from scenes.ui.text.typeset import CLOSING

LEAST_CONTRAST = 4.5
_at_other_size = {}  # Of the canvas that was last checked.


def luminance(colour):
    def linear(channel):
        share = channel / 255
        return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4

    red, green, blue = map(linear, tuple(pygame.Color(colour))[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ground_of(picture, ink):
    """Find the commonest colour in a label's picture that is not the text's own."""
    # Unevenly spaced, or a run of one letter would be sampled on the same stroke every time.
    columns = sorted({int(picture.width * (index * 0.618 % 1)) for index in range(24)})
    grounds = Counter()
    for pixel, count in Counter(map(picture.get_at_mapped, product(columns, range(picture.height)))).items():
        if contrast_gap(seen := picture.unmap_rgb(pixel), ink) > 24:
            grounds[seen.r & ~7 | 4, seen.g & ~7 | 4, seen.b & ~7 | 4] += count
    return grounds.most_common(1)[0][0] if grounds else ink


def contrast_gap(one, other):
    return abs(one.r - other.r) + abs(one.g - other.g) + abs(one.b - other.b)


def inked(picture, ink, ground):
    """Count the pixels that are well on the way from the ground's colour to the text's."""
    reach = max(1, round(0.6 * max(abs(ink[channel] - ground[channel]) for channel in range(3))))
    return pygame.mask.from_threshold(picture, ink, (reach, reach, reach, 255)).count()


@lru_cache(maxsize=512)  # Most labels are the very same pixels from one screen to the next.
def contrast_and_ink(pixels, size, colour):
    picture, ink = pygame.image.frombytes(pixels, size, "RGBX"), pygame.Color(colour)
    ground = ground_of(picture, ink)
    return contrast(ink, ground), inked(picture, ink, ground)


def paint_faults(frame, viewport, label):
    area = pygame.Rect(viewport.to_pixel(label.box[:2]), viewport.pixels(*label.box[2:])).clip(frame.get_rect())
    if not area:
        return
    ratio, ink = contrast_and_ink(pygame.image.tobytes(frame.subsurface(area), "RGBX"), area.size, label.colour)
    if ratio < LEAST_CONTRAST:
        yield f"contrast {ratio:.1f}: {label.lines} in {label.colour}"
    elif ink < sum(character.isalnum() for line in label.lines for character in line):
        yield f"not painted: {label.lines}"


@cache
def vocabulary():
    text = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "text" / "en").glob("*.yaml"))
    return frozenset(re.findall("[a-z]+", text.lower()))


def breaks_a_word(lines):
    """Tell whether a line ends inside one of the game's own words. A player's name may be too long for any line."""
    for line, following in pairwise(lines):
        if seam := re.search("([a-z]+)\n([a-z]+)", f"{line}\n{following}".lower()):
            halves = seam.groups()
            if "".join(halves) in vocabulary() and not vocabulary().issuperset(halves):
                return True
    return False


def faults(driver, colours=True):
    """List the faults, at both sizes of text. `colours` also paints the frame, to look for ink and contrast."""
    found = faults_as_set(driver, colours)
    with other_text_size(driver):
        size = "large" if driver.stack.large_text else "normal"
        return found + [f"in {size} text, {fault}" for fault in faults_as_set(driver, False) if fault not in found]


@contextmanager
def other_text_size(driver):
    """Switch the size of text. Neither size is drawn again for as long as the screen stays as it is."""
    stack = driver.stack
    usual, texts = stack.canvas, stack._texts
    stack.large_text = not stack.large_text
    stack._canvas = _at_other_size.get(usual)
    other = stack.canvas
    _at_other_size.clear()
    _at_other_size[usual] = other
    stack._unpainted = True
    try:
        yield
    finally:
        stack.large_text = not stack.large_text
        if stack._canvas is other:
            stack._canvas, stack._texts, stack._unpainted = usual, texts, True
        else:
            stack.refresh()


def faults_as_set(driver, colours):
    labels = [label for label in driver.labels if "".join(label.lines).strip()]
    found = [f"blank: {label.key}" for label in driver.labels if label.key and label not in labels]
    if not labels:
        found.append("no text at all")
    frame = driver.frame() if colours else None
    for label in labels:
        if label.cut:
            found.append(f"cut: {label.key} {label.lines}")
        if not (STAGE.inset(-1).holds(label.box[:2]) and STAGE.inset(-1).holds((label.box.right, label.box.bottom))):
            found.append(f"off the stage: {label.lines}")
        if any(line[:1] and line[0] in CLOSING for line in label.lines[1:]):
            found.append(f"a line starts with closing punctuation: {label.lines}")
        if breaks_a_word(label.lines):
            found.append(f"a word is broken: {label.lines}")
        if any(map(undrawable, label.lines)):
            found.append(f"missing glyph: {label.lines}")
        if colours:
            found += paint_faults(frame, driver.stack.sprite_cache.viewport, label)
    for (one, box), (other, other_box) in combinations([(label.lines, label.box.inset(2, 3)) for label in labels], 2):
        if one != other and box.overlaps(other_box):
            found.append(f"overlap: {one} and {other}")
    ids = [widget.id for widget in driver.stack.canvas.widgets]
    found += [f"two widgets are called {id}" for id in set(ids) if ids.count(id) > 1]
    return found
