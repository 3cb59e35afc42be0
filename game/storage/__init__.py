"""The data folder: saved games, their index and the settings file."""

from game.storage.disk import StorageError, atomic_write
from game.storage.entry import Entry, Tally
from game.storage.game_file import GameFile
from game.storage.library import Library
from game.storage.settings_file import SettingsFile

__all__ = ["Entry", "GameFile", "Library", "SettingsFile", "StorageError", "Tally", "atomic_write"]
