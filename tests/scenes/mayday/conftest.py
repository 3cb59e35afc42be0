import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)
