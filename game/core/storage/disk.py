"""Where the data lives, and how to write it so that a crash never leaves half a file."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from time import sleep

from game.core.errors import GameError

SCRAP = ".tmp"
_PAUSES = (0.002, 0.01, 0.02, 0.05, 0.1, 0.2)  # Seconds between tries while another process is in the way.


class StorageError(GameError):
    """The data folder refused something that the player asked for."""


def data_home() -> Path:
    if home := os.environ.get("HOTSEAT_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    import platformdirs

    return platformdirs.user_data_path("hotseat", appauthor=False)


def token() -> str:
    """Part of a file name that no other process will pick."""
    return os.urandom(6).hex()


def atomic_write(path: Path, data: bytes) -> None:
    """Replace the file whole, making its folder if need be. Raises OSError and leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scrap = path.with_name(f".{token()}{SCRAP}")
    try:
        with scrap.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(scrap, path)
    except BaseException:
        with suppress(OSError):
            scrap.unlink()
        raise
    # Makes the new name survive a power cut too. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has either file open.
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        sleep(pause)
    source.replace(target)


@contextmanager
def exclusive(folder: Path) -> Iterator[bool]:
    """Keep other copies of the app out of the folder; yields False if one of them will not let go.

    The system frees the lock of a process that dies, so a crash never leaves it stuck.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            lock = stack.enter_context((folder / ".lock").open("ab")).fileno()
        except PermissionError:
            lock = None  # Another user's file. The folder itself may still take a save.
        yield lock is None or _acquire(lock)


def _acquire(lock: int) -> bool:
    for pause in _PAUSES:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if error.errno not in (errno.EAGAIN, errno.EACCES):
                return True  # A file system without locks must still take saves.
            sleep(pause)
        else:
            return True
    return False
