"""What a launch loads and shows first, and what it remembers of the window."""

import os
import subprocess
import sys
from fnmatch import fnmatch

import pygame
import pytest

from assets import ROOT
from game.catalogue import GAMES
from game.core.settings import LastTable, Settings
from game.storage import Library, SettingsFile
from scenes.app import runner
from scenes.cli.environment import load_pygame
from scenes.cli.launch import open_app
from scenes.cli.main import main
from scenes.ui.art import masters
from tests.playing import example, position
from tests.scenes.app_driver import AppDriver

# Prints the modules that the window needs, those at the first picture, and those after a few frames of rest.
LAUNCH = """
import sys
import scenes.app.first_window
print(*sys.modules)
from scenes.app.runner import Runner
from scenes.cli.main import main

def rest(runner):
    print(*sys.modules)
    for _ in range(12):
        runner.frame()
    print(*sys.modules)
    runner.app.quit()

Runner.settle_in = rest
sys.exit(main([]))
"""
NOT_FOR_THE_TITLE = [
    *("game.core.host", "game.session*", "game.night*"),
    *("game.*.analyst.*", "game.*.bots.*", "game.*.deduction", "game.*.rivals.habits"),
    *("scenes.app.match*", "scenes.*.game_ui", "scenes.*.board", "scenes.*.pieces"),
    *("argparse", "statistics", "regex", "numpy"),
]
THE_PHONES_SERVER = {"starlette", "uvicorn", "qrcode", "ifaddr", "asyncio", "scenes.phones"}


def opened(home):
    load_pygame()
    return open_app(home, "en")


def test_a_launch_loads_only_what_the_title_needs_and_the_games_once_it_rests(tmp_path):
    Library(tmp_path, GAMES).new_file().save(position(example("mayday-8-honest"), 18))
    env = {**os.environ, "HOTSEAT_HOME": str(tmp_path), "PYGAME_HIDE_SUPPORT_PROMPT": "1", "LC_ALL": "en_US.UTF-8"}
    printed = subprocess.check_output([sys.executable, "-c", LAUNCH], env=env, cwd=ROOT.parent, text=True)
    for_window, at_first, at_rest = map(str.split, printed.splitlines())
    assert not {"game.catalogue", "scenes.ui.canvas"} & set(for_window)
    assert [name for name in at_first if any(fnmatch(name, pattern) for pattern in NOT_FOR_THE_TITLE)] == []
    assert {"scenes.app.match.match_scene", *(f"scenes.{game}.game_ui" for game in GAMES)} <= set(at_rest)
    assert not THE_PHONES_SERVER & set(at_rest)


def test_the_title_draws_the_art_that_was_begun_as_the_window_opened(tmp_path, monkeypatch):
    SettingsFile(tmp_path, GAMES).save(Settings(window=(0, 40, 1030, 580)))
    first = opened(tmp_path)
    first.stack.sprite_cache.art.wait()
    monkeypatch.setattr(masters, "_Master", pytest.fail)
    assert first.stack.canvas.blits()


def test_the_first_picture_is_the_title_as_the_settings_have_it(tmp_path):
    tables = {"mayday": LastTable(example("mayday-8-honest").setup.players, {})}
    SettingsFile(tmp_path, GAMES).save(Settings("ja", large_text=True, window=(0, 40, 1024, 576), tables=tables))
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
