import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.storage import Library, disk


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path, GAMES)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(disk, "sleep", lambda seconds: None)


@pytest.fixture(params=["read-only", "full at write", "full at sync", "replace refused"])
def failing_disk(request):
    """A context in which writes fail, at each of the steps where they can. Permissions would not stop root."""

    def refuse(code):
        def refused(*arguments, **options):
            raise OSError(code, os.strerror(code))

        return refused

    @contextmanager
    def half_written(*arguments, **options):
        with open(*arguments, **options) as file:  # noqa: PTH123
            write = file.write
            file.write = lambda data: (write(data[: len(data) // 2]), refuse(errno.ENOSPC)())
            yield file

    @contextmanager
    def failing():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                *{
                    "read-only": (disk, "open", refuse(errno.EROFS)),
                    "full at write": (disk, "open", half_written),
                    "full at sync": (os, "fsync", refuse(errno.ENOSPC)),
                    "replace refused": (Path, "replace", refuse(errno.EACCES)),
                }[request.param],
                raising=False,  # `open` is a builtin.
            )
            yield

    return failing
