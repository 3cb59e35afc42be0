"""Opens the app at one screen, in a data folder of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import Mock

import pytest

from scenes.app import saving
from scenes.phones import network
from scenes.ui.art import sprite_cache
from scenes.ui.geometry import Viewport
from scenes.ui.input.controls import widget_at
from scenes.ui.scene_stack import FRESH
from tests.scenes.driver import Driver


class Screen(NamedTuple):
    """`start` gets near it, and the controls named in `presses` lead the rest of the way."""

    name: str  # Its first two parts are its kind, such as `getaway/table`.
    start: Callable[["Visitor"], object]
    presses: str = ""
    untried: str = ""  # Patterns of the controls that its transcript lists and does not press, as others do the same.

    @property
    def kind(self):
        return "/".join(self.name.split("/")[:2])


class Visitor(Driver):
    patches: pytest.MonkeyPatch  # Undone when the visit ends.

    def activate(self, id):
        """Click a control deliberately, wherever it lies. It is drawn held down too."""
        self.click_at(self._ready_for(id))

    def pass_through(self, id):
        """Click a control that is only on the way."""
        self.click_unseen(self._ready_for(id))

    def _ready_for(self, id):
        self.look_away()
        assert id in self.widgets, f"no {id} among {list(self.widgets)}"
        self.wait(2 * FRESH + 0.1)
        return self._spot_on(id)

    def _spot_on(self, id):
        """Find a pixel that belongs to this control and to none that lies over it."""
        widgets = self.stack.canvas.widgets
        box = self.widgets[id].box
        shares = (0.5, 0.3, 0.7, 0.1, 0.9)
        for point in ((box.x + box.w * across, box.y + box.h * down) for across in shares for down in shares):
            if widget_at(widgets, point).id == id:
                return self.stack.sprite_cache.viewport.to_pixel(point)
        raise AssertionError(f"{id} is covered by other controls")


@cache
def _sprites(size):
    """Share drawn pieces between visits, since drawing them again would take most of the time."""
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(sprite_cache, "_READY_SCREENS", 60)  # For every screen's pieces.
        return sprite_cache.SpriteCache(Viewport.fitting(size))


@contextmanager
def visiting(screen, size=(1024, 576), language="en", large_text=False) -> Iterator[Visitor]:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patches:
        patches.setattr(network, "adapters", lambda: [network.Adapter("Wi-Fi", "127.0.0.1")])
        patches.setattr(network, "PORT", 0)
        patches.setattr(saving, "spare_folders", lambda: [Path(folder)])
        visitor = Visitor(Path(folder) / "home", size, language)
        visitor.patches = patches
        visitor.app.speech.make_voice = Mock  # Or switching Read aloud on would start the system's voice.
        visitor.stack.sprite_cache = _sprites(size)
        try:
            if large_text:
                visitor.app.change(large_text=True)
            screen.start(visitor)
            for id in screen.presses.split():
                visitor.pass_through(id)
                visitor.settle()
            visitor.look_away()
            yield visitor
        finally:
            if visitor.app.phones:
                visitor.app.phones.switch_off()
