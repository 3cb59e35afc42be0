"""Where the data lives."""

import os
import sys
from pathlib import Path

import platformdirs


def data_home() -> Path:
    if home := os.environ.get("HOTSEAT_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    if sys.platform == "darwin":
        return _macos_home()
    return platformdirs.user_data_path("hotseat", appauthor=False)


def _macos_home() -> Path:
    """Find the data folder without platformdirs, of which only some versions obey XDG_DATA_HOME on macOS.

    Games that such a version saved there stay there.
    """
    xdg = Path(os.environ.get("XDG_DATA_HOME", ""), "hotseat")
    usual = Path.home() / "Library" / "Application Support" / "hotseat"
    homes = [xdg, usual] if xdg.is_absolute() else [usual]
    return next((home for part in ("games", "") for home in homes if os.path.isdir(home / part)), usual)  # noqa: PTH112 (never raises)
