import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.core.storage import Library, disk


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path, GAMES)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(disk, "sleep", lambda seconds: None)


@pytest.fixture(params=["read-only", "full at write", "full at sync", "replace refused"])
def failing_disk(request):
    """A context in which writes fail, at each of the steps where they can. Permissions would not stop root."""
    real_open = Path.open

    def refuse(code):
        def refused(*arguments, **options):
            raise OSError(code, os.strerror(code))

        return refused

    def read_only(path, mode="r", *arguments, **options):
        return (real_open if "r" in mode else refuse(errno.EROFS))(path, mode, *arguments, **options)

    def half_written(path, mode="r", *arguments, **options):
        file = real_open(path, mode, *arguments, **options)
        if "x" in mode or "w" in mode:
            write = file.write
            file.write = lambda data: (write(data[: len(data) // 2]), refuse(errno.ENOSPC)())
        return file

    @contextmanager
    def failing():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                *{
                    "read-only": (Path, "open", read_only),
                    "full at write": (Path, "open", half_written),
                    "full at sync": (os, "fsync", refuse(errno.ENOSPC)),
                    "replace refused": (Path, "replace", refuse(errno.EACCES)),
                }[request.param]
            )
            yield

    return failing
