"""The base class of every screen and dialog."""

from collections.abc import Iterable, Sequence

from scenes.ui.layout import Node
from scenes.ui.sound.band import Music
from scenes.ui.text.typeset import Text


class Scene:
    """One screen, or with `opaque` off a dialog over the scene beneath it."""

    opaque = True
    dim = 0.72
    ambience: str | None = None  # A sound to loop, unless a scene above names another.

    def build(self) -> Node:
        """Declare the scene. Called after every press, change of hover or focus, and `SceneStack.refresh`."""
        raise NotImplementedError

    def art(self) -> Iterable[str] | None:
        """List the art to have ready, most urgent first. None leaves the choice to the scenes beneath."""
        return None

    def music(self) -> Music | None:
        """Name the music to play. None leaves the choice to the scenes beneath."""
        return None

    def words(self) -> Sequence[Text] | None:
        """Give what a voice says of the scene, where that is not simply all its text."""
        return None

    def run(self) -> None:
        """Let time pass. Called on every frame for the bottom scene, even under a dialog."""

    def update(self) -> None:
        """Do what needs the player's attention. Called on every frame for the top scene, after `run`."""

    def intercept(self) -> bool:
        """Return True to swallow the press that is about to be delivered, as when it skips an animation."""
        return False

    def back(self) -> None:
        """Handle Esc."""

    def away(self) -> None:
        """Hide any secret, because the window lost focus or was minimised, or the computer slept."""


def wanted_art(scenes: Sequence[Scene]) -> list[str]:
    """Return the art of the topmost scene that names any."""
    lists = (scene.art() for scene in reversed(scenes))
    return list(next((names for names in lists if names is not None), ()))
