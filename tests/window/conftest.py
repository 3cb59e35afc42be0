import sys

import pytest

from tests.window.desktop import Desktop
from tests.window.mirror import Mirror


def pytest_collection_modifyitems(items):
    # Whole games take real time and little work. Started first, they are over before the other workers finish.
    items.sort(key=lambda item: "window/test_games.py" not in item.nodeid)


@pytest.fixture(scope="session")
def desktop(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the real window is driven through X, on Linux")
    desktop = Desktop(tmp_path_factory.mktemp("screen"))
    yield desktop
    desktop.close()


@pytest.fixture(scope="session")
def phone(tmp_path_factory):
    """One browser for every test of the page alone."""
    from tests.window.shown_phone import shown_phone  # Here, since it skips without the extra `browser`.

    with shown_phone(tmp_path_factory.mktemp("browser")) as phone:
        yield phone


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts the program and waits for its title screen."""
    mirrors = []

    def launch(language="en"):
        mirrors.append(Mirror(desktop, tmp_path, f"format: 1\nlanguage: {language}\npace: fast\n"))
        mirrors[-1].launch()
        return mirrors[-1]

    yield launch
    for mirror in mirrors:
        mirror.kill()
