from tests.scenes.conftest import shared_pictures  # noqa: F401
