"""What makes a screen readable. `faults(driver)` lists what is wrong with the one in sight."""

from collections import Counter
from itertools import combinations

import pygame

from scenes.ui.fonts import MISSING
from scenes.ui.geometry import STAGE
from scenes.ui.typeset import CLOSING


def luminance(colour):
    def linear(channel):
        share = channel / 255
        return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4

    red, green, blue = map(linear, tuple(pygame.Color(colour))[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ground_contrast(driver, label):
    """Against the commonest colour in the label's box that is not the text's own."""
    viewport, surface, ink = driver.stack.sprite_cache.viewport, driver.frame(), pygame.Color(label.colour)
    area = pygame.Rect(viewport.to_pixel(label.box[:2]), viewport.pixels(*label.box[2:])).clip(surface.get_rect())
    columns = range(area.left, area.right, max(1, area.w // 24))
    seen = (surface.get_at((x, y)) for x in columns for y in range(area.top, area.bottom))
    grounds = Counter((c.r & ~7 | 4, c.g & ~7 | 4, c.b & ~7 | 4) for c in seen if contrast_gap(c, ink) > 24)
    return contrast(ink, grounds.most_common(1)[0][0]) if grounds else 1


def contrast_gap(one, other):
    return abs(one.r - other.r) + abs(one.g - other.g) + abs(one.b - other.b)


def faults(driver, colours=True):
    labels = [label for label in driver.labels if any(label.lines)]
    found = []
    for label in labels:
        if label.cut:
            found.append(f"cut: {label.key} {label.lines}")
        if not (STAGE.inset(-1).holds(label.box[:2]) and STAGE.inset(-1).holds((label.box.right, label.box.bottom))):
            found.append(f"off the stage: {label.lines}")
        if any(line[:1] and line[0] in CLOSING for line in label.lines[1:]):
            found.append(f"a line starts with closing punctuation: {label.lines}")
        if MISSING in "".join(label.lines):
            found.append(f"missing glyph: {label.lines}")
        if colours and (ratio := ground_contrast(driver, label)) < 4.5:
            found.append(f"contrast {ratio:.1f}: {label.lines} in {label.colour}")
    for one, other in combinations(labels, 2):
        if one.lines != other.lines and one.box.inset(2, 3).overlaps(other.box.inset(2, 3)):
            found.append(f"overlap: {one.lines} and {other.lines}")
    ids = [widget.id for widget in driver.stack.canvas.widgets]
    found += [f"two widgets are called {id}" for id in set(ids) if ids.count(id) > 1]
    return found
