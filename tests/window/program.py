"""The program under test: the source tree, or whatever HOTSEAT_COMMAND names."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

ROOT = Path(__file__).parents[2]


def start(folder, *arguments, display=None, **streams):
    """As a player might: from an unrelated folder, with an empty PATH and no audio device."""
    command = shlex.split(os.environ.get("HOTSEAT_COMMAND", ""))
    elsewhere = folder / "別の フォルダー"
    elsewhere.mkdir(exist_ok=True)
    # Windows cannot start a program without the first of these, nor find a temporary folder without the second.
    env = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "LD_LIBRARY_PATH") if name in os.environ}
    env |= {"PATH": "", "HOME": str(folder), "HOTSEAT_HOME": str(home_in(folder))}
    env |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-device"}
    if display:
        # Xvfb has no graphics card, and SDL would draw through a slow imitation of one.
        env |= {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    if not command:
        command, env["PYTHONPATH"] = [sys.executable, "-m", "scenes"], str(ROOT)
    words = [shutil.which(command[0]) or command[0], *command[1:], *map(str, arguments)]
    return subprocess.Popen(words, cwd=elsewhere, env=env, stdin=subprocess.DEVNULL, **streams)


def run(folder, *arguments):
    """Its exit status, output and errors."""
    with start(folder, *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        out, errors = process.communicate(timeout=120)
    return process.returncode, out.decode(errors="replace"), errors.decode(errors="replace")


def alike(first, second):
    """Every pixel, but for the rounding in which one system's maths library differs from another's."""
    first, second = (pygame.image.tobytes(picture, "RGB") for picture in (first, second))
    return first == second or all(abs(a - b) <= 2 for a, b in zip(first, second, strict=True))


def home_in(folder):
    return folder / "保存 データ"
