"""The data folder: saved games, their index and the settings file."""

from game.core.storage.disk import StorageError, atomic_write
from game.core.storage.entry import Entry, Tally, wins
from game.core.storage.game_file import GameFile
from game.core.storage.library import Library
from game.core.storage.settings_file import SettingsFile

__all__ = ["Entry", "GameFile", "Library", "SettingsFile", "StorageError", "Tally", "atomic_write", "wins"]
