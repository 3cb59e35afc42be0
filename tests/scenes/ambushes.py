"""A watcher that holds layouts to the rule that nothing final appears under the press before it.

ambushes = Ambushes(driver, exempt={"curtain.open"})
...  # play
assert ambushes.found == []
"""

from fnmatch import fnmatchcase

import pygame

from scenes.ui.input.controls import widget_at


class Ambushes:
    """Reports each guarded widget that becomes pressable under the last click, or where Enter would press it.

    With `learn`, a widget also counts as final once a press of it has been seen to show a secret or to make a move
    that cannot be taken back, and `unguarded` lists those of them that lack the router's guard.
    `exempt` ids may take the focus, and `exempt_clicks` ids may appear under the pointer. Both take `*` patterns.
    It works with either device: a mouse game also shows where the default focus would have been.
    """

    def __init__(self, driver, exempt=(), exempt_clicks=(), learn=False):
        self._learn = learn
        self._sightings = {}  # Of every widget, since it may turn out to be final.
        self._final = set()
        self._aimed_at, self._progress = None, _progress(driver)
        self._exempt = {"focus": exempt, "pointer": exempt_clicks}
        self._click = None
        self._live = self._pressable(driver)
        driver.watchers.append(self)

    @property
    def found(self):
        return self._faults(lambda widget: widget.guarded or _kind(widget) in self._final, self._exempt)

    @property
    def unguarded(self):
        return self._faults(lambda widget: not widget.guarded and _kind(widget) in self._final, {})

    def __call__(self, driver):
        stack, event = driver.stack, driver.last_event
        progress = _progress(driver)
        pressed = event and event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
        if self._learn and pressed and self._aimed_at and _went_for_good(driver, self._progress, progress):
            self._final.add(_kind(self._aimed_at))
        self._aimed_at, self._progress = stack.focused, progress
        if event and event.type == pygame.MOUSEBUTTONUP:
            self._click = stack.pointer
        if stack.pointer is None:  # Recentred and hidden, after a secret.
            self._click = None
        before, self._live = self._live, self._pressable(driver)
        widgets = stack.canvas.widgets
        under = widget_at(widgets, self._click)
        kept = stack.focused if stack.attention.keyboard else None
        for key, widget in self._live.items():
            if widget is under and not (key in before and before[key].box.holds(self._click)):
                self._report(widget, "pointer")
            if key not in before and (widget is kept or (widget.default and (not kept or kept.default))):
                self._report(widget, "focus")

    def _pressable(self, driver):
        widgets = driver.stack.canvas.widgets
        return {
            (driver.stack.screen_number, w.id): w
            for w in widgets
            if (w.guarded or self._learn) and w.press and not w.why_not
        }

    def _report(self, widget, way):
        self._sightings[_kind(widget), widget.guarded, way] = widget

    def _faults(self, counts, exempt):
        faults = (
            f"{widget.id} appeared under the {way}"
            for (*_, way), widget in self._sightings.items()
            if counts(widget) and not any(fnmatchcase(widget.id, id) for id in exempt.get(way, ()))
        )
        return list(dict.fromkeys(faults))


def _kind(widget):
    """One id, such as `confirm`, can be final under one label and harmless under another."""
    return widget.id, getattr(widget.text, "key", None)


def _progress(driver):
    scene = getattr(driver, "match_scene", None)
    if not scene:
        return None
    shows_secret = driver.in_private and scene.flow.access.watched
    return scene, len(scene.host.match.moves), shows_secret


def _went_for_good(driver, before, after):
    if not before or not after or before[0] is not after[0]:
        return False
    return after[2] > before[2] or (after[1] > before[1] and not driver.match_scene.host.correctable)
