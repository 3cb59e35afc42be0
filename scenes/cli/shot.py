"""`hotseat shot`: a position drawn by the app's own scenes, with no window."""

import os
from pathlib import Path
from random import Random

from game.core.match import Match
from game.core.model import Seat
from scenes.cli.environment import load_pygame


def shot(match: Match, out: Path, seat: Seat | None, size: tuple[int, int], language: str) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    load_pygame()
    import pygame

    from scenes.app.match.screenshot_scene import ScreenshotScene
    from scenes.catalogue import GAME_UIS
    from scenes.ui.scene_stack import SceneStack
    from scenes.ui.sound.speaker import Silence

    stack = SceneStack(size, language, Silence(), Random(0))
    stack.show(ScreenshotScene(stack, GAME_UIS[match.rules.id], match, seat))
    picture = pygame.Surface(size, 0, 32)
    stack.paint(picture)
    with out.open("wb") as file:
        pygame.image.save(picture, file, "png")
