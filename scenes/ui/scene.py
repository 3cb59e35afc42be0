"""What the stage asks of a screen."""

from collections.abc import Iterable, Sequence

from scenes.ui.canvas import Canvas


class Scene:
    """One screen, or with `opaque` off a dialog over the scene beneath it."""

    opaque = True
    dim = 0.72

    def draw(self, ui: Canvas) -> None:
        """Called again after every press, change of hover or focus, and `Stage.refresh`."""
        raise NotImplementedError

    def art(self) -> Iterable[str] | None:
        """The art to have ready, most urgent first. None leaves the choice to the scenes beneath."""
        return None

    def update(self) -> None:
        """Called on every frame while it is on top."""

    def intercept(self) -> bool:
        """A click or a confirm is about to be delivered. Return True to swallow it, as when it skips an animation."""
        return False

    def back(self) -> None:
        pass

    def away(self) -> None:
        """The window lost focus or was minimised, or the computer slept."""


def wanted_art(scenes: Sequence[Scene]) -> list[str]:
    """That of the topmost scene which names any."""
    lists = (scene.art() for scene in reversed(scenes))
    return list(next((names for names in lists if names is not None), ()))
