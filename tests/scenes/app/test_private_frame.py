import pygame
import pytest

from tests.playing import example, position
from tests.scenes.crowd import as_in, play_until
from tests.scenes.driver import Driver


@pytest.mark.parametrize("size", [(1024, 576), (1111, 777), (1500, 431)])
def test_a_private_screen_leaves_nothing_of_the_picture_before_it(tmp_path, size):
    record = example("getaway-criminal-escape")
    driver = Driver(tmp_path, size)
    driver.open(position(record, 0))
    play_until(driver, as_in(record), lambda driver: driver.in_private)
    pictures = set()
    for before in ("black", "white"):
        driver.surface.fill(before)
        driver.stack.resize(size)  # So that all is painted again.
        pictures.add(pygame.image.tobytes(driver.frame(), "RGB"))
    assert len(pictures) == 1
