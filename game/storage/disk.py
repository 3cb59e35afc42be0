"""How to write data so that a crash never leaves half a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from time import sleep

from game.core.errors import GameError

SCRAP = ".tmp"
_OWNER_ONLY = 0o600  # Windows ignores it; there the data folder is already its owner's alone.
_PAUSES = (0.002, 0.01, 0.02, 0.05, 0.1, 0.2)  # Seconds between tries while another process is in the way.
_LOCK_WAIT = 0.4  # Seconds.
_LOCK_POLL = 0.005


class StorageError(GameError):
    """The data folder refused something that the player asked for."""


def token() -> str:
    """Make a part of a file name that no other process will pick."""
    return os.urandom(6).hex()


def atomic_write(path: Path, data: bytes) -> None:
    """Replace the file whole with one that only its owner can read, making its folder if need be.

    Raises OSError, and leaves the old file as it was.
    """
    folder = path.parent
    _make(folder)
    scrap = folder / f".{token()}{SCRAP}"
    try:
        with open(scrap, "xb", opener=partial(os.open, mode=_OWNER_ONLY)) as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _replace(scrap, path)
    except BaseException:
        with suppress(OSError):
            scrap.unlink()
        raise
    # Makes the new name survive a power cut too. Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _make(folder: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112 (quicker than `mkdir`, which raises and catches an error)
        folder.mkdir(parents=True, exist_ok=True)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Network shares refuse the stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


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
    from filelock import FileLock, Timeout  # Late, since it takes 30 ms and the title screen saves nothing.

    _make(folder)
    lock = FileLock(
        folder / ".lock", _LOCK_WAIT, poll_interval=_LOCK_POLL, fallback_to_soft=False, preserve_lock_file=True
    )
    with ExitStack() as stack:
        alone = True
        try:
            stack.enter_context(lock)
        except Timeout:
            alone = False
        except OSError:
            pass  # Another user's lock file, or a file system without locks: the folder may still take a save.
        yield alone
