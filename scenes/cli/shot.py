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

    from scenes.catalogue import CLIENTS
    from scenes.kit.sound import Silence
    from scenes.kit.stage import Stage
    from scenes.shell.still import Still

    stage = Stage(size, language, Silence(), Random(0))
    stage.show(Still(stage, CLIENTS[match.rules.id], match, seat))
    picture = pygame.Surface(size, 0, 32)
    stage.paint(picture)
    with out.open("wb") as file:
        pygame.image.save(picture, file, "png")
