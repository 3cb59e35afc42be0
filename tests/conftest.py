import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOTSEAT_HOME", str(tmp_path / "home"))


def pytest_collection_finish():
    # Or each full collection would walk through every module and test again.
    gc.freeze()
    gc.set_threshold(20_000)
