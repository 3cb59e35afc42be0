"""A watcher that holds layouts to the rule that nothing final appears under the press before it.

ambushes = Ambushes(driver, exempt={"curtain.open"})
...  # play
assert ambushes.found == []
"""

from fnmatch import fnmatchcase

import pygame

from scenes.ui.controls import widget_at


class Ambushes:
    """Reports each guarded widget that becomes pressable under the last click, or where Enter would press it.

    `exempt` ids may take the focus, and `exempt_clicks` ids may appear under the pointer. Both take `*` patterns.
    It works with either device: a mouse game also shows where the default focus would have been.
    """

    def __init__(self, driver, exempt=(), exempt_clicks=()):
        self.found = []
        self._exempt = {"focus": exempt, "pointer": exempt_clicks}
        self._click = None
        self._live = self._pressable(driver)
        driver.watchers.append(self)

    def __call__(self, driver):
        stack, event = driver.stack, driver.last_event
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
        return {(driver.stack.screen_number, w.id): w for w in widgets if w.guarded and w.press and not w.why_not}

    def _report(self, widget, way):
        fault = f"{widget.id} appeared under the {way}"
        if fault not in self.found and not any(fnmatchcase(widget.id, id) for id in self._exempt[way]):
            self.found.append(fault)
