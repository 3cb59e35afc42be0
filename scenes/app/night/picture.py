"""A scene as a PNG, saved where a player will find it."""

import errno
import os
from io import BytesIO
from pathlib import Path
from random import Random

import platformdirs
import pygame

from game.storage import atomic_write
from game.storage.disk import token
from scenes.app import saving
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sound.speaker import Silence

SIZE = (1920, 1080)


def folders() -> list[Path]:
    return [platformdirs.user_pictures_path(), *saving.spare_folders()]


def png_of(scene: Scene, language: str) -> bytes:
    """Draw a scene at full size, whatever the window's."""
    stack = SceneStack(SIZE, language, Silence(), Random(0))
    stack.show(scene)
    surface = pygame.Surface(SIZE, 0, 32)
    stack.paint(surface)
    stack.sprite_cache.art.prepare(())
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def save(png: bytes, day: str) -> Path:
    """Write a new file in the first folder that takes it. If none does, raises the OSError of the first."""
    refusals = []
    for folder in filter(os.path.isdir, folders()):
        path = folder / "-".join(filter(None, ["hotseat-night", day, f"{token()[:6]}.png"]))
        try:
            atomic_write(path, png)
        except OSError as error:
            refusals.append(error)
        else:
            return path
    raise refusals[0] if refusals else FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
