"""What a launch loads before the title, and what it remembers of the window."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from assets import ROOT
from game.catalogue import GAMES
from game.core.settings import Settings
from game.core.storage import SettingsFile
from scenes.app import runner
from scenes.app.bootstrap import Bootstrap
from scenes.catalogue import GAME_UIS
from scenes.cli.environment import load_pygame
from scenes.cli.main import main
from tests.scenes.app_driver import AppDriver

# A new feature belongs in neither list: import it where it is opened. A name that ends in a dot is a whole package.
BEFORE_THE_TITLE = (
    *("assets.", "yaml.", "cachetools.", "game.core.errors", "game.core.home", "scenes.catalogue", "scenes.ui."),
    *(f"scenes.cli.{name}" for name in ("main", "launch", "environment")),
    *(f"scenes.app.{name}" for name in ("bootstrap", "game_box", "shelf", "menu_parts", "menus.title_picture")),
    *(f"scenes.{game}.box" for game in GAME_UIS),
)
BEFORE_THE_FIRST_PRESS = (
    *BEFORE_THE_TITLE,
    *("game.core.", "scenes.app.menus.title", "scenes.app.speech.switch", "scenes.app.speech.voice"),
    *(f"scenes.app.{name}" for name in ("app", "runner", "recovery", "crash", "navigator")),
)
_LAUNCH = """
import json, os, sys
import pygame
from scenes.cli.main import main
from scenes.ui import sdl
sdl._SDL = None  # So that every picture goes through `flip`.
seen = set(sys.modules) - {name for name in sys.modules if name.startswith("scenes")}

class Window(pygame.Window):
    pictures = 0

    def flip(self):
        ours = {name: sys.modules[name] for name in sys.modules.keys() - seen}
        print(json.dumps([name for name, module in ours.items() if getattr(module, "__file__", None)]), flush=True)
        Window.pictures += 1
        if Window.pictures == 2:
            os._exit(0)

pygame.Window = Window
main([])
"""


def strangers(loaded, allowed):
    def known(name):
        # A package is let in by any of its modules.
        return any(f"{each}.".startswith(f"{name}.") or (each[-1] == "." and name.startswith(each)) for each in allowed)

    library = sys.stdlib_module_names
    return sorted(name for name in loaded if name.partition(".")[0] not in library and not known(name))


def test_a_launch_loads_only_what_the_title_needs(tmp_path):
    env = os.environ | {"HOTSEAT_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy", "LC_ALL": "C"}
    run = subprocess.run([sys.executable, "-c", _LAUNCH], cwd=ROOT.parent, env=env, capture_output=True, timeout=100)
    title, ready = map(json.loads, run.stdout.splitlines()[-2:])
    assert strangers(title, (*BEFORE_THE_TITLE, "pygame.")) == []
    assert strangers(ready, (*BEFORE_THE_FIRST_PRESS, "pygame.")) == []
    assert "scenes.app.app" in strangers(ready, BEFORE_THE_TITLE)
    assert not {"asyncio", "http.server", "socket", "argparse", "multiprocessing"} & set(ready)


_SOUND = """
import sys
from scenes.cli.launch import launch

def prepare(app):
    print("pygame.mixer" in sys.modules)
    import pygame
    pygame.Clock = lambda: type("Clock", (), {"tick": lambda *_: (print(pygame.mixer.get_init()), app.quit())})()

sys.exit(launch(None, prepare))
"""


def test_the_mixer_is_left_out_until_the_title_is_shown_and_then_opens(tmp_path):
    env = os.environ | {"HOTSEAT_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    run = subprocess.run([sys.executable, "-c", _SOUND], cwd=ROOT.parent, env=env, capture_output=True, timeout=100)
    assert (run.returncode, run.stderr, run.stdout.decode().splitlines()) == (0, b"", ["False", "(22050, -16, 1)"])


def bootstrap(home):
    load_pygame()
    return Bootstrap("en", home)


def test_the_first_picture_is_the_title_as_the_settings_have_it_but_for_continue(tmp_path):
    SettingsFile(tmp_path, GAMES).save(Settings("ja", large_text=True, window=(0, 40, 1024, 576)))
    first, app = bootstrap(tmp_path), AppDriver(tmp_path)
    first.show_title(GAME_UIS.boxes)
    pictures = first.window.surface.copy(), app.frame()
    assert first.window.place == (0, 40, 1024, 576)
    box, viewport = app.widgets["continue"].box, app.stack.sprite_cache.viewport
    for picture in pictures:
        picture.fill("black", (viewport.to_pixel(box[:2]), viewport.pixels(*box[2:])))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1


@pytest.mark.parametrize("text", [b"window: [1, 2]\nlanguage: xx", b"\xff\xfe\0", b"window: [99999, -99999, 0, 99999]"])
def test_a_damaged_settings_file_still_gives_a_window_on_screen(tmp_path, text):
    (tmp_path / "settings.yaml").write_bytes(text)
    first = bootstrap(tmp_path)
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
    window = bootstrap(tmp_path).window
    assert window.place == (0, 60, 1024, 600)
    assert window.surface.size == (pygame.display.get_desktop_sizes()[0] if fullscreen else (1024, 600))
