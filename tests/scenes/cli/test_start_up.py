"""What a launch shows first, and what it remembers of the window."""

import pygame
import pytest

from game.catalogue import GAMES
from game.core.settings import Settings
from game.storage import SettingsFile
from scenes.app import runner
from scenes.catalogue import GAME_UIS
from scenes.cli.environment import load_pygame
from scenes.cli.main import main
from tests.scenes.app_driver import AppDriver


def opened(home):
    load_pygame()
    return runner.Runner(GAME_UIS, home, "en")


def test_the_first_picture_is_the_title_as_the_settings_have_it(tmp_path):
    SettingsFile(tmp_path, GAMES).save(Settings("ja", large_text=True, window=(0, 40, 1024, 576)))
    first = opened(tmp_path)
    assert first.frame() and first.window.place == (0, 40, 1024, 576)
    assert pygame.image.tobytes(first.window.surface, "RGB") == AppDriver(tmp_path).pixels()


@pytest.mark.parametrize("text", [b"window: [1, 2]\nlanguage: xx", b"\xff\xfe\0", b"window: [99999, -99999, 0, 99999]"])
def test_a_damaged_settings_file_still_gives_a_window_on_screen(tmp_path, text):
    (tmp_path / "settings.yaml").write_bytes(text)
    first = opened(tmp_path)
    assert first.stack.language == "en"
    assert pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).contains(first.window.place)


@pytest.mark.parametrize("fullscreen", [False, True])
def test_the_window_comes_back_as_it_was_left(tmp_path, monkeypatch, fullscreen):
    def use(self):
        self.window.native.position, self.window.native.size = (0, 60), (1024, 600)
        self.window.set_fullscreen(fullscreen)
        self.app.change(fullscreen=fullscreen)
        self.app.quit()

    monkeypatch.setenv("HOTSEAT_HOME", str(tmp_path))
    frames = iter([runner.Runner.frame, use])
    monkeypatch.setattr(runner.Runner, "frame", lambda self: next(frames)(self))
    assert main([]) == 0
    window = opened(tmp_path).window
    assert window.place == (0, 60, 1024, 600)
    assert window.surface.size == (pygame.display.get_desktop_sizes()[0] if fullscreen else (1024, 600))
